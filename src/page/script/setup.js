// Choosing a new game, to play or to record.

import { ask } from "./asking.js";
import { makePicture } from "./board.js";
import { field, make, part, sentence, showDialog, showHeading } from "./dom.js";
import { beginLive } from "./live.js";
import { openText, sceneAt } from "./tree.js";

/** @type {import("./types.js").Kind} */
let chosenKind;
let isRecording = false;

/** @returns {import("./types.js").Kind[]} */
export function allKinds() {
  return ask("catalogue");
}

/** @param {string} id */
export function showRulesOf(id) {
  for (const { name, rules } of allKinds().filter((kind) => kind.id === id)) {
    showDialog(name, make("ul", "", ...rules.map((rule) => make("li", "", rule))));
  }
}

/** "2026-12-25", by the device's own clock. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** @param {string} id @param {string} rules */
function emptyGame(id, rules) {
  return openText(ask("begin", id, rules, "", "").text);
}

function chosenRules() {
  return chosenKind.options.map(({ name }) => `${name}=${field(`option-${name}`).value}`).join(" ");
}

/** @param {import("./types.js").Kind} kind */
function makeKindCard(kind) {
  const radio = Object.assign(make("input", ""), { type: "radio", name: "kind", value: kind.id });
  radio.addEventListener("input", () => chooseKind(kind));
  const game = emptyGame(kind.id, "");
  const picture = makePicture(/** @type {import("./types.js").Board} */ (game.board), sceneAt(game, 0));
  picture.setAttribute("aria-hidden", "true");
  return make("label", "card", picture, make("strong", "", kind.name), make("span", "", kind.summary), radio);
}

/** @param {import("./types.js").Kind} kind */
function chooseKind(kind) {
  chosenKind = kind;
  for (const id of ["main-options", "other-options"]) part(id).replaceChildren();
  for (const { name, meaning, values, usual } of kind.options) {
    const list = make("select", "", ...values.map((value) => new Option(value, value, value === usual, value === usual)));
    list.id = `option-${name}`;
    part(name === "players" ? "main-options" : "other-options").append(make("label", "", meaning, list));
  }
  part("setup-rules").replaceChildren(...kind.rules.map((rule) => make("li", "", rule)));
}

/** The strength of the engine, or nothing if only people play. */
function chosenStrength() {
  return isRecording || field("opponent").value === "" ? undefined : Number(field("opponent").value);
}

function showSeatFields() {
  let fault = "";
  try {
    const sides = emptyGame(chosenKind.id, chosenRules()).seats.map(({ side }) => side);
    const seat = Math.min(Number(field("seat").value), sides.length - 1);
    part("seat").replaceChildren(...sides.map((side, at) => new Option(side, String(at), at === seat, at === seat)));
    const typed = [...part("names").querySelectorAll("input")].map(({ value }) => value);
    const labels = chosenStrength() === undefined ? sides.map((side) => `Name for ${side}`) : ["Your name"];
    part("names").replaceChildren(...labels.map((label, at) => make("label", "", label, Object.assign(make("input", ""), { value: typed[at] ?? "" }))));
  } catch (error) {
    fault = sentence(error instanceof Error ? error.message : "");
  }
  part("seat-field").hidden = chosenStrength() === undefined;
  part("setup-fault").textContent = fault;
  part("begin").toggleAttribute("disabled", fault !== "");
}

function beginChosenGame() {
  const strength = chosenStrength();
  const typed = [...part("names").querySelectorAll("input")].map(({ value }) => value);
  const seats = [...part("seat").children].map((_, seat) => seat);
  const people = strength === undefined ? seats : [Number(field("seat").value)];
  const level = part("opponent").querySelector(":checked")?.textContent?.split(": ")[1];
  const engineName = (/** @type {number} */ seat) => `Kavade ${level}${seats.length > 2 ? ` ${seat + 1}` : ""}`;
  const names = seats.map((seat) => (people.includes(seat) ? typed[people.indexOf(seat)] : engineName(seat)));
  const seed = isRecording ? "" : crypto.getRandomValues(new Uint32Array(1))[0];
  beginLive(ask("begin", chosenKind.id, chosenRules(), today(), seed, ...names).text, { people, strength, isRecording });
}

/** @param {boolean} records */
export function enterSetup(records) {
  isRecording = records;
  showHeading(records ? "Record a game" : "Play a game");
  part("opponent-fields").hidden = records;
  if (!chosenKind) {
    part("kinds").append(...allKinds().map(makeKindCard));
    part("kinds").querySelector("input")?.click();
  }
  showSeatFields();
}

export function setUpSetup() {
  part("setup-form").addEventListener("change", ({ target }) => part("names").contains(/** @type {Node} */ (target)) || showSeatFields());
  part("setup-form").addEventListener("submit", (event) => {
    event.preventDefault();
    beginChosenGame();
  });
}
