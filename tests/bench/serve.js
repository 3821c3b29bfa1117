// ab through the shipped nginx configuration on the 25th move of a 9x9 game, interleaved with its baselines.
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  existsSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { flawlessLoad } from "../support/load.js";
import { cpuMicroseconds, megabytes, workersOf } from "../support/processes.js";
import { hiddenField, movesToSolve, W, W_SOLUTION } from "../support/puzzles.js";
import { accepts, eventually, freePort, launch, root, scratchFolder, startSite } from "../support/servers.js";
import { measureLatency } from "./latency.js";
import { shuffled } from "./programs.js";
import { figure, median, printTable } from "./report.js";

const { values: options } = parseArgs({
  options: {
    rounds: { type: "string", default: "5" },
    requests: { type: "string", default: "100000" },
    baselines: { type: "string", default: join(root, "../shared/baselines") },
    "rates-only": { type: "boolean" },
    peer: { type: "string", multiple: true, default: [] },
  },
});
const folder = scratchFolder();
chmodSync(folder, 0o755);

/** @typedef {{name: string, url: string, body?: string, share?: number, gzip?: boolean, against?: number[]}} Target
 * `against` lists the pages of ours that it is a baseline for */

/**
 * What a browser posts for the 25th move, and the page that it gets.
 * @param {string} url
 * @param {boolean} withMarks in free mode, with automatic candidates
 */
async function twentyFifthMove(url, withMarks) {
  const moves = movesToSolve(W, W_SOLUTION);
  let [body, page] = ["", withMarks ? await (await fetch(`${url}?puzzle=${W}&mode=free&do=candidates`)).text() : ""];
  for (let played = 0; played < 25; played++) {
    const fields = moves
      .map(([name, digit], index) => `${name}=${index > played ? "" : digit}`)
      .slice(withMarks ? 0 : played);
    if (withMarks) fields.unshift("mode=free");
    body = [`puzzle=${W}`, `moves=${hiddenField(page, "moves")}`, ...fields, "do=play"].join("&");
    page = await (await fetch(url, { method: "POST", body: new URLSearchParams(body) })).text();
  }
  if (!page.includes("26 cells left")) throw new Error("the 25th move was not played");
  return { body, page };
}

/**
 * A second nginx, set up as the shipped one is, with the page as a file and the PHP page under php-fpm.
 * @param {string[]} pages
 * @param {boolean} withPhp
 */
async function startBaselines(pages, withPhp) {
  const port = await freePort();
  const locations = `root ${folder}; sendfile on; open_file_cache max=10;
    location = /sudoku.php { include /etc/nginx/fastcgi.conf; fastcgi_pass unix:${folder}/php.sock; }`;
  const shipped = readFileSync(join(root, "conf/nginx/standalone.conf"), "utf8");
  writeFileSync(
    join(folder, "nginx.conf"),
    shipped
      .replace("8080", String(port))
      .replace("include sudoku/upstream.conf;", "")
      .replace("include sudoku/root.conf;", locations),
  );
  pages.forEach((page, index) => writeFileSync(join(folder, `${index}.html`), page));
  const servers = [launch("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"])];
  await servers[0].until(() => accepts({ host: "127.0.0.1", port }));
  if (withPhp) {
    copyFileSync(join(String(options.baselines), "sudoku.php"), join(folder, "sudoku.php"));
    const pool = `listen = ${folder}/php.sock\nlisten.mode = 0666\nlisten.backlog = 4096\nuser = nobody\ngroup = nogroup\npm = static\npm.max_children = 4`;
    writeFileSync(join(folder, "php.conf"), `[global]\nerror_log = ${folder}/php.log\n[bench]\n${pool}\n`);
    servers.push(
      launch("php-fpm8.2", ["-F", "-y", join(folder, "php.conf"), "-d", "opcache.file_update_protection=0"]),
    );
    await servers[1].until(() => existsSync(join(folder, "php.sock")));
  }
  return { url: `http://127.0.0.1:${port}/`, servers };
}

/**
 * The shipped nginx configuration in front of canned.c, which reads nothing and always sends this page.
 * @param {string} page
 */
async function startCanned(page) {
  const [port, place] = [await freePort(), scratchFolder()];
  chmodSync(place, 0o755);
  execFileSync("cc", ["-O2", "-o", join(place, "canned"), join(String(options.baselines), "canned.c")]);
  writeFileSync(join(place, "page.html"), page);
  mkdirSync(join(place, "temp"));
  cpSync(join(root, "conf/nginx"), join(place, "sudoku"), { recursive: true });
  for (const name of readdirSync(join(place, "sudoku"))) {
    const shipped = readFileSync(join(place, "sudoku", name), "utf8");
    const own = shipped.replace(/\/(run|var\/cache)\/sudoku\b/g, place).replace("8080", String(port));
    writeFileSync(join(place, name === "standalone.conf" ? "" : "sudoku", name), own);
  }
  const servers = [
    launch(join(place, "canned"), [join(place, "sudoku.sock"), join(place, "page.html")]),
    launch("nginx", ["-p", place, "-c", "standalone.conf", "-e", "stderr"]),
  ];
  await servers[1].until(() => accepts({ host: "127.0.0.1", port }));
  return { url: `http://127.0.0.1:${port}/`, servers };
}

/** @type {(target: Target, requests: number) => Promise<number>} */
async function load({ url, body, gzip }, requests) {
  return (await flawlessLoad({ url, body, requests, flags: gzip ? ["-H", "Accept-Encoding: gzip"] : [] })).rate;
}

const site = await startSite();
const [classic, free] = [await twentyFifthMove(site.url, false), await twentyFifthMove(site.url, true)];
const withPhp = existsSync(join(String(options.baselines), "sudoku.php"));
const baselines = await startBaselines([classic.page, free.page], withPhp);

/** @type {Target[]} */
const targets = [
  { name: "Classic", url: site.url, body: classic.body },
  { name: "Free, with marks", url: site.url, body: free.body },
  { name: "Classic, with gzip", url: site.url, body: classic.body, gzip: true, share: 0.3 },
  { name: "The classic page as a static file", url: `${baselines.url}0.html`, against: [0] },
  { name: "The free page as a static file", url: `${baselines.url}1.html`, against: [1] },
  ...["de", "ja", "ar", "ru"].map((language) => ({
    name: `Classic in ${language}`,
    url: site.url,
    body: `${classic.body}&lang=${language}`,
    against: [0],
  })),
];
if (existsSync(join(String(options.baselines), "canned.c"))) {
  const canned = [await startCanned(classic.page), await startCanned(free.page)];
  baselines.servers.push(...canned.flatMap(({ servers }) => servers));
  targets.push(
    { name: "The classic page from canned.c", url: canned[0].url, body: classic.body, against: [0] },
    { name: "The free page from canned.c", url: canned[1].url, body: free.body, against: [1] },
    {
      name: "The classic page from canned.c, with gzip",
      url: canned[0].url,
      body: classic.body,
      gzip: true,
      share: 0.3,
      against: [2],
    },
  );
}
if (withPhp) {
  const phpBody = readFileSync(join(String(options.baselines), "request-body.txt"), "utf8").trim();
  targets.push({
    name: "A similar page under php-fpm",
    url: `${baselines.url}sudoku.php`,
    body: phpBody,
    share: 0.1,
    against: [0, 1],
  });
}
const peers = [];
for (const command of options.peer ?? []) {
  const port = await freePort();
  peers.push(launch("sh", ["-c", `exec ${command}`], { env: { ...process.env, PORT: String(port) } }));
  await eventually(() => accepts({ host: "127.0.0.1", port }));
  targets.push({ name: command, url: `http://127.0.0.1:${port}/`, body: classic.body, share: 0.1, against: [0] });
}

const workers = workersOf(site);
const requests = Number(options.requests);
const rounds = Number(options.rounds);
for (const target of targets) await load(target, 2000);
const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b);
const memory = () => figure(Math.max(...workers.map((pid) => megabytes(pid))));
const memoryBefore = memory();
const rates = targets.map(() => /** @type {number[]} */ ([]));
const cpu = targets.map(() => /** @type {number[]} */ ([]));
for (let round = 0; round < rounds; round++) {
  // A run inherits the cores that the last one left its processes on, so each round has its own order.
  for (const [index, target] of shuffled([...targets.entries()])) {
    const before = sum(workers.map(cpuMicroseconds));
    rates[index].push(await load(target, Math.ceil(requests * (target.share ?? 1))));
    cpu[index].push((sum(workers.map(cpuMicroseconds)) - before) / requests);
  }
}

/** @type {(ours: number, other: number) => string} */
const ratio = (ours, other) => `${figure(median(rates[other].map((rate, round) => rates[ours][round] / rate)))}x`;
printTable([
  ["Page", "Requests/s", "Our speed, as a multiple"],
  ...targets.map(({ name, against = [] }, index) => [
    name,
    figure(median(rates[index])),
    against.map((ours) => ratio(ours, index)).join(", "),
  ]),
]);
printTable([
  ["Page", "Bytes", "Worker CPU, us"],
  ...[classic, free].map(({ page }, index) => [
    targets[index].name,
    figure(Buffer.byteLength(page)),
    figure(median(cpu[index])),
  ]),
]);
console.log(
  `No request failed. Worker memory: ${memoryBefore} MB before and ${memory()} MB after ${figure(2 * requests * rounds)} requests.\n`,
);
if (!options["rates-only"]) await measureLatency(site.url, classic.body, folder);
await Promise.all([site, ...baselines.servers, ...peers].map((server) => server.stop()));
