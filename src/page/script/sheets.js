// The sheets that are being checked, as they were typed.

import { field, makeAnswer, part, showDialog, showHeading, watchButtons } from "./dom.js";
import { library, shelf } from "./library.js";
import { chooseFiles } from "./opening.js";
import { allKinds } from "./setup.js";
import { recall, remember } from "./storage.js";

/** A copy is of the library, and unchanged. @type {{name: string, text: string, isCopy?: boolean}[]} */
export let sheets;
let shownSheet = 0;

/** It hears "change" when any sheet does. */
export const sheetEvents = new EventTarget();

/** The fields beside the sheets, which are stored with them. */
const sheetFields = ["sheet-game", "event-name", "system", "event-rules", "entries", "teams", "best", "shown", "apart"];

/** The last words of a request about all of them. */
export function sheetWords() {
  return [field("sheet-game").value, ...sheets.flatMap(({ name, text }) => [name, text])];
}

export function storeSheets() {
  remember(`${shelf}sheets`, { sheets, values: sheetFields.map((id) => field(id).value) });
  sheetEvents.dispatchEvent(new Event("change"));
}

/** @param {number} index */
export function showSheet(index) {
  shownSheet = index;
  part("sheet-names").replaceChildren(...sheets.map(({ name }, at) => new Option(name, String(at), at === index, at === index)));
  field("sheet").value = sheets[index].text;
}

/** @param {number} index @param {string} text */
export function changeSheet(index, text) {
  sheets[index] = { name: sheets[index].name, text };
  storeSheets();
}

/** An empty sheet gives way. A text area has only line feeds. @param {string} name @param {string} text */
export function addSheet(name, text, isCopy = false) {
  const sheet = { name, text: text.replaceAll("\r\n", "\n"), isCopy };
  sheets = sheets.filter((other) => other.text.trim() && (other.name !== name || other.text !== sheet.text));
  showSheet(sheets.push(sheet) - 1);
  storeSheets();
}

/** Where a finding's line and column are in its text. @param {string} text @param {import("./types.js").TextPlace} place */
export function offsetOf(text, { line, column }) {
  const lines = text.split("\n", line);
  const before = [...lines.pop() ?? ""].slice(0, column - 1).join("");
  return lines.reduce((sum, each) => sum + each.length + 1, before.length);
}

/** @param {number} index */
function removeSheet(index) {
  sheets.splice(index, 1);
  if (sheets.length === 0) return addSheet("Sheet 1", "");
  showSheet(0);
  storeSheets();
}

export function dropCopiedSheet() {
  const index = sheets.findIndex(({ isCopy }) => isCopy);
  if (index >= 0) removeSheet(index);
}

function dropSheet() {
  showDialog(`Remove ${sheets[shownSheet].name} from this page?`, makeAnswer("Yes, remove it", () => removeSheet(shownSheet)));
}

/** What has been typed or opened here, under the names of files. */
export function typedFiles() {
  return [...sheets, { name: "entries.csv", text: field("entries").value }].filter(({ text }) => text.trim())
    .map(({ name, text }) => ({ name: /\.\w+$/.test(name) ? name : `${name}.txt`, text }));
}

export function enterSheets() {
  showHeading("Open and check");
  part("library-sheet").hidden = library.length === 0;
  sheetEvents.dispatchEvent(new Event("change"));
}

export function setUpSheets() {
  const stored = recall(`${shelf}sheets`);
  part("sheet-game").append(...allKinds().map(({ id, name }) => new Option(name, id)));
  sheets = stored?.sheets ?? [{ name: "Sheet 1", text: "" }];
  showSheet(0);
  sheetFields.forEach((id, at) => {
    field(id).value = stored?.values[at] ?? "";
    part(id).addEventListener("input", storeSheets);
  });
  part("sheet").addEventListener("input", () => changeSheet(shownSheet, field("sheet").value));
  part("sheet-names").addEventListener("change", () => showSheet(Number(field("sheet-names").value)));
  watchButtons({
    "open-files": () => chooseFiles("sheets", (texts) => texts.forEach(({ name, text }) => addSheet(name, text))),
    "new-sheet": () => addSheet(`Sheet ${sheets.length + 1}`, ""),
    "drop-sheet": dropSheet,
  });
}
