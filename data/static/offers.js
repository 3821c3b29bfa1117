// Ways back to the player's other games.
import { gameLink } from "./address.js";
import { make } from "./dom.js";
import { gameTitle, progressText } from "./labels.js";
import { notify } from "./notices.js";
import { linkTo } from "./place.js";
import { isUnfinished, savedGames } from "./saved-games.js";
import { words } from "./words.js";

// The rest are on /home.
const MOST_OFFERS = 2;

/** @type {(links: HTMLElement[]) => (HTMLElement | string)[]} */
const spaced = (links) => links.flatMap((link) => [" ", link]);

/** For the front page. */
export function offerUnfinishedGames() {
  const games = savedGames().filter((game) => isUnfinished(game) && !game.frame);
  if (!games.length) return notify("offer");
  const links = games.slice(0, MOST_OFFERS).map((game) => make("a", { href: gameLink(game) }, gameTitle(game)));
  if (games.length > MOST_OFFERS) links.push(make("a", { href: linkTo("home") }, words("All games")));
  notify("offer", words("Resume:"), ...spaced(links));
}

/**
 * @param {SavedGame[]} games other positions in the puzzle on show
 * @param {(game: SavedGame) => void} resume
 */
export function offerOtherPositions(games, resume) {
  if (!games.length) return notify("offer");
  const buttons = games.slice(0, MOST_OFFERS).map((game) => {
    const label = words("Back to your game ({progress})", { progress: progressText(game) });
    return make("button", { type: "button", onclick: () => resume(game) }, label);
  });
  notify("offer", words("You have another position in this puzzle."), ...spaced(buttons));
}
