// Behind a proxy on the same machine, every visitor looks local, so nginx limits nobody.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { metricsOf } from "../support/metrics.js";
import { hiddenField, W } from "../support/puzzles.js";
import { accepts, eventually, freePort, launch, scratchFolder, startSite } from "../support/servers.js";

// More than the queue of 64 holds.
const FLOODING_CONNECTIONS = 100;

async function startBareProxy(site) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const paths = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"].map((name) => `${name}_temp_path temp;`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events { worker_connections 1024; }
     http { access_log off; ${paths.join(" ")}
            server { listen 127.0.0.1:${port}; location / { proxy_pass ${site.url}; } } }`,
  );
  const proxy = launch("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  await proxy.until(() => accepts({ host: "127.0.0.1", port }));
  return Object.assign(proxy, { url: `http://127.0.0.1:${port}/` });
}

/** Each connection asks again as soon as it has its answer. */
function flood(url) {
  const [leaving, statuses] = [new AbortController(), new Set()];
  async function keepAsking() {
    while (!leaving.signal.aborted) {
      const reply = await fetch(url, { signal: AbortSignal.any([leaving.signal]) });
      statuses.add(reply.status);
      await reply.arrayBuffer();
    }
  }
  const ended = Promise.allSettled(Array.from({ length: FLOODING_CONNECTIONS }, keepAsking));
  return { statuses, stop: () => (leaving.abort(), ended) };
}

for (const path of ["print?size=8&stars=5&count=100&seed=1", "api/v1/generate?size=16&stars=4&count=20&seed=1"]) {
  test(`moves and hints are answered while one client floods /${path}`, async (t) => {
    const site = await startSite(["--workers", "1"]);
    const proxy = await startBareProxy(site);
    const client = flood(proxy.url + path);
    t.after(async () => {
      await client.stop();
      await Promise.all([proxy.stop(), site.stop()]);
    });
    await eventually(() => client.statuses.has(503));

    const post = async (fields) => {
      const reply = await fetch(proxy.url, { method: "POST", body: new URLSearchParams({ puzzle: W, ...fields }) });
      assert.equal(reply.status, 200);
      return reply.text();
    };
    for (let round = 0; round < 3; round++) {
      assert.ok(hiddenField(await post({ r1c3: "4" }), "moves"));
      assert.match(await post({ mode: "free", do: "hint" }), /<strong>Hint\./);
    }
    assert.equal((await fetch(`${proxy.url}metrics`)).status, 404);
    assert.ok(!client.statuses.has(429));
    assert.equal((await metricsOf(site))['requests_total{route="/",status="503"}'], 0);
  });
}
