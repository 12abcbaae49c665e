// What is said of the step on show.

import { make, makeButton, part, sentence } from "./dom.js";
import { sceneAt, siblingsOf } from "./tree.js";

/** @typedef {import("./types.js").Game} Game */

/** The last few actions in words, back to a move by someone else. @param {Game} game @param {number} step */
export function recentCaptions(game, step) {
  const most = 5;
  const captions = [];
  for (let at = step; at > 0 && captions.length < most; at = game.steps[at].parent) {
    captions.unshift(sceneAt(game, at).caption ?? "");
    if (game.steps[at].seat !== game.steps[step].seat && !game.steps[at].isThrow) break;
  }
  return captions.join(" ");
}

/** @param {Game} game @param {number} step @param {import("./types.js").Scene} [scene] */
export function showRemarks(game, step, scene) {
  const { fault, sign, comments } = game.steps[step];
  const lines = [];
  if (fault) {
    lines.push(make("strong", "error", `${fault.typed} cannot be played here.`), make("p", "error", sentence(fault.message)));
  } else {
    if (scene?.caption) lines.push(make("strong", "", scene.caption, " ", make("span", sign.startsWith("?") ? "poor" : "", sign)));
    lines.push(...comments.map((comment) => make("p", "", comment)), make("p", "soft", scene?.engine ?? ""));
  }
  if (step === game.mainEnd && (game.hasResult || game.outcome.startsWith("ruled"))) {
    lines.push(make("p", "", `Result: ${game.outcome}.${step === 0 ? " No moves were recorded." : ""}`));
  }
  // An error in a tag or in the result has no move to stand at.
  for (const { message, after, instead } of step === 0 || step === game.mainEnd ? game.faults : []) {
    if ((after ?? instead) === undefined) lines.push(make("p", "error", sentence(message)));
  }
  part("remarks").replaceChildren(...lines);
}

/** The other actions that the game has in place of this one. @param {Game} game @param {number} step @param {(step: number) => void} go */
export function showAlternatives(game, step, go) {
  const siblings = siblingsOf(game, step);
  part("options").replaceChildren(...siblings.filter((other) => other !== step).map((other) => {
    const { isBetter, fault, text, isThrow } = game.steps[other];
    const label = fault ? text : `${isThrow ? "a throw of " : ""}${sceneAt(game, other).label}`;
    const word = isBetter ? "Better" : other === siblings[0] ? "Main line" : "Or";
    return makeButton(`${word}: ${label}`, () => go(other), isBetter ? "primary" : "");
  }));
}
