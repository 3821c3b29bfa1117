import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { openConnection, request, startWorker } from "../support/fastcgi.js";
import { workerProgram } from "../support/servers.js";

const cgi = (path, variables = {}, launcher = []) => {
  const [program, ...args] = [...launcher, workerProgram];
  return execFileSync(program, args, { env: { PATH: process.env.PATH, REQUEST_METHOD: "GET", REQUEST_URI: path, ...variables }, encoding: "utf8" });
};

test("slow work queues up to its bound, and plain moves overtake it", async (t) => {
  const worker = await startWorker(["--workers", "1", "--queue", "2"]);
  t.after(() => worker.stop());
  const [plain, ...others] = await Promise.all(Array.from({ length: 9 }, () => openConnection(worker.address)));
  const order = [];
  const slow = others.map((connection) => connection.ask(request("/print?size=16&stars=2&count=30&seed=1")).then((page) => (order.push(page.includes("Status: 503") ? "busy" : "slow"), page)));
  await Promise.race(slow);
  assert.match(await plain.ask(), /id="board"/);
  assert.ok(!order.includes("slow"));
  const pages = await Promise.all(slow);
  assert.ok([2, 3].includes(order.filter((kind) => kind === "slow").length));
  for (const page of pages) assert.match(page, /Retry-After: 2|class="sheet/);
  for (const connection of others) assert.match(await connection.ask(), /id="board"/);
});

test("a client that leaves while it waits gives its answer to nobody else", async (t) => {
  const worker = await startWorker(["--workers", "1"]);
  t.after(() => worker.stop());
  const leaving = await openConnection(worker.address);
  leaving.socket.end(request("/print?size=16&stars=2&count=20&seed=1"), () => leaving.socket.destroy());
  await leaving.closed;
  assert.match(await (await openConnection(worker.address)).ask(request("/new")), /Status: 303/);
});

test("the daily puzzle follows the site's time zone", () => {
  const at = (zone) => cgi("/daily", { TZ: "UTC", SUDOKU_TIME_ZONE: zone }, ["faketime", "2026-12-26 02:00:00"]);
  assert.match(at("America/Los_Angeles"), /Location: \/daily\?date=2026-12-25/);
  assert.match(at("UTC"), /date=2026-12-26/);
});

test("fresh workers give different new games in the same second", async (t) => {
  assert.notEqual(cgi("/new", {}, ["faketime", "-f", "2026-12-26 02:00:00"]), cgi("/new", {}, ["faketime", "-f", "2026-12-26 02:00:00"]));
  const worker = await startWorker(["--workers", "4"]);
  t.after(() => worker.stop());
  const games = await Promise.all(Array.from({ length: 16 }, async () => (await openConnection(worker.address)).ask(request("/new"))));
  assert.equal(new Set(games).size, 16);
});
