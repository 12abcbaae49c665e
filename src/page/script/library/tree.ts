// A game's steps, and the ways between them.

import { ask, remembered } from "../core/client";
import type { Fault, Headline, Replay, Scene, Step } from "../core/requests";

interface TreeStep extends Step {
  children: number[];
  /** It is the first step of a variation. */
  opensLine: boolean;
  /** It only repeats an action of the line that its variation leaves. */
  isHidden: boolean;
  /** The step is a move that cannot be played. */
  fault?: Fault;
}

/** A game whose tags leave nothing to replay has no `board`, and only the step for its start. */
export interface Game extends Headline, Omit<Replay, "board" | "steps"> {
  text: string;
  board?: Replay["board"];
  steps: TreeStep[];
  faults: Fault[];
}

function blankStep(parent: number, text: string): Step {
  const marks = { sign: "", comments: [], score: null, loss: null, reason: "", isBetter: false };
  const kind = { isThrow: false, isChoice: false, hasDiagram: false, repeats: 0 };
  return { parent, text, seat: 0, ...marks, ...kind };
}

function linked(recorded: Step[], faults: Fault[]): TreeStep[] {
  const steps: TreeStep[] = recorded.map((step) => ({
    ...step,
    children: [],
    opensLine: false,
    isHidden: false,
  }));
  // A faulty move is one more step, after those of the record.
  for (const fault of faults) {
    const parent = fault.instead === undefined ? fault.after : steps[fault.instead].parent;
    if (parent === undefined) continue;
    const opensLine = fault.after === undefined;
    steps.push({
      ...blankStep(parent, fault.typed),
      children: [],
      isHidden: false,
      opensLine,
      fault,
    });
  }
  const parents = new Set<number>();
  for (const step of steps.slice(1)) {
    step.opensLine ||= !step.fault && parents.has(step.parent);
    parents.add(step.parent);
  }
  steps.forEach((step, index) => {
    step.isHidden = step.repeats > 0 && parents.has(index) && !step.sign && !step.comments.length;
    if (steps[step.parent].isHidden) {
      step.parent = steps[step.parent].repeats;
      step.opensLine = true;
    }
    if (index > 0 && !step.isHidden) steps[step.parent].children.push(index);
  });
  return steps;
}

export const openGame = remembered(30, (text): Game => {
  const { steps = [blankStep(0, "")], ...opened } = ask("open", { text });
  const unknown = {
    kind: "",
    name: "",
    rules: "",
    rulesInForce: [],
    tags: {},
    seats: [],
    rows: [],
  };
  return { ...unknown, mainEnd: 0, ...opened, text, steps: linked(steps, opened.faults) };
});

/** Returns the step whose position is on the board: for a faulty move, the one before. */
export function soundStep(game: Game, step: number): number {
  return game.steps[step].fault ? game.steps[step].parent : step;
}

const scenes = new WeakMap<Game, (fields: string) => Scene>();

export function sceneAt(game: Game, step: number, hidesDrawings = false): Scene {
  const recall =
    scenes.get(game) ??
    remembered(50, (fields) => ask("scene", { text: game.text, ...JSON.parse(fields) }));
  scenes.set(game, recall);
  return recall(JSON.stringify({ step: soundStep(game, step), hidesDrawings }));
}

export function pathTo(game: Game, step: number): string {
  return ask("path", { text: game.text, step: soundStep(game, step) });
}

/** Returns the step that follows in the same line. */
export function nextStep(game: Game, step: number): number | undefined {
  return game.steps[step].children.find((child) => !game.steps[child].opensLine);
}

/** Returns the first step of the variation that a step is in, or 0. */
export function lineStart(game: Game, step: number): number {
  while (step > 0 && !game.steps[step].opensLine) step = game.steps[step].parent;
  return step;
}

export function lineEnd(game: Game, step: number): number {
  for (let next; (next = nextStep(game, step)) !== undefined;) step = next;
  return step;
}

/** Returns the step at which the variation that a step is in leaves its outer line. */
export function outerStep(game: Game, step: number): number {
  const first = lineStart(game, step);
  const { parent } = game.steps[first];
  return first === 0 ? step : (nextStep(game, parent) ?? parent);
}

/** Returns the step, and the others that could be played in its place. */
export function siblingsOf(game: Game, step: number): number[] {
  return step > 0 ? game.steps[game.steps[step].parent].children : [];
}

/** Puts the last few actions into words, back to a move by someone else. */
export function recentCaptions(game: Game, step: number): string {
  const most = 5;
  const captions: string[] = [];
  for (let at = step; at > 0 && captions.length < most; at = game.steps[at].parent) {
    captions.unshift(sceneAt(game, at).caption ?? "");
    if (game.steps[at].seat !== game.steps[step].seat && !game.steps[at].isThrow) break;
  }
  return captions.join(" ");
}

/** Returns the step that was played next, or nothing at the end. */
export function answerTo(game: Game, step: number): number | undefined {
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
