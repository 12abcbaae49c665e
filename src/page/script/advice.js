// The engine's help with the game that is being studied.

import { Thinker } from "./asking.js";
import { attempt, closeDialog, counted, make, makeButton, makeTable, part, showDialog, toast, watchButtons } from "./dom.js";
import { addGames, library } from "./library.js";
import { applyChange, study, studyEvents, tryActions } from "./study.js";

/** @type {Record<"remark" | "long" | "explorer", Thinker>} */
let thinkers;

/** @param {string} request @param {...string} words */
async function remarkOnStep(request, ...words) {
  const { game, step } = study;
  part("feedback").textContent = "Thinking…";
  part("now").scrollIntoView({ block: "nearest" });
  const remark = await thinkers.remark.think([request, game.text, step, ...words]);
  if (game === study.game && step === study.step && document.body.dataset.screen === "study") part("feedback").textContent = remark;
}

function sayCost() {
  return remarkOnStep("cost", String(study.game.steps[study.step].seat));
}

/** Closing the dialog stops the work. @param {string} title */
function showProgress(title) {
  const bar = /** @type {HTMLProgressElement} */ (make("progress", ""));
  bar.style.width = "100%";
  bar.setAttribute("aria-label", title);
  showDialog(title, bar);
  return bar;
}

async function analyseGame() {
  const bar = showProgress("Analysing");
  const analysis = await thinkers.long.think(["analyse", study.game.text, study.step], (share) => (bar.value = share))
    .catch((error) => {
      if (error.name !== "AbortError") closeDialog();
      throw error;
    });
  applyChange(analysis.game);
  /** @type {{player: string, lost: number, luck: number | null, mistakes: number[]}[]} */
  const players = analysis.summary.players;
  const percent = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;
  showDialog("The analysis",
    makeTable(["Player", "Given away", "?!", "?", "??", ...players[0].luck === null ? [] : ["Luck"]],
      players.map(({ player, lost, luck, mistakes }) => [player, percent(lost), ...mistakes.map(String), ...luck === null ? [] : [percent(luck)]])),
    make("p", "soft", analysis.summary.certainty));
}

/** @param {import("./library.js").Kept[]} games */
async function findPuzzles(games) {
  const bar = showProgress("Looking for missed moves");
  /** @type {Set<string>} */
  const found = new Set();
  for (const [done, kept] of games.entries()) {
    bar.value = done / games.length;
    const puzzles = await thinkers.long.think(["puzzles", kept.text, 0, `Game ${library.indexOf(kept) + 1}`]).catch(() => undefined);
    if (!puzzles) break;
    for (const puzzle of puzzles) found.add(puzzle);
    part("dialog-title").textContent = `Looking for missed moves: ${found.size} so far`;
  }
  closeDialog();
  toast(found.size > 0 ? `${counted(found.size, "puzzle")} found.` : "Nobody missed a move that was clearly the best.");
  if (found.size > 0) location.hash = `#game=${addGames([...found]) + 1}`;
}

function offerPuzzles() {
  showDialog("Puzzles from missed moves",
    makeButton("From this game", () => findPuzzles([study.kept])),
    makeButton(`From all ${counted(library.length, "game")}`, () => findPuzzles([...library])));
}

async function exploreStep() {
  const { game, scene } = study;
  if (part("explorer").hidden || !scene) return;
  part("explorer").replaceChildren(make("p", "soft", "Looking through the games…"));
  /** @type {string} */
  const lines = await thinkers.explorer.think(["explore", scene.position, ...library.map(({ text }) => text)]);
  /** @type {{move: string, count: number, score: number | null}[]} */
  const moves = lines.split("\n").filter(Boolean).map((line) => JSON.parse(line))
    .find((book) => book.game === game.kind && book.rules === game.rules)?.moves ?? [];
  part("explorer").replaceChildren(moves.length === 0 ? make("p", "soft", "No game's main line goes on from here.")
    : makeTable(["Move", "Games", `Score for ${game.seats[scene.seat].side}`], moves.map(({ move, count, score }) =>
      [makeButton(move, () => tryActions(move)), String(count), score === null ? "–" : `${Math.round(100 * score)}%`])));
}

function toggleExplorer() {
  part("explorer").hidden = !part("explorer").hidden;
  part("explore").setAttribute("aria-pressed", String(!part("explorer").hidden));
  part("explorer").scrollIntoView({ block: "nearest" });
  return exploreStep();
}

function showAdviceTools() {
  const { game, step, scene } = study;
  const { fault, isThrow } = game.steps[step];
  for (const id of ["cost", "best", "analyse", "explore", "puzzles", "add-to-handout", "study-rules"]) {
    part(id).hidden = Boolean(part("table").hidden);
  }
  part("cost").toggleAttribute("disabled", step === 0 || isThrow || Boolean(fault) || scene?.label === "Pass");
  part("best").toggleAttribute("disabled", Boolean(fault) || scene?.choices[0]?.kind !== "move");
  attempt(exploreStep);
}

export function setUpAdvice() {
  thinkers = { remark: new Thinker(), long: new Thinker(), explorer: new Thinker() };
  part("dialog").addEventListener("close", () => thinkers.long.stop());
  studyEvents.addEventListener("step", showAdviceTools);
  studyEvents.addEventListener("try", () => part("cost").hasAttribute("disabled") || attempt(sayCost));
  watchButtons({ cost: sayCost, best: () => remarkOnStep("hint"), analyse: analyseGame, puzzles: offerPuzzles, explore: toggleExplorer });
}
