// What outlasts a reload, as small items. A key starts with its item's kind, and goes on with an id
// that never changes.

import type { EventSettings, SeasonSettings } from "../core/event_requests";
import type { NamedText } from "../core/requests";
import { t } from "../text";
import { openDatabase, readItems, writeItems } from "./database";
import { state, update } from "./store";

export interface StoredGame {
  /** It is empty for a game of the file's own that was removed. */
  text: string;
  changed: number;
  /** The text that it was added with, so that opening the same sheet again adds no copy. */
  origin?: string;
  /** For a game of the file's own, the file's text, which a page that is made again compares with. */
  original?: string;
  /** The key of the sheet that it came from, for as long as that has it. */
  sheet?: string;
  /** Whether it is copied from a real board. Only a game that was begun on the page says. */
  isRecorded?: boolean;
}

/** One report of an event: a table's own, or one that waits beside it or has no table. */
interface StoredReport {
  text: string;
  /** Release 1.2.0 kept its doubts here. They are now worked out from the text. */
  doubts: string[];
  source?: string;
}

export interface StoredSeason extends SeasonSettings {
  /** The ids of its events. One that has been removed is passed over. */
  events: string[];
}

export interface PastStep {
  label: string;
  /** The game, sheet or event that it changed. */
  scope: string;
  time: number;
  /** The tab in which it was made. */
  tab?: string;
  /** The items as they were, with null for one that did not exist. */
  before: Record<string, unknown>;
  /** Steps in a row with the same value here are kept as one. */
  run?: string;
  /** Undo passes over a step that it has taken back, and over its own steps. */
  isSpent?: boolean;
  /** The label of the step that this one took back. */
  undid?: string;
}

interface Kinds {
  game: StoredGame;
  sheet: NamedText;
  event: EventSettings;
  /** An event's entry list, as CSV. */
  entries: string;
  table: StoredReport;
  waiting: StoredReport;
  /** Hashes of the reports that have been brought into an event. */
  seen: string;
  /** The minutes of the day at which one round of an event was first and last paired. */
  paired: string;
  season: StoredSeason;
  /** A choice that is remembered, or what has been typed into a form that is not yet sent. */
  setting: string;
  past: PastStep;
}

export type Key<Kind extends keyof Kinds> = `${Kind}:${string}`;
export type GameKey = Key<"game">;
export type ReportKey = Key<"table" | "waiting">;
export type PastKey = Key<"past">;
type ItemAt<Name> = Name extends `${infer Kind extends keyof Kinds}:${string}`
  ? Kinds[Kind]
  : never;

/** Null removes an item. */
export type Writes = Record<string, Kinds[keyof Kinds] | null>;

export function item<Name extends Key<keyof Kinds>>(key: Name): ItemAt<Name> | undefined {
  return state.items.get(key) as ItemAt<Name> | undefined;
}

/** Returns the items whose keys start so, in the order of their keys. */
export function itemsUnder<Kind extends keyof Kinds>(
  kind: Kind,
  prefix = "",
): [Key<Kind>, Kinds[Kind]][] {
  const start = `${kind}:${prefix}`;
  const keys = [...state.items.keys()].filter((key) => key.startsWith(start)).sort();
  return keys.map((key) => [key as Key<Kind>, state.items.get(key) as Kinds[Kind]]);
}

let lastTime = 0;

/** Ids sort by age. The random part keeps two tabs apart. */
export function newId(): string {
  lastTime = Math.max(lastTime + 1, Date.now());
  return `${lastTime}${Math.random().toString(36).slice(2, 6)}`;
}

export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

function hold(changes: [string, unknown][]): void {
  const items = new Map(state.items);
  for (const [key, value] of changes) {
    if (value == null) items.delete(key);
    else items.set(key, value);
  }
  update({ items });
}

/** Stores items with no step in the history. */
export function write(writes: Writes): void {
  const changes = Object.entries(writes).filter(([key, now]) => !isSame(state.items.get(key), now));
  if (changes.length === 0) return;
  const known = state.items;
  hold(changes);
  writeItems(changes).then(
    (replaced) => {
      const unseen = replaced.filter(
        ([key, old]) => old && !/^(past|setting):/.test(key) && !isSame(old, known.get(key)),
      );
      if (unseen.length === 0) return;
      const label = t("A change in another tab was replaced");
      const before = Object.fromEntries(unseen);
      write({ [`past:${newId()}`]: { label, scope: "", time: Date.now(), before } });
    },
    () => update({ cannotStore: true }),
  );
}

const ofThisTab = new Map<string, string>();

/** What this tab alone knows. It outlasts a reload, if the browser allows that. */
export function tabItem(name: string): string | undefined {
  try {
    return ofThisTab.get(name) ?? sessionStorage.getItem(`kavade:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeTabItem(name: string, value: string): string {
  ofThisTab.set(name, value);
  try {
    sessionStorage.setItem(`kavade:${name}`, value);
  } catch {
    // It then lasts until a reload.
  }
  return value;
}

export async function loadItems(): Promise<void> {
  try {
    await openDatabase(hold);
    hold(await readItems());
  } catch {
    update({ cannotStore: true });
  }
}
