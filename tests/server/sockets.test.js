import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openConnection, request, startWorker } from "../support/fastcgi.js";
import { metricsUrl } from "../support/metrics.js";
import { accepts, eventually, freePort, launch, scratchFolder, workerProgram } from "../support/servers.js";

test("it listens on TCP", async (t) => {
  const address = { host: "127.0.0.1", port: await freePort() };
  const worker = launch(workerProgram, ["--listen", `127.0.0.1:${address.port}`, "--base-path", "/a"]);
  t.after(() => worker.stop());
  await worker.until(() => accepts(address));
  assert.match(await (await openConnection(address)).ask(request("/a/")), /action="\/a\/"/);
});

test("FCGI_WEB_SERVER_ADDRS says who may connect", async (t) => {
  const address = { host: "127.0.0.1", port: await freePort() };
  const worker = launch(workerProgram, ["--listen", `127.0.0.1:${address.port}`], {
    env: { FCGI_WEB_SERVER_ADDRS: "127.0.0.3,127.0.0.2" },
  });
  t.after(() => worker.stop());
  await worker.until(() => accepts(address));
  assert.match(await (await openConnection({ ...address, localAddress: "127.0.0.2" })).ask(), /id="board"/);
  await assert.rejects((await openConnection(address)).ask(), /closed before the reply/);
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

test("it takes its socket from systemd, and reports to it", async (t) => {
  const folder = scratchFolder();
  const [path, notices] = [join(folder, "socket"), join(folder, "notices")];
  const manager = launch("socat", ["-u", `UNIX-RECV:${notices}`, "STDOUT"]);
  t.after(() => manager.stop());
  await manager.until(() => existsSync(notices));
  const variables = ["-E", `NOTIFY_SOCKET=${notices}`, "-E", "WATCHDOG_USEC=60000000"];
  const worker = launch("systemd-socket-activate", ["-l", path, ...variables, workerProgram, "--workers", "1"]);
  await worker.until(() => worker.output.includes("Listening"));
  assert.match(await (await openConnection({ path })).ask(), /id="board"/);
  await manager.until(() => /^READY=1\nSTATUS=serving with 1 worker.*WATCHDOG=1/.test(manager.output));
  process.kill(worker.pid, "SIGHUP");
  await manager.until(() => manager.output.includes("RELOADING=1READY=1"));
  await worker.stop();
  await manager.until(() => manager.output.includes("STOPPING=1"));
  assert.ok(existsSync(path));
});

test("a site whose metrics port is taken starts without it", async (t) => {
  const first = await startWorker(["--workers", "1"]);
  t.after(() => first.stop());
  const { port } = new URL(await metricsUrl(first));
  const second = await startWorker(["--workers", "1", "--metrics-port", port]);
  t.after(() => second.stop());
  assert.match(second.output, /warning: no metrics: cannot listen on 127\.0\.0\.1:\d+: Address already in use/);
  assert.match(await second.ask(), /id="board"/);
});

test("the metrics port serves nothing else, and outlasts clients that stall", async (t) => {
  const worker = await startWorker(["--workers", "1"]);
  t.after(() => worker.stop());
  const url = new URL(await metricsUrl(worker));
  const address = { host: url.hostname, port: Number(url.port) };
  const silent = await openConnection(address);
  t.after(() => silent.socket.destroy());
  for (const start of ["GET /met", "x".repeat(20_000)]) {
    const stalled = await openConnection(address);
    stalled.socket.write(start);
    await stalled.closed;
  }
  assert.equal((await fetch(url.origin)).status, 404);
  const reply = await fetch(`${url}?any`);
  assert.match(reply.headers.get("content-type"), /^text\/plain; version=0\.0\.4/);
  assert.match(await reply.text(), /^sudoku_workers 1$/m);
});

test("it takes the metrics port from systemd, by its name", async (t) => {
  const [path, metrics] = [join(scratchFolder(), "socket"), `127.0.0.1:${await freePort()}`];
  const sockets = ["-l", metrics, "-l", path, "--fdname=metrics:sudoku.socket"];
  const worker = launch("systemd-socket-activate", [...sockets, workerProgram, "--workers", "1"]);
  t.after(() => worker.stop());
  await worker.until(() => worker.output.includes(path));
  assert.match(await (await openConnection({ path })).ask(), /id="board"/);
  assert.match(await (await fetch(`http://${metrics}/metrics`)).text(), /\{route="\/",status="200"\} 1$/m);
});
