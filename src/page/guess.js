// Guess the move: the reader picks one of the ready-made legal moves, by button or on the board.

import { offerCells } from "./board.js";
import { makeButton, part } from "./dom.js";

export class Guessing {
  asked = 0;
  right = 0;
  /** @type {import("./data.js").Choice[]} */
  choices = [];
  answer = "";
  /** @type {number | undefined} */
  chosenCell;
  missed = false;
  advance = () => {};

  /**
   * Goes past throws, passes and forced moves.
   * @param {import("./data.js").Game} game @param {number} step
   */
  static nextQuestion(game, step) {
    while (game.steps[step].choices.length < 2 && game.steps[step].children.length > 0) {
      step = game.steps[step].children[0];
    }
    return step;
  }

  /** @param {import("./data.js").Game} game @param {number} step @param {() => void} advance */
  ask(game, step, advance) {
    const { children, choices } = game.steps[step];
    const isOpen = children.length > 0 && choices.length > 1;
    this.choices = isOpen ? choices : [];
    this.answer = isOpen ? choices[game.steps[children[0]].played][0] : "";
    this.chosenCell = undefined;
    this.missed = false;
    this.advance = advance;
    const buttons = this.choices.map(([text]) => makeButton(text, () => this.guess(text)));
    part("options").replaceChildren(...buttons);
    offerCells(this.choices.map(([, from]) => from));
    const score = this.asked > 0 ? `${this.right} of ${this.asked} at the first try. ` : "";
    const prompt = children.length === 0 ? "That is the end." : "Step forward to go on.";
    part("feedback").textContent = score + (isOpen ? "What was played here?" : prompt);
  }

  /** @param {string} text */
  guess(text) {
    if (!this.missed) this.asked++;
    if (text !== this.answer) {
      this.missed = true;
      part("feedback").textContent = `Not ${text}. Try again, or step forward to see the move.`;
      return;
    }
    if (!this.missed) this.right++;
    this.advance();
    part("feedback").prepend(`Yes, ${text}. `);
  }

  /** A first tap names the piece, unless it can only be where one move lands. @param {number} cell */
  tap(cell) {
    const leaving = this.choices.filter(([, from]) => from === cell);
    const landing = this.choices.filter(([, , to]) => to === cell);
    const chosen = landing.find(([, from]) => from === this.chosenCell);
    const move = chosen ?? (leaving.length === 0 && landing.length === 1 ? landing[0] : undefined);
    this.chosenCell = !move && leaving.length > 0 ? cell : undefined;
    const pieces = this.choices.map(([, from]) => from);
    offerCells(this.chosenCell === undefined ? pieces : leaving.map(([, , to]) => to));
    if (move) this.guess(move[0]);
    else if (leaving.length === 0 && landing.length > 1) {
      const buttons = landing.map(([text]) => makeButton(text, () => this.guess(text)));
      part("feedback").replaceChildren("Which piece? ", ...buttons);
    }
  }
}
