// Guess the move: the score so far, and what is said of a guess. The core judges each guess.

import { ask } from "../core/client";
import type { Choice, GameAtStep } from "../core/requests";
import { type Game, answerTo, questionFrom, sceneAt } from "../library/tree";
import { type Feedback, update } from "../state/store";
import { t } from "../text";
import { type Study, current, setStudy } from "./session";

/** Returns the position on the board, which is after any pending moves of a guess. */
export function shownPosition({ text, step, guessing }: Study): GameAtStep {
  const moves = guessing?.pending.join(" ");
  return moves ? ask("try", { text, step, moves }) : { text, step };
}

function settle(isRight: boolean, next: number, feedback: Feedback): void {
  const { game, step, guessing } = current();
  const answer = game.isPuzzle && next !== step ? answerTo(game, step) : undefined;
  const reason = answer === undefined ? "" : game.steps[answer].comments.join(" ");
  setStudy({
    step: next,
    guessing: { answers: { [step]: isRight, ...guessing?.answers }, pending: [] },
  });
  update({ feedback: { ...feedback, text: `${feedback.text} ${reason}`.trim() } });
}

/** Says whether one of the game's variations praises the action. */
function isRecommended(game: Game, step: number, action: string): boolean {
  return game.steps[step].children.some((child) => {
    const { isBetter, sign, fault } = game.steps[child];
    return (
      (isBetter || ["!", "!!"].includes(sign)) && !fault && sceneAt(game, child).action === action
    );
  });
}

export function guess({ text: action, label: move }: Choice): void {
  const { game, text, step, guessing } = current();
  const pending = [...(guessing?.pending ?? []), action];
  const verdict = ask("judge", { text, step, moves: pending.join(" ") });
  if (verdict.step !== null) {
    settle(true, questionFrom(game, verdict.step), {
      text: t("Yes, {move}.", { move }),
      tone: "right",
    });
  } else if (verdict.canTranspose && guessing && game.faults.length === 0) {
    setStudy({ guessing: { ...guessing, pending } });
    update({ feedback: { text: t("{move} can be part of it. Go on.", { move }) } });
  } else if (pending.length === 1 && isRecommended(game, step, action)) {
    update({
      feedback: { text: t("{move} is a good move, but another was played. Try again.", { move }) },
    });
  } else {
    const text = t("Not {move}. Try again, or step forward to see the move.", { move });
    settle(false, step, { text, tone: "wrong" });
  }
}

export function giveUpQuestion(): void {
  const { game, step } = current();
  const next = answerTo(game, step);
  if (next === undefined) return;
  const move = sceneAt(game, next).label ?? "";
  settle(false, questionFrom(game, next), { text: t("The move was {move}.", { move }) });
}
