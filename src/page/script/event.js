// The standings of the sheets, and the next round.

import { Thinker } from "./asking.js";
import { field, make, makeButton, part, sentence, watchButtons } from "./dom.js";
import { download } from "./keep.js";
import { chooseFiles } from "./opening.js";
import { today } from "./setup.js";
import { addSheet, sheetEvents, sheetWords, sheets, storeSheets } from "./sheets.js";

/** @typedef {{page: string, text: string, round?: number, remarks: string[]}} Report */

/** @type {Thinker} */
let reportThinker;

/** @param {string[]} words @param {(report: Report) => HTMLElement[]} toolsFor
 * @param {string} round One that is on the sheets, or "" for the next. */
async function showReport(words, toolsFor, round = "") {
  const choices = ["entries", "system", "teams", "best", "shown", "apart"].map((id) => field(id).value);
  const [game, ...named] = sheetWords();
  const filled = named.filter((_, at) => sheets[at >> 1].text.trim());
  /** @type {Report} */
  const report = await reportThinker.think([...words, ...choices, round, game, ...filled])
    .catch((error) => (error.name === "AbortError" ? Promise.reject(error) : { page: "", text: "", remarks: [error.message] }));
  const frame = /** @type {HTMLIFrameElement} */ (part("report-page"));
  part("report-remarks").replaceChildren(...report.remarks.map((remark) => make("li", "", remark.includes(": warning: ") ? remark : sentence(remark))));
  part("report-tools").replaceChildren(...report.page ? [...toolsFor(report), makeButton("Print", () => frame.contentWindow?.print())] : []);
  frame.hidden = !report.page;
  frame.srcdoc = report.page;
  part("report").hidden = false;
  part("report").scrollIntoView({ block: "nearest" });
}

function showStandings() {
  return showReport(["standings", today(), "", ""], ({ page, text, round }) => {
    const name = round ? `standings-round-${round}` : "standings";
    return [makeButton("Save as a page", () => download(`${name}.html`, page)),
      makeButton("Save for a spreadsheet", () => download(`${name}.csv`, text))];
  });
}

/** @param {Report} report */
function roundSavers({ page, text, round }) {
  return [makeButton("Download KGN", () => download(`round-${round}.kgn`, text)),
    makeButton("Save as a page", () => download(`round-${round}.html`, page))];
}

function showSavedRound() {
  if (!/^[1-9]\d*$/.test(field("saved-round").value)) throw new Error("type the number of the round to print");
  return showReport(["pair", today(), "", ""], roundSavers, field("saved-round").value);
}

function showNextRound() {
  if (!field("entries").value.trim()) {
    part("event").setAttribute("open", "");
    part("entries").focus();
    throw new Error("the next round needs an entry list");
  }
  return showReport(["pair", today(), field("event-name").value, field("event-rules").value], (report) => [
    makeButton("Add it to the sheets", () => addSheet(`Pairings ${report.round}`, report.text), "primary"), ...roundSavers(report)]);
}

export function setUpEvent() {
  reportThinker = new Thinker();
  sheetEvents.addEventListener("change", () => {
    reportThinker.stop();
    part("report").hidden = true;
  });
  watchButtons({
    "show-standings": showStandings, "show-pairing": showNextRound,
    "show-saved-round": showSavedRound,
    "open-entries": () => chooseFiles("list", (texts) => {
      field("entries").value = texts.map(({ text }) => text).join("\n");
      storeSheets();
    }),
  });
}
