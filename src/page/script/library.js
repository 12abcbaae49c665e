// The games: those that the file holds, and the changes and additions that this browser has stored.

import { part } from "./dom.js";
import { keysUnder, recall, remember } from "./storage.js";

/** @typedef {{id: string, text: string}} Kept */

/** @type {Kept[]} */
export const library = [];

/** Files with the same games share what is stored, and no others do. */
export let shelf = "";

export function loadLibrary() {
  const stored = part("stored-games").textContent ?? "[]";
  let hash = 0;
  for (let at = 0; at < stored.length; at++) hash = (Math.imul(hash, 31) + stored.charCodeAt(at)) | 0;
  shelf = `${stored.length}.${hash >>> 0}:`;
  // Each game has a key of its own, so that two tabs cannot undo each other's work.
  /** @type {Map<string, string>} */
  const texts = new Map(JSON.parse(stored).map((/** @type {string} */ text, /** @type {number} */ index) => [`${index}`, text]));
  for (const id of keysUnder(`${shelf}game:`).sort()) texts.set(id, recall(`${shelf}game:${id}`) ?? "");
  for (const [id, text] of texts) {
    if (text) library.push({ id, text });
  }
}

let lastAdded = 0;

/** @param {string} text @returns {Kept} */
export function addGame(text) {
  lastAdded = Math.max(lastAdded + 1, Date.now());
  const kept = { id: `at${lastAdded}`, text };
  library.push(kept);
  remember(`${shelf}game:${kept.id}`, text);
  return kept;
}

/** @param {Kept} kept */
function olderFormKey(kept) {
  return `${shelf}unchanged:${kept.id}`;
}

/** Its text now, and before the changes since it was last on a sheet. @param {Kept} kept @returns {string[]} */
export function formsOf(kept) {
  return [kept.text, recall(olderFormKey(kept)) ?? kept.text];
}

/** @param {Kept} kept */
export function forgetOlderForm(kept) {
  remember(olderFormKey(kept), null);
}

/** Those that are no form of any game here. @param {string[]} texts */
export function newAmong(texts) {
  const known = new Set(library.flatMap(formsOf));
  return texts.filter((text) => !known.has(text));
}

/** Adds those that are not there yet. Returns the first one's place. @param {string[]} texts */
export function addGames(texts) {
  for (const text of newAmong(texts)) addGame(text);
  return library.findIndex((kept) => formsOf(kept).includes(texts[0]));
}

/** @param {Kept} kept @param {string} text */
export function changeGame(kept, text) {
  if (text === kept.text) return;
  const key = `${shelf}game:${kept.id}`;
  const stored = recall(key);
  // Another tab has changed it meanwhile, and its work is kept too.
  if (stored && stored !== kept.text) addGame(stored);
  remember(olderFormKey(kept), formsOf(kept)[1]);
  remember(key, (kept.text = text));
}

/** @param {Kept} kept */
export function removeGame(kept) {
  library.splice(library.indexOf(kept), 1);
  forgetOlderForm(kept);
  remember(`${shelf}game:${kept.id}`, kept.id.startsWith("at") ? null : "");
}

export function libraryText() {
  return library.map(({ text }) => text).join("");
}
