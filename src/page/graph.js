// The expected score along the main line: seat 1's in a game for two, otherwise each seat's.

import { part } from "./dom.js";

const graphWidth = 400;
const graphHeight = 80;

/** @param {import("./data.js").Game} game @param {number} step */
function graphX(game, step) {
  return (graphWidth * step) / Math.max(game.mainEnd, 1);
}

/** Returns whether the game has any scores. @param {import("./data.js").Game} game */
export function drawGraph(game) {
  const forTwo = game.seats.length === 2;
  /** @type {[number, number][][]} */
  const curves = game.seats.map(() => []);
  game.steps.slice(0, game.mainEnd + 1).forEach(({ score, seat }, step) => {
    if (score === null) return;
    curves[forTwo ? 0 : seat].push([graphX(game, step), 2 + (graphHeight - 4) * (1 - score)]);
  });
  const middle = graphHeight / 2;
  let svg = `<path class="even" d="M0 ${middle}H${graphWidth}"/>`;
  curves.forEach((points, seat) => {
    if (points.length === 0) return;
    const path = points.join(" ");
    if (forTwo) svg += `<path class="area" d="M${points[0][0]} ${middle} ${path}V${middle}Z"/>`;
    const colour = forTwo ? "" : `style="stroke: ${game.seats[seat][2]}"`;
    svg += `<path class="curve" ${colour} d="M${path}"/>`;
  });
  part("graph").innerHTML = `${svg}<path class="cursor"/>`;
  return curves.some((points) => points.length > 0);
}

/** @param {import("./data.js").Game} game @param {number} step */
export function markGraph(game, step) {
  const line = step <= game.mainEnd ? `M${graphX(game, step)} 0V${graphHeight}` : "M0 0";
  part("graph").querySelector(".cursor")?.setAttribute("d", line);
}

/** The main-line step under a click. @param {import("./data.js").Game} game @param {number} x */
export function stepOnGraph(game, x) {
  const { left, width } = part("graph").getBoundingClientRect();
  return Math.round((game.mainEnd * (x - left)) / width);
}
