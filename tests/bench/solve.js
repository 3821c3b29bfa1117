// Whole processes that check uniqueness and write the solutions, interleaved, on permuted puzzles.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import {
  defaultPuzzleFolder,
  folder,
  inputFile,
  kernelFor,
  outputFile,
  readLines,
  seconds,
  sudoku,
} from "./programs.js";
import { figure, median, printTable } from "./report.js";

const { values: options } = parseArgs({
  options: {
    rounds: { type: "string", default: "5" },
    puzzles: { type: "string", default: defaultPuzzleFolder },
    peer: { type: "string", multiple: true, default: [] },
  },
});
const peers = options.peer ?? [];
/** About half a second's work each. */
const sets = {
  easy: 600_000,
  "17-clue": 400_000,
  top1465: 100_000,
  "hardest-11plus": 20_000,
  "several-solutions": 200_000,
};
const ours = (/** @type {number} */ threads) => `${sudoku} solve --threads ${threads}`;

const table = [
  [
    "Puzzles",
    "Kernel",
    "sudoku, puzzles/s",
    "Speed-up on 2 threads",
    ...peers.map((peer) => `vs ${basename(peer)}`),
    "vs qqwing",
  ],
];
for (const [name, count] of Object.entries(sets)) {
  const puzzles = readLines(join(String(options.puzzles), `${name}.txt`));
  const input = inputFile("input", puzzles, count);
  const contenders = [
    ...[ours(1), ours(2), ...peers].map((command) => ({ command, input })),
    {
      command: "qqwing --solve --count-solutions --one-line",
      input: inputFile("few", puzzles, name.startsWith("several") ? 100 : count / 400),
    },
  ];
  const rounds = Array.from({ length: Number(options.rounds) }, () =>
    contenders.map(({ command, input }) => {
      const rate = input.count / seconds(command, input.path);
      if (readLines(outputFile).length < input.count) throw new Error(`${command} did not answer every puzzle`);
      return rate;
    }),
  );
  const ratio = (/** @type {number} */ a, /** @type {number} */ b) =>
    `${figure(median(rounds.map((rates) => rates[a] / rates[b])))}x`;
  table.push([
    name,
    kernelFor(input.path),
    figure(median(rounds.map(([rate]) => rate))),
    ratio(1, 0),
    ...contenders.slice(2).map((_, i) => ratio(0, i + 2)),
  ]);
}
printTable(table);

const chunk = inputFile("chunk", readLines(join(String(options.puzzles), "easy.txt")), 100_000);
const stream = [1e6, 1e7].map((lines) => {
  const usage = join(folder, "usage");
  const elapsed = seconds(
    `for i in $(seq ${lines / chunk.count}); do cat ${chunk.path}; done | /usr/bin/time -o ${usage} -f %M ${ours(1)} | wc -l`,
  );
  if (Number(readLines(outputFile)[0]) !== lines) throw new Error("lines were lost");
  return [figure(lines), figure(elapsed), figure(Number(readFileSync(usage, "utf8")) / 1024)];
});
printTable([["Lines through a pipe", "Seconds", "Peak memory, MB"], ...stream]);
