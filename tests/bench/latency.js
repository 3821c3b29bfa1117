// How long the slow routes take on an idle site, and what a flood of them does to plain moves.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { flawlessLoad, startLoad } from "../support/load.js";
import { figure, printTable } from "./report.js";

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
 * A row for each variant, at the level that takes it longest.
 * @param {string} url
 */
async function newVariants(url) {
  const rows = [];
  for (const variant of ["diagonal", "windoku", "jigsaw", "killer"]) {
    const urls = Array.from({ length: 300 }, () => `${url}new?variant=${variant}&stars=5`);
    rows.push([`A new 9×9 ${variant}, 5 stars`, await slowest(urls)]);
  }
  return rows;
}

/**
 * A hint link for every step through some extreme puzzles.
 * @param {string} url
 */
async function hardPositions(url) {
  const links = [];
  for (let seed = 0; links.length < 1000; seed++) {
    const { puzzle } = await (await fetch(`${url}api/v1/generate?stars=5&seed=${seed}`)).json();
    for (let moves = "", page = ""; !page.includes('class="solved"') && links.length < 1000;) {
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
  const hints = await hardPositions(url);
  const rows = [
    [
      "A new 9×9 game, 1 to 5 stars",
      await slowest(Array.from({ length: 1000 }, (_, i) => `${url}new?stars=${(i % 5) + 1}`)),
    ],
    ...(await newVariants(url)),
    ["A hint, through extreme 9×9 puzzles", await slowest(hints)],
  ];
  const sheets = startLoad({
    url: `${url}print?size=8&stars=5&count=100&seed=1`,
    clients: 6,
    seconds: 60,
    flags: ["-l"],
  });
  const busyHints = await slowest([...hints, ...hints, ...hints]);
  await sheets.stop();
  rows.push(["A hint, while a client orders 100 extreme 8×8 sheets, six at a time", busyHints]);
  const flood = startLoad({ url: `${url}api/v1/generate?stars=5`, clients: 100, seconds: 6, flags: ["-l"] });
  await flawlessLoad({ url, body, clients: 16, seconds: 5, flags: ["-e", join(folder, "percentiles")] });
  await flood.result;
  const p99 = /^99,(.*)$/m.exec(readFileSync(join(folder, "percentiles"), "utf8"))?.[1];
  rows.push(["A plain move, while 100 clients order extreme puzzles", figure(Number(p99))]);
  printTable([["Request", "99th percentile, ms"], ...rows]);
}
