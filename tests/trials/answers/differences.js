// Compares answers, and reports how they changed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * @typedef {{text: string, drawings: string}} Parts
 * @typedef {{question: import("./build.js").Question, before: Parts, after: Parts}} Pair
 */

const CHANGES_SHOWN = 3;
const LINES_SHOWN = 3;
const LINE_WIDTH = 200;
/** The characters shown before the first that differs. */
const LEAD_IN = 50;
const SVG = /<svg\b[^]*?<\/svg>/g;

/**
 * Drops what changes with every build or run. Drawings are set apart, so that a new one hides no changed sentence.
 * @param {string} answer
 * @returns {Parts}
 */
export function comparable(answer) {
  const steady = answer
    .replace(/^Content-Length: \d+\r\n/m, "")
    .replace(/^ETag: .*/m, "ETag: VERSION")
    .replace(/\/static\/\w+(?=[-/])/g, "/static/VERSION")
    .replace(/^\S+ sudoku-fcgi\[\d+\]/gm, "TIME sudoku-fcgi[PID]")
    // The threads of a command write their messages in any order.
    .replace(/(?:^sudoku: .*\n)+/gm, (messages) => messages.split(/^/m).sort().join(""));
  if (steady.startsWith("Content-Type: image/png")) {
    return { text: steady.split("\r\n\r\n")[0], drawings: createHash("sha256").update(steady).digest("hex") };
  }
  return { text: steady.replace(SVG, "<svg/>"), drawings: (steady.match(SVG) ?? []).join("\n") };
}

/** Pages and JSON have long lines, so a tag or a nested object starts a new one. */
const splitLines = (/** @type {string} */ text) => text.split(/\r?\n|(?=<[a-z])|(?<=\},)/);

/** @param {import("./build.js").Question} question */
function describe(question) {
  if ("command" in question) return `${question.command} <<< ${JSON.stringify(question.input ?? "")}`;
  const { uri, ...rest } = question;
  return `${uri} ${JSON.stringify(rest)}`;
}

/**
 * The first few lines that only one of two texts has.
 * @param {string} before
 * @param {string} after
 */
function shortDiff(before, after) {
  const [oldLines, newLines] = [before, after].map((text) => new Set(splitLines(text)));
  const gone = [...oldLines].filter((line) => !newLines.has(line)).slice(0, LINES_SHOWN);
  const added = [...newLines].filter((line) => !oldLines.has(line)).slice(0, LINES_SHOWN);
  if (gone.length + added.length === 0) return "    the same lines, in another order or number";

  /** @type {(sign: string, line: string, other?: string) => string} */
  const excerpt = (sign, line, other = "") => {
    let same = 0;
    while (same < line.length && line[same] === other[same]) same++;
    const start = Math.max(0, same - LEAD_IN);
    return `    ${sign} ${line.slice(start, start + LINE_WIDTH)}`;
  };
  return [
    ...gone.map((line, index) => excerpt("-", line, added[index])),
    ...added.map((line, index) => excerpt("+", line, gone[index])),
  ].join("\n");
}

let diffFolder = "";

/**
 * @param {string} name
 * @param {Pair[]} changed
 * @param {keyof Parts} part
 * @returns {string} the file
 */
function writeFullDiff(name, changed, part) {
  diffFolder ||= mkdtempSync(join(tmpdir(), "sudoku-answers."));
  const path = join(diffFolder, name);
  for (const side of /** @type {const} */ (["before", "after"])) {
    const lines = changed.flatMap((pair) => [`### ${describe(pair.question)}`, ...splitLines(pair[side][part])]);
    writeFileSync(`${path}.${side}`, `${lines.join("\n")}\n`);
  }
  // Each hunk is headed by the start of its question.
  spawnSync("sh", ["-c", 'diff -a -U1 -F "^### " "$0.before" "$0.after" > "$0.diff"', path]);
  return `${path}.diff`;
}

/**
 * Prints the commonest changes of a group, each with one question that shows it.
 * @param {string} group
 * @param {Pair[]} pairs
 * @param {keyof Parts} part
 * @returns {number} how many answers changed in this part
 */
export function reportChanges(group, pairs, part) {
  const changed = pairs.filter(({ before, after }) => before[part] !== after[part]);
  if (changed.length === 0) return 0;

  /** @type {Map<string, {example: string, count: number}>} */
  const changes = new Map();
  for (const { question, before, after } of changed) {
    const diff = shortDiff(before[part], after[part]);
    const change = changes.get(diff) ?? { example: describe(question), count: 0 };
    change.count++;
    changes.set(diff, change);
  }
  console.log(`${group}, ${part}: ${writeFullDiff(`${group}.${part}`, changed, part)}`);
  const commonest = [...changes].sort(([, a], [, b]) => b.count - a.count);
  for (const [diff, { example, count }] of commonest.slice(0, part === "text" ? CHANGES_SHOWN : 1)) {
    console.log(`  ${count} like ${example.slice(0, LINE_WIDTH)}\n${diff}`);
  }
  console.log();
  return changed.length;
}
