// The expected score along the main line: seat 1's in a game for two, otherwise each seat's.

import { makeShape, part } from "./dom.js";

/** Both run from 0 to 100. @param {import("./types.js").Game} game @param {number} step */
function graphX(game, step) {
  return 1 + (98 * step) / Math.max(game.mainEnd, 1);
}

/** @param {number} score */
function graphY(score) {
  return 5 + 90 * (1 - score);
}

/** @param {import("./types.js").Game} game */
export function drawGraph(game) {
  const forTwo = game.seats.length === 2;
  /** @type {number[][][]} */
  const curves = game.seats.map(() => []);
  const lapses = [];
  for (const [step, { score, loss, seat, sign }] of game.steps.slice(0, game.mainEnd + 1).entries()) {
    if (score === null) continue;
    const curve = curves[forTwo ? 0 : seat];
    // An analysis may not have scored the throw before a mistake, but the loss tells what it gave.
    if (loss && game.steps[step - 1]?.score === null) {
      curve.push([graphX(game, step - 1), graphY(forTwo && seat === 1 ? score - loss : score + loss)]);
    }
    curve.push([graphX(game, step), graphY(score)]);
    if (!sign.startsWith("?")) continue;
    lapses.push(makeShape("circle", { class: "lapse", cx: `${graphX(game, step)}%`, cy: `${graphY(score)}%`, r: sign === "??" ? 5.5 : 3.5 }));
  }
  const plot = makeShape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  plot.append(makeShape("path", { class: "even", d: "M0 50H100" }));
  curves.forEach((points, seat) => {
    if (points.length === 0) return;
    if (forTwo) plot.append(makeShape("path", { class: "area", d: `M${points[0][0]} 50 ${points.join(" ")}V50Z` }));
    const curve = plot.appendChild(makeShape("path", { class: "curve", d: `M${points.join(" ")}` }));
    if (!forTwo) curve.style.stroke = game.seats[seat].colour;
  });
  plot.append(makeShape("path", { class: "cursor" }));
  const labels = (forTwo ? game.seats.map(({ player }) => `${player} ahead`) : ["First", "Last"]).map((text, place) => {
    const label = makeShape("text", { x: 6, y: place === 0 ? "14%" : "94%" });
    label.textContent = text;
    return label;
  });
  part("graph").replaceChildren(plot, ...lapses, ...labels);
  part("graph-frame").hidden = curves.every((points) => points.length < 2);
}

/** @param {import("./types.js").Game} game @param {number} step */
export function markGraph(game, step) {
  part("graph").querySelector(".cursor")?.setAttribute("d", step <= game.mainEnd ? `M${graphX(game, step)} 0V100` : "M0 0");
}

/** The main-line step under a click. @param {import("./types.js").Game} game @param {number} x */
export function stepOnGraph(game, x) {
  const { left, width } = part("graph").getBoundingClientRect();
  return Math.min(Math.max(Math.round((game.mainEnd * (x - left)) / width), 0), game.mainEnd);
}
