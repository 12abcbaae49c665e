// A game's steps, and the ways between them.

import { ask } from "./asking.js";

/** @typedef {import("./types.js").Game} Game */

/** A faulty move is one more step, after those of the record. @param {string} text @returns {Game} */
export function openText(text) {
  /** @type {Game} */
  const game = { text, mainEnd: 0, rows: [], seats: [], steps: [blankStep(0, "")], ...ask("open", text) };
  for (const fault of game.faults) {
    const parent = fault.instead === undefined ? fault.after : game.steps[fault.instead].parent;
    if (parent !== undefined) game.steps.push({ ...blankStep(parent, fault.typed), fault });
  }
  for (const step of game.steps) step.children = [];
  game.steps.forEach(({ parent, fault }, step) => {
    if (step > 0) game.steps[parent].children[fault?.after === undefined ? "push" : "unshift"](step);
  });
  return game;
}

/** @param {number} parent @param {string} text @returns {import("./types.js").Step} */
function blankStep(parent, text) {
  return { parent, text, seat: 0, isThrow: false, sign: "", comments: [], score: null, loss: null, isBetter: false, children: [] };
}

/** The step whose position is on the board. @param {Game} game @param {number} step */
function soundStep(game, step) {
  return game.steps[step].fault ? game.steps[step].parent : step;
}

/** @param {Game} game @param {number} step @returns {import("./types.js").Scene} */
export function sceneAt(game, step) {
  return ask("scene", game.text, soundStep(game, step));
}

/** The first step of the side line that a step is in, or 0. @param {Game} game @param {number} step */
export function lineStart(game, step) {
  while (step > 0 && game.steps[game.steps[step].parent].children[0] === step) {
    step = game.steps[step].parent;
  }
  return step;
}

/** The step, and the others that could be played in its place. @param {Game} game @param {number} step */
export function siblingsOf(game, step) {
  return step > 0 ? game.steps[game.steps[step].parent].children : [];
}

/** @param {Game} game @param {number} step */
export function lineEnd(game, step) {
  while (game.steps[step].children.length > 0) step = game.steps[step].children[0];
  return step;
}
