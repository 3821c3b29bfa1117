// What /home and /stats have in common.
import { today } from "./days.js";
import { make } from "./dom.js";
import { onStorageChange } from "./storage.js";
import { words } from "./words.js";

const MIDNIGHT_CHECK_MS = 30_000;

/**
 * Draws now, and again when another tab plays, when Back revives the page, and on a new day.
 * @param {() => void} draw
 */
export function keepCurrent(draw) {
  let day = today();
  const checkDay = () => {
    if (day === today()) return;
    day = today();
    draw();
  };
  draw();
  onStorageChange(draw);
  addEventListener("pageshow", ({ persisted }) => persisted && draw());
  document.addEventListener("visibilitychange", checkDay);
  setInterval(checkDay, MIDNIGHT_CHECK_MS);
}

/** @type {(name: string, question: string, act: () => void) => HTMLElement} */
export function deleteButton(name, question, act) {
  const label = words("Delete {name}", { name });
  const onclick = () => confirm(question) && act();
  return make("button", { className: "quiet", "aria-label": label, onclick }, words("Delete"));
}
