// Guess the move: which questions a game has, and the score so far.

import { sceneAt } from "./tree.js";

export class Guessing {
  /** For each step that has been answered, whether it was at the first try. @type {Map<number, boolean>} */
  answers = new Map();
  /** What has just happened, to be said with the next question. */
  news = "";
  quietUntil = 0;

  /** @param {import("./types.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  /** The step that was played, or nothing at the end. @param {number} step */
  answerTo(step) {
    const next = this.game.steps[step].children.at(0);
    return next === undefined || this.game.steps[next].fault ? undefined : next;
  }

  /** A throw, a pass or a forced move is no question. @param {number} step */
  isQuestion(step) {
    const next = this.answerTo(step);
    return next !== undefined && !this.game.steps[next].isThrow && sceneAt(this.game, step).choices.length > 1;
  }

  /** @param {number} step @param {number} [direction] */
  questionFrom(step, direction = 1) {
    for (let at = /** @type {number | undefined} */ (step); at !== undefined;) {
      if (this.isQuestion((step = at))) return step;
      at = direction > 0 ? this.answerTo(at) : at > 0 ? this.game.steps[at].parent : undefined;
    }
    return direction > 0 ? step : undefined;
  }

  /**
   * Returns the step to show next. With no choice, the reader gives the question up.
   * @param {number} step @param {import("./types.js").Choice} [choice]
   */
  answer(step, choice) {
    const doubleTap = 450;
    const next = this.answerTo(step);
    if (next === undefined || (choice && performance.now() < this.quietUntil)) return undefined;
    const { action, label } = sceneAt(this.game, next);
    const isRight = choice?.text === action;
    if (!this.answers.has(step)) this.answers.set(step, isRight);
    if (choice && !isRight) {
      this.news = `Not ${choice.label}. Try again, or step forward to see the move.`;
      return step;
    }
    this.news = choice ? `Yes, ${label}.` : `The move was ${label}.`;
    this.quietUntil = performance.now() + (choice ? doubleTap : 0);
    return this.questionFrom(next);
  }

  /** @param {number} step */
  prompt(step) {
    const right = [...this.answers.values()].filter(Boolean).length;
    const question = this.game.isPuzzle ? "What is best?" : "What was played here?";
    const parts = [this.news, this.answers.size > 0 ? `${right} of ${this.answers.size} at the first try.` : "",
      this.answerTo(step) === undefined ? "That is the end." : question];
    this.news = "";
    return parts.filter(Boolean).join(" ");
  }
}
