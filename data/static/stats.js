// Fills in the page /stats.
import { drawCalendar } from "./calendar.js";
import { dayText } from "./days.js";
import { find, findAll, make } from "./dom.js";
import { clockText, levelText } from "./labels.js";
import { deleteButton, keepCurrent } from "./player-pages.js";
import { deleteResult, levelOf, recordTimes, results, streak, streakDays, whyNoRecord } from "./results.js";
import { listenToExportAndImport } from "./transfer.js";
import { words } from "./words.js";

const RESULTS_AT_FIRST = 10;
let resultsShown = RESULTS_AT_FIRST;

/** @param {number[]} sorted */
const median = (sorted) => (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;

/** @param {Result[]} games */
function levelRows(games) {
  const levels = [...new Set(games.map(levelOf))].sort().map((level) => {
    const ofLevel = games.filter((result) => levelOf(result) === level);
    return { name: levelText(ofLevel[0]), count: ofLevel.length, times: recordTimes(ofLevel) };
  });
  const longest = Math.max(...levels.map(({ times }) => median(times) || 0));
  return levels.map(({ name, count, times }) => {
    const bars = make("td", { className: "bars" });
    const texts = Object.entries({ best: times[0], median: median(times) }).map(([bar, seconds]) => {
      if (seconds) bars.style.setProperty(`--${bar}`, `${(100 * seconds) / longest}%`);
      return seconds ? clockText(seconds) : "–";
    });
    const cells = [String(count), ...texts].map((text) => make("td", {}, text));
    return make("tr", {}, make("th", { scope: "row" }, name), ...cells, bars);
  });
}

/** @param {Result} result */
function resultRow(result) {
  const day = result.finished || result.date;
  const name = result.size ? `${levelText(result)}, ${clockText(result.seconds)}` : words("Daily puzzle");
  const remark = [day && dayText(day), result.size && whyNoRecord(result)].filter(Boolean).join(" · ");
  const button = deleteButton(name, words("Delete the result {name}?", { name }), () => {
    deleteResult(result);
    tell(words("Deleted."));
  });
  return make("li", {}, make("span", {}, name, " ", make("small", {}, remark)), button);
}

/** @param {string} text */
function tell(text) {
  draw();
  find("#status").textContent = text;
  find("#status").focus();
}

function draw() {
  const all = results().reverse();
  const games = all.filter((result) => result.size && result.flaw !== "opened");
  const figures = [games.length, streak(), streakDays().size];
  findAll(".figures strong").forEach((figure, index) => (figure.textContent = String(figures[index])));
  find("#times tbody").replaceChildren(...levelRows(games));
  find("#results ul").replaceChildren(...all.slice(0, resultsShown).map(resultRow));
  drawCalendar();
  find("#times").hidden = !games.length;
  find("#no-times").hidden = games.length > 0;
  find("#results").hidden = !all.length;
  find("#results > button").hidden = all.length <= resultsShown;
  find("#stats").hidden = false;
}

find("#results > button").onclick = () => {
  resultsShown = Infinity;
  draw();
  findAll("#results li button")[RESULTS_AT_FIRST].focus();
};
listenToExportAndImport(tell);
keepCurrent(draw);
