// How long the slow routes take on an idle site, and what a flood of them does to plain moves.
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { figure, printTable } from "./report.js";

/** @param {string[]} args */
const ab = (...args) => promisify(execFile)("ab", ["-q", "-k", ...args]);

/**
 * The 99th percentile in milliseconds, of one request at a time.
 * @param {string[]} urls
 */
async function slowest(urls) {
  const times = [];
  for (const url of urls) {
    const start = performance.now();
    const reply = await fetch(url, { redirect: "manual" });
    await reply.text();
    if (reply.status >= 400) throw new Error(`${url} gave ${reply.status}`);
    times.push(performance.now() - start);
  }
  return figure(times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)]);
}

/**
 * A hint link for every step through some extreme puzzles.
 * @param {string} url
 */
async function hardPositions(url) {
  const links = [];
  for (let seed = 0; links.length < 1000; seed++) {
    const { puzzle } = await (await fetch(`${url}api/v1/generate?stars=5&seed=${seed}`)).json();
    for (let moves = "", page = ""; !page.includes('class="solved"') && links.length < 1000; ) {
      links.push(`${url}?puzzle=${puzzle}&mode=free&moves=${moves}&do=hint&stage=1`);
      page = await (await fetch(`${url}?puzzle=${puzzle}&mode=free&moves=${moves}&do=hint&stage=2`)).text();
      moves = /name="moves" value="([^"]*)"/.exec(page)?.[1] ?? "";
    }
  }
  return links;
}

/**
 * @param {string} url
 * @param {string} body of a plain move
 * @param {string} folder
 */
export async function measureLatency(url, body, folder) {
  const rows = [
    ["A new 9×9 game, 1 to 5 stars", await slowest(Array.from({ length: 1000 }, (_, i) => `${url}new?stars=${(i % 5) + 1}`))],
    ["A hint, through extreme 9×9 puzzles", await slowest(await hardPositions(url))],
  ];
  writeFileSync(join(folder, "body"), body);
  const flood = ab("-c", "100", "-t", "6", "-n", "2000000", "-l", `${url}api/v1/generate?stars=5`);
  const post = ["-p", join(folder, "body"), "-T", "application/x-www-form-urlencoded"];
  const { stdout } = await ab("-c", "16", "-t", "5", "-n", "2000000", "-e", join(folder, "percentiles"), ...post, url);
  if (!/Failed requests: +0\n/.test(stdout) || /Non-2xx/.test(stdout)) throw new Error(`plain moves failed\n${stdout}`);
  await flood;
  const p99 = /^99,(.*)$/m.exec(readFileSync(join(folder, "percentiles"), "utf8"))?.[1];
  rows.push(["A plain move, while 100 clients order extreme puzzles", figure(Number(p99))]);
  printTable([["Request", "99th percentile, ms"], ...rows]);
}
