// Which game an address means. From its first move on, a game has its id in the address, as `#game=ID`.
import { framed, frameName, linkTo } from "./place.js";
import { blankGame, savedGame, savedGames, summaryOf } from "./saved-games.js";

// What a web server takes in a link by default, less the rest of the link.
const MOST_MOVE_CHARACTERS = 6000;

export const idInAddress = () => new URLSearchParams(location.hash.slice(1)).get("game") ?? "";

/**
 * The position is in the link too, for a browser that does not have the game.
 * @param {SavedGame} game
 */
export function gameLink({ id, state }, route = "") {
  const { moves = "", aside = "" } = state;
  const fitting = {
    moves: moves.length <= MOST_MOVE_CHARACTERS ? moves : "",
    aside: moves.length + aside.length <= MOST_MOVE_CHARACTERS ? aside : "",
  };
  return `${linkTo(route, { ...state, ...fitting, stage: "" })}#game=${encodeURIComponent(id)}`;
}

/**
 * The entry holds the game too: for Back in classic mode, and for a reload where storage is blocked.
 * @type {(game: SavedGame | undefined, link: string, asNewEntry?: boolean) => void}
 */
export function writeHistory(game, link, asNewEntry) {
  try {
    // A frame makes no entry, since its parent would share it.
    history[asNewEntry && !framed ? "pushState" : "replaceState"]({ game }, "", link);
  } catch {
    // Safari limits how often.
  }
}

/** @type {() => SavedGame | undefined} */
export const gameInHistory = () => history.state?.game;

/** @param {Fields} state */
export const gamesOfPuzzle = ({ puzzle }) =>
  savedGames().filter((game) => game.state.puzzle === puzzle && game.frame === frameName());

/** @param {Fields} state */
export function newGame(state) {
  const ownOrigin = state.date ? "daily" : "own";
  return { ...blankGame(), state, origin: state.moves ? "copy" : ownOrigin, frame: frameName() };
}

/**
 * For an address without a known id.
 * @param {Fields} state
 */
function gameToResume(state) {
  const games = gamesOfPuzzle(state);
  if (state.moves) return games.find((game) => game.state.moves === state.moves && game.state.mode === state.mode);
  // The front page always starts afresh.
  if (!state.mode && !framed) return undefined;
  if (state.date) return games.find((game) => game.origin === "daily" && game.state.date === state.date);
  return games.find((game) => game.origin !== "copy" && (!game.solved || framed));
}

/** @param {View} view the position in the address */
export function gameOfAddress(view) {
  // With version 2 of the storage, only the history entry had the id.
  const named = idInAddress() ? (savedGame(idInAddress()) ?? gameInHistory()) : savedGame(history.state?.id);
  if (named?.state.puzzle === view.state.puzzle) return named;
  const fresh = location.hash === "#fresh";
  return gameToResume(view.state) ?? { ...newGame(view.state), ...summaryOf(view), won: view.solved, fresh };
}

/**
 * In an embed that makes a puzzle for each visit, the unfinished one from the last visit.
 * @param {SavedGame} game that of this visit
 */
export function gameLeftInFrame(game) {
  if (!game.fresh || game.played) return undefined;
  const last = savedGames().find(({ fresh, frame }) => fresh && frame === game.frame);
  const sameOrder = last?.clues.length === game.clues.length && last.kind === game.kind;
  return sameOrder && last.state.stars === game.state.stars && !last.solved ? last : undefined;
}
