// What the groups of questions ask through, and the puzzles that they share.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sudoku } from "../../support/cli.js";
import { SMALL, W } from "../../support/puzzles.js";
import { root } from "../../support/servers.js";

/**
 * @typedef {{question: import("./build.js").Question, answer: string}} Exchange
 * @typedef {Record<string, (ask: Recorder) => Promise<void>>} Groups
 * @typedef {Record<string, string | number>} Fields
 * @typedef {Omit<import("./build.js").Request, "uri">} RequestOptions
 */

/** @param {Fields} fields */
export function encode(fields) {
  return String(new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)])));
}

export class Recorder {
  /** @type {Exchange[]} */
  exchanges = [];

  /** @param {ReturnType<typeof import("./build.js").openBuild>} build */
  constructor(build) {
    this.build = build;
  }

  /** @param {import("./build.js").Question} question */
  async ask(question) {
    const answer = await this.build.answer(question);
    this.exchanges.push({ question, answer });
    return answer;
  }

  /** @type {(uri: string, options?: RequestOptions) => Promise<string>} */
  get = (uri, options) => this.ask({ uri, ...options });

  /** @type {(uri: string, fields: Fields) => Promise<string>} */
  post = (uri, fields) => this.ask({ uri, body: encode(fields) });

  /** @type {(command: string, input?: string, files?: import("./build.js").Files) => Promise<string>} */
  run = (command, input, files) => this.ask({ command, input, files });

  /**
   * Asks for a page with each query, and follows the redirect if there is one.
   * @param {string} path
   * @param {string[]} queries
   * @param {RequestOptions} [options]
   */
  async visit(path, queries, options) {
    for (const query of queries) {
      const reply = await this.get(query ? `${path}?${query}` : path, options);
      const location = /^Location: ([^\r#]*)/m.exec(reply)?.[1];
      if (location) await this.get(location, options);
    }
  }
}

export const SIZES = [4, 6, 8, 9, 12, 16];
export const STARS = [1, 2, 3, 4, 5];
export const VARIANTS = ["diagonal", "windoku", "jigsaw", "killer"];
export const MIXES = ["diagonal,windoku", "diagonal,killer", "jigsaw,killer", "diagonal,jigsaw", "windoku,killer"];

export const FAULTY_PUZZLES = [
  `55${W.slice(2)}`, // Its clues clash.
  `531${W.slice(3)}`, // It has no solution.
  `${SMALL.slice(0, 4)}............`, // It has many.
  "2431134232144123", // It is full.
  W.slice(1),
  `Z${W.slice(1)}`,
  "v1_k99aa.............._................",
  "v1_k3aa7bb............_22..............",
  "v1_j1111111111111111_................",
  "v1_q_................",
  "v9_d_................",
  "v1_w_................",
  "<b>&",
];

export const SCHEDULE = `2027-06-14 ${W}\n2027-06-15 ${SMALL}\n2027-06-16 .1....2.3...3.1..64..1.3...4.2....6.\n`;

/**
 * A puzzle of the build that is being recorded.
 * @param {string} flags of `sudoku generate`
 */
export function generated(flags) {
  const { stdout, stderr, status } = sudoku(`generate --seed 1 --with-solution ${flags}`.split(" "));
  if (status !== 0) throw new Error(`generate ${flags}: ${stderr}`);
  const [puzzle, solution] = stdout.trim().split(/\s+/);
  return { puzzle, solution };
}

/** One of each size, of each variant and of some mixes. */
export function puzzlesOfEveryKind() {
  return [
    ...SIZES.map((size) => `--size ${size} --stars ${size === 4 ? 1 : 2}`),
    ...[...VARIANTS, ...MIXES].map((variant) => `--variant ${variant} --stars 3`),
    ...["killer", "jigsaw", "diagonal,jigsaw,killer"].map((variant) => `--size 6 --variant ${variant}`),
    "--size 4 --variant killer",
    "--size 12 --variant diagonal --stars 1",
  ].map(generated);
}

/**
 * None if the file is absent, as those of ../shared may be.
 * @param {string} path from the repository's root
 */
export function linesOf(path) {
  if (!existsSync(join(root, path))) return [];
  const lines = readFileSync(join(root, path), "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#"));
}

/** A puzzle for each technique that the lessons keep puzzles for, but for those that take long to rate. */
export function practicePuzzles() {
  const entries = linesOf("data/practice.txt").map((line) => line.split(" "));
  const byTechnique = Object.fromEntries(entries.filter(([technique]) => !/^(nested|dynamic)/.test(technique)));
  return /** @type {string[]} */ (Object.values(byTechnique));
}

/** A file of every format, some of them faulty. */
export function sampleFiles() {
  const folders = ["tests/formats/samples", "../shared/formats/reported", "../shared/formats/layered"];
  return folders
    .map((folder) => join(root, folder))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]))
    .filter(([name]) => name !== "expected.tsv");
}
