// The data that kavade wrote into the page. Every position and every legal move is ready-made.

import { part } from "./dom.js";

/**
 * @typedef {[text: string, from: number, to: number]} Choice A legal move, with its two cells.
 * @typedef {{
 *   headlines: {players: string, occasion: string, outcome: string}[],
 *   boards: {box: string, background: string, targets: string}[],
 *   figures: [layer: number, svg: string][],
 *   choices: Choice[],
 * }} Shared
 * @typedef {[parent: number, text: string, seat: number, changes: number[], choices: number[],
 *   played: number, remarks?: string[], score?: number | null]} StoredStep
 *   `changes` are the figures that come or go since the parent's scene, and `played` is the
 *   step's place among the parent's choices.
 * @typedef {{parent: number, children: number[], text: string, seat: number, changes: number[],
 *   choices: Choice[], played: number, remarks: string[], score: number | null}} Step
 *   Step 0 is the start and the main line follows it. A step's first child continues its line.
 * @typedef {[depth: number, opensLine: number, number: string, first: number, count: number]} Row
 *   One turn in the list of moves.
 * @typedef {{errors: string[], board?: number, mainEnd: number, rows: Row[], steps: Step[],
 *   seats: [player: string, side: string, colour: string][]}} Game
 */

/** @type {Shared} */
export const shared = JSON.parse(part("shared").textContent ?? "");

const storedGames = document.querySelectorAll("script.game");

/** Only the game on show is parsed. @param {number} index @returns {Game} */
export function loadGame(index) {
  const stored = JSON.parse(storedGames[index].textContent ?? "");
  /** @type {StoredStep[]} */
  const storedSteps = stored.steps ?? [[0, "", 0, [], [], 0]];
  /** @type {Step[]} */
  const steps = storedSteps.map(([parent, text, seat, changes, choices, played, remarks, score]) => ({
    parent, text, seat, changes, played, children: [], remarks: remarks ?? [], score: score ?? null,
    choices: choices.map((number) => shared.choices[number]),
  }));
  steps.forEach((step, number) => number > 0 && steps[step.parent].children.push(number));
  return { mainEnd: 0, rows: [], seats: [], ...stored, steps };
}

/** The first step of the line that a step is in. @param {Game} game @param {number} step */
export function lineStart(game, step) {
  while (step > 0 && game.steps[game.steps[step].parent].children[0] === step) {
    step = game.steps[step].parent;
  }
  return step;
}
