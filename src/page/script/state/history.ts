// The history, from which any change to the items can be taken back.

import { t } from "../text";
import { type PastKey, type PastStep, type Writes, isSame, item, itemsUnder, newId } from "./items";
import { tabItem, write, writeTabItem } from "./items";
import { state } from "./store";

const mostPastSteps = 3000;

export type ListedStep = [PastKey, PastStep];

export function thisTab(): string {
  return tabItem("tab") ?? writeTabItem("tab", newId());
}

/** Stores items, with a step in the history that holds what they replace. */
export function change(
  step: Pick<PastStep, "label" | "scope" | "run" | "isSpent" | "undid">,
  writes: Writes,
): PastKey | undefined {
  const before = Object.fromEntries(
    Object.entries(writes)
      .filter(([key, value]) => !isSame(state.items.get(key), value))
      .map(([key]) => [key, state.items.get(key) ?? null]),
  );
  if (Object.keys(before).length === 0) return undefined;
  const [past, tab] = [itemsUnder("past"), thisTab()];
  const [lastKey, last] = past.at(-1) ?? [];
  const goesOn =
    step.run && last?.run === step.run && last.scope === step.scope && last.tab === tab;
  const key: PastKey = lastKey && goesOn && !last.isSpent ? lastKey : `past:${newId()}`;
  const all: Writes = { ...writes };
  all[key] = { ...step, time: Date.now(), tab, before: { ...before, ...item(key)?.before } };
  for (const [old] of past.slice(0, -mostPastSteps)) all[old] = null;
  write(all);
  return key;
}

/** Typing is one step of the history, until a good deal is deleted at once. */
export function typingRun(field: string, before: string, after: string): string | undefined {
  const mostDeleted = 3;
  return before.length - after.length > mostDeleted ? undefined : field;
}

export function stepToUndo(scope: string): ListedStep | undefined {
  return itemsUnder("past").findLast(([, step]) => step.scope === scope && !step.isSpent);
}

/** Returns the step, and each later one that has built on it and so would have to go with it. */
export function stepsThatGoWith(key: PastKey): ListedStep[] {
  const touched = new Set<string>();
  return itemsUnder("past").filter(([other, { before, isSpent }]) => {
    const names = Object.keys(before);
    const goes = other === key || (!isSpent && names.some((name) => touched.has(name)));
    if (goes) for (const name of names) touched.add(name);
    return goes;
  });
}

/** Returns the items as they were before any of the steps. */
export function itemsBefore(steps: ListedStep[]): Writes {
  return Object.assign({}, ...steps.map(([, { before }]) => before).reverse());
}

/** Puts back what a step replaced. That is a step too, so it can be taken back in its turn. */
export function takeBack(key: PastKey): PastKey | undefined {
  const steps = stepsThatGoWith(key);
  if (steps.length === 0) return undefined;
  const [[, { scope, label, undid }]] = steps;
  const undone = change(
    undid
      ? { label: undid, scope }
      : { label: t("Took back: {step}", { step: label }), scope, isSpent: true, undid: label },
    itemsBefore(steps),
  );
  write(Object.fromEntries(steps.map(([each, step]) => [each, { ...step, isSpent: true }])));
  return undone;
}
