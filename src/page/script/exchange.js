// Games going between the sheets and the library, with no second copy in either.

import { Thinker, ask } from "./asking.js";
import { counted, toast } from "./dom.js";
import { addGames, changeGame, forgetOlderForm, formsOf, library, newAmong, shelf } from "./library.js";
import { addSheet, dropCopiedSheet, sheetWords } from "./sheets.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./library.js").Kept} Kept */

/** @type {Thinker | undefined} */
let sheetReader;

/** @param {Kept[]} games */
async function missingFromSheets(games) {
  sheetReader ??= new Thinker();
  const onSheets = new Set((await sheetReader.think(["check", ...sheetWords()])).games);
  return games.filter((kept) => !formsOf(kept).some((text) => onSheets.has(text)));
}

export async function copyLibraryToSheets() {
  dropCopiedSheet();
  const missing = await missingFromSheets(library);
  const others = library.length - missing.length;
  missing.forEach(forgetOlderForm);
  if (missing.length > 0) addSheet("My games", missing.map(({ text }) => text).join(""), true);
  if (others > 0) toast(`The sheets had ${counted(others, "game")} of yours already.`);
}

/** @param {Kept} kept */
export async function mendOnSheets(kept) {
  if ((await missingFromSheets([kept])).length > 0) addSheet(`Game ${library.indexOf(kept) + 1}`, kept.text);
  remember(`${shelf}mending:${kept.id}`, true);
  location.hash = "#check";
}

/** @param {string} text */
function identityOf(text) {
  const [{ players, occasion }] = ask("headlines", text);
  return `${players}\n${occasion}`;
}

/** A mended game takes the place of its faulty self. @param {string[]} texts The sheets' games. */
export function studySheets(texts) {
  let place;
  for (const kept of library.filter(({ id, text }) => recall(`${shelf}mending:${id}`) && !texts.includes(text))) {
    const identity = identityOf(kept.text);
    const mended = newAmong(texts).filter((text) => identityOf(text) === identity);
    remember(`${shelf}mending:${kept.id}`, null);
    if (mended.length !== 1) continue;
    changeGame(kept, mended[0]);
    forgetOlderForm(kept);
    place = library.indexOf(kept);
    toast("The mended game has replaced the faulty one.");
  }
  const first = addGames(texts);
  location.hash = `#game=${(place ?? first) + 1}`;
}
