// Faults done to a site's workers while ab posts moves to it.
import { setTimeout as sleep } from "node:timers/promises";
import { startLoad } from "./load.js";
import { metricsOf } from "./metrics.js";
import { hasEnded, supervisorOf, workersOf } from "./processes.js";
import { W } from "./puzzles.js";
import { eventually } from "./servers.js";

/** @typedef {{pid: number, url: string, output: string}} Site */

/**
 * Signals the oldest worker, and waits until it is gone.
 * @param {Site} site
 * @param {NodeJS.Signals} signal
 */
async function strike(site, signal) {
  const victim = await eventually(() => workersOf(site).find((pid) => !hasEnded(pid)) ?? 0);
  process.kill(victim, signal);
  await eventually(() => hasEnded(victim));
}

/** @param {Site} site */
async function reload(site) {
  const old = workersOf(site);
  process.kill(supervisorOf(site), "SIGHUP");
  await eventually(() => old.every(hasEnded));
}

/** @type {{name: string, times: number, counter: string, cause: (site: Site) => Promise<void>}[]} */
export const faults = [
  {
    name: "ten kill -9",
    times: 10,
    counter: 'respawns_total{cause="crash"}',
    cause: (site) => strike(site, "SIGKILL"),
  },
  { name: "ten reloads", times: 10, counter: 'reloads_total{result="ok"}', cause: reload },
  { name: "one SIGSTOP", times: 1, counter: 'respawns_total{cause="hang"}', cause: (site) => strike(site, "SIGSTOP") },
];

/**
 * What ab saw, and how many faults the site counted.
 * @param {Site} site
 * @param {typeof faults[number]} fault
 * @param {number} clients
 */
export async function loadThrough(site, fault, clients, keepAlive = true) {
  const before = (await metricsOf(site))[fault.counter];
  const load = startLoad({ url: site.url, body: `puzzle=${W}&moves=1AAj&r1c4=6`, clients, keepAlive, seconds: 60 });
  for (let count = 0; count < fault.times; count++) {
    await sleep(count ? 300 : 700);
    await fault.cause(site);
  }
  // ab says nothing of the requests in flight when it stops, so those that the fault delayed must end first.
  await eventually(async () => (await metricsOf(site)).workers === workersOf(site).length);
  await sleep(2500);
  return { ...(await load.stop()), counted: (await metricsOf(site))[fault.counter] - before };
}
