// The one store. Every screen is a function of `state`, and `update` is the only way to change it.
// The stored items are part of it; items.ts changes those.

import type { ComponentChild } from "preact";
import { wasStopped } from "../core/client";
import { messageOf } from "../text";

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
  toast?: { text: string; undoes?: `past:${string}` };
  /** What is said under the board, until the position changes. */
  feedback?: Feedback;
  /** A spot that takes no taps for a moment. */
  shield?: { x: number; y: number };
  cannotStore: boolean;
  /** The browser has promised not to delete what it stores. */
  isLasting: boolean;
  hasUpdate: boolean;
}

export let state: Readonly<State> = {
  items: new Map(),
  address: new URLSearchParams(),
  theme: "light",
  cannotStore: false,
  isLasting: false,
  hasUpdate: false,
};

let draw = (): void => {};
let isDrawDue = false;

export function onUpdate(listener: () => void): void {
  draw = listener;
}

/** It draws the page again, also if nothing here has changed. */
export function update(changes: Partial<State> = {}): void {
  state = { ...state, ...changes };
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    draw();
  });
}

export function toast(text: string, undoes?: `past:${string}`): void {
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
  update({ dialog, toast: undefined });
}

export function closeDialog(): void {
  update({ dialog: undefined });
}
