// Whole processes on one thread, interleaved with qqwing. A peer is told the number of puzzles in $COUNT.
import { parseArgs } from "node:util";
import { outputFile, readLines, seconds, sudoku } from "./programs.js";
import { figure, median, printTable } from "./report.js";

const { values: options } = parseArgs({
  options: { rounds: { type: "string", default: "3" }, peer: { type: "string", multiple: true, default: [] } },
});
const ours = `${sudoku} generate --threads 1 --count $COUNT`;
const [anyBaseline, expertBaseline] = ["", " --difficulty expert"].map(
  (level) => `qqwing --generate $COUNT --one-line${level}`,
);

/** @type {{name: string, command: string, count: number, baseline?: number}[]} */
const rows = [
  { name: "qqwing, any", command: anyBaseline, count: 200 },
  { name: "qqwing, expert", command: expertBaseline, count: 100 },
  { name: "9×9, unrated", command: ours, count: 20_000, baseline: 0 },
  ...[1, 2, 3, 4, 5].map((stars) => ({
    name: `9×9, stars ${stars}`,
    command: `${ours} --stars ${stars}`,
    count: 1000,
    baseline: 1,
  })),
  ...[1, 2, 3, 4, 5].map((stars) => ({
    name: `16×16, stars ${stars}`,
    command: `${ours} --size 16 --stars ${stars}`,
    count: 8,
  })),
  ...(options.peer ?? []).map((command) => ({ name: command, command, count: 1000, baseline: 0 })),
];
const rounds = Array.from({ length: Number(options.rounds) }, () =>
  rows.map(({ command, count }) => {
    const rate = count / seconds(`COUNT=${count}; ${command}`);
    if (readLines(outputFile).length < count) throw new Error(`${command} made too few puzzles`);
    return rate;
  }),
);
printTable([
  ["Order", "Puzzles/s", "Our speed, as a multiple"],
  ...rows.map(({ name, baseline }, i) => [
    name,
    figure(median(rounds.map((rates) => rates[i]))),
    baseline === undefined
      ? ""
      : `${figure(median(rounds.map((rates) => rates[i] / rates[baseline])))}x ${rows[baseline].name}`,
  ]),
]);
