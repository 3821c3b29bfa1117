// The costliest request known for each route within the limits: the worker's CPU time, and its memory.
import { figure, printTable } from "../bench/report.js";
import { sudoku } from "../support/cli.js";
import { openConnection, request, startWorker } from "../support/fastcgi.js";
import { longList } from "../support/limits.js";
import { children, cpuMicroseconds, megabytes } from "../support/processes.js";
import { sparseGrids, W } from "../support/puzzles.js";

const techniques = sudoku(["generate", "--list-techniques"]).lines;
const stars = [1, 2, 3, 4, 5];

// Of thousands of random grids, the one whose steps take longest to find.
const tangled =
  "....7..5..1..6...C...3.2D.5...1BF..8..........E2.....1A.37..G.D.9.......7..CB.F..6...8EG.F........8GC.79..34A.....C32....165..G4" +
  "C1.7G..B.4A.....6G..D.9.BE..3...E..4......G..A..3.9F.6C........1.E..5......6.C37.37....41...8..6..D63F..4......G.....G6.9B.....F";
const clueCounts = (/** @type {number} */ most) =>
  Array.from({ length: 40 }, (_, index) => Math.round((index * most) / 40));
const grids = [tangled, ...sparseGrids(16, clueCounts(110)), ...sparseGrids(12, clueCounts(60))];
const texts = ["[1]", "(a)", "[1,2,3,4]", "1\n", "a\n1\n", "1234\n\n", ",,,,\n", "1   2   3\n", "1:"].map((unit) =>
  unit.repeat(65_000 / unit.length),
);
const orders = [6, 8, 9, 12, 16].flatMap((size) =>
  [...stars.map((count) => `stars=${count}`), ...techniques.map((id) => `technique=${id}`)].map(
    (level) => `size=${size}&${level}&seed=1`,
  ),
);

/** @type {Record<string, Buffer[]>} */
const routes = {
  "A move, in `/`, `/embed` or `/api/v1/move`": [
    request("/", `puzzle=${W}&mode=free&moves=${longList(9998)}AAh&do=undo`),
  ],
  "A hint, there or in `/api/v1/hint`": grids.map((puzzle) => request(`/?mode=free&do=hint&puzzle=${puzzle}`)),
  "`/import` of a grid, `/api/v1/solve`, `/api/v1/rate`": grids.flatMap((puzzle) =>
    ["", "&step=1"].map((more) => request(`/import?puzzle=${puzzle}${more}`)),
  ),
  "`/import` of a text, `/embed/build`": texts.map((text) => request("/import", `text=${text}`)),
  "`/new`, `/embed`, `/api/v1/generate`": orders.map((order) => request(`/api/v1/generate?${order}`)),
  "`/learn/*`": techniques.map((id) => request(`/learn/${id}`)),
  "`/print`": orders
    .filter((order) => order.includes("stars"))
    .map((order) => request(`/print?${order}&count=100&answers=1`)),
};

const rows = [["Route", "Most CPU, ms", "Peak memory, MB", "Memory afterwards, MB"]];
for (const [route, requests] of Object.entries(routes)) {
  const worker = await startWorker(["--workers", "1", "--public-url", "https://example.org"]);
  const [pid] = children(worker.pid);
  const connection = await openConnection(worker.address);
  let most = 0;
  for (const bytes of requests) {
    const before = cpuMicroseconds(pid);
    await connection.ask(bytes);
    most = Math.max(most, (cpuMicroseconds(pid) - before) / 1000);
  }
  rows.push([route, ...[most, megabytes(pid, "VmHWM"), megabytes(pid)].map(figure)]);
  await worker.stop();
}
printTable(rows);
