// Shows a board, and turns taps into moves. The drawing is the core's, and holds no user's text.

import { ask } from "./asking.js";
import { attempt, makeButton, makeShape, part, sentence } from "./dom.js";

/**
 * @typedef {import("./types.js").Choice} Choice
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {{cell: number, piece?: string}} Spot A cell, or one piece of the stack on it.
 * @typedef {{text: string, step: number, scene: Scene, choose: (choice: Choice) => unknown}} Question
 */

/** @type {import("./types.js").Board | undefined} */
let shownBoard;
/** @type {Question | undefined} */
let question;
/** @type {Spot | undefined} */
let chosenSpot;

/** @param {import("./types.js").Box} box @param {Record<string, string | number>} attributes */
export function makeBox([x, y, width, height], attributes) {
  return makeShape("rect", { x, y, width, height, rx: 5, ...attributes });
}

/** A board by itself. @param {import("./types.js").Board} board @param {Scene} scene */
export function makePicture(board, scene) {
  const picture = makeShape("svg", { viewBox: `0 0 ${board.width} ${board.height}`, role: "img", "aria-label": scene.status });
  picture.innerHTML = board.background + scene.figures;
  return picture;
}

/** @param {import("./types.js").Board} board */
export function showBoard(board) {
  if (board.background !== shownBoard?.background) part("background").innerHTML = board.background;
  shownBoard = board;
  part("board").setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
  fitBoard();
}

/** Rather than shrink past what a finger can hit, a long board scrolls. */
function fitBoard() {
  const leastCell = 36;
  const least = leastCell * (shownBoard?.columns ?? 0);
  const isWide = least > Math.max(part("board-frame").clientWidth, 10 * leastCell);
  part("board-frame").classList.toggle("wide", isWide);
  part("board").style.minWidth = isWide ? `${least * 1.1}px` : "";
}

/** @param {Scene} scene */
export function showScene(scene) {
  part("figures").innerHTML = scene.figures;
  part("board").setAttribute("aria-label", `The board. ${scene.caption ?? ""} ${scene.status}.`);
  part("targets").replaceChildren(
    ...(shownBoard?.cells ?? []).map(({ name, box }, cell) => makeBox(box, { "data-cell": cell, "data-name": name })),
    ...scene.tiers.map(({ cell, piece, box }) => makeBox(box, { "data-cell": cell, "data-piece": piece })));
  bringIntoView(scene.focus);
}

/** @param {number} cell */
function bringIntoView(cell) {
  const frame = part("board-frame");
  if (!frame.classList.contains("wide")) return;
  const [inner, outer] = [part("targets").children[cell], frame].map((element) => element.getBoundingClientRect());
  frame.scrollBy(inner.left - outer.left - outer.width / 2, inner.top - outer.top - outer.height / 2);
}

/** Offers the scene's legal actions, on the board and as buttons. @param {Question} [asked] */
export function offerChoices(asked) {
  const hadFocus = part("choices").contains(document.activeElement);
  question = asked;
  part("choices").replaceChildren(...(asked?.scene.choices ?? []).map(makeChoice));
  // The next Tab then reaches the new choices, and a held key cannot make one.
  if (hadFocus) part("now").focus({ preventScroll: true });
  chooseSpot(undefined);
}

/** @param {Choice} choice */
function makeChoice(choice) {
  const button = makeButton(choice.label, () => question?.choose(choice), choice.kind);
  button.dataset.action = choice.text;
  if (choice.kind === "throw") button.setAttribute("aria-label", `Throw ${choice.label}`);
  return button;
}

/** @param {Spot} spot */
function movesFrom({ cell, piece }) {
  return (question?.scene.choices ?? []).filter((choice) => choice.from === cell && (piece ?? choice.piece) === choice.piece);
}

/** @param {Element} target @returns {Spot} */
function spotOf(target) {
  return { cell: Number(target.getAttribute("data-cell")), piece: target.getAttribute("data-piece") ?? undefined };
}

/** @param {Spot | undefined} spot */
function chooseSpot(spot) {
  chosenSpot = spot;
  const reach = spot ? movesFrom(spot).map(({ to }) => to) : [];
  const isStack = (/** @type {number} */ cell) => question?.scene.tiers.some((tier) => tier.cell === cell);
  for (const target of part("targets").children) {
    const { cell, piece } = spotOf(target);
    target.classList.toggle("chosen", cell === spot?.cell && piece === spot.piece);
    target.classList.toggle("offered", !piece && reach.includes(cell));
    target.classList.toggle("movable", !spot && Boolean(piece || !isStack(cell)) && movesFrom({ cell, piece }).length > 0);
  }
  if (reach[0] !== undefined) bringIntoView(reach[0]);
}

/** A first tap names the piece, unless it can only be where a move lands. @param {Spot} spot */
function tapSpot(spot) {
  if (!question) return;
  const { scene, text, step, choose } = question;
  const canMove = movesFrom(spot).length > 0;
  const landing = (chosenSpot ? movesFrom(chosenSpot) : canMove ? [] : scene.choices).filter(({ to }) => to === spot.cell);
  // A piece that comes from the hand needs no choosing.
  const hand = scene.choices.find(({ from }) => from !== undefined && !shownBoard?.cells[from].name)?.from;
  const origin = chosenSpot ?? (hand === undefined ? undefined : { cell: hand });
  part("feedback").replaceChildren();
  if (landing.length === 1) return choose(landing[0]);
  if (landing.length > 1) return part("feedback").replaceChildren("Which one? ", ...landing.map(makeChoice));
  if (spot.cell === chosenSpot?.cell && spot.piece === chosenSpot.piece) return chooseSpot(undefined);
  if (canMove || (!origin && scene.occupied.includes(spot.cell))) return chooseSpot(spot);
  const from = origin ?? spot;
  const piece = from.piece ?? scene.tiers.findLast(({ cell }) => cell === from.cell)?.piece ?? "";
  part("feedback").textContent = origin ? sentence(ask("explain", text, step, from.cell, spot.cell, piece))
    : `${scene.status}. ${scene.choices[0]?.kind === "move" ? "Tap a piece, and then where it goes." : ""}`;
  chooseSpot(undefined);
}

/** @param {(direction: number) => void} swipe */
export function watchBoard(swipe) {
  const leastSwipe = 40;
  let startX = 0;
  let wasSwipe = false;
  part("board").addEventListener("pointerdown", (event) => (startX = event.clientX));
  part("board").addEventListener("pointerup", (event) => {
    wasSwipe = Math.abs(event.clientX - startX) >= leastSwipe;
    if (wasSwipe) swipe(Math.sign(startX - event.clientX));
  });
  part("board").addEventListener("click", ({ target }) => {
    if (!wasSwipe && target instanceof Element && target.hasAttribute("data-cell")) attempt(() => tapSpot(spotOf(target)));
  });
  addEventListener("resize", fitBoard);
}
