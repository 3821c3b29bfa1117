// Agreement with a file of rated puzzles, and whole-process speed in each band of ratings.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { defaultPuzzleFolder, folder, inputFile, outputFile, readLines, seconds, sudoku } from "./programs.js";
import { figure, median, printTable } from "./report.js";

const { values: options } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    rated: { type: "string", default: join(defaultPuzzleFolder, "rated.txt") },
    peer: { type: "string", multiple: true, default: [] },
  },
});
const rated = readLines(String(options.rated)).map((line) => ({
  puzzle: line.slice(0, 81),
  rating: Number(line.slice(82)),
}));
const ours = `${sudoku} rate --threads 1`;

/** @param {number[]} values */
function ranks(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - values.length + 1) / 2);
}

/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const stars = (/** @type {number} */ rating) => [0, 1.5, 2.5, 4, 6.5].filter((threshold) => rating >= threshold).length;

writeFileSync(join(folder, "all"), rated.map(({ puzzle }) => `${puzzle}\n`).join(""));
seconds(`${sudoku} rate`, join(folder, "all"));
const found = readLines(outputFile).map((line) => Number(line.split(" ")[1]));
const [x, y] = [ranks(found), ranks(rated.map(({ rating }) => rating))];
/** @type {(measure: (rating: number) => number) => string} */
const agreeing = (measure) =>
  `${figure((100 * rated.filter(({ rating }, i) => measure(rating) === measure(found[i])).length) / rated.length)}%`;
printTable([
  ["Puzzles", "Rank correlation (Spearman)", "Same stars", "Same rating"],
  [figure(rated.length), (dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))).toFixed(4), agreeing(stars), agreeing(Number)],
]);

const peers = options.peer ?? [];
const table = [["Ratings", "sudoku, puzzles/s", "vs qqwing's levels", ...peers.map((_, i) => `vs peer ${i + 1}`)]];
const bands = [
  [0, 1.4, 8000],
  [1.5, 2.4, 6000],
  [2.5, 4.9, 2000],
  [5, 6.4, 600],
  [6.5, 7.4, 300],
  [7.5, 8.4, 100],
  [8.5, 12, 40],
];
for (const [lowest, highest, count] of bands) {
  const puzzles = rated.filter(({ rating }) => rating >= lowest && rating <= highest).map(({ puzzle }) => puzzle);
  if (!puzzles.length) continue;
  const { path } = inputFile("band.txt", puzzles, count);
  const commands = [ours, "qqwing --solve --stats --csv", ...peers];
  const rounds = Array.from({ length: Number(options.rounds) }, () =>
    commands.map((command) => seconds(command, path)),
  );
  const ratios = commands.slice(1).map((_, i) => `${figure(median(rounds.map((times) => times[i + 1] / times[0])))}x`);
  table.push([
    `${lowest.toFixed(1)} to ${highest.toFixed(1)}`,
    figure(count / median(rounds.map(([time]) => time))),
    ...ratios,
  ]);
}
printTable(table);
