// Questions that play games through the form, each going on from the page before it.
import { sudoku } from "../../support/cli.js";
import { cellName, hiddenField, movesToSolve, seededRandom, SMALL, W, W_SOLUTION } from "../../support/puzzles.js";
import { FAULTY_PUZZLES, generated, practicePuzzles, puzzlesOfEveryKind } from "./recorder.js";

/**
 * @typedef {import("./recorder.js").Recorder} Recorder
 * @typedef {import("./recorder.js").Fields} Fields
 * @typedef {{puzzle: string, solution: string}} Solved
 */

const MODES = ["classic", "free", "lists"];
const SYMBOLS = "123456789ABCDEFG";

/**
 * @param {Recorder} ask
 * @param {Fields} start
 * @returns {Promise<(action: Fields) => Promise<string>>} posts an action with the hidden fields of the last page
 */
async function openGame(ask, start, path = "/") {
  let state = start;
  /** @param {Fields} action */
  async function act(action) {
    const page = await ask.post(path, { ...state, ...action });
    const hidden = /<div id="state">(.*?)<\/div>/s.exec(page)?.[1] ?? "";
    const names = [...hidden.matchAll(/name="([^"]+)"/g)].map(([, name]) => name);
    const kept = names.filter((name) => name !== "stage").map((name) => [name, hiddenField(hidden, name)]);
    if (kept.length) state = { ...start, mode: "classic", ...Object.fromEntries(kept) };
    return page;
  }
  await act({});
  return act;
}

/** @param {Solved} solved */
const openCells = ({ puzzle, solution }) => movesToSolve(puzzle.slice(-solution.length), solution);

/**
 * Plays to the end, with a random digit now and then.
 * @param {Recorder} ask
 * @param {Solved} solved
 * @param {string} mode
 */
async function playWholeGame(ask, solved, mode) {
  const random = seededRandom(7);
  const act = await openGame(ask, { puzzle: solved.puzzle, mode });
  for (const [cell, digit] of openCells(solved)) {
    const guess = SYMBOLS[random(Math.sqrt(solved.solution.length))];
    if (random(4) === 0 && guess !== digit) {
      const page = await act({ [cell]: guess });
      if (mode !== "free" && page.includes("Played")) await act({ do: "undo" });
    }
    await act({ [cell]: digit });
  }
  for (const action of ["share", "hint", "check", "undo"]) await act({ do: action });
}

/**
 * @param {(action: Fields) => Promise<string>} act
 * @returns {Promise<boolean>} whether the game goes on
 */
async function takeHint(act) {
  await act({ do: "hint" });
  const explained = await act({ do: "hint", stage: 1 });
  if (explained.includes('name="link"')) await act({ link: 1 });
  return !/id="board"[^>]*solved|solved[^>]*id="board"/.test(await act({ do: "hint", stage: 2 }));
}

/** @param {string} puzzle */
function entriesBeforeHardestStep(puzzle) {
  /** @type {{rating: number, steps: {rating: number, place: string[]}[]}} */
  const { rating, steps } = JSON.parse(sudoku(["explain", "--json"], puzzle).stdout);
  const hardest = steps.findIndex((step) => step.rating === rating);
  const placed = steps.slice(0, hardest).flatMap((step) => step.place);
  return Object.fromEntries(placed.map((entry) => entry.split("=")));
}

/**
 * Right, wrong and unreadable entries, and then every action.
 * @param {Recorder} ask
 * @param {Solved} solved
 * @param {Fields} start
 */
async function tryEverything(ask, solved, start) {
  const size = Math.sqrt(solved.solution.length);
  const open = openCells(solved);
  const [[first, digit], [second, secondDigit], [third]] = open;
  const act = await openGame(ask, { puzzle: solved.puzzle, ...start });
  await act({ [first]: digit });
  await act({ [second]: digit });
  await act({ [second]: secondDigit, [third]: SYMBOLS[size - 1] });
  await act({ [third]: "?" });
  await act({ do: "share" });
  if (start.mode !== "classic") {
    await act({ [second]: digit, mistakes: "at-once" });
    await act({ do: "note", [open[open.length - 1][0]]: "1 2" });
    for (const action of ["check", "hint", "rewind", "candidates"]) await act({ do: action });
    await takeHint(act);
    for (const action of ["reveal", "undo", "redo", "solve", "restart"]) await act({ do: action });
  }
  await act({ do: "undo" });
  await act({ switch: start.mode === "classic" ? "lists" : "classic" });
}

/**
 * Fills the first rows with random digits, which break every kind of rule.
 * @param {Recorder} ask
 * @param {Solved} solved
 * @param {Fields} start
 */
async function breakRules(ask, solved, start) {
  const size = Math.sqrt(solved.solution.length);
  const random = seededRandom(11);
  const act = await openGame(ask, { puzzle: solved.puzzle, ...start });
  for (const [cell] of openCells(solved).slice(0, size + 3)) await act({ [cell]: SYMBOLS[random(size)] });
}

/** @type {import("./recorder.js").Groups} */
export const gameGroups = {
  async games(ask) {
    const small = ["--size 4", "--size 4 --variant killer", "--size 6 --variant diagonal,jigsaw"].map(generated);
    for (const solved of [{ puzzle: W, solution: W_SOLUTION }, ...small]) {
      for (const mode of MODES) await playWholeGame(ask, solved, mode);
    }
  },

  async actions(ask) {
    for (const [index, solved] of puzzlesOfEveryKind().entries()) {
      await tryEverything(ask, solved, { mode: "classic" });
      await tryEverything(ask, solved, { mode: index % 3 ? "free" : "lists" });
    }
  },

  async clashes(ask) {
    for (const solved of puzzlesOfEveryKind()) {
      for (const mode of solved.puzzle.startsWith("v1_") ? MODES : ["free"]) await breakRules(ask, solved, { mode });
    }
    const act = await openGame(ask, { puzzle: W, mode: "free", mistakes: "never" });
    for (const r1c3 of ["5", "1", "10", "0", " 4 ", "４", "12", "<i>", ""]) await act({ r1c3 });
  },

  async marks(ask) {
    for (const mode of ["free", "lists"]) {
      const act = await openGame(ask, { puzzle: W, mode });
      for (const tool of ["note", "corner", "centre", "colour"]) {
        for (const colour of [0, 3])
          await act({ do: "mark", tool, cells: "r1c3,r1c4,r1c1", digit: 2 + colour, colour });
      }
      await act({ do: "mark", tool: "erase", cells: "r1c4" });
      await act({ do: "mark", tool: "brush", cells: "r1c4" });
      await act({ do: "mark", tool: "note", cells: "r0c0", digit: 1 });
      await act({ do: "reveal", cell: "r9c1" });
      await act({ do: "reveal", cell: "r1c1" });
      await act({ do: "share" });
      for (const target of ["classic", "free", "lists", "classic", "lists", "free", "other"]) {
        await act({ switch: target });
        await act({ r2c2: 7 });
      }
      await act({ r1c3: 5 });
      for (const target of MODES) await act({ switch: target });
    }
  },

  async hints(ask) {
    const whole = ["--size 4 --variant killer", "--size 6 --variant jigsaw,killer", "--stars 4"].map(generated);
    for (const { puzzle } of whole) {
      const act = await openGame(ask, { puzzle, mode: "free" });
      for (let hints = 0; hints < 80 && (await takeHint(act)); hints++);
    }
    for (const puzzle of practicePuzzles()) {
      const act = await openGame(ask, { puzzle, mode: "free" });
      await act(entriesBeforeHardestStep(puzzle));
      for (let hints = 0; hints < 3; hints++) await takeHint(act);
    }
    for (const puzzle of FAULTY_PUZZLES) {
      for (const action of ["play", "hint", "check", "solve"])
        await ask.post("/", { puzzle, mode: "free", do: action });
    }
  },

  async links(ask) {
    const sound = [
      "1AAjAA1ATg",
      "1AAjCAxcA1DBXBAgEAACAg.GAA",
      "1AAjGAAAA1",
      "1EAAFAA",
      "1.AAj",
      "2HAhIAxJAiLAhhAx.JAz",
    ];
    const damaged = ["1AAjAA", "1AAjA!j", "1AAjAAj", "1AAA", "1AAk", "1AAv", "1A_w", "1HAh", "3AAj", "1"];
    for (const moves of [...sound, ...damaged]) {
      for (const mode of MODES) await ask.get(`/?puzzle=${W}&mode=${mode}&moves=${moves}`);
      await ask.get(`/?puzzle=${W}&mode=free&moves=${moves}&do=redo`);
      await ask.get(`/import?puzzle=${W}&moves=${moves}`);
    }
    const fields = ["moves=1AAT", "stars=3&date=2026-02-03", "mode=x", "do=x", "stars=9", "date=x", "r1c1=3", "r9c9=1"];
    await ask.visit("/", [...fields, `puzzle=${SMALL.replaceAll(".", "0")}`, "mode=free&do=hint&stage=7"]);
    // The last cell of a 16×16 takes the largest numbers of a move list.
    const largest = ".".repeat(256);
    await ask.post("/", { puzzle: largest, mode: "free", [cellName(largest, 255)]: "G" });
    await ask.get(`/?puzzle=${largest}&moves=1A__`);
  },

  async languages(ask) {
    const puzzles = ["--stars 3", "--size 6 --variant diagonal,jigsaw,killer", "--variant windoku"].map(generated);
    for (const lang of ["de", "ja"]) {
      for (const solved of puzzles) {
        await tryEverything(ask, solved, { mode: "free", lang });
        await breakRules(ask, solved, { mode: "classic", lang });
      }
      const pages = "/home /stats /learn /learn/x-wing /learn/rule-of-45 /learn/x-chain /import /embed/build /absent";
      for (const path of pages.split(" ")) await ask.get(`${path}?lang=${lang}`);
      await ask.get(`/daily?date=2027-03-01&lang=${lang}`);
      await ask.get(`/print?seed=1&count=2&answers=1&variant=killer&size=6&lang=${lang}`);
      for (const puzzle of FAULTY_PUZZLES) await ask.post("/import", { text: puzzle, lang });
      await ask.run(`sudoku explain --hints --lang ${lang}`, puzzles.map(({ puzzle }) => puzzle).join("\n"));
      await ask.run(`LANG=${lang} sudoku play game.txt`, "0\n1\n2\nhint\nhelp\nquit\n", { "game.txt": SMALL });
    }
    for (const accepted of ["ar", "pt-BR", "zh-CN", "nl, ru;q=0.5, fr;q=0.8", "es", "nl"]) {
      await ask.get("/", { variables: { HTTP_ACCEPT_LANGUAGE: accepted } });
    }
  },
};
