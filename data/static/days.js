// Days, as YYYY-MM-DD.
import { language } from "./place.js";
import site from "./site.js";

const DAY_MS = 86_400_000;

/** In the site's time zone. */
export function today() {
  const [, offset] = site.utcOffsets.find(([since]) => since * 1000 <= Date.now()) ?? [0, 0];
  return new Date(Date.now() + offset * 1000).toISOString().slice(0, 10);
}

/** @type {(day: string, count: number) => string} */
export const addDays = (day, count) => new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/**
 * In the page's language.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayText(day, parts = { dateStyle: "medium" }) {
  const locale = language.replace(/^en$/, "en-GB");
  // The board's digits are Latin in every language.
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC", numberingSystem: "latn" });
}
