// Times whole programs on files of puzzles.
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratchFolder } from "../support/servers.js";

export const folder = scratchFolder();
export const defaultPuzzleFolder = join(root, "../shared/puzzles");
export const sudoku = `'${join(root, "build/sudoku")}'`;

/** @param {string} file */
export function readLines(file) {
  if (!existsSync(file)) throw new Error(`${file} is missing; name a folder that has it with --puzzles`);
  return readFileSync(file, "utf8").split("\n").filter(Boolean);
}

let state = 1;
/** @param {number} bound */
function below(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}

/**
 * @template T
 * @param {T[]} items
 */
export function shuffled(items) {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

/**
 * The same puzzle with its digits, rows and columns permuted, so that no program profits from their order.
 * @param {string} puzzle
 */
function disguised(puzzle) {
  const lines = () => shuffled([0, 3, 6]).flatMap((start) => shuffled([start, start + 1, start + 2]));
  const [rows, columns, digits] = [lines(), lines(), [".", ...shuffled([..."123456789"])]];
  const [down, across] = below(2) ? [9, 1] : [1, 9];
  let result = "";
  for (const row of rows)
    for (const column of columns) result += digits[Number(puzzle[row * down + column * across]) || 0];
  return result;
}

/**
 * Writes a file of disguised puzzles, going round the list as often as it takes.
 * @param {string} name
 * @param {string[]} puzzles
 * @param {number} count
 */
export function inputFile(name, puzzles, count) {
  const order = shuffled(puzzles);
  const path = join(folder, name);
  writeFileSync(path, Array.from({ length: count }, (_, i) => `${disguised(order[i % order.length])}\n`).join(""));
  return { path, count };
}

export const outputFile = join(folder, "output");

/**
 * The seconds that a shell command takes, with `input` on its standard input and in $INPUT, writing to a file.
 * @param {string} command
 * @param {string} input
 */
export function seconds(command, input = "/dev/null") {
  const stdio = [openSync(input, "r"), openSync(outputFile, "w")];
  const start = performance.now();
  const { status, stderr } = spawnSync("sh", ["-c", command], {
    stdio: [...stdio, "pipe"],
    env: { ...process.env, INPUT: input },
  });
  const elapsed = (performance.now() - start) / 1000;
  stdio.forEach((descriptor) => closeSync(descriptor));
  if (status !== 0 && status !== 1) throw new Error(`${command} failed: ${stderr}`);
  return elapsed;
}

/**
 * The kernel that solves a file's first puzzle on this CPU.
 * @param {string} input
 */
export function kernelFor(input) {
  seconds(`head -n 1 | ${sudoku} solve --show-kernel`, input);
  return readLines(outputFile)[0];
}
