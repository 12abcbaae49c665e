// The tree of moves, with its comments and side lines.

import { make, makeButton, markCurrent, part } from "./dom.js";

/** @type {HTMLElement[]} */
let moveButtons = [];

/** @param {import("./data.js").Game} game @param {(step: number) => void} go */
export function listMoves(game, go) {
  const lines = [make("div", "")];
  moveButtons = [];
  /** @param {HTMLElement} line @param {number} step */
  const addComments = (line, step) => {
    const { remarks, score } = game.steps[step];
    // The last remark of a scored move is its figures, which the graph shows.
    for (const remark of score === null ? remarks : remarks.slice(0, -1)) {
      line.append(make("p", "comment", remark));
    }
  };
  addComments(lines[0], 0);
  for (const [depth, opensLine, number, first, count] of game.rows) {
    if (depth > 0 && opensLine) {
      lines[depth] = lines[depth - 1].appendChild(make("div", "side-line"));
    }
    const turn = lines[depth].appendChild(make("span", "turn"));
    turn.append(make("span", "number", number));
    for (let step = first; step < first + count; step++) {
      const { text } = game.steps[step];
      const button = turn.appendChild(makeButton(text, () => go(step)));
      button.classList.toggle("throw", text.includes(":"));
      button.classList.toggle("poor", /[^!]\?/.test(text));
      moveButtons[step] = button;
      addComments(lines[depth], step);
    }
  }
  for (const error of game.errors) lines[0].append(make("p", "error", error));
  part("moves").replaceChildren(lines[0]);
}

/** @param {number} step */
export function markMove(step) {
  markCurrent(part("moves"), moveButtons[step]);
}
