// Records what one build answers to some thousands of questions, and compares another build with that record.
// The record holds the questions too, so one changed answer in a game does not change the questions after it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { figure, printTable } from "../bench/report.js";
import { apiGroups } from "./answers/api.js";
import { openBuild } from "./answers/build.js";
import { commandGroups } from "./answers/commands.js";
import { comparable, reportChanges } from "./answers/differences.js";
import { gameGroups } from "./answers/games.js";
import { pageGroups } from "./answers/pages.js";
import { Recorder } from "./answers/recorder.js";

const groups = { ...gameGroups, ...pageGroups, ...apiGroups, ...commandGroups };
const [action, folder, ...chosen] = process.argv.slice(2);
if (!["record", "compare"].includes(action) || !folder || !chosen.every((name) => name in groups)) {
  console.error("usage: scripts/trial answers record|compare FOLDER [GROUP...]");
  console.error(`groups: ${Object.keys(groups).join(" ")}`);
  process.exit(2);
}

const build = openBuild();
const fileOf = (/** @type {string} */ group) => join(folder, `${group}.json`);

/** @param {string} group */
async function record(group) {
  const recorder = new Recorder(build);
  await groups[group](recorder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(fileOf(group), JSON.stringify(recorder.exchanges));
  return [recorder.exchanges.length];
}

/** @param {string} group */
async function compare(group) {
  /** @type {import("./answers/recorder.js").Exchange[]} */
  const exchanges = JSON.parse(readFileSync(fileOf(group), "utf8"));
  const pairs = [];
  for (const { question, answer } of exchanges) {
    pairs.push({ question, before: comparable(answer), after: comparable(await build.answer(question)) });
  }
  const changed = [reportChanges(group, pairs, "text"), reportChanges(group, pairs, "drawings")];
  if (changed.some(Boolean)) process.exitCode = 1;
  return [exchanges.length, ...changed];
}

const changeColumns = action === "compare" ? ["Changed text", "Changed drawings"] : [];
const rows = [["Group", "Questions", ...changeColumns, "Seconds"]];
for (const group of chosen.length ? chosen : Object.keys(groups)) {
  const start = performance.now();
  const counts = await (action === "record" ? record(group) : compare(group));
  rows.push([group, ...counts.map(figure), ((performance.now() - start) / 1000).toFixed(1)]);
}
await build.close();
printTable(rows);
