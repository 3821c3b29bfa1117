import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Agent } from "node:http";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { send, setups } from "../support/http.js";
import { metricsOf, metricsUrl } from "../support/metrics.js";
import { root, startSite, workerProgram } from "../support/servers.js";

// Another loopback address stands for a visitor from outside.
const visitor = new Agent({ keepAlive: true, maxSockets: 16, localAddress: "127.0.0.2" });
after(() => visitor.destroy());

test("nginx limits the routes that the route table calls slow", () => {
  assert.equal(
    readFileSync(join(root, "conf/nginx/slow-routes.conf"), "utf8"),
    execFileSync(workerProgram, ["--slow-routes"], { encoding: "utf8" }),
    "run: build/sudoku-fcgi --slow-routes > conf/nginx/slow-routes.conf",
  );
});

for (const flags of setups) {
  test(`${flags.join(" ")}: /healthz is public, and /metrics is only on its own port`, async (t) => {
    const site = await startSite(flags);
    t.after(() => site.stop());
    assert.equal((await send(site, "healthz", { agent: visitor })).statusCode, 200);
    // From this machine and without a proxy's headers, as behind a bare proxy_pass.
    assert.equal((await send(site, "metrics")).statusCode, 404);
    if (flags.includes("cgi")) return;
    assert.match(await metricsUrl(site), /^http:\/\/127\.0\.0\.1:/);
    assert.equal((await metricsOf(site))['requests_total{route="/healthz",status="200"}'], 1);
  });
}

test("nginx adds the final slash to a prefix", async (t) => {
  const site = await startSite(["--prefix"]);
  t.after(() => site.stop());
  const reply = await fetch(site.url.slice(0, -1), { redirect: "manual" });
  assert.deepEqual([reply.status, reply.headers.get("location")], [301, "/sudoku/"]);
});

for (const flags of [[], ["--prefix"]]) {
  describe(`nginx ${flags}`, () => {
    let site;
    before(async () => (site = await startSite(flags, { SUDOKU_QUEUE: "1000" })));
    after(() => site.stop());
    const flood = (path, options, count = 1000) =>
      Promise.all(Array.from({ length: count }, () => send(site, path, options)));
    const refusals = async (...order) => (await flood(...order)).filter((reply) => reply.statusCode === 429);

    test("compresses, and asks the workers for a static file once", async () => {
      const sheet = /href="[^"]*(static\/[^"]*\.css)"/.exec(await (await fetch(site.url)).text())[1];
      for (const path of ["", sheet, sheet, `${sheet}?again`, "api/v1/openapi.json"]) {
        assert.equal(
          (await send(site, path, { headers: { "Accept-Encoding": "gzip" } })).headers["content-encoding"],
          "gzip",
        );
      }
      const cached = await send(site, sheet);
      assert.equal(cached.headers["content-encoding"], undefined);
      assert.match(cached.headers["cache-control"], /immutable/);
      assert.equal((await metricsOf(site))['requests_total{route="/static/*",status="200"}'], 1);
    });

    test("a HEAD request leaves no empty file in the cache", async () => {
      const script = /src="[^"]*(static\/[^"]*\.js)"/.exec(await (await fetch(site.url)).text())[1];
      const head = await send(site, script, { method: "HEAD" });
      const { body } = await send(site, script);
      assert.ok(body.length > 100);
      assert.equal(body.length, Number(head.headers["content-length"]));
    });

    test("lets a school ask at once, and refuses only a flood of expensive requests", async () => {
      const replies = await flood("new?size=4", { agent: visitor });
      assert.deepEqual(new Set(replies.slice(0, 480).map((reply) => reply.statusCode)), new Set([303]));
      assert.equal(replies.find((reply) => reply.statusCode === 429).headers["retry-after"], "2");
      const [call] = await refusals("api/v1/generate?size=4", { agent: visitor }, 500);
      assert.deepEqual([call.headers["content-type"], call.headers["retry-after"]], ["application/problem+json", "2"]);
      assert.equal(JSON.parse(call.body).status, 429);
      assert.match(
        (await send(site, "embed?size=4", { agent: visitor, method: "POST" })).headers.location,
        /embed\?size=4&stars=1$/,
      );
      assert.deepEqual(await refusals("", { agent: visitor }), []);
      assert.deepEqual(await refusals("embed", { agent: visitor, method: "POST" }), []);
      assert.deepEqual(await refusals("new?size=4", { agent: new Agent({ maxSockets: 16 }) }), []);
    });
  });
}
