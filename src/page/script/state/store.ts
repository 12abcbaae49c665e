// The one store. Every screen is a function of `state`, and `update` is the only way to change it.
// The stored items are part of it; items.ts changes those.

import type { ComponentChild } from "preact";
import { wasStopped } from "../core/client";
import type { Study } from "../study/session";
import { messageOf } from "../text";
import type { PastKey } from "./items";

export interface Feedback {
  text: string;
  tone?: "right" | "wrong";
}

export interface State {
  items: ReadonlyMap<string, unknown>;
  /** The part of the page's address after "#". */
  address: URLSearchParams;
  theme: "light" | "dark";
  /** It draws the dialog that is open. */
  dialog?: () => ComponentChild;
  /** `undoes` names a step of the history, which a button beside the words takes back. */
  toast?: { text: string; undoes?: PastKey };
  /** What is said under the board, until the position changes. */
  feedback?: Feedback;
  study?: Study;
  showsGameList: boolean;
  /** The text of a game, at a point where someone has finished and the rest are to play on. */
  playsOnFrom?: string;
  /** A spot that takes no taps for a moment. */
  shield?: { x: number; y: number };
  cannotStore: boolean;
  hasUpdate: boolean;
}

export let state: Readonly<State> = {
  items: new Map(),
  address: new URLSearchParams(),
  theme: "light",
  showsGameList: false,
  cannotStore: false,
  hasUpdate: false,
};

let draw = (): void => {};
let isDrawDue = false;

export function onUpdate(listener: () => void): void {
  draw = listener;
}

export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    draw();
  });
}

export function toast(text: string, undoes?: PastKey): void {
  update({ toast: { text, undoes } });
}

/** Runs something that a person asked for, and tells them if it fails. */
export async function attempt(job: () => unknown): Promise<void> {
  try {
    await job();
  } catch (error) {
    // These two are faults of the page's own, which belong in the console as well.
    if (error instanceof TypeError || error instanceof WebAssembly.RuntimeError) reportError(error);
    if (!wasStopped(error)) toast(messageOf(error));
  }
}

export function openDialog(dialog: () => ComponentChild): void {
  const { study } = state;
  update({ dialog, toast: undefined, study: study && { ...study, isPlaying: false } });
}

export function closeDialog(): void {
  update({ dialog: undefined });
}

export type Address = Record<string, string | number | undefined>;

/** An empty value gives the bare name, as in "#check". */
export function hrefOf(address: Address): string {
  const parts = Object.entries(address)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === "" ? name : new URLSearchParams({ [name]: `${value}` })));
  return `#${parts.join("&")}`;
}

/** Shows another screen at once. With `replaces`, Back does not return to this one. */
export function go(address: Address, replaces = false): void {
  history[replaces ? "replaceState" : "pushState"](null, "", hrefOf(address));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function numberInAddress(name: string): number {
  return Math.max(0, parseInt(state.address.get(name) ?? "", 10) || 0);
}
