// A game in progress: against the engine, between friends, or copied from a real board.

import { Thinker, ask } from "./asking.js";
import { offerChoices, showBoard, showScene } from "./board.js";
import { attempt, make, makeAnswer, makeButton, part, showDialog, showHeading, watchButtons } from "./dom.js";
import { subtitleOf } from "./games.js";
import { addGame, changeGame, library, shelf } from "./library.js";
import { listMoves, listSeats, markMove } from "./moves.js";
import { recentCaptions } from "./remarks.js";
import { recall, remember } from "./storage.js";
import { openText, sceneAt } from "./tree.js";

/** @typedef {{people: number[], strength?: number, isRecording: boolean}} Seating */

/** @type {{kept: import("./library.js").Kept, seating: Seating, game: import("./types.js").Game}} */
export let live;
/** @type {Thinker} */
let liveThinker;
let pauseTimer = 0;

/** The last game that was in progress here, if it is still there. */
export function lastLive() {
  const lastId = recall(`${shelf}live`);
  const kept = library.find(({ id }) => id === lastId);
  if (!kept) return undefined;
  const game = openText(kept.text);
  /** A game from elsewhere goes on between people. @type {Seating} */
  const seating = recall(`${shelf}seating:${kept.id}`) ?? { people: [...game.seats.keys()], isRecording: !/^\[Seed /m.test(kept.text) };
  return { kept, seating, game };
}

/** @param {string} text @param {Seating} seating */
export function beginLive(text, seating) {
  const { id } = addGame(text);
  remember(`${shelf}seating:${id}`, seating);
  remember(`${shelf}live`, id);
  location.replace("#live");
}

/** @param {import("./library.js").Kept} kept */
export function resumeLive(kept) {
  remember(`${shelf}live`, kept.id);
  location.hash = "#live";
}

/** @param {typeof live} last */
export function enterLive(last) {
  live = last;
  part("table").hidden = part("ask").hidden = false;
  part("options").replaceChildren();
  part("hint").hidden = part("last-cost").hidden = live.seating.isRecording;
  if (live.game.board) showBoard(live.game.board);
  listSeats(live.game);
  showLive();
}

export function leaveLive() {
  clearTimeout(pauseTimer);
  liveThinker.stop();
}

/** Each change is stored before it is shown. @param {string} request @param {...(string | number)} words */
function changeLive(request, ...words) {
  const { text } = ask(request, live.kept.text, live.game.mainEnd, ...words);
  leaveLive();
  changeGame(live.kept, text);
  live.game = openText(text);
  showLive();
}

function showLive() {
  const { game, kept } = live;
  const scene = sceneAt(game, game.mainEnd);
  const studyAt = (/** @type {number} */ step) => `#game=${library.indexOf(kept) + 1}&step=${step}`;
  showHeading(game.players, subtitleOf({ ...game, outcome: game.hasResult ? game.outcome : "" }));
  showScene(scene);
  listMoves(game, (step) => (location.hash = studyAt(step)));
  markMove(game.mainEnd);
  part("study-live").setAttribute("href", studyAt(game.mainEnd));
  part("remarks").replaceChildren(make("p", "", recentCaptions(game, game.mainEnd)), make("p", "soft", scene.note));
  part("feedback").textContent = scene.isRepeated && !game.hasResult ? "This position has occurred three times: End claims a draw." : "";
  part("status").textContent = game.hasResult && scene.choices.length > 0 ? `The game is over: ${game.outcome}` : scene.status;
  for (const id of ["end", "hint"]) part(id).toggleAttribute("disabled", game.hasResult);
  offerChoices();
  if (!game.hasResult) return awaitAction(scene);
  const again = live.seating.isRecording ? "#record" : "#play";
  part("choices").append(makeButton("Study it", () => (location.hash = studyAt(0)), "primary"), makeButton("New game", () => (location.hash = again)));
}

/** @param {import("./types.js").Scene} scene */
function awaitAction(scene) {
  const { game, seating } = live;
  const isPerson = seating.people.includes(scene.seat);
  const next = ask("next", game.text, game.mainEnd, seating.people.join(""), String(seating.isRecording));
  /** So that each action can be seen. @param {() => unknown} act */
  const afterPause = (act) => (pauseTimer = setTimeout(() => attempt(act), 500));
  if (next === "repetition") {
    changeLive("draw");
  } else if (next === "pass") {
    if (seating.isRecording) changeLive("play", "pass");
    else afterPause(() => changeLive("play", "pass"));
  } else if (next === "throw") {
    if (isPerson) part("choices").append(makeButton("Throw the shells", () => changeLive("play", ""), "primary throw"));
    else afterPause(() => changeLive("play", ""));
  } else if (next === "person") {
    offerChoices({ text: game.text, step: game.mainEnd, scene, choose: ({ text }) => changeLive("play", text) });
  } else {
    const seed = Math.floor(1e9 * Math.random());
    afterPause(async () => changeLive("play", await liveThinker.think(["choose", game.text, game.mainEnd, seating.strength ?? 0, seed])));
  }
}

/** @param {string} request */
async function adviseLive(request) {
  const { game, seating } = live;
  const { seat, choices } = sceneAt(game, game.mainEnd);
  // The engine may be thinking about its own move.
  if (!game.hasResult && (!seating.people.includes(seat) || choices[0]?.kind === "pass")) throw new Error("wait for your turn");
  part("feedback").textContent = "Thinking…";
  part("feedback").textContent = await liveThinker.think([request, game.text, game.mainEnd, seating.people.join("")]);
}

function offerEndings() {
  const { game, seating } = live;
  const { isRepeated, playing } = sceneAt(game, game.mainEnd);
  const givesUp = game.seats.length > 2 ? "leaves, and the others play on" : "resigns";
  const draw = isRepeated ? "A draw by repetition" : "A draw by agreement";
  showDialog("End the game",
    ...seating.people.filter((seat) => playing.includes(seat))
      .map((seat) => makeAnswer(`${game.seats[seat].player} ${givesUp}`, () => changeLive("resign", seat))),
    ...seating.strength === undefined ? [makeAnswer(draw, () => changeLive("draw"))] : []);
}

export function setUpLive() {
  liveThinker = new Thinker();
  watchButtons({
    undo: () => changeLive("undo", live.seating.people.join("")),
    hint: () => adviseLive("hint"), "last-cost": () => adviseLive("cost"), end: offerEndings,
  });
}
