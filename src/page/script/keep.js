// The ways in which games and sheets are saved to the device, or sent from it.

import { counted, make, makeAnswer, makeButton, showDialog, toast } from "./dom.js";
import { library, libraryText, removeGame } from "./library.js";

/** @type {Element} */
let untouchedPage;

/** Before the script has changed anything. */
export function rememberPage() {
  untouchedPage = /** @type {Element} */ (document.documentElement.cloneNode(true));
}

/** With no "<" in it, nothing in a game can end its element or open a comment. */
function pageWithGames() {
  const holder = /** @type {Element} */ (untouchedPage.querySelector("#stored-games"));
  holder.textContent = JSON.stringify(library.map(({ text }) => text)).replaceAll("<", "\\u003c");
  return `<!doctype html>\n${untouchedPage.outerHTML}\n`;
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const link = /** @type {HTMLAnchorElement} */ (make("a", ""));
  // A phone adds an ending of its own to a name that does not fit the type.
  link.href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".html") ? "text/html" : "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** With no clipboard, the text is shown, to be copied by hand. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    const area = /** @type {HTMLTextAreaElement} */ (make("textarea", "", text));
    area.readOnly = true;
    area.setAttribute("aria-label", "The text to copy");
    showDialog("This browser will not copy by itself", area);
    area.select();
  }
}

/** @param {string} name @param {string} text */
function shareText(name, text) {
  // Browsers share only a few types of file.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  return navigator.share(navigator.canShare?.({ files }) ? { files } : { text });
}

/**
 * @param {import("./library.js").Kept | undefined} kept The game on show.
 * @param {{name: string, text: string}[]} sheets They stay out of a saved page, which is sent round.
 */
export function offerKeeping(kept, sheets) {
  /** @param {string} heading @param {string} name @param {string} text */
  const waysFor = (heading, name, text) => {
    const ways = make("div", "bar", makeAnswer("Download KGN", () => download(name, text)), makeAnswer("Copy", () => copyText(text)),
      ..."share" in navigator ? [makeAnswer("Share", () => shareText(name, text))] : []);
    ways.setAttribute("role", "group");
    ways.setAttribute("aria-label", heading);
    return [make("strong", "", heading), ways];
  };
  const confirmRemoval = (/** @type {import("./library.js").Kept} */ game) => showDialog("Remove this game?",
    makeAnswer("Yes, remove it", () => {
      removeGame(game);
      location.hash = "#home";
    }));
  showDialog("Keep",
    ...kept ? waysFor("This game", "game.kgn", kept.text) : [],
    ...library.length > (kept ? 1 : 0) ? waysFor(`All ${counted(library.length, "game")}`, "games.kgn", libraryText()) : [],
    ...sheets.length > 0 ? [make("strong", "", "Sheets, which a saved page leaves out"),
      make("div", "chips", ...sheets.map(({ name, text }) => makeButton(name, () => download(name, text))))] : [],
    make("strong", "", "This page"),
    makeAnswer(library.length > 0 ? "Save it with its games" : "Save it", () => download("kavade.html", pageWithGames())),
    ...kept ? [makeButton("Remove this game from the page", () => confirmRemoval(kept), "error")] : []);
}
