// Seeded random sequences of what players and networks do. SEEDS=50 runs more of them, and SEED=7 that one.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  day,
  exportFrom,
  grid,
  importInto,
  installed,
  settled,
  type,
  useBrowser,
  useCalendar,
} from "../support/browser.js";
import { OUTAGES, startGateway } from "../support/gateway.js";
import { movesToSolve, seededRandom, W, W_SOLUTION } from "../support/puzzles.js";

const STEPS = 36;
const SLOW_LINK_MS = 60;
const FREE = `?puzzle=${W}&mode=free&stars=1`;
// The last cell of the friend's position is one that no step plays.
const [FRIENDS_MOVE] = movesToSolve(W, W_SOLUTION).slice(-1);
const hasFriendsMove = (position) => position.endsWith("179");
const holds = (larger, smaller) => [...smaller].every((digit, cell) => digit === "." || digit === larger[cell]);

/** One player with two devices. */
class Player {
  tabs = [];
  /** Every position that the player's keys have made. */
  positions = [];
  today = -STEPS;

  constructor(seed, gateway, hasModule) {
    const random = seededRandom(seed * 7919);
    this.pick = (list) => list[random(list.length)];
    this.gateway = gateway;
    this.hasModule = hasModule;
    const friends = `${FREE}&${FRIENDS_MOVE.join("=")}`;
    this.links = [FREE, friends, `?puzzle=${W}`].map((query) => gateway.url + query);
  }

  /** @param {import("playwright-core").Page[]} devices a page of each, on /stats */
  async begin(devices) {
    this.devices = devices;
    this.calendars = await Promise.all(devices.map(useCalendar));
    await this.midnight();
    for (const device of devices) await this.newTab(device);
  }

  /** Without the module, an outage leaves a tab on an error page. */
  async visit(tab, url) {
    await (url ? tab.goto(url) : tab.reload()).catch((error) => assert.ok(!this.hasModule, error));
  }

  async hasGame(tab) {
    return (await tab.locator("#pad button").count()) > 0;
  }

  async move(tab) {
    if (!(await this.hasGame(tab))) return;
    const isClassic = (await tab.locator("#game.classic").count()) > 0;
    if (isClassic && this.gateway.outage && (await tab.locator("[data-waiting]").count())) return;
    if (isClassic) await settled(tab);
    const shown = await grid(tab);
    const open = movesToSolve(shown, W_SOLUTION).slice(0, -3);
    const first = open.indexOf(this.pick(open));
    // In classic mode the cursor goes on to the next empty cell, where a second digit is typed at once.
    const moves = open.slice(first, first + (isClassic ? 2 : 1));
    await type(tab, moves[0][0], ...moves.flatMap(([, digit]) => (isClassic ? [digit, "Enter"] : [digit])));
    const played = new Map(moves);
    const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
    this.positions.push([...shown].map((digit, cell) => played.get(nameOf(cell)) ?? digit).join(""));
    this.links.push(tab.url());
  }

  async reload(tab) {
    const before = (await this.hasGame(tab)) && (await grid(tab));
    await this.visit(tab);
    if (!before || (this.gateway.outage && !this.hasModule)) return;
    await settled(tab);
    const after = await grid(tab);
    assert.ok(holds(after, before), `a reload of ${tab.url()} shows ${after} in place of ${before}`);
  }

  async followLink(tab) {
    await this.visit(tab, this.pick(this.links));
  }

  async newTab(tab) {
    this.tabs.push(await tab.context().newPage());
    await this.followLink(this.tabs.at(-1));
  }

  async closeTab(tab) {
    if (this.tabs.length > 2) await this.tabs.splice(this.tabs.indexOf(tab), 1)[0].close();
  }

  /** First in a friend's position of it. */
  async playDaily(tab) {
    const daily = `${this.gateway.url}${FREE}&date=${day(this.today)}`;
    await this.visit(tab, `${daily}&${FRIENDS_MOVE.join("=")}`);
    await this.move(tab);
    await this.visit(tab, daily);
    if (!(await this.hasGame(tab))) return;
    await settled(tab);
    const shown = await grid(tab);
    assert.ok(!hasFriendsMove(shown), "the daily is the player's own");
    if (!this.begunToday) assert.equal(shown, W, "a new day has a new game");
    this.begunToday = true;
    await this.move(tab);
  }

  async midnight() {
    this.today++;
    this.begunToday = false;
    for (const setDay of this.calendars) await setDay(this.today);
  }

  toggleOutage() {
    this.gateway.outage = this.gateway.outage ? "" : this.pick(Object.keys(OUTAGES));
  }

  toggleSlowLink() {
    this.gateway.delayMs = this.gateway.delayMs ? 0 : SLOW_LINK_MS;
  }

  async importFromOtherDevice(tab) {
    if (this.gateway.outage && !this.hasModule) return;
    const [here, there] = tab.context() === this.devices[0].context() ? this.devices : this.devices.toReversed();
    const file = await exportFrom(there);
    assert.match(await importInto(here, file), /^Imported. Games: \d+. Results: 0.$/);
    assert.match(await importInto(here, file), /^Imported. Games: 0./);
  }

  /** The position of each game that /home offers on the first device, once it has those of the second. */
  async keptPositions() {
    Object.assign(this.gateway, { outage: "", delayMs: 0 });
    for (const tab of this.tabs) await tab.close();
    const [page] = this.devices;
    await this.importFromOtherDevice(page);
    await page.goto(`${this.gateway.url}home`);
    await page.locator("#unfinished a").first().waitFor();
    const kept = [];
    for (const link of await page.locator("#unfinished a").evaluateAll((all) => all.map(({ href }) => href))) {
      await page.goto(link);
      await settled(page);
      kept.push(await grid(page));
    }
    return kept;
  }
}

const STEP_NAMES = [
  ...Array(6).fill("move"),
  ...["reload", "reload", "followLink", "newTab", "closeTab", "playDaily", "midnight", "importFromOtherDevice"],
  ...["toggleOutage", "toggleSlowLink"],
];
const { SEED, SEEDS = 2 } = process.env;

for (const [offline, firstSeed] of [
  ["on", 1],
  ["off", 1001],
]) {
  describe(`tabs, links, reloads, outages, slow links, midnights and imports, with the module ${offline}`, () => {
    const { open, site } = useBrowser({ SUDOKU_OFFLINE: offline, SUDOKU_TIME_ZONE: "UTC" });

    for (const seed of SEED ? [Number(SEED)] : Array.from({ length: SEEDS }, (_, index) => firstSeed + index)) {
      test(`lose no position, and mix up no games, seed ${seed}`, async (t) => {
        const gateway = await startGateway(t, site.url);
        const devices = [await open(t, `${gateway.url}stats`), await open(t, `${gateway.url}stats`)];
        if (offline === "on") await Promise.all(devices.map(installed));
        const player = new Player(seed, gateway, offline === "on");
        await player.begin(devices);
        await player.move(player.tabs[0]);
        for (let step = 0; step < STEPS; step++) {
          const [name, tab] = [player.pick(STEP_NAMES), player.pick(player.tabs)];
          if (SEED) console.log(name, "in tab", player.tabs.indexOf(tab), tab.url().slice(-60));
          await player[name](tab);
        }

        const kept = await player.keptPositions();
        const lost = player.positions.filter((position) => !kept.some((each) => holds(each, position)));
        const wrong = kept.filter((position) => !holds(W_SOLUTION, position));
        assert.deepEqual({ lost, wrong }, { lost: [], wrong: [] });
      });
    }
  });
}
