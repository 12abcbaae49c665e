// The list of moves, with its comments, side lines and faults; and who plays which side.

import { make, makeButton, markCurrent, part } from "./dom.js";

/** @type {HTMLElement[]} */
let moveButtons = [];

/** @param {import("./types.js").Game} game @param {(step: number) => void} go */
export function listMoves(game, go) {
  const lines = [make("div", "")];
  moveButtons = [];
  /** @param {number} step */
  const buttonFor = (step) => {
    const { text, isThrow, sign, fault } = game.steps[step];
    const kind = fault ? "error" : sign.startsWith("?") ? "poor" : "";
    return (moveButtons[step] = makeButton(text, () => go(step), `${kind} ${isThrow ? "throw" : ""}`.trim()));
  };
  /** @param {HTMLElement} line @param {number} step */
  const addNotes = (line, step) => {
    const { comments, children, parent } = game.steps[step];
    line.append(...comments.map((comment) => make("p", "comment", comment)));
    for (const other of [...children, ...(step > 0 ? game.steps[parent].children : [])]) {
      const { fault } = game.steps[other];
      if (!fault || (fault.after ?? fault.instead) !== step) continue;
      const holder = fault.after === undefined ? line.appendChild(make("div", "side-line")) : line;
      holder.append(buttonFor(other), make("p", "error", fault.message));
    }
  };
  addNotes(lines[0], 0);
  for (const { depth, opensLine, number, first, end } of game.rows) {
    if (depth > 0 && opensLine) lines[depth] = lines[depth - 1].appendChild(make("div", "side-line"));
    const turn = lines[depth].appendChild(make("span", "turn", make("span", "number", number)));
    for (let step = first; step < end; step++) {
      turn.append(buttonFor(step));
      addNotes(lines[depth], step);
    }
  }
  part("moves").replaceChildren(lines[0]);
  part("moves").hidden = game.steps.length === 1;
}

/** @param {number} step */
export function markMove(step) {
  markCurrent(part("moves"), moveButtons[step]);
}

/** @param {import("./types.js").Game} game */
export function listSeats(game) {
  part("seats").replaceChildren(...game.seats.map(({ player, side, colour }) => {
    const swatch = make("span", "swatch");
    swatch.style.background = colour;
    return make("li", "", swatch, player === side ? side : `${side}: ${player}`);
  }));
}
