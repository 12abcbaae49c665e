// Where the reader is, and the keys, buttons and links that move them.

import { offerCells, showBoard, showScene, watchBoard } from "./board.js";
import { lineStart, loadGame, shared } from "./data.js";
import { make, makeButton, part } from "./dom.js";
import { setUpGameList, showHeading } from "./games.js";
import { drawGraph, markGraph, stepOnGraph } from "./graph.js";
import { Guessing } from "./guess.js";
import { listMoves, markMove } from "./moves.js";

const autoplayPause = 900;

let gameIndex = -1;
let game = loadGame(0);
let current = 0;
let hasScores = false;
let autoplayTimer = 0;
let addressTimer = 0;
/** @type {Guessing | undefined} */
let guessing;

/** @param {number} index @param {number} step */
function openGame(index, step = 0) {
  if (index < 0 || index >= shared.headlines.length) return;
  if (index !== gameIndex) {
    gameIndex = index;
    game = loadGame(index);
    showHeading(index, game);
    showBoard(game);
    listMoves(game, go);
    hasScores = drawGraph(game);
    guessing &&= new Guessing();
  }
  go(step < game.steps.length ? step : 0);
}

/** @param {number | undefined} step */
function go(step) {
  if (step === undefined) return;
  current = step;
  showScene(game, step);
  showRemarks();
  part("moves").hidden = Boolean(guessing);
  part("graph").toggleAttribute("hidden", !hasScores || Boolean(guessing));
  markMove(step);
  markGraph(game, step);
  const address = `#game=${gameIndex + 1}&step=${step}`;
  part("link").setAttribute("href", address);
  part("link").textContent = "Link";
  // Browsers refuse a flood of history changes, which a held key would make.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address), 150);
}

function showRemarks() {
  const { text, seat, remarks, children } = game.steps[current];
  const lines = remarks.map((remark) => make("p", "", remark));
  if (current > 0) lines.unshift(make("strong", "", `${game.seats[seat][0]} · ${text}`));
  if (current === game.mainEnd) lines.push(...game.errors.map((error) => make("p", "error", error)));
  part("remarks").replaceChildren(...lines);
  if (guessing) {
    guessing.ask(game, current, forward);
    return;
  }
  offerCells([]);
  part("feedback").textContent = "";
  const forks = children.length > 1 ? children : [];
  part("options").replaceChildren(...forks.map((child, place) =>
    makeButton(`${place === 0 ? "Next" : "Or"} ${game.steps[child].text}`, () => go(child))));
}

function forward() {
  const next = game.steps[current].children[0];
  go(guessing && next !== undefined ? Guessing.nextQuestion(game, next) : next);
}

function back() {
  go(game.steps[current].parent);
}

/** The next alternative to this move, or else the first one to the move that follows. */
function enterSideLine() {
  const siblings = current > 0 ? game.steps[game.steps[current].parent].children : [];
  go(siblings[siblings.indexOf(current) + 1] ?? game.steps[current].children[1]);
}

function leaveSideLine() {
  const first = lineStart(game, current);
  if (first > 0) go(game.steps[game.steps[first].parent].children[0]);
}

function goToEnd() {
  let step = current;
  while (game.steps[step].children.length > 0) step = game.steps[step].children[0];
  go(step);
}

function toggleAutoplay() {
  clearInterval(autoplayTimer);
  autoplayTimer = autoplayTimer ? 0 : setInterval(() => {
    forward();
    if (game.steps[current].children.length === 0) toggleAutoplay();
  }, autoplayPause);
  part("autoplay").setAttribute("aria-pressed", String(autoplayTimer !== 0));
  part("autoplay").textContent = autoplayTimer ? "Pause" : "Play";
}

function toggleGuessing() {
  if (autoplayTimer) toggleAutoplay();
  guessing = guessing ? undefined : new Guessing();
  document.body.classList.toggle("guessing", Boolean(guessing));
  part("guess").setAttribute("aria-pressed", String(Boolean(guessing)));
  go(guessing ? Guessing.nextQuestion(game, current) : current);
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  /** @param {string} name */
  const whole = (name) => Math.max(0, parseInt(wanted.get(name) ?? "", 10) || 0);
  openGame(Math.min(Math.max(whole("game"), 1), shared.headlines.length) - 1, whole("step"));
}

/** @type {Record<string, () => void>} */
const buttonActions = {
  first: () => go(0), back, forward, last: goToEnd,
  autoplay: toggleAutoplay, guess: toggleGuessing, theme: toggleTheme,
};

/** @type {Record<string, () => void>} */
const keyActions = {
  ArrowLeft: back, ArrowRight: forward, ArrowDown: enterSideLine, ArrowUp: leaveSideLine,
  Home: () => go(0), End: goToEnd, " ": toggleAutoplay, g: toggleGuessing, t: toggleTheme,
  n: () => openGame(gameIndex + 1), p: () => openGame(gameIndex - 1),
};

for (const [id, act] of Object.entries(buttonActions)) part(id).addEventListener("click", act);
document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement;
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (isTyping || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!Object.hasOwn(keyActions, event.key)) return;
  event.preventDefault();
  keyActions[event.key]();
});
part("graph").addEventListener("click", (event) => go(stepOnGraph(game, event.clientX)));
part("link").addEventListener("click", () => {
  // Without leave to use the clipboard, the address bar still has the link.
  const address = /** @type {HTMLAnchorElement} */ (part("link")).href;
  navigator.clipboard?.writeText(address).then(() => (part("link").textContent = "Copied"), () => {});
});
watchBoard((cell) => guessing?.tap(cell), (direction) => (direction > 0 ? forward() : back()));
addEventListener("hashchange", followAddress);
if (matchMedia("(prefers-color-scheme: dark)").matches) toggleTheme();
setUpGameList();
followAddress();
