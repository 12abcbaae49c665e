// Guess the move: which questions a game has, and the score so far. The core judges each guess.

import { ask } from "../core/client";
import type { Choice, GameAtStep } from "../core/requests";
import { Ask, FeedbackLine } from "../games/moves";
import { type Game, nextStep, openGame, recentCaptions, sceneAt } from "../games/tree";
import { type Feedback, update } from "../state/store";
import { t } from "../text";
import { Button } from "../ui/widgets";
import { type Study, changeGameBy, current, neighbour, setStudy, toggleGuessing } from "./session";

export interface Guessing {
  /** For each step that has been answered, whether that was at the first try. */
  answers: Record<number, boolean>;
  /** Moves in another order than the game's, which may yet come to the same position. */
  pending: string[];
}

/** Returns the step that was played next, or nothing at the end. */
function answerTo(game: Game, step: number): number | undefined {
  const next = nextStep(game, step);
  return next === undefined || game.steps[next].fault ? undefined : next;
}

/** A throw, a pass or a forced move is no question. */
export function isQuestion(game: Game, step: number): boolean {
  const next = answerTo(game, step);
  return next !== undefined && game.steps[next].isChoice;
}

/** Returns the nearest question in a direction. With none ahead, it returns the line's end. */
export function questionFrom(game: Game, step: number, direction = 1): number {
  while (!isQuestion(game, step)) {
    if (direction < 0 && step === 0) return questionFrom(game, 0);
    const next = direction > 0 ? answerTo(game, step) : game.steps[step].parent;
    if (next === undefined) break;
    step = next;
  }
  return step;
}

/** Returns the position on the board, which is after any pending moves of a guess. */
export function shownPosition({ text, step, guessing }: Study): GameAtStep {
  const moves = guessing?.pending.join(" ");
  return moves ? ask("try", { text, step, moves }) : { text, step };
}

function settle(isRight: boolean, next: number, feedback: Feedback): void {
  const { step, guessing } = current();
  setStudy({
    step: next,
    guessing: { answers: { [step]: isRight, ...guessing?.answers }, pending: [] },
  });
  update({ feedback });
}

/** Says whether one of the game's side lines praises the action. */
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

/** It shows no comment, since one may name the answer. */
export function GuessPanel({ study }: { study: Study }) {
  const game = openGame(study.text);
  const shown = shownPosition(study);
  const isOpen = isQuestion(game, study.step);
  const answers = Object.values(study.guessing?.answers ?? {});
  const score = { right: answers.filter(Boolean).length, all: answers.length };
  const question = game.isPuzzle ? t("What is best?") : t("What was played here?");
  return (
    <div id="now">
      <FeedbackLine />
      <p id="question">
        <strong>{isOpen ? question : t("That is the end.")}</strong>{" "}
        {answers.length > 0 && t("You have {right} of {all} at the first try.", score)}
      </p>
      <Ask
        game={game}
        scene={sceneAt(openGame(shown.text), shown.step)}
        onChoice={isOpen ? guess : undefined}
      >
        {!isOpen && <Button onPress={toggleGuessing}>{t("Show the moves")}</Button>}
        {!isOpen && neighbour(1) && (
          <Button class="primary" onPress={() => changeGameBy(1)}>
            {t("Next")}
          </Button>
        )}
      </Ask>
      <p id="remarks" class="soft">
        {recentCaptions(game, study.step)}
      </p>
    </div>
  );
}
