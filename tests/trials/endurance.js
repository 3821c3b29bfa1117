// A million mixed requests to one worker, good and bad, with its memory and descriptors along the way.
import { figure, printTable } from "../bench/report.js";
import { ABORT, begin, openConnection, record, request, startWorker, statusOf } from "../support/fastcgi.js";
import { longList } from "../support/limits.js";
import { children, descriptors, megabytes } from "../support/processes.js";
import { SMALL, W } from "../support/puzzles.js";
import { eventually } from "../support/servers.js";

const [CLIENTS, STAGES, PER_STAGE] = [20, 10, 100_000];

/** The share in a thousand, the status, and the nth such request. @type {[number, number, (n: number) => Buffer][]} */
const mix = [
  [450, 200, (n) => request("/", `puzzle=${W}&moves=1AAj&r1c4=${(n % 9) + 1}`)],
  [200, 200, (n) => request("/", `puzzle=${W}&mode=free&moves=${longList(2 * (n % 200))}&do=candidates`)],
  [50, 200, () => request(`/embed?puzzle=${SMALL}&theme=dark`)],
  [50, 200, () => request("/static/0/sudoku.css")],
  [40, 200, () => request("/api/v1/move", JSON.stringify({ puzzle: W, cell: "r1c3", digit: 4 }), "application/json")],
  [40, 200, () => request(`/api/v1/rate?puzzle=${W}`)],
  [30, 200, () => request(`/?puzzle=${W}&mode=free&do=hint&stage=1`)],
  [20, 200, (n) => request(`/daily?date=${2000 + (n % 100)}-01-01`)],
  [10, 303, (n) => request(`/new?stars=${(n % 3) + 1}&seed=${n}`)],
  [10, 200, () => request("/import", `text=${W}`)],
  [5, 200, () => request("/learn/x-wing")],
  [4, 200, () => request("/healthz")],
  [1, 200, (n) => request(`/print?count=6&answers=1&seed=${n}`)],
  [40, 404, (n) => request(`/nowhere/${n}`)],
  [40, 400, (n) => request(`/?moves=1x${n}`)],
];
/** The other ten in a thousand, each on a connection of its own, which is then dropped. */
const rude = [
  request().subarray(0, 30),
  Buffer.concat([begin, record(ABORT)]),
  request("/", "x".repeat(100_000)),
  request("/new"),
  Buffer.from("nonsense"),
];
const thousand = mix.flatMap((kind) => Array.from({ length: kind[0] }, () => kind));

const worker = await startWorker(["--workers", "1"]);
const [pid] = children(worker.pid);
const connections = await Promise.all(Array.from({ length: CLIENTS }, () => openConnection(worker.address)));
let sent = 0;

/**
 * @param {typeof connections[number]} connection
 * @param {number} until
 */
async function keepAsking(connection, until) {
  while (sent < until) {
    const n = sent++;
    const place = (n * 617) % 1000;
    if (place >= thousand.length) {
      const { socket } = await openConnection(worker.address);
      socket.write(rude[place % rude.length], () => socket.destroy());
      continue;
    }
    const [, expected, make] = thousand[place];
    const status = statusOf(await connection.ask(make(n)));
    if (status !== expected) throw new Error(`request ${n} got ${status}`);
  }
}

const samples = [];
for (let stage = 1; stage <= STAGES; stage++) {
  await Promise.all(connections.map((connection) => keepAsking(connection, stage * PER_STAGE)));
  await eventually(async () => (await worker.metrics()).connections === CLIENTS);
  samples.push({ sent, memory: megabytes(pid), open: descriptors(pid), parent: megabytes(worker.pid) });
}
await worker.stop();
printTable([
  ["Requests", "Worker, MB", "Descriptors", "Parent, MB"],
  ...samples.map((sample) => Object.values(sample).map(figure)),
]);
const [first, last] = [samples[0], samples[STAGES - 1]];
if (last.open !== first.open || last.memory > first.memory + 1) throw new Error("the worker grew");
