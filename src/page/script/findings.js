// What is wrong with the sheets, in their text and on the board, and how to mend it.

import { Thinker } from "./asking.js";
import { makeBox, makePicture } from "./board.js";
import { attempt, field, make, makeButton, part, sentence, watchButtons } from "./dom.js";
import { copyLibraryToSheets, studySheets } from "./exchange.js";
import { changeSheet, offsetOf, sheetEvents, sheetWords, sheets, showSheet } from "./sheets.js";
import { openText, sceneAt } from "./tree.js";

/** @typedef {import("./types.js").Finding} Finding */

/** Each game of the sheets, by itself. @type {string[]} */
let checkedGames = [];

/** @param {Finding} finding */
function selectInSheet(finding) {
  const start = offsetOf(sheets[finding.sheet].text, finding);
  const area = field("sheet");
  showSheet(finding.sheet);
  area.focus();
  area.setSelectionRange(start, start + finding.typed.length);
  area.scrollTop = (finding.line - 3) * parseFloat(getComputedStyle(area).lineHeight);
}

/** @param {Finding} finding */
function makeExcerpt(finding) {
  const around = 30;
  const { text } = sheets[finding.sheet];
  const start = offsetOf(text, finding);
  const marked = finding.typed.split("\n")[0].slice(0, 2 * around);
  const after = text.slice(start + marked.length, start + marked.length + around);
  const excerpt = makeButton("", () => selectInSheet(finding), "excerpt");
  excerpt.append(text.slice(Math.max(0, start - around), start).split("\n").pop() ?? "", make("mark", "", marked), after.split("\n")[0]);
  excerpt.title = "Show it in the sheet";
  return excerpt;
}

/** The position in which the faulty move was made, with the squares that it names. @param {Finding} finding */
function boardsFor(finding) {
  if (finding.game === undefined) return [];
  const game = openText(checkedGames[finding.game]);
  const step = game.steps.findIndex(({ fault }) => fault && fault === game.faults[finding.fault ?? 0]);
  if (!game.board || step < 0) return [];
  const picture = makePicture(game.board, sceneAt(game, step));
  const typed = finding.typed.includes(":") ? "" : finding.typed;
  const named = game.board.cells.filter(({ name }) => name && new RegExp(`(^|\\D|\\d(?=\\D))${name}(?!\\d)`, "i").test(typed));
  picture.append(...named.map(({ box }) => makeBox(box, { class: "at-fault" })));
  return [picture];
}

/** @param {Finding} finding @param {import("./types.js").Repair} repair */
function applyRepair(finding, repair) {
  const sheet = sheets[finding.sheet];
  const start = offsetOf(sheet.text, repair);
  if (!sheet.text.startsWith(repair.typed, start)) throw new Error("that has to be changed by hand");
  changeSheet(finding.sheet, sheet.text.slice(0, start) + repair.mended + sheet.text.slice(start + repair.typed.length));
  showSheet(finding.sheet);
}

/** @param {Finding} finding @param {number} index */
function makeFinding(finding, index) {
  const mostBoards = 20;
  const { sheet, line, column, isError, isDoubt, code, message, legal, repairs } = finding;
  const item = make("li", "",
    make("small", "", `${sheets[sheet].name}, line ${line}, column ${column}`),
    make("p", isError || isDoubt ? "error" : "", `${isError ? "" : isDoubt ? "Doubt: " : "Warning: "}${sentence(message)}`),
    makeExcerpt(finding),
    make("p", "soft", legal.length > 0 ? `Legal here: ${legal.join(", ")}` : ""),
    make("div", "chips", ...repairs.map((repair) => makeButton(
      `Line ${repair.line}: ${repair.change}${repair.mendsAll ? "" : " (a later error remains)"}`, () => applyRepair(finding, repair)))),
    ...index < mostBoards ? boardsFor(finding) : []);
  Object.assign(item.dataset, { line, column, code });
  return item;
}

/** @param {Thinker} thinker */
async function checkSheets(thinker) {
  const mostShown = 500;
  /** @type {{findings: Finding[], games: string[], summary: string}} */
  const { findings, games, summary } = await thinker.think(["check", ...sheetWords()]);
  checkedGames = games;
  part("summary").textContent = summary + (findings.length > mostShown ? `. The first ${mostShown} findings are shown.` : "");
  part("findings").replaceChildren(...findings.slice(0, mostShown).map(makeFinding));
  part("study-sheets").toggleAttribute("disabled", games.length === 0);
}

export function setUpFindings() {
  const typingPause = 250;
  const thinker = new Thinker();
  let timer = 0;
  sheetEvents.addEventListener("change", () => {
    const hasText = sheets.some(({ text }) => text.trim());
    clearTimeout(timer);
    thinker.stop();
    part("findings").replaceChildren();
    part("summary").textContent = hasText ? "Checking…" : "";
    part("study-sheets").toggleAttribute("disabled", true);
    if (hasText) timer = setTimeout(() => attempt(() => checkSheets(thinker)), typingPause);
  });
  watchButtons({ "study-sheets": () => studySheets(checkedGames), "library-sheet": copyLibraryToSheets });
}
