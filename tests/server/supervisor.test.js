import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { constants, copyFileSync, existsSync, openSync, readSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { openConnection, request, startWorker } from "../support/fastcgi.js";
import { children, hasEnded, isStopped } from "../support/processes.js";
import { hiddenField, SMALL, W } from "../support/puzzles.js";
import { eventually, launch, scratchFolder, workerProgram } from "../support/servers.js";

const SLOW = request("/print?size=16&stars=2&count=10&seed=1");

/** A worker whose config and board files the test rewrites. */
async function startReloadable(t) {
  const folder = scratchFolder();
  const write = (config, board) => {
    writeFileSync(join(folder, "sudoku.conf"), `board = board.txt\n${config}`);
    writeFileSync(join(folder, "board.txt"), board);
  };
  write("workers = 1", SMALL);
  const worker = await startWorker(["--config", join(folder, "sudoku.conf")]);
  t.after(() => worker.stop());
  async function reload(config, board) {
    write(config, board);
    const logged = worker.output.length;
    process.kill(worker.pid, "SIGHUP");
    return eventually(() => worker.output.slice(logged).match(/.*reloaded.*\n/)?.[0]);
  }
  return { worker, reload };
}

test("SIGHUP takes new settings and a new board, while the old worker finishes its requests", async (t) => {
  const { worker, reload } = await startReloadable(t);
  const [old] = children(worker.pid);
  const [halfSent, slow] = [await openConnection(worker.address), await openConnection(worker.address)];
  await Promise.all([halfSent.ask(), slow.ask()]);
  halfSent.socket.write(request().subarray(0, 30));
  const sheets = slow.ask(SLOW);

  assert.match(await reload("workers = 3\nsite-name = Evening", W), /serving with 3 workers/);
  assert.equal(hiddenField(await halfSent.ask(request().subarray(30)), "puzzle"), SMALL);
  assert.match(await sheets, /class="sheet/);
  await eventually(() => !children(worker.pid).includes(old));
  const page = await worker.ask();
  assert.equal(hiddenField(page, "puzzle"), W);
  assert.match(page, /Evening/);
  assert.equal((await worker.metrics()).workers, 3);
  assert.doesNotMatch(worker.output, /warning|error/);
});

test("bad new settings or a bad new board are logged, and the old ones stay", async (t) => {
  const { worker, reload } = await startReloadable(t);
  const [old] = children(worker.pid);
  assert.match(await reload("workers = many", W), /error: not reloaded.*sudoku\.conf:2: workers cannot be "many"/);
  assert.match(await reload("site-name = Evening", `55${W.slice(2)}`), /board\.txt:1: the clues clash/);
  assert.deepEqual(children(worker.pid), [old]);
  // A worker that starts later gets the old ones too.
  process.kill(old, "SIGKILL");
  await eventually(() => hasEnded(old));
  const page = await worker.ask();
  assert.equal(hiddenField(page, "puzzle"), SMALL);
  assert.doesNotMatch(page, /Evening/);
  assert.equal((await worker.metrics())['reloads_total{result="failed"}'], 2);

  await reload("socket-mode = 600", W);
  assert.match(worker.output, /socket-mode change only at a restart/);
});

test("a worker that dies during a slow reload is replaced before that ends", async (t) => {
  const board = join(scratchFolder(), "board.txt");
  writeFileSync(board, SMALL);
  const worker = await startWorker(["--workers", "1", "--board", board]);
  t.after(() => worker.stop("SIGKILL"));
  const [old] = children(worker.pid);
  // The reload lasts until this pipe is written to.
  rmSync(board);
  execFileSync("mkfifo", [board]);
  process.kill(worker.pid, "SIGHUP");
  const standIn = await eventually(() => children(worker.pid).find((pid) => pid !== old));
  process.kill(old, "SIGKILL");
  await eventually(() => hasEnded(old));
  assert.equal(hiddenField(await worker.ask(), "puzzle"), SMALL);
  const [second] = children(standIn);
  process.kill(second, "SIGKILL");
  await eventually(() => hasEnded(second));
  assert.equal(hiddenField(await worker.ask(), "puzzle"), SMALL);
  assert.equal((await worker.metrics())['reloads_total{result="ok"}'], 0);

  await writeFile(board, W);
  await eventually(() => worker.output.includes("reloaded;") && children(worker.pid).length === 1);
  assert.equal(hiddenField(await worker.ask(), "puzzle"), W);
  assert.equal((await worker.metrics()).workers, 1);
});

test("a config or board file that has vanished from its usual place fails the reload", async (t) => {
  const folder = scratchFolder();
  const [program, path] = [join(folder, "sudoku-fcgi"), join(folder, "socket")];
  copyFileSync(workerProgram, program);
  const files = Object.entries({ "sudoku.conf": "site-name = Evening", "initboard.txt": W });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
  const worker = launch(program, ["--listen", `unix:${path}`, "--workers", "1"]);
  t.after(() => worker.stop());
  await worker.until(() => worker.output.includes("serving"));
  for (const [name, content] of files) {
    rmSync(join(folder, name));
    process.kill(worker.pid, "SIGHUP");
    await worker.until(() => new RegExp(`not reloaded.*${name}: No such file`).test(worker.output));
    const page = await (await openConnection({ path })).ask();
    assert.deepEqual([hiddenField(page, "puzzle"), page.includes("Evening")], [W, true]);
    writeFileSync(join(folder, name), content);
  }
});

test("with standard error a full pipe, it still replaces a worker, and stops", async () => {
  const folder = scratchFolder();
  const [pipe, path] = [join(folder, "pipe"), join(folder, "socket")];
  execFileSync("mkfifo", [pipe]);
  const unread = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  const filled = writeSync(unread, Buffer.alloc(1 << 20));
  const worker = launch(workerProgram, ["--listen", `unix:${path}`, "--workers", "1"], {
    stdio: ["ignore", "ignore", openSync(pipe, "w")],
  });
  const first = await eventually(() => children(worker.pid)[0]);
  process.kill(first, "SIGKILL");
  await eventually(() => hasEnded(first));
  assert.match(await (await openConnection({ path })).ask(), /id="board"/);

  readSync(unread, Buffer.alloc(filled));
  assert.deepEqual(await worker.stop(), [0, null]);
  const log = Buffer.alloc(4096);
  assert.match(
    log.toString("utf8", 0, readSync(unread, log)),
    /lines lost while standard error was full: 3\n.*stopping/,
  );
});

test("workers that die young come back ever later", async (t) => {
  const worker = await startWorker(["--workers", "1"]);
  t.after(() => worker.stop());
  for (let count = 0; count < 5; count++) {
    const victim = await eventually(() => children(worker.pid)[0]);
    process.kill(victim, "SIGKILL");
    await eventually(() => !children(worker.pid).includes(victim));
  }
  assert.equal((await worker.metrics())['respawns_total{cause="crash"}'], 5);
  assert.match(worker.output, /worker \d+ was ended by a signal: Killed/);
  assert.match(worker.output, / in 10 ms\n.*\n.* in 20 ms\n.*\n.* in 40 ms\n/);
});

test("a hung worker is replaced, but not one that was stopped together with its parent", async (t) => {
  const worker = await startWorker(["--workers", "1", "--watchdog", "1"]);
  t.after(() => worker.stop());
  const [first] = children(worker.pid);
  for (const pid of [worker.pid, first]) process.kill(pid, "SIGSTOP");
  await new Promise((resolve) => setTimeout(resolve, 1500));
  for (const pid of [worker.pid, first]) process.kill(pid, "SIGCONT");
  await worker.ask();
  assert.equal((await worker.metrics())['respawns_total{cause="hang"}'], 0);

  process.kill(first, "SIGSTOP");
  assert.match(await worker.ask(), /id="board"/);
  assert.equal((await worker.metrics())['respawns_total{cause="hang"}'], 1);
  assert.ok(hasEnded(first));
});

test("a hung worker does not hold up a stop", async () => {
  const worker = await startWorker(["--workers", "1", "--watchdog", "1"]);
  process.kill(children(worker.pid)[0], "SIGSTOP");
  assert.deepEqual(await worker.stop(), [0, null]);
});

test("no worker outlives its parent, not even a stopped one", async (t) => {
  const worker = await startWorker(["--workers", "2"]);
  const workers = children(worker.pid);
  // A survivor would hold the pipes open, and so keep this file from ending.
  t.after(() => workers.filter((pid) => !hasEnded(pid)).forEach((pid) => process.kill(pid, "SIGKILL")));
  process.kill(workers[0], "SIGSTOP");
  assert.deepEqual(await worker.stop("SIGKILL"), [null, "SIGKILL"]);
  await eventually(() => workers.every(hasEnded));
});

test("SIGTERM lets the requests in flight finish, then removes the socket", async () => {
  const worker = await startWorker(["--workers", "1"]);
  const [busy, slow, idle] = await Promise.all([0, 1, 2].map(() => openConnection(worker.address)));
  await Promise.all([busy.ask(), slow.ask()]);
  busy.socket.write(request().subarray(0, 30));
  const sheets = slow.ask(SLOW);
  await idle.ask();
  const exited = worker.stop();
  await idle.closed;
  assert.match(await busy.ask(request().subarray(30)), /id="board"/);
  assert.match(await sheets, /class="sheet/);
  assert.deepEqual(await exited, [0, null]);
  assert.equal(existsSync(worker.address.path), false);
});

test("the metrics add up over the workers, and outlive them", async (t) => {
  const worker = await startWorker(["--workers", "2"]);
  t.after(() => worker.stop());
  const workers = children(worker.pid);
  for (const paused of workers) {
    process.kill(paused, "SIGSTOP");
    await eventually(() => isStopped(paused));
    for (const uri of ["/", "/", "/new", '/"}%0Asudoku_workers%209']) await worker.ask(request(uri));
    process.kill(paused, "SIGCONT");
  }
  for (const pid of workers) process.kill(pid, "SIGKILL");
  await eventually(() => children(worker.pid).filter((pid) => !workers.includes(pid)).length === 2);
  const metrics = await worker.metrics();
  assert.equal(metrics['requests_total{route="/",status="200"}'], 4);
  assert.equal(metrics['requests_total{route="/new",status="303"}'], 2);
  assert.equal(metrics['requests_total{route="other",status="404"}'], 2);
  assert.equal(metrics['request_duration_seconds_count{route="/new"}'], 2);
  assert.deepEqual([metrics.workers, metrics.queue_length], [2, 0]);
});
