// An editor's schedule, behind nginx and under CGI.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { shell, sudoku } from "../support/cli.js";
import { hiddenField, SMALL, W } from "../support/puzzles.js";
import { eventually, scratchFolder, startSite, workerProgram } from "../support/servers.js";

const folder = scratchFolder();
// Under root, the site runs as nobody.
chmodSync(folder, 0o755);
const schedule = join(folder, "column.csv");
const [killer] = sudoku(["generate", "--variant", "killer", "--stars", "1", "--seed", "1"]).lines;

/** A zone in which midnight is hours away, and its dates. */
const offset = 12 - new Date().getUTCHours();
const zone = `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset)}`;
const day = (days) => new Date(Date.now() + (offset + 24 * days) * 3_600_000).toISOString().slice(0, 10);

test("site, embed, feed, API and command line agree, and a reload picks up a sound schedule", async (t) => {
  writeFileSync(schedule, `Date,Puzzle\n${day(0)},${killer}\n${day(1)},${W}\n`);
  const site = await startSite(["--prefix"], {
    SUDOKU_DAILY_FILE: schedule,
    SUDOKU_TIME_ZONE: zone,
    SUDOKU_SITE_NAME: "Smith & <Sons>",
  });
  t.after(() => site.stop());
  const text = async (path) => (await fetch(site.url + path)).text();
  const today = async () => JSON.parse(await text("api/v1/daily")).puzzle;

  const page = await text("daily");
  assert.deepEqual(
    [hiddenField(page, "puzzle"), hiddenField(await text("embed?date=today"), "puzzle"), await today()],
    [killer, killer, killer],
  );
  assert.equal((await fetch(`${site.url}daily?date=${day(1)}`)).status, 404);

  const feed = await text("daily.atom");
  const read = (path) =>
    execFileSync("xmllint", ["--xpath", path.replace(/\/(\w+)\b(?!\()/g, "/*[local-name()='$1']"), "-"], {
      input: feed,
      encoding: "utf8",
    });
  assert.equal(read("string(/feed/title)").trim(), "Smith & <Sons>");
  assert.equal(read("string(/feed/entry/link/@href)").trim(), `${site.url}daily?date=${day(0)}`);
  assert.equal(Date.parse(read("string(/feed/entry/published)").trim()), Date.parse(day(0)) - offset * 3_600_000);
  assert.equal(Date.parse(read("string(/feed/updated)").trim()) / 1000, Math.floor(statSync(schedule).ctimeMs / 1000));
  const printed = [
    ...sudoku(["daily", "--from", day(-29), "--to", day(-1)]).lines,
    ...sudoku(["daily", "--daily-file", schedule, "--from", day(0)]).lines,
  ];
  assert.deepEqual(
    read("//code/text()").trim().split("\n").reverse(),
    printed.map((line) => line.split(" ")[1]),
  );

  const picture = await fetch(/og:image" content="([^"]+)/.exec(page)[1]);
  const png = Buffer.from(await picture.arrayBuffer());
  assert.deepEqual(
    [picture.headers.get("Content-Type"), png.readUInt32BE(16), png.readUInt32BE(20)],
    ["image/png", 1200, 630],
  );

  const supervisor = Number(execFileSync("pgrep", ["-P", String(site.pid), "sudoku-fcgi"], { encoding: "utf8" }));
  writeFileSync(schedule, `${day(0)} ${SMALL}\n${day(0)} ${W}\n`);
  process.kill(supervisor, "SIGHUP");
  await site.until(() => /column\.csv:2: the date .* is repeated from line 1/.test(site.output));
  assert.equal(await today(), killer);
  writeFileSync(schedule, `${day(0)} ${SMALL}\n`);
  process.kill(supervisor, "SIGHUP");
  await eventually(async () => (await today()) === SMALL);
});

test("a reload keeps today's puzzle from a damaged file, and the feed tells of a correction", async (t) => {
  const yesterday = `${day(-1)} ${killer}\n`;
  writeFileSync(schedule, `${yesterday}${day(0)} ${W}\n`);
  const site = await startSite([], { SUDOKU_DAILY_FILE: schedule, SUDOKU_TIME_ZONE: zone });
  t.after(() => site.stop());
  const supervisor = Number(execFileSync("pgrep", ["-P", String(site.pid), "sudoku-fcgi"], { encoding: "utf8" }));
  const reload = async (text, logged) => {
    writeFileSync(schedule, text);
    process.kill(supervisor, "SIGHUP");
    await site.until(() => logged.test(site.output));
  };
  const updates = (feed) => [...feed.matchAll(/<updated>([^<]+)/g)].map(([, time]) => Date.parse(time));
  const first = await fetch(`${site.url}daily.atom`);
  const [, todayBefore, ...earlierBefore] = updates(await first.text());
  const askAgain = () => fetch(first.url, { headers: { "If-None-Match": first.headers.get("ETag") ?? "" } });

  await reload("", /not reloaded.*the schedule is now empty/);
  await reload(yesterday, /not reloaded.*is published, and the file no longer has it/);
  await reload(`${yesterday}${day(0)} ${SMALL}`, /not reloaded.*may be cut off/);
  await reload(`${yesterday}${day(0)} ${W}\n${day(3)} ${SMALL}`, /no puzzles from [^]*reloaded; serving/);
  assert.equal((await askAgain()).status, 304);

  // The feed's times are whole seconds.
  await eventually(async () => Date.now() >= todayBefore + 1000);
  await reload(`${yesterday}${day(0)} ${SMALL}\n`, /this changes today's puzzle/);
  await eventually(async () => (await askAgain()).status === 200);
  const [whole, todayAfter, ...earlierAfter] = updates(await (await fetch(first.url)).text());
  assert.ok(todayAfter > todayBefore);
  assert.deepEqual([whole, earlierAfter], [todayAfter, earlierBefore]);
});

test("--check names the gaps to come, and the day on which the schedule runs out", () => {
  const remarks = (text) => {
    writeFileSync(schedule, text);
    const flags = ["--check", "--daily-file", schedule, "--time-zone", zone];
    const { status, stderr } = spawnSync(workerProgram, flags, { encoding: "utf8" });
    assert.equal(status, 0);
    return [...stderr.matchAll(/column\.csv: (.*)/g)].map(([, remark]) => remark);
  };
  assert.deepEqual(remarks(`${day(-9)} ${killer}\n${day(1)} ${W}\n${day(5)} ${SMALL}\n`), [
    `no puzzle for ${day(0)}`,
    `no puzzles from ${day(2)} to ${day(4)}`,
    `the schedule runs out after ${day(5)}`,
  ]);
  assert.deepEqual(remarks(`${day(-1)} ${W}\n`), [`the schedule ran out after ${day(-1)}`]);
  assert.deepEqual(remarks("Date,Puzzle\n"), ["the schedule is empty, so every day has the built-in puzzles"]);
});

test("--check names every bad line", () => {
  writeFileSync(schedule, `2027-01-01 ${W}\n01/02/2027 ${SMALL}\n2027-01-03 ${W}\n2027-01-04 ${".".repeat(16)}\n`);
  const { status, stderr } = spawnSync(workerProgram, ["--check", "--daily-file", schedule], { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /csv:2: .*ambiguous.*\n.*csv:3: .*repeated from line 1\n.*csv:4: .*several solutions\n$/);
  assert.match(
    spawnSync(workerProgram, ["--check", "--solutions", "never"], { encoding: "utf8" }).stderr,
    /always or next-day/,
  );
});

test("a puzzle appears, and the one before gets its solution, at the site's own midnight", () => {
  writeFileSync(schedule, `2027-01-01 ${W}\n2027-01-02 ${SMALL}\n`);
  const ask = (time, date) => {
    const request = `REQUEST_METHOD=GET SCRIPT_NAME= PATH_INFO=/api/v1/daily QUERY_STRING=date=${date}`;
    const settings = `--daily-file ${schedule} --solutions next-day --time-zone Asia/Tokyo`;
    const { stdout } = shell(`${request} TZ=UTC faketime '2027-01-01 ${time}' sudoku-fcgi ${settings}`);
    return JSON.parse(stdout.slice(stdout.indexOf("{")));
  };
  assert.deepEqual([ask("14:59", "2027-01-02").status, ask("14:59", "2027-01-01").solution], [404, undefined]);
  assert.deepEqual([ask("15:00", "2027-01-02").puzzle, ask("15:00", "2027-01-01").solution.length], [SMALL, 81]);
});
