// What a browser has kept of a site.
import { loading } from "./browser.js";
import { eventually } from "./servers.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Waits until the browser's copy is that of this site, in this language.
 * @param {Page} page
 * @param {string} siteUrl
 */
export async function copied(page, siteUrl, language = "en") {
  const script = await (await fetch(`${siteUrl}sw.js?lang=${language}`)).text();
  const folder = /"folder":("[^"]*")/.exec(script)?.[1];
  const isInCharge = `self.serviceWorker.state === "activated" && SITE.folder === ${folder}`;
  await eventually(async () => {
    const workers = page.context().serviceWorkers();
    return (await Promise.all(workers.map((worker) => worker.evaluate(isInCharge).catch(() => false)))).includes(true);
  });
}

/**
 * Waits until the browser has neither a service worker nor a cache.
 * @param {Page} page
 */
export function removed(page) {
  const count =
    "navigator.serviceWorker.getRegistrations().then(async (all) => all.length + (await caches.keys()).length)";
  return eventually(async () => (await page.evaluate(count)) === 0);
}

/**
 * Opens a page, and waits for the one that a remembered language may put in its place.
 * @param {Page} page
 * @param {string} url
 */
export async function visit(page, url) {
  await page.goto("about:blank");
  await loading(page, () => page.goto(url, { waitUntil: "commit" }));
}

/** @type {(page: Page, tag: string) => Promise<void>} */
export async function pickLanguage(page, tag) {
  await page.locator("header summary").last().click();
  await loading(page, () => page.locator("header [name=lang]").selectOption(tag));
}
