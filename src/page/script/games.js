// The list of games, and the search in it.

import { ask } from "./asking.js";
import { field, make, markCurrent, part, watchButtons } from "./dom.js";
import { library } from "./library.js";

/** By a game's text. @type {Map<string, import("./types.js").Headline>} */
const headlines = new Map();
/** @type {{text: string, item: HTMLElement, link: HTMLElement}[]} */
const listed = [];
let listTimer = 0;
let markedGame = -1;

function hasRoomForList() {
  return matchMedia("(min-width: 1101px)").matches;
}

/** @param {import("./types.js").Headline} headline */
export function subtitleOf({ outcome, occasion }) {
  return [outcome, occasion].filter(Boolean).join(" · ");
}

/** Brings the list up to date a few games at a time, so that the page stays quick meanwhile. */
function refreshList() {
  const atOnce = 12;
  clearTimeout(listTimer);
  for (const { item } of listed.splice(library.length)) item.remove();
  const stale = [...library.keys()].filter((index) => listed[index]?.text !== library[index].text).slice(0, atOnce);
  const texts = stale.map((index) => library[index].text).filter((text) => !headlines.has(text));
  ask("headlines", ...texts).forEach((/** @type {any} */ headline, /** @type {number} */ at) => headlines.set(texts[at], headline));
  for (const index of stale) {
    const { text } = library[index];
    const headline = /** @type {import("./types.js").Headline} */ (headlines.get(text));
    const link = make("a", "", `${index + 1}. ${headline.players} `, make("small", "", subtitleOf(headline)));
    link.setAttribute("href", `#game=${index + 1}`);
    const item = listed[index]?.item ?? part("game-list").appendChild(make("li", ""));
    item.replaceChildren(link);
    listed[index] = { text, item, link };
    if (index === markedGame) markCurrent(part("game-list"), link);
  }
  applySearch(stale);
  if (stale.length === atOnce && !part("games").hidden) listTimer = setTimeout(refreshList);
}

/** A game must have every word. @param {Iterable<number>} indices */
function applySearch(indices) {
  const plain = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
  const words = plain(field("search").value).split(/\s+/);
  for (const index of indices) {
    const { item } = listed[index];
    item.hidden = !words.every((word) => plain(item.textContent ?? "").includes(word));
  }
  part("no-match").hidden = listed.length < library.length || listed.some(({ item }) => !item.hidden);
}

/** @param {boolean} isShown */
export function showGameList(isShown) {
  part("games").hidden = !isShown;
  part("show-games").setAttribute("aria-expanded", String(isShown));
  clearTimeout(listTimer);
  if (isShown) listTimer = setTimeout(refreshList);
}

/** @param {number} index @param {boolean} isNewScreen */
export function markGame(index, isNewScreen) {
  markedGame = index;
  showGameList(isNewScreen ? library.length > 1 && hasRoomForList() : !part("games").hidden);
  markCurrent(part("game-list"), listed[index]?.link);
}

export function setUpGameList() {
  watchButtons({
    "show-games": () => showGameList(Boolean(part("games").hidden)),
    "game-list": () => showGameList(hasRoomForList()),
  });
  part("search").addEventListener("input", () => applySearch(listed.keys()));
}
