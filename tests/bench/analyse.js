// How well the hardest puzzles are rated, how much hints know, and how fast canonical forms come.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { countPassing } from "../support/technique_cases.js";
import { defaultPuzzleFolder, inputFile, outputFile, readLines, seconds, sudoku } from "./programs.js";
import { figure, median, printTable } from "./report.js";

const { values: options } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    puzzles: { type: "string", default: defaultPuzzleFolder },
    peer: { type: "string", multiple: true, default: [] },
  },
});
const fileOf = (/** @type {string} */ name) => join(String(options.puzzles), name);
const puzzlesOf = (/** @type {string} */ name) => readLines(fileOf(name)).map((line) => line.slice(0, 81));

/** @type {(command: string, input?: string) => string[]} */
function outputOf(command, input) {
  seconds(command, input);
  return readLines(outputFile);
}

/** @type {(part: number, whole: number) => string} */
const share = (part, whole) => `${figure(part)} of ${figure(whole)} (${figure((100 * part) / whole)}%)`;

/** @type {(name: string, scale: string, tolerance: number) => string} */
function agreement(name, scale, tolerance) {
  const lines = outputOf(`${sudoku} rate --keep-text --scale ${scale}`, fileOf(name)).map((line) => line.split(" "));
  const near = lines.filter(
    ([, ours, , , theirs]) => Math.round(10 * Math.abs(Number(ours) - Number(theirs))) <= tolerance,
  );
  return share(near.length, lines.length);
}

const cases = readLines(fileOf("technique-cases.txt")).filter((line) => line.startsWith(":"));
const hardest = inputFile("hardest.txt", puzzlesOf("hardest-11plus.txt"), 20);
const hardestSeconds = seconds(`${sudoku} rate --threads 1`, hardest.path);
const explained = readLines(outputFile).filter((line) => !line.endsWith("at-least"));
const extreme = outputOf(`${sudoku} generate --stars 5 --count 5000 --seed 1 | ${sudoku} explain --summary --hints`);
const seventeen = inputFile("seventeen.txt", puzzlesOf("17-clue.txt"), 100_000);
const canonicalSeconds = seconds(`${sudoku} canonical --threads 1`, seventeen.path);
const classes = new Set(readLines(outputFile)).size;
printTable([
  ["Measure", "Result"],
  ["Rated above 9.0: within 0.2 of Sukaku Explainer", agreement("rated-above-9.txt", "sukaku", 2)],
  ["`--scale 1.2.1`: equal to the original Explainer", agreement("rated-berthier.txt", "1.2.1", 0)],
  ["Rated 11 or more: explained to the end", share(explained.length, hardest.count)],
  ["Rated 11 or more: seconds for each", figure(hardestSeconds / hardest.count)],
  ["HoDoKu's cases that `steps` passes", share(countPassing(cases), cases.length)],
  [
    "New 5-star puzzles whose hints need Nishio or a forcing chain",
    share(extreme.filter((line) => /nishio|forcing|plus|nested/.test(line)).length, extreme.length),
  ],
  ["`canonical` on 17-clue puzzles, puzzles/s", figure(seventeen.count / canonicalSeconds)],
  ["Distinct canonical forms among 10,000 of those", figure(classes)],
]);

const aboveNine = puzzlesOf("rated-above-9.txt");
const { path, count } = inputFile("above-9.txt", aboveNine, aboveNine.length);
const peers = options.peer ?? [];
const rounds = Array.from({ length: Number(options.rounds) }, () =>
  [`${sudoku} rate --threads 1`, ...peers].map((command) => seconds(command, path)),
);
printTable([
  ["Ratings", "sudoku, puzzles/s", ...peers.map((_, i) => `vs peer ${i + 1}`)],
  [
    "Above 9.0",
    figure(count / median(rounds.map(([time]) => time))),
    ...peers.map((_, i) => `${figure(median(rounds.map((times) => times[i + 1] / times[0])))}x`),
  ],
]);
