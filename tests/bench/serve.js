// ab through the shipped nginx configuration on the 25th move of a 9x9 game, interleaved with its baselines.
import { execFile } from "node:child_process";
import { chmodSync, copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { hiddenField, movesToSolve, W, W_SOLUTION } from "../support/puzzles.js";
import { accepts, eventually, freePort, launch, root, scratchFolder, startSite, workersOf } from "../support/servers.js";
import { figure, median, printTable } from "./report.js";

const { values: options } = parseArgs({
  options: {
    rounds: { type: "string", default: "5" },
    requests: { type: "string", default: "200000" },
    php: { type: "string", default: join(root, "../shared/baselines") },
    peer: { type: "string", multiple: true, default: [] },
  },
});
const folder = scratchFolder();
chmodSync(folder, 0o755);

/** @typedef {{name: string, url: string, body?: string, share?: number}} Target */

/**
 * What a browser posts for the 25th move, and the page that it gets.
 * @param {string} url
 */
async function twentyFifthMove(url) {
  const moves = movesToSolve(W, W_SOLUTION);
  let [body, page] = ["", ""];
  for (let played = 0; played < 25; played++) {
    const fields = moves.slice(played).map(([name, digit], index) => `${name}=${index ? "" : digit}`);
    body = [`puzzle=${W}`, `moves=${hiddenField(page, "moves")}`, ...fields, "do=play"].join("&");
    page = await (await fetch(url, { method: "POST", body: new URLSearchParams(body) })).text();
  }
  if (!page.includes("26 cells left")) throw new Error("the 25th move was not played");
  return { body, page };
}

/**
 * A second nginx, set up as the shipped one is, with the page as a file and the PHP page under php-fpm.
 * @param {string} page
 * @param {boolean} withPhp
 */
async function startBaselines(page, withPhp) {
  const port = await freePort();
  const locations = `root ${folder}; sendfile on; open_file_cache max=10;
    location = /sudoku.php { include /etc/nginx/fastcgi.conf; fastcgi_pass unix:${folder}/php.sock; }`;
  cpSync(join(root, "conf/nginx"), join(folder, "sudoku"), { recursive: true });
  const shipped = readFileSync(join(folder, "sudoku/standalone.conf"), "utf8");
  writeFileSync(join(folder, "nginx.conf"), shipped.replace("8080", String(port)).replace("include sudoku/root.conf;", locations));
  writeFileSync(join(folder, "page.html"), page);
  const servers = [launch("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"])];
  await servers[0].until(() => accepts({ host: "127.0.0.1", port }));
  if (withPhp) {
    copyFileSync(join(String(options.php), "sudoku.php"), join(folder, "sudoku.php"));
    const pool = `listen = ${folder}/php.sock\nlisten.mode = 0666\nlisten.backlog = 4096\nuser = nobody\ngroup = nogroup\npm = static\npm.max_children = 4`;
    writeFileSync(join(folder, "php.conf"), `[global]\nerror_log = ${folder}/php.log\n[bench]\n${pool}\n`);
    servers.push(launch("php-fpm8.2", ["-F", "-y", join(folder, "php.conf"), "-d", "opcache.file_update_protection=0"]));
    await servers[1].until(() => existsSync(join(folder, "php.sock")));
  }
  return { url: `http://127.0.0.1:${port}/`, servers };
}

/**
 * Requests a second; throws if any failed.
 * @param {Target} target
 * @param {number} requests
 */
async function load({ name, url, body }, requests) {
  writeFileSync(join(folder, "body"), body ?? "");
  const post = body ? ["-p", join(folder, "body"), "-T", "application/x-www-form-urlencoded"] : [];
  const { stdout } = await promisify(execFile)("ab", ["-q", "-k", "-c", "64", "-t", "120", "-n", String(requests), ...post, url]);
  if (!/Failed requests: +0\n/.test(stdout) || /Non-2xx/.test(stdout)) throw new Error(`${name}: requests failed\n${stdout}`);
  return Number(/Requests per second: +([\d.]+)/.exec(stdout)?.[1]);
}

/** @param {number} pid */
const cpuMicroseconds = (pid) => Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1000;
/** @param {number} pid */
const residentMegabytes = (pid) => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;

const site = await startSite();
const { body, page } = await twentyFifthMove(site.url);
const withPhp = existsSync(join(String(options.php), "sudoku.php"));
const baselines = await startBaselines(page, withPhp);

/** @type {Target[]} */
const targets = [
  { name: "sudoku-fcgi", url: site.url, body },
  { name: "the same page as a static file", url: `${baselines.url}page.html` },
];
if (withPhp) {
  const phpBody = readFileSync(join(String(options.php), "request-body.txt"), "utf8").trim();
  targets.push({ name: "a like page under php-fpm", url: `${baselines.url}sudoku.php`, body: phpBody, share: 0.1 });
}
const peers = [];
for (const command of options.peer ?? []) {
  const port = await freePort();
  peers.push(launch("sh", ["-c", `exec ${command}`], { env: { ...process.env, PORT: String(port) } }));
  await eventually(() => accepts({ host: "127.0.0.1", port }));
  targets.push({ name: command, url: `http://127.0.0.1:${port}/`, body, share: 0.1 });
}

const workers = workersOf(site);
const requests = Number(options.requests);
const rounds = Number(options.rounds);
for (const target of targets) await load(target, 2000);
const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b);
const memory = () => figure(Math.max(...workers.map(residentMegabytes)));
const [cpuBefore, memoryBefore] = [sum(workers.map(cpuMicroseconds)), memory()];
const rates = targets.map(() => /** @type {number[]} */ ([]));
for (let round = 0; round < rounds; round++) {
  for (const [index, target] of targets.entries()) rates[index].push(await load(target, Math.ceil(requests * (target.share ?? 1))));
}

const ratio = (/** @type {number} */ index) => median(rates[index].map((rate, round) => rates[0][round] / rate));
printTable([
  ["Server", "Requests/s", "sudoku-fcgi is"],
  ...targets.map(({ name }, index) => [name, figure(median(rates[index])), `${figure(ratio(index))}x`]),
]);
console.log(`Failed requests: 0. Page: ${figure(Buffer.byteLength(page))} bytes.`);
console.log(`Worker CPU: ${figure((sum(workers.map(cpuMicroseconds)) - cpuBefore) / (requests * rounds))} us a request.`);
console.log(`Worker memory: ${memoryBefore} MB before and ${memory()} MB after ${figure(requests * rounds)} requests.`);
await Promise.all([site, ...baselines.servers, ...peers].map((server) => server.stop()));
