import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { openConnection, request, startWorker } from "../support/fastcgi.js";
import { accepts, children, eventually, freePort, launch, scratchFolder, startSite, workerProgram, workersOf } from "../support/servers.js";

test("one worker serves many kept connections past a half-sent request", async (t) => {
  const worker = await startWorker(["--workers", "1", "--timeout", "1"]);
  t.after(() => worker.stop());
  const stalled = await openConnection(worker.address);
  stalled.socket.write(request().subarray(0, 30));
  const kept = await Promise.all(Array.from({ length: 200 }, () => openConnection(worker.address)));
  const askAll = async () => {
    for (const page of await Promise.all(kept.map((connection) => connection.ask()))) assert.match(page, /id="board"/);
  };
  await askAll();
  await stalled.closed;
  await askAll();
});

test("a killed worker is replaced, and none outlives its parent", async () => {
  const worker = await startWorker(["--workers", "1"]);
  const first = await eventually(() => children(worker.pid)[0]);
  process.kill(first, "SIGKILL");
  const second = await eventually(() => children(worker.pid).find((pid) => pid !== first));
  assert.match(await (await openConnection(worker.address)).ask(), /id="board"/);
  await worker.stop("SIGKILL");
  await eventually(() => !existsSync(`/proc/${second}`) || /\) Z /.test(readFileSync(`/proc/${second}/stat`, "utf8")));
});

test("SIGTERM lets a request in flight finish, then removes the socket", async () => {
  const worker = await startWorker(["--workers", "1"]);
  const [busy, idle] = [await openConnection(worker.address), await openConnection(worker.address)];
  await busy.ask();
  busy.socket.write(request().subarray(0, 30));
  await idle.ask();
  const exited = worker.stop();
  await idle.closed;
  assert.match(await busy.ask(request().subarray(30)), /id="board"/);
  assert.deepEqual(await exited, [0, null]);
  assert.equal(existsSync(worker.address.path), false);
});

test("it listens on TCP", async (t) => {
  const address = { host: "127.0.0.1", port: await freePort() };
  const worker = launch(workerProgram, ["--listen", `127.0.0.1:${address.port}`, "--base-path", "/a"]);
  t.after(() => worker.stop());
  await worker.until(() => accepts(address));
  assert.match(await (await openConnection(address)).ask(request("/a/")), /action="\/a\/"/);
});

test("it replaces a stale socket, but neither a live one nor a file", async (t) => {
  const listenAt = (path) => spawnSync(workerProgram, ["--listen", `unix:${path}`], { encoding: "utf8" });
  const file = join(scratchFolder(), "precious");
  writeFileSync(file, "keep");
  assert.match(listenAt(file).stderr, /not a socket/);
  assert.equal(readFileSync(file, "utf8"), "keep");

  const first = await startWorker();
  assert.match(listenAt(first.address.path).stderr, /another program is listening/);
  await first.stop("SIGKILL");
  await eventually(async () => !(await accepts(first.address)));
  const second = launch(workerProgram, ["--listen", `unix:${first.address.path}`]);
  t.after(() => second.stop());
  await second.until(() => accepts(first.address));
});

test("behind nginx, ab loses no request when a worker is killed", async (t) => {
  const site = await startSite(["--workers", "2"]);
  t.after(() => site.stop());
  const load = promisify(execFile)("ab", ["-q", "-k", "-c", "64", "-t", "2", "-n", "200000", site.url]);
  await new Promise((resolve) => setTimeout(resolve, 500));
  process.kill(workersOf(site)[0], "SIGKILL");
  const { stdout } = await load;
  assert.match(stdout, /Failed requests: +0\n/);
  assert.doesNotMatch(stdout, /Non-2xx/);
});
