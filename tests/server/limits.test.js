import assert from "node:assert/strict";
import { test } from "node:test";
import { startWorker, statusOf } from "../support/fastcgi.js";
import { memoryCap, programCases, runCapped, siteCases } from "../support/limits.js";
import { children } from "../support/processes.js";

test("under a memory cap, a request past a limit is refused with its cause", async (t) => {
  const worker = await startWorker(["--workers", "1"], [memoryCap]);
  t.after(() => worker.stop());
  const before = children(worker.pid);
  for (const { limit, bytes, status, says } of siteCases) {
    const reply = await worker.ask(bytes);
    assert.equal(statusOf(reply), status, limit);
    assert.match(reply, says);
  }
  assert.deepEqual(children(worker.pid), before);
});

test("under a memory cap, a file past a limit is refused with its cause", () => {
  for (const { limit, command, says } of programCases) {
    const { status, stderr } = runCapped(command);
    assert.equal(status, 2, limit);
    assert.match(stderr, says);
  }
});
