// Searches at random for the costliest requests, by the worker's CPU time and memory. Arguments: [REQUESTS [SEED]].
import { writeFileSync } from "node:fs";
import { figure, printTable } from "../bench/report.js";
import { request, startWorker, statusOf } from "../support/fastcgi.js";
import { children, cpuMicroseconds, megabytes } from "../support/processes.js";
import { seededRandom } from "../support/puzzles.js";
import { knownQuestions, questionMaker } from "./costs/questions.js";
import { learnVocabulary } from "./costs/vocabulary.js";

/** @typedef {import("./costs/questions.js").Question} Question */
/** @typedef {Question & {status: number, ms: number, peak: number, kept: number, bytes: number}} Cost */

const [requestCount = 1500, seed = 1] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);
const worker = await startWorker(["--workers", "1", "--public-url", "https://example.org"]);
const [pid] = children(worker.pid);

/** @param {Question} question */
function ask({ path, fields, posted }) {
  const form = new URLSearchParams(fields).toString();
  return worker.ask(posted ? request(path, form) : request(`${path}?${form}`));
}

/** @type {(question: Question) => Promise<Cost>} */
async function costOf(question) {
  const resetPeak = "5";
  writeFileSync(`/proc/${pid}/clear_refs`, resetPeak);
  const before = cpuMicroseconds(pid);
  const reply = await ask(question);
  const ms = (cpuMicroseconds(pid) - before) / 1000;
  const [peak, kept] = [megabytes(pid, "VmHWM"), megabytes(pid)];
  return { ...question, status: statusOf(reply), ms, peak, kept, bytes: Buffer.byteLength(reply) };
}

/** @type {(costs: Cost[], measure: "ms" | "peak" | "bytes") => Cost[]} */
const worstFirst = (costs, measure) => [...costs].sort((one, other) => other[measure] - one[measure]);

/** @type {(title: string, costs: Cost[]) => void} */
function printCosts(title, costs) {
  const brief = (/** @type {string} */ text) => (text.length > 24 ? `${text.slice(0, 21)}...` : text);
  const rows = costs.map(({ path, fields, status, ms, peak, kept, bytes }) => [
    `${path} ${Object.entries(fields)
      .map(([name, value]) => `${name}=${brief(JSON.stringify(value).slice(1, -1))}`)
      .join(" ")}`,
    ...[status, ms, peak, kept, bytes / 1024].map(figure),
  ]);
  printTable([[title, "Status", "CPU, ms", "Peak, MB", "Afterwards, MB", "Reply, KiB"], ...rows]);
}

const vocabulary = await learnVocabulary(worker.ask);
const maker = questionMaker(vocabulary, random, ask);
/** @type {Cost[]} */
const costs = [];
for (const question of knownQuestions) costs.push(await costOf(question));
printCosts("Known to be costly", costs);

// Every third request is one of its route's costliest so far, with a field changed.
for (let count = 0; count < requestCount; count++) {
  let question = await maker.any();
  const rivals = costs.filter(({ route }) => route === question.route);
  const worst = worstFirst(rivals, random(3) ? "ms" : "peak")[random(3)];
  if (count % 3 === 0 && worst) question = await maker.changed(worst);
  costs.push(await costOf(question));
}
await worker.stop();

printCosts("Most CPU", worstFirst(costs, "ms").slice(0, 10));
printCosts("Most memory", worstFirst(costs, "peak").slice(0, 5));
printCosts("Longest reply", worstFirst(costs, "bytes").slice(0, 3));
const rows = [...vocabulary.routes.keys()].sort().map((route) => {
  const own = costs.filter((cost) => cost.route === route);
  const most = (/** @type {"ms" | "peak" | "bytes"} */ measure) => worstFirst(own, measure)[0]?.[measure] ?? 0;
  const served = own.filter(({ status }) => status < 400).length;
  return [`\`${route}\``, ...[own.length, served, most("ms"), most("peak"), most("bytes") / 1024].map(figure)];
});
printTable([["Route", "Asked", "Served", "Most CPU, ms", "Peak memory, MB", "Longest reply, KiB"], ...rows]);
if (costs.some(({ status }) => status >= 500)) process.exitCode = 1;
