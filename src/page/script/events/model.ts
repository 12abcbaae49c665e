// An event as it is stored: its settings, an entry list, and one game's text for each table. The
// list and the tables, joined, are the files that the command line reads.

import { ask, remembered } from "../core/client";
import type { Entrant, Scoring, Sheets, TableFacts } from "../core/requests";

import type { EventSettings, Key, StoredTable, TableKey } from "../state/items";
import { type WaitingSheet, type Writes, change, item, itemsUnder } from "../state/items";
import { toast } from "../state/store";
import { listOf, t } from "../text";

export interface Table extends StoredTable, TableFacts {
  key: TableKey;
}

export interface Event extends EventSettings {
  id: string;
  entries: string;
  columns: string[];
  entrants: Entrant[];
  tables: Table[];
  waiting: [Key<"waiting">, WaitingSheet][];
  /** It is 0 until a round has been paired. */
  lastRound: number;
}

/** The facts of a table whose text has been mended until it holds no game. */
function noGame(key: string): TableFacts {
  const [round, number] = key.split(":")[2].split("-").map(Number);
  const texts = { kind: "", rules: "", event: "", system: "", ruling: "", appeal: "", outcome: "" };
  const flags = {
    isBlank: false,
    isStruckOut: false,
    isBye: false,
    hasMoves: false,
    hasError: true,
  };
  const why = t("its text holds no game");
  return { round, number, names: [], sides: [], seats: 0, places: [], why, ...texts, ...flags };
}

export const factsOf = remembered(20_000, (text) => ask("table", { text }));
const listIn = remembered(10, (entries) => ask("entrants", { entries }));
const knownTables = new WeakMap<StoredTable, Table>();

/** A table that has not changed is the same object as before, so that it need not be drawn again. */
function tableOf([key, stored]: [TableKey, StoredTable]): Table {
  if (knownTables.get(stored)?.key !== key) {
    knownTables.set(stored, { key, ...stored, ...(factsOf(stored.text) ?? noGame(key)) });
  }
  return knownTables.get(stored) as Table;
}

export function eventAt(id: string): Event | undefined {
  const settings = item(`event:${id}`);
  if (!settings) return undefined;
  const entries = item(`entries:${id}`) ?? "";
  const tables = itemsUnder("table", `${id}:`).map(tableOf);
  const waiting = itemsUnder("waiting", `${id}:`);
  const lastRound = tables.reduce((last, { round }) => Math.max(last, round), 0);
  return { ...settings, ...listIn(entries), id, entries, tables, waiting, lastRound };
}

/** Reads the event afresh, since another tab may have changed it while a dialog was open. */
export function eventNow(id: string): Event {
  const event = eventAt(id);
  if (!event) throw new Error(t("That event has been removed."));
  return event;
}

export function allEvents(): Event[] {
  return itemsUnder("event")
    .flatMap(([key]) => eventAt(eventIdOf(key)) ?? [])
    .reverse();
}

export function eventIdOf(key: string): string {
  return key.split(":")[1];
}

/** Stores a step, and says what was done. Undo is in the header, where no stray tap reaches it. */
export function changeEvent(id: string, label: string, writes: Writes): void {
  const step = change({ label, scope: id }, writes);
  toast(label, item(`event:${id}`) ? undefined : step);
}

export function settingsWrite(id: string, changes: Partial<EventSettings>): Writes {
  return { [`event:${id}`]: { ...item(`event:${id}`), ...changes } as EventSettings };
}

/** Two tabs that pair the same round choose the same keys, so the round is not there twice. */
export function newTableWrites(id: string, tables: StoredTable[]): Writes {
  const writes: Writes = {};
  const padded = (number = 0): string => String(number).padStart(4, "0");
  for (const table of tables) {
    const facts = factsOf(table.text);
    for (let copy = 0; ; copy++) {
      const key: TableKey = `table:${id}:${[facts?.round, facts?.number, copy].map(padded).join("-")}`;
      if (key in writes || item(key)) continue;
      writes[key] = table;
      break;
    }
  }
  return writes;
}

/** Returns the table with other players in its seats. */
export function reseated(
  { text, doubts, names }: StoredTable & { names: string[] },
  newNames: string[],
): StoredTable {
  const seats = [...names.keys()].filter((seat) => names[seat] !== newNames[seat]);
  const tags = {
    names: seats.map((seat) => `Player${seat + 1}`),
    values: seats.map((seat) => newNames[seat]),
  };
  return { text: ask("retag", { text, ...tags }), doubts };
}

export function isOut({ places, isStruckOut }: TableFacts): boolean {
  return places.length === 0 && !isStruckOut;
}

/** Counts the sheets and the guesses that wait for the director's word. */
export function unsettled({ tables, waiting }: Event): number {
  return waiting.length + tables.filter(({ doubts }) => doubts.length > 0).length;
}

export function scoringOf({ entries, system, tieBreaks }: Event): Scoring {
  return { entries, system, tieBreaks };
}

/** Each table is a text of its own, so that a remark about one can name it. */
export function sheetsOf({ tables }: Event): Sheets {
  return { texts: tables.map(({ text }) => text), names: tables.map(placeOf) };
}

export function placeOf(table: TableFacts): string {
  return t("{table}: {players}", { table: tableTitle(table), players: playersAt(table) });
}

/** Takes out of one of the core's remarks what only the reader of a file needs. */
export function withoutNotation(remark: string): string {
  return remark.replace(/:\d+:\d+: /, ": ").replace(' with Ruling "*"', "");
}

export function tableTitle({ round, number, isBye }: TableFacts): string {
  if (round === 0) return t("A game with no round");
  if (isBye) return t("Round {round}, bye", { round });
  return number > 0
    ? t("Round {round}, table {number}", { round, number })
    : t("Round {round}", { round });
}

export function playersAt({ names }: TableFacts): string {
  return listOf(names.filter(Boolean));
}

/** These are the columns by which the core keeps players apart, and which it prints with a name. */
export function affiliationColumn(columns: string[]): string | undefined {
  return columns.find((column) => /^(club|school|team|house)$/i.test(column));
}
