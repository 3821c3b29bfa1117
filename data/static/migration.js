// Brings what earlier releases stored, and their exports, to the present version.
import { addResults, blankResult } from "./results.js";
import { addGames, blankGame } from "./saved-games.js";
import { addSettings } from "./settings.js";
import { fingerprint, hasUnsaved, namesStarting, read, remove, VERSION_2, withDefaults } from "./storage.js";

/** @typedef {{games: any[], results: any[], settings: object}} PlayerData */

const VERSION_1 = "sudoku.v1";

/**
 * @param {unknown} found
 * @param {string[]} taken the ids of what version 2 took over, and the player may have finished or deleted since
 * @returns {PlayerData} of version 2
 */
function fromVersion1(found, taken) {
  const old = withDefaults({ games: {}, bests: {}, days: [], settings: {} }, found);
  const idOf = (/** @type {unknown} */ item) => fingerprint(JSON.stringify(item));
  // A key is `MODE PUZZLE`, after `frame N ` in an embed.
  const games = Object.entries(old.games).map(([key, game], order) => {
    const id = idOf([key, game?.state?.moves, game?.waiting]);
    const frame = /^frame \d+/.exec(key)?.[0] ?? "";
    return { ...game, id, revision: id, frame, played: order + 1, clues: game?.state?.puzzle };
  });
  const bests = Object.entries(old.bests).map(([level, seconds]) => {
    const [size, stars] = level.split(" ").map(Number);
    return { ...blankResult(), id: idOf([level, seconds]), size, stars, seconds };
  });
  const days = old.days.map((date) => ({ ...blankResult(), id: idOf(date), date }));
  const { hideTimer, digitFirst } = withDefaults({ hideTimer: false, digitFirst: false }, old.settings);
  const settings = { ...(hideTimer && { timer: false }), ...(digitFirst && { digitFirst }) };
  const isNew = (/** @type {{id: string}} */ { id }) => !taken.includes(id);
  return { games: games.filter(isNew), results: [...bests, ...days].filter(isNew), settings };
}

/**
 * Damage stays as it is, for the caller to find.
 * @param {PlayerData} old
 * @returns {PlayerData}
 */
export function fromVersion2({ games, results, settings }) {
  // A result had its game's id, which two devices may share.
  const newResults = results.map(Object).map((result, order) => {
    const id = fingerprint([result.id, result.finished, result.seconds].join());
    return { ...result, id, game: result.id, played: (Date.parse(result.finished) || 0) + order };
  });
  const newGames = games.map(Object).map(({ revision, flaw, ...game }) => {
    const ownOrigin = game.state?.date ? "daily" : "own";
    return {
      ...blankGame(game.id),
      ...game,
      origin: flaw === "opened" ? "copy" : ownOrigin,
      actionCounts: { [revision]: 1 },
      revealed: flaw === "revealed",
      result: newResults.find((result) => result.game === game.id)?.id ?? "",
    };
  });
  return { games: newGames, results: newResults, settings };
}

/** An old key goes only once what it held is stored anew. */
export function migrate() {
  const names = namesStarting("", VERSION_2);
  const first = read("", {}, VERSION_1);
  if (!names.length && !Object.keys(first).length) return;
  const oldest = fromVersion1(first, read("migrated", [], VERSION_2));
  const { games, results, settings } = fromVersion2({
    games: [...oldest.games, ...namesStarting("game.", VERSION_2).map((name) => read(name, {}, VERSION_2))],
    results: [...oldest.results, ...read("results", [], VERSION_2)],
    settings: { ...oldest.settings, ...read("settings", {}, VERSION_2) },
  });
  for (const game of games.map((found) => withDefaults(blankGame(), found))) {
    if (game.state.puzzle) addGames([game]);
    // Each makes room for the next.
    if (!hasUnsaved()) remove(`game.${game.id}`, VERSION_2);
  }
  addResults(results);
  addSettings(settings);
  if (hasUnsaved()) return;
  remove("", VERSION_1);
  for (const name of names) remove(name, VERSION_2);
}
