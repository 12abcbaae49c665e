// Studying one game: where the reader is, and the ways to move about.

import { ask } from "./asking.js";
import { offerChoices, showBoard, showScene } from "./board.js";
import { make, makeButton, part, showHeading, watchButtons } from "./dom.js";
import { markGame, subtitleOf } from "./games.js";
import { drawGraph, markGraph, stepOnGraph } from "./graph.js";
import { Guessing } from "./guess.js";
import { changeGame, library } from "./library.js";
import { listMoves, listSeats, markMove } from "./moves.js";
import { recentCaptions, showAlternatives, showRemarks } from "./remarks.js";
import { lineEnd, lineStart, openText, sceneAt, siblingsOf } from "./tree.js";

/**
 * @type {{kept: import("./library.js").Kept, game: import("./types.js").Game, step: number,
 *   scene?: import("./types.js").Scene, guessing?: Guessing, earlier: import("./types.js").Change[]}}
 */
export let study;

/** It hears "step" when a step is shown, and "try" when the reader has made a move. */
export const studyEvents = new EventTarget();

let autoplayTimer = 0;
let addressTimer = 0;

/** @param {number} index @param {number} step @param {boolean} guesses @param {boolean} isNewScreen */
export function enterStudy(index, step, guesses, isNewScreen) {
  const kept = library[index];
  stopAutoplay();
  if (kept !== study?.kept || kept.text !== study.game.text) {
    study = { kept, game: openText(kept.text), step: 0, earlier: [] };
    guesses ||= study.game.isPuzzle && step === 0;
  }
  markGame(index, isNewScreen);
  showGame();
  study.step = step < study.game.steps.length ? step : 0;
  setGuessing(guesses);
}

export function leaveStudy() {
  stopAutoplay();
  clearTimeout(addressTimer);
  document.body.classList.remove("guessing");
}

function showGame() {
  const { game } = study;
  showHeading(game.players, subtitleOf(game));
  part("table").hidden = !game.board || (game.steps.length === 1 && game.hasResult);
  if (game.board) showBoard(game.board);
  listSeats(game);
  listMoves(game, goToStep);
  drawGraph(game);
}

/** @param {import("./types.js").Change} change @param {boolean} [canUndo] */
export function applyChange({ text, step }, canUndo = true) {
  if (text !== study.game.text) {
    if (canUndo) study.earlier.push({ text: study.game.text, step: study.step });
    changeGame(study.kept, text);
    study.game = openText(text);
    showGame();
    markGame(library.indexOf(study.kept), false);
  }
  goToStep(step);
}

/** @param {string} actions */
export function tryActions(actions) {
  stopAutoplay();
  applyChange(ask("try", study.game.text, study.step, actions));
  studyEvents.dispatchEvent(new Event("try"));
}

/** @param {number | undefined} step */
function goToStep(step) {
  if (step === undefined) return;
  const { game, guessing } = study;
  const scene = game.board && sceneAt(game, step);
  Object.assign(study, { step, scene });
  if (scene) showScene(scene);
  part("side-line").hidden = Boolean(guessing) || lineStart(game, step) === 0;
  part("ask").hidden = !scene || Boolean(part("table").hidden || game.steps[step].fault);
  part("status").textContent = [scene?.status, scene?.note].filter(Boolean).join(" · ");
  if (guessing && scene) {
    askForGuess(guessing, scene);
  } else {
    part("feedback").replaceChildren();
    showRemarks(game, step, scene);
    showAlternatives(game, step, goToStep);
    offerChoices(part("ask").hidden ? undefined : scene && { text: game.text, step, scene, choose: ({ text }) => tryActions(text) });
    markMove(step);
    markGraph(game, step);
  }
  const address = `#game=${library.indexOf(study.kept) + 1}&step=${step}${guessing ? "&guess=1" : ""}`;
  part("link").setAttribute("href", address);
  // Browsers refuse a flood of history changes, which a held key would make.
  clearTimeout(addressTimer);
  const before = location.hash;
  addressTimer = setTimeout(() => location.hash === before && history.replaceState(null, "", address), 100);
  studyEvents.dispatchEvent(new Event("step"));
}

/** No comment is shown, since it may name the answer. @param {Guessing} guessing @param {import("./types.js").Scene} scene */
function askForGuess(guessing, scene) {
  const { game, step } = study;
  const isOpen = guessing.isQuestion(step);
  part("remarks").replaceChildren(make("p", "", recentCaptions(game, step)));
  part("feedback").textContent = guessing.prompt(step);
  part("options").replaceChildren(...isOpen ? [] : [makeButton("Show the moves", () => setGuessing(false))]);
  if (!isOpen && library.at(-1) !== study.kept) part("options").append(makeButton("Next", () => changeGameBy(1), "primary"));
  offerChoices(isOpen ? { text: game.text, step, scene, choose: (choice) => goToStep(guessing.answer(step, choice)) } : undefined);
}

/** @param {boolean} isOn */
function setGuessing(isOn) {
  stopAutoplay();
  study.guessing = isOn && !part("table").hidden ? study.guessing ?? new Guessing(study.game) : undefined;
  document.body.classList.toggle("guessing", Boolean(study.guessing));
  part("guess").setAttribute("aria-pressed", String(Boolean(study.guessing)));
  part("autoplay").toggleAttribute("disabled", Boolean(study.guessing));
  goToStep(study.guessing?.questionFrom(study.step) ?? study.step);
}

function toggleGuessing() {
  setGuessing(!study.guessing);
  // Left on its button, the focus would let Space show all the moves.
  if (study.guessing) part("now").focus({ preventScroll: true });
  history.replaceState(null, "", part("link").getAttribute("href"));
}

/** @param {number} direction */
export function stepBy(direction) {
  const { game, step, guessing } = study;
  const { children, parent } = game.steps[step];
  if (direction > 0) goToStep(guessing ? guessing.answer(step) : children[0]);
  else goToStep(guessing ? guessing.questionFrom(parent, -1) : parent);
}

/** The next alternative to this move, or else the first one to the move that follows. */
function enterSideLine() {
  const siblings = siblingsOf(study.game, study.step);
  if (!study.guessing) goToStep(siblings[siblings.indexOf(study.step) + 1] ?? study.game.steps[study.step].children[1]);
}

function leaveSideLine() {
  const first = lineStart(study.game, study.step);
  if (first > 0 && !study.guessing) goToStep(siblingsOf(study.game, first)[0]);
}

function backToTheGame() {
  let { step } = study;
  for (let first; (first = lineStart(study.game, step)) > 0;) [step] = siblingsOf(study.game, first);
  goToStep(step);
}

function stopAutoplay() {
  clearInterval(autoplayTimer);
  autoplayTimer = 0;
  part("autoplay").setAttribute("aria-pressed", "false");
}

function toggleAutoplay() {
  const pause = 900;
  if (autoplayTimer || study.guessing) return stopAutoplay();
  part("autoplay").setAttribute("aria-pressed", "true");
  autoplayTimer = setInterval(() => {
    stepBy(1);
    if (study.game.steps[study.step].children.length === 0) stopAutoplay();
  }, pause);
}

/** @param {number} direction */
function changeGameBy(direction) {
  const index = library.indexOf(study.kept) + direction;
  if (!library[index]) return;
  const guesses = Boolean(study.guessing) && !study.game.isPuzzle;
  history.replaceState(null, "", part("link").getAttribute("href"));
  history.pushState(null, "", `#game=${index + 1}`);
  enterStudy(index, 0, guesses, false);
}

function goToStart() {
  goToStep(study.guessing?.questionFrom(0) ?? 0);
}

function goToEnd() {
  goToStep(lineEnd(study.game, study.step));
}

/** @type {Record<string, () => void>} */
export const studyKeys = {
  ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1), ArrowDown: enterSideLine, ArrowUp: leaveSideLine,
  Home: goToStart, End: goToEnd, " ": toggleAutoplay, g: toggleGuessing,
  n: () => changeGameBy(1), p: () => changeGameBy(-1),
};

export function setUpStudy() {
  watchButtons({
    first: goToStart, back: () => stepBy(-1), forward: () => stepBy(1), last: goToEnd,
    autoplay: toggleAutoplay, guess: toggleGuessing, leave: backToTheGame,
  });
  part("graph").addEventListener("click", (event) => goToStep(stepOnGraph(study.game, event.clientX)));
}
