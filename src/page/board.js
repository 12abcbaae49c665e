// Shows scenes. The SVG comes from kavade's own drawing code and holds none of a record's text.

import { shared } from "./data.js";
import { part } from "./dom.js";

/** @param {import("./data.js").Game} game */
export function showBoard(game) {
  const board = game.board === undefined ? undefined : shared.boards[game.board];
  part("board").setAttribute("viewBox", board?.box ?? "0 0 10 1");
  part("background").innerHTML = board?.background ?? "";
  part("targets").innerHTML = board?.targets ?? "";
}

/** @param {import("./data.js").Game} game @param {number} step */
export function showScene(game, step) {
  /** @type {Set<number>} */
  const scene = new Set();
  for (let at = step; ; at = game.steps[at].parent) {
    for (const figure of game.steps[at].changes) {
      if (!scene.delete(figure)) scene.add(figure);
    }
    if (at === 0) break;
  }
  const figures = [...scene].map((number) => shared.figures[number]).sort((a, b) => a[0] - b[0]);
  part("figures").innerHTML = figures.map((figure) => figure[1]).join("");
  const label = step === 0 ? "The starting position" : `The board after ${game.steps[step].text}`;
  part("board").setAttribute("aria-label", label);
}

/** Outlines the cells that can be tapped. @param {number[]} cells */
export function offerCells(cells) {
  [...part("targets").children].forEach((target, cell) => {
    target.classList.toggle("offered", cells.includes(cell));
  });
}

/** @param {(cell: number) => void} tap @param {(direction: number) => void} swipe */
export function watchBoard(tap, swipe) {
  const leastSwipe = 40;
  let startX = 0;
  part("board").addEventListener("pointerdown", (event) => (startX = event.clientX));
  part("board").addEventListener("pointerup", (event) => {
    const cell = event.target instanceof Element ? event.target.getAttribute("data-cell") : null;
    if (Math.abs(event.clientX - startX) >= leastSwipe) swipe(Math.sign(startX - event.clientX));
    else if (cell !== null) tap(Number(cell));
  });
}
