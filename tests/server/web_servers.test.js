import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { hiddenField, movesToSolve, patterned, SMALL, SMALL_SOLUTION, W } from "../support/puzzles.js";
import { children, workersOf } from "../support/processes.js";
import { accepts, root, startSite } from "../support/servers.js";

async function playToTheEnd(url, puzzle, solution) {
  let page = await (await fetch(`${url}?puzzle=${puzzle}`)).text();
  for (const [cell, digit] of movesToSolve(puzzle, solution)) {
    const action = new URL(/<form id="game"[^>]* action="([^"]*)"/.exec(page)[1], url);
    const body = new URLSearchParams({ puzzle, moves: hiddenField(page, "moves"), [cell]: digit });
    page = await (await fetch(action, { method: "POST", body })).text();
  }
  return page;
}

const setups = ["nginx", "apache", "fcgid"].flatMap((server) => [[server], [server, "--prefix"]]);
for (const flags of [...setups, ["spawn-fcgi"], ["cgi"]]) {
  describe(flags.join(" "), () => {
    let site;
    before(async () => (site = await startSite(["--server", ...flags])));
    after(() => site.stop());

    test("plays the board file, and a game of every size", async () => {
      assert.equal(hiddenField(await (await fetch(site.url)).text(), "puzzle"), SMALL);
      assert.match(await playToTheEnd(site.url, SMALL, SMALL_SOLUTION), /Congratulations/);
      for (const { puzzle, solution } of [6, 8, 9, 12, 16].map(patterned)) {
        assert.match(await playToTheEnd(site.url, puzzle, solution), /Congratulations/);
      }
    });

    test("every link stays under the mount point and answers", async () => {
      const page = await (await fetch(site.url.replace(/\/$/, ""))).text();
      const links = [...page.matchAll(/(?:href|src|action)="([^"]*)"/g)].map(([, link]) => new URL(link.replaceAll("&amp;", "&"), site.url));
      assert.ok(links.length >= 4);
      for (const link of links) {
        assert.ok(link.href.startsWith(site.url), link.href);
        assert.equal((await fetch(link)).status, 200, link.href);
      }
    });

    test("bad requests get their statuses and disturb nothing", async () => {
      const form = { "Content-Type": "application/x-www-form-urlencoded" };
      const post = (body, headers = form) => fetch(site.url, { method: "POST", body, headers, duplex: "half" });
      assert.equal((await fetch(`${site.url}?moves=1xx`)).status, 400);
      assert.equal((await fetch(`${site.url}nowhere`)).status, 404);
      assert.equal((await fetch(site.url, { method: "DELETE" })).status, 405);
      assert.equal((await post("x=".padEnd(65536, "a"))).status, 200);
      assert.equal((await post("x=".padEnd(65537, "a"))).status, 413);
      assert.equal((await post("x=".padEnd(200_000, "a"))).status, 413);
      assert.equal((await fetch(`${site.url}?x=${"a".repeat(40_000)}`)).status, 414);
      assert.equal((await post("{}", { "Content-Type": "application/json" })).status, 415);
      assert.equal((await fetch(`${site.url}?--help`)).status, 200);
      const chunked = await post(new Blob(["x=".padEnd(20_000, "a"), "&r1c2=4"]).stream());
      assert.match(await chunked.text(), /Played 4/);
    });

    test("replies carry their length, and HEAD has no body", async () => {
      const reply = await new Promise((resolve) => get(site.url, resolve));
      reply.resume();
      assert.ok(Number(reply.headers["content-length"]) > 1000);
      const head = await fetch(site.url, { method: "HEAD" });
      assert.deepEqual([head.status, await head.text()], [200, ""]);
    });
  });
}

test("the game works in lynx", async (t) => {
  const site = await startSite(["--board", join(root, "data/board-9x9.txt")]);
  t.after(() => site.stop());
  const input = `puzzle=${W}&r1c3=4\n---\n`;
  const screen = execFileSync("lynx", ["-dump", "-nolist", "-post_data", site.url], { input, encoding: "utf8" });
  assert.match(screen, /5 +3 +4 +_ +7/);
  assert.match(screen, /Play.*Undo/);
});

test("the outside check of the classic rules passes behind both servers", async (t) => {
  const check = join(root, "../shared/check/classic.py");
  if (!existsSync(check) || spawnSync("python3", ["-V"]).error) return t.skip("no outside check");
  for (const server of ["nginx", "apache"]) {
    const site = await startSite(["--server", server]);
    t.after(() => site.stop());
    assert.match(execFileSync("python3", [check, site.url, W], { encoding: "utf8" }), /2 games follow/);
  }
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  test(`${signal} stops all that was started, none of it as root`, async () => {
    const site = await startSite(["--workers", "2"]);
    const started = [...children(site.pid), ...workersOf(site)];
    for (const pid of started) assert.doesNotMatch(readFileSync(`/proc/${pid}/status`, "utf8"), /^Uid:\s+0\s/m);
    assert.deepEqual(await site.stop(signal), [0, null]);
    assert.deepEqual(started.filter((pid) => existsSync(`/proc/${pid}`)), []);
    assert.equal(await accepts({ host: "127.0.0.1", port: Number(new URL(site.url).port) }), false);
  });
}

test("a port in use is named", async (t) => {
  const site = await startSite();
  t.after(() => site.stop());
  await assert.rejects(startSite(["--port", new URL(site.url).port]), /port \d+ is in use/);
});
