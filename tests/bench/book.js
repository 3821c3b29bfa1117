// Whole processes: a book, and one of ten times as many puzzles.
import { outputFile, seconds, sudoku } from "./programs.js";
import { figure, median, printTable } from "./report.js";

const ROUNDS = 3;
const time = (/** @type {number} */ puzzles) =>
  seconds(`${sudoku} book --stars 1,2,3,4,5 --count ${puzzles / 5} --seed 2027 --output ${outputFile}.pdf`);

const rounds = Array.from({ length: ROUNDS }, () => [time(200), time(2000)]);
printTable([
  ["Puzzles", "Seconds", "Time, as a multiple of the first"],
  ...["200", "2,000"].map((name, i) => [
    name,
    figure(median(rounds.map((times) => times[i]))),
    figure(median(rounds.map((times) => times[i] / times[0]))),
  ]),
]);
