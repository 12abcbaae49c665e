// The ways to move about in the game that is being studied, and from one game to the next.

import { type ListedGame, addressOfGame, allGames } from "../library/games";
import { isQuestion, lineEnd, lineStart, nextStep, outerStep, questionFrom } from "../library/tree";
import { siblingsOf } from "../library/tree";
import { go } from "../state/navigation";
import { giveUpQuestion } from "./guessing";
import { current, dropTriedLine, goToStep, setStudy, writeAddress } from "./session";

export function backToTheGame(): void {
  dropTriedLine();
  const { game } = current();
  let { step } = current();
  while (lineStart(game, step) > 0) step = outerStep(game, step);
  goToStep(step);
}

export function stepBy(direction: number): void {
  const { game, step, guessing } = current();
  const { parent } = game.steps[step];
  if (!guessing) return goToStep(direction > 0 ? nextStep(game, step) : parent);
  if (direction > 0) return giveUpQuestion();
  goToStep(guessing.pending.length > 0 ? step : questionFrom(game, parent, -1));
}

export function goToStart(): void {
  const { game, guessing } = current();
  goToStep(guessing ? questionFrom(game, 0) : 0);
}

export function goToEnd(): void {
  const { game, step, guessing } = current();
  if (!guessing) return goToStep(lineEnd(game, step));
  // Each answer that the end would show counts as missed.
  while (isQuestion(game, questionFrom(game, current().step))) giveUpQuestion();
}

/** Goes to the next alternative to this move, or else to the first one to the move that follows. */
function enterVariation(): void {
  const { game, step, guessing } = current();
  const siblings = siblingsOf(game, step);
  const below = game.steps[step].children.find((child) => game.steps[child].opensLine);
  if (!guessing) goToStep(siblings[siblings.indexOf(step) + 1] ?? below);
}

function leaveVariation(): void {
  const { game, step, guessing } = current();
  if (!guessing) goToStep(outerStep(game, step));
}

export function toggleGuessing(): void {
  dropTriedLine();
  const { game, step, guessing } = current();
  if (!game.board) return;
  const calm = { isPlaying: false, isExploring: false, pen: undefined };
  setStudy({ ...calm, guessing: guessing ? undefined : { answers: {}, pending: [] } });
  goToStep(guessing ? step : questionFrom(game, step));
  // Left on its button, the focus would let Space show all the moves.
  if (!guessing) document.getElementById("ask")?.focus({ preventScroll: true });
}

export function toggleAutoplay(): void {
  const { isPlaying, guessing } = current();
  setStudy({ isPlaying: !isPlaying && !guessing });
}

export function neighbour(direction: number): ListedGame | undefined {
  const games = allGames();
  const index = games.findIndex(({ key }) => key === current().key);
  return index < 0 ? undefined : games[index + direction];
}

export function changeGameBy(direction: number): void {
  const { guessing, game } = current();
  const next = neighbour(direction);
  if (!next) return;
  writeAddress();
  go({ ...addressOfGame(next), guess: guessing && !game.isPuzzle ? 1 : undefined });
}

export function studyKeys(): Record<string, () => void> {
  return {
    ArrowLeft: () => stepBy(-1),
    ArrowRight: () => stepBy(1),
    ArrowDown: enterVariation,
    ArrowUp: leaveVariation,
    Home: goToStart,
    End: goToEnd,
    " ": toggleAutoplay,
    g: toggleGuessing,
    n: () => changeGameBy(1),
    p: () => changeGameBy(-1),
  };
}
