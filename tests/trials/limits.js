// How time and memory grow with the input, and how quickly what lies past a limit is refused.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { figure, median, printTable } from "../bench/report.js";
import { cliProgram, sudoku } from "../support/cli.js";
import { openConnection, request, startWorker, statusOf } from "../support/fastcgi.js";
import { longList, memoryCap, programCases, runCapped, siteCases } from "../support/limits.js";
import { children, cpuMicroseconds, megabytes } from "../support/processes.js";
import { W } from "../support/puzzles.js";
import { scratchFolder } from "../support/servers.js";

/**
 * Worker CPU a request in microseconds, and peak memory. The first digit is wrong, which gives Rewind work.
 * @param {string} action
 * @param {number} moves
 */
async function costOfGame(action, moves) {
  const worker = await startWorker(["--workers", "1"]);
  const [pid] = children(worker.pid);
  const connection = await openConnection(worker.address);
  const bytes = request("/", `puzzle=${W}&mode=free&moves=${longList(moves - 2)}AAh&do=${action}`);
  const times = [];
  for (let round = 0; round < 5; round++) {
    const before = cpuMicroseconds(pid);
    for (let count = 0; count < 100; count++)
      if (statusOf(await connection.ask(bytes)) !== 200) throw new Error(`${action} failed`);
    times.push((cpuMicroseconds(pid) - before) / 100);
  }
  const peak = megabytes(pid, "VmHWM");
  await worker.stop();
  return `${figure(median(times))} us, ${figure(peak)} MB`;
}

/**
 * @param {string} format
 * @param {number} puzzles
 */
function costOfFile(format, puzzles) {
  const file = join(scratchFolder(), "puzzles");
  writeFileSync(file, sudoku(["convert", "--to", format], `${W}\n`.repeat(puzzles)).stdout);
  const runs = [0, 1, 2].map(() => {
    const start = performance.now();
    const run = spawnSync("time", ["-f", "%M", cliProgram, "convert", "--threads", "1", file], {
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (run.status !== 0) throw new Error(`reading ${format} failed: ${run.stderr}`);
    return { ms: performance.now() - start, peak: Number(run.stderr) / 1024 };
  });
  return `${figure(median(runs.map(({ ms }) => ms)))} ms, ${figure(runs[0].peak)} MB`;
}

const games = [["Action", "100 moves", "1,000 moves", "10,000 moves"]];
for (const action of ["play", "undo", "share", "rewind", "hint"]) {
  games.push([action, await costOfGame(action, 100), await costOfGame(action, 1000), await costOfGame(action, 10_000)]);
}
printTable(games);
printTable([
  ["Format", "5,000 puzzles", "50,000 puzzles"],
  ...["line", "grid", "pretty", "opensudoku"].map((format) => [
    format,
    costOfFile(format, 5000),
    costOfFile(format, 50_000),
  ]),
]);

const refusals = [["Input past a limit", "Status", "Time, ms"]];
const worker = await startWorker(["--workers", "1"], [memoryCap]);
for (const { limit, bytes } of siteCases) {
  const start = performance.now();
  refusals.push([limit, String(statusOf(await worker.ask(bytes))), figure(performance.now() - start)]);
}
await worker.stop();
for (const { limit, command } of programCases) {
  const start = performance.now();
  refusals.push([limit, `exit ${runCapped(command).status}`, figure(performance.now() - start)]);
}
printTable(refusals);
