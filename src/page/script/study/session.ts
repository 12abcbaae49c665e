// The game that this tab is studying: where the reader is in it, the line that they are trying, and
// its address. A line that is tried is part of the text on show, and is stored only when it is kept.

import { ask } from "../core/client";
import type { GameAtStep } from "../core/requests";
import { addressOfGame, gameAt, gameNamed, newGameKey, textWrite } from "../library/games";
import { addressWithGame, gameInLink } from "../library/links";
import { type Game, lineStart, openGame, pathTo, questionFrom } from "../library/tree";
import { change } from "../state/history";
import type { GameKey, PastKey } from "../state/items";
import { type Address, go, numberInAddress, replaceAddress } from "../state/navigation";
import { state, toast, update } from "../state/store";
import { t } from "../text";

interface Guessing {
  /** For each step that has been answered, whether that was at the first try. */
  answers: Record<number, boolean>;
  /** Moves in another order than the game's, which may yet come to the same position. */
  pending: string[];
}

export interface Study {
  /** A game that came in a link has none until it is kept. */
  key?: GameKey;
  /** The game's own text. */
  base: string;
  /** The text on show, which is `base` with any line that is being tried. */
  text: string;
  step: number;
  guessing?: Guessing;
  isPlaying: boolean;
  isExploring: boolean;
  showsGameList: boolean;
  /** The letter of the colour in which a tap or a drag draws. */
  pen?: string;
}

let study: Readonly<Study> | undefined;

export function openedStudy(): Study | undefined {
  return study;
}

/** The screen's controls exist only while there is a study. */
export function current(): Study & { game: Game } {
  if (!study) throw new Error(t("No game is open."));
  return { ...study, game: openGame(study.text) };
}

export function setStudy(changes: Partial<Study>): void {
  study = study && { ...study, ...changes };
  update();
}

export function hasRoomForList(): boolean {
  return matchMedia("(min-width: 1101px)").matches;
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

/** Finds a position again in another text of the same game. */
function samePlaceIn(text: string, from: GameAtStep): GameAtStep | undefined {
  if (text === from.text || from.step === 0) return { text, step: from.step };
  const found = afterMoves(text, pathTo(openGame(from.text), from.step));
  return found?.text === text ? found : undefined;
}

/** The same, or else the last position before it that the text has. */
function nearestPlaceIn(text: string, from: GameAtStep): GameAtStep {
  const { steps } = openGame(from.text);
  for (let { step } = from; ; step = steps[step].parent) {
    const found = samePlaceIn(text, { text: from.text, step });
    if (found) return found;
  }
}

function placeIn(base: string, address: URLSearchParams): GameAtStep {
  const moves = address.get("moves");
  const found = moves === null ? undefined : afterMoves(base, moves);
  if (moves && !found) toast(t("The moves in this link cannot be played in this game."));
  const { steps, mainEnd } = openGame(base);
  const step = numberInAddress("step");
  return found ?? { text: base, step: step < steps.length ? step : mainEnd };
}

/** Opens the game that the address names. If it names none that is here, no game is open. */
export function openStudy(address: URLSearchParams): void {
  const showsGameList = study?.showsGameList ?? hasRoomForList();
  study = undefined;
  const linked = address.has("kgn") ? gameInLink(address) : undefined;
  const stored = linked ? linked.stored : gameNamed(address.get("game") ?? "");
  const base = stored?.text ?? linked?.text;
  if (base === undefined) return;
  if (linked && stored) toast(t("This game is among your games, and is shown as it is now."));
  const at = placeIn(base, address);
  const game = openGame(at.text);
  const guesses = game.board && (address.has("guess") || (game.isPuzzle && at.step === 0));
  study = {
    key: stored?.key,
    base,
    ...at,
    ...(guesses && { step: questionFrom(game, at.step), guessing: { answers: {}, pending: [] } }),
    isPlaying: false,
    isExploring: false,
    showsGameList,
  };
}

/** A variation's steps are numbered afresh at every change, so its address gives the moves. */
export function studyAddress(isForOthers = false): Address {
  const { key, base, text, step, game, guessing } = current();
  const stored = gameAt(key);
  const isThere = stored && (!isForOthers || stored.text === stored.inFile);
  const byMoves = isForOthers || text !== base || lineStart(game, step) > 0;
  return {
    ...(isThere ? addressOfGame(stored) : addressWithGame(base, key)),
    ...(byMoves && step > 0 && !game.steps[step].fault ? { moves: pathTo(game, step) } : { step }),
    guess: guessing && 1,
  };
}

export function writeAddress(): void {
  if (study) replaceAddress(studyAddress());
}

/** Follows a change from elsewhere: another tab, the history, or a dialog. */
export function followStoredGame(): void {
  if (!study) {
    if (gameNamed(state.address.get("game") ?? "")) openStudy(state.address);
    return;
  }
  const base = study.key ? gameAt(study.key)?.text : study.base;
  if (base === study.base) return;
  if (!base) {
    const { toast } = state;
    go({ home: "" }, true);
    return update({ toast });
  }
  const tried = isTrying() && afterMoves(base, pathTo(openGame(study.text), study.step));
  const guessing = study.guessing && openGame(base).board && { answers: {}, pending: [] };
  setStudy({ base, ...(tried || nearestPlaceIn(base, study)), guessing });
}

/** Says whether the position on show is in a line that is only being tried. */
export function isTrying(): boolean {
  return !!study && !samePlaceIn(study.base, study);
}

/** Returns the position on show in the text to change, which has a tried line only if it is in one. */
export function placeToEdit(): GameAtStep {
  const { base, text, step } = current();
  return samePlaceIn(base, { text, step }) ?? { text, step };
}

/** Stores a new text of the game. `run` is as for a step of the history. */
export function saveStudy(
  { text, step }: GameAtStep,
  label: string,
  run?: string,
): PastKey | undefined {
  const { key: old, base, game } = current();
  const key = old ?? newGameKey();
  const past = {
    label: t("{game}: {change}", { game: game.players, change: label }),
    scope: key,
    run,
  };
  setStudy({ key, base: text, text, step, isPlaying: false });
  if (old && text === base) return undefined;
  return change(past, textWrite(key, text, old ? {} : { origin: base }));
}

/** Plays moves from the position on show. They take the place of any other line that was tried. */
export function tryMoves(moves: string): void {
  const { base, text, step, game } = current();
  const line = { step: 0, moves: `${pathTo(game, step)} ${moves}` };
  const shown = ask("try", { text, ...line });
  const isNews = shown.text !== text && text !== base;
  setStudy({ ...(isNews ? ask("try", { text: base, ...line }) : shown), isPlaying: false });
  update({ feedback: undefined });
}

export function keepTriedLine(): void {
  toast(t("The line is kept."), saveStudy(current(), t("kept a variation")));
}

export function dropTriedLine(): void {
  setStudy(nearestPlaceIn(current().base, current()));
}
