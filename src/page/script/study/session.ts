// The game that is being studied: where the reader is in it, the ways to move about, and its address.

import { ask } from "../core/client";
import type { GameAtStep } from "../core/requests";
import { allGames, gameAt, gameWith, newGameKey, numberedGames, textWrite } from "../games/library";
import { packGame, unpackGame } from "../games/links";
import { type Game, lineEnd, lineStart, nextStep, openGame } from "../games/tree";
import { outerStep, pathTo, siblingsOf } from "../games/tree";
import { type GameKey, type PastKey, change } from "../state/items";
import { type Address, go, hrefOf, state, toast, update } from "../state/store";
import { t } from "../text";
import { type Guessing, giveUpQuestion, questionFrom } from "./guessing";

export interface Study {
  /** A game that came in a link has none until it is kept. */
  key?: GameKey;
  /** The game's own text. */
  base: string;
  /** The text on show. It differs from `base` while a line is only being looked at. */
  text: string;
  step: number;
  guessing?: Guessing;
  isPlaying: boolean;
  isExploring: boolean;
  /** The letter of the colour in which a tap or a drag draws. */
  pen?: string;
}

/** The screen's controls exist only while there is a study. */
export function current(): Study & { game: Game } {
  if (!state.study) throw new Error(t("No game is open."));
  return { ...state.study, game: openGame(state.study.text) };
}

export function setStudy(changes: Partial<Study>): void {
  update({ study: state.study && { ...state.study, ...changes } });
}

export function goToStep(step: number | undefined): void {
  if (step === undefined) return;
  const { guessing } = current();
  setStudy({ step, guessing: guessing && { ...guessing, pending: [] } });
  update({ feedback: undefined });
}

/** Returns the position after the moves. If the game lacks them, they are a line of the text. */
function afterMoves(text: string, moves: string): GameAtStep | undefined {
  try {
    return ask("try", { text, step: 0, moves });
  } catch {
    return undefined;
  }
}

/** Finds a position again in another text of the same game, or else the last one before it. */
function stepIn(text: string, from: GameAtStep): number {
  const game = openGame(from.text);
  for (let { step } = from; step > 0; step = game.steps[step].parent) {
    const found = afterMoves(text, pathTo(game, step));
    if (found?.text === text) return found.step;
  }
  return 0;
}

export function studyAt(address: URLSearchParams): Study | undefined {
  const whole = (name: string): number => Math.max(0, parseInt(address.get(name) ?? "", 10) || 0);
  const packed = address.get("kgn");
  const linked = packed === null ? undefined : unpackGame(packed);
  const numbered = numberedGames()[Math.max(whole("game"), 1) - 1];
  const nearest = allGames().find(({ number }) => number >= whole("game")) ?? allGames().at(-1);
  const kept = linked === undefined ? nearest : gameWith(linked);
  const base = kept?.text ?? linked;
  if (base === undefined) return undefined;
  const isWanted = linked !== undefined || kept === numbered;
  if (!isWanted && address.has("game")) toast(t("That game is not here, so this is another."));

  const moves = isWanted ? address.get("moves") : null;
  const step = isWanted && whole("step") < openGame(base).steps.length ? whole("step") : 0;
  const found = moves === null ? undefined : afterMoves(base, moves);
  if (moves && !found) toast(t("The moves in this link cannot be played in this game."));
  const at = found ?? { text: base, step };
  const game = openGame(at.text);
  const guesses = game.board && (address.has("guess") || (game.isPuzzle && at.step === 0));
  return {
    key: kept?.key,
    base,
    ...at,
    ...(guesses && { step: questionFrom(game, at.step), guessing: { answers: {}, pending: [] } }),
    isPlaying: false,
    isExploring: false,
  };
}

/** A side line's steps are numbered afresh at every change, so its address gives the moves. */
export function addressOf(study: Study, isForOthers = false): Address {
  const game = openGame(study.text);
  const kept = gameAt(study.key);
  const isThere = kept && (!isForOthers || kept.text === kept.inFile);
  const byMoves = isForOthers || lineStart(game, study.step) > 0;
  return {
    ...(isThere ? { game: kept.number } : { kgn: packGame(study.base) }),
    ...(byMoves && study.step > 0 && !game.steps[study.step].fault
      ? { moves: pathTo(game, study.step) }
      : { step: study.step }),
    guess: study.guessing && 1,
  };
}

export function writeAddress(): void {
  if (state.study) history.replaceState(null, "", hrefOf(addressOf(state.study)));
}

/** Follows a change from elsewhere: another tab, the history, or a dialog. */
export function followStoredGame(): void {
  const { study } = state;
  if (!study?.key) return;
  const text = gameAt(study.key)?.text;
  if (text === study.base) return;
  if (!text) return go({ home: "" }, true);
  const guessing = study.guessing && openGame(text).board && { answers: {}, pending: [] };
  setStudy({ base: text, text, step: stepIn(text, study), guessing });
}

/** Stores a new text of the game. `run` is as for a step of the history. */
export function saveStudy(
  { text, step }: GameAtStep,
  label: string,
  run?: string,
): PastKey | undefined {
  const study = current();
  const key = study.key ?? newGameKey();
  const writes = study.key
    ? textWrite(key, text)
    : { [key]: { text, origin: study.base, changed: Date.now() } };
  const isNews = !study.key || text !== study.base;
  const game = study.game.players;
  const past = { label: t("{game}: {change}", { game, change: label }), scope: key, run };
  setStudy({ key, base: text, text, step, isPlaying: false });
  return isNews ? change(past, writes) : undefined;
}

/** Plays moves from the position on show. In a game of one's own, they stay as a side line. */
export function tryMoves(moves: string): void {
  const { key, base, text, step, game, isExploring } = current();
  update({ feedback: undefined });
  if (key && text === base && !isExploring && !game.isPuzzle) {
    saveStudy(ask("try", { text, step, moves }), t("tried a side line"), "try");
  } else {
    const line = `${pathTo(game, step)} ${moves}`;
    setStudy({ ...ask("try", { text: base, step: 0, moves: line }), isPlaying: false });
  }
}

/** Forgets a line that was only being looked at. */
export function dropUnsavedLine(): void {
  const study = current();
  if (study.text !== study.base) setStudy({ text: study.base, step: stepIn(study.base, study) });
}

export function backToTheGame(): void {
  dropUnsavedLine();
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
  const { game, step } = current();
  goToStep(lineEnd(game, step));
}

/** Goes to the next alternative to this move, or else to the first one to the move that follows. */
function enterSideLine(): void {
  const { game, step, guessing } = current();
  const siblings = siblingsOf(game, step);
  const below = game.steps[step].children.find((child) => game.steps[child].opensLine);
  if (!guessing) goToStep(siblings[siblings.indexOf(step) + 1] ?? below);
}

function leaveSideLine(): void {
  const { game, step, guessing } = current();
  if (!guessing) goToStep(outerStep(game, step));
}

export function toggleGuessing(): void {
  dropUnsavedLine();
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

export function neighbour(direction: number): number | undefined {
  const games = allGames();
  const index = games.findIndex(({ key }) => key === state.study?.key);
  return index < 0 ? undefined : games[index + direction]?.number;
}

export function changeGameBy(direction: number): void {
  const { guessing, game } = current();
  const number = neighbour(direction);
  if (number === undefined) return;
  writeAddress();
  go({ game: number, guess: guessing && !game.isPuzzle ? 1 : undefined });
}

export function studyKeys(): Record<string, () => void> {
  return {
    ArrowLeft: () => stepBy(-1),
    ArrowRight: () => stepBy(1),
    ArrowDown: enterSideLine,
    ArrowUp: leaveSideLine,
    Home: goToStart,
    End: goToEnd,
    " ": toggleAutoplay,
    g: toggleGuessing,
    n: () => changeGameBy(1),
    p: () => changeGameBy(-1),
  };
}
