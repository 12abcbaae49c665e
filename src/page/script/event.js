// The standings of the sheets, and the next round.

import { Thinker } from "./asking.js";
import { field, make, makeButton, part, sentence, watchButtons } from "./dom.js";
import { download } from "./keep.js";
import { chooseFiles } from "./opening.js";
import { today } from "./setup.js";
import { addSheet, sheetEvents, sheetWords, sheets, storeSheets } from "./sheets.js";

/** @typedef {{page: string, text: string, remarks: string[]}} Report */

/** @type {Thinker} */
let reportThinker;

/** @param {string[]} words @param {(report: Report) => HTMLElement[]} toolsFor */
async function showReport(words, toolsFor) {
  const [game, ...named] = sheetWords();
  const filled = named.filter((_, at) => sheets[at >> 1].text.trim());
  /** @type {Report} */
  const report = await reportThinker.think([...words, field("entries").value, field("system").value, game, ...filled])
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
  return showReport(["standings", today(), "", ""], ({ page, text }) => [
    makeButton("Save as a page", () => download("standings.html", page)),
    makeButton("Save for a spreadsheet", () => download("standings.csv", text))]);
}

function showNextRound() {
  if (!field("entries").value.trim()) {
    part("event").setAttribute("open", "");
    part("entries").focus();
    throw new Error("the next round needs an entry list");
  }
  return showReport(["pair", today(), field("event-name").value, field("event-rules").value], ({ page, text }) => [
    makeButton("Add it to the sheets", () => addSheet(`Pairings ${sheets.filter(({ name }) => name.startsWith("Pairings")).length + 1}`, text), "primary"),
    makeButton("Download KGN", () => download("round.kgn", text)),
    makeButton("Save as a page", () => download("round.html", page))]);
}

export function setUpEvent() {
  reportThinker = new Thinker();
  sheetEvents.addEventListener("change", () => {
    reportThinker.stop();
    part("report").hidden = true;
  });
  watchButtons({
    "show-standings": showStandings, "show-pairing": showNextRound,
    "open-entries": () => chooseFiles("list", (texts) => {
      field("entries").value = texts.map(({ text }) => text).join("\n");
      storeSheets();
    }),
  });
}
