// An event as it is stored: its settings, an entry list, and a text for each report. The core says
// what those mean, and makes every change.

import { ask } from "../core/client";
import type { EventChange, EventSettings, EventTexts, EventView } from "../core/event_requests";
import type { News, StoredEvent, Table } from "../core/event_requests";
import type { AnswerOf } from "../core/requests";
import { change } from "../state/history";
import { type ReportKey, type Writes, item, itemsUnder, write } from "../state/items";
import { state, toast } from "../state/store";
import { language, listOf, t } from "../text";

export interface Event extends EventSettings, EventView {
  id: string;
  stored: StoredEvent;
}

/** The core knows a report by its item's key without the event's id. */
export const coreKey = (key: string): string => key.replace(/:[^:]*/, "");
export const itemKey = (id: string, key: string) => key.replace(":", `:${id}:`) as ReportKey;
export const eventIdOf = (key: string): string => key.split(":")[1];

const known = new Map<string, { items: unknown; spoken: string; parts: unknown[]; event: Event }>();

/** `view` is what the core has just said of the event as it now is, which saves asking again. */
export function eventAt(id: string, view?: EventView): Event | undefined {
  const settings = item(`event:${id}`);
  if (known.get(id)?.spoken !== language()) known.delete(id);
  const last = known.get(id);
  if (!settings || last?.items === state.items) return settings && last?.event;
  const reports = [...itemsUnder("table", `${id}:`), ...itemsUnder("waiting", `${id}:`)];
  const [entries = "", seen = ""] = [item(`entries:${id}`), item(`seen:${id}`)];
  const parts = [settings, entries, seen, ...reports.flat()];
  const stored: StoredEvent = {
    ...settings,
    hasShown: settings.shown !== undefined,
    entries,
    seen,
    keys: reports.map(([key]) => coreKey(key)),
    reports: reports.map(([, { text }]) => text),
    sources: reports.map(([, { source }]) => source ?? ""),
    doubts: reports.map(([, { doubts }]) => doubts.join("\n")),
  };
  const isSame =
    last?.parts.length === parts.length && parts.every((part, at) => part === last.parts[at]);
  const event = isSame
    ? last.event
    : { ...settings, ...(view ?? ask("event", stored)), id, stored };
  known.set(id, { items: state.items, spoken: language(), parts, event });
  return event;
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

/** `old` has the keys of the reports that are stored now. */
export function writesFor(
  id: string,
  { entries, seen, reports }: EventTexts,
  old: string[] = [],
): Writes {
  const writes: Writes = { [`entries:${id}`]: entries || null, [`seen:${id}`]: seen || null };
  const kept = new Set(reports.map(({ key }) => key));
  for (const key of old.filter((each) => !kept.has(each))) writes[itemKey(id, key)] = null;
  for (const { key, text, source } of reports) {
    if (text !== undefined) writes[itemKey(id, key)] = { text, doubts: [], source };
  }
  return writes;
}

/** Stores a step, and says what was done. Undo is in the header, where no stray tap reaches it. */
export function storeStep(id: string, label: string, writes: Writes): void {
  const step = change({ label, scope: id }, writes);
  toast(label, item(`event:${id}`) ? undefined : step);
}

/** The items that a change would write. */
export function changed(
  id: string,
  what: EventChange,
): { writes: Writes; answer: AnswerOf<"changeEvent"> } {
  const { stored } = eventNow(id);
  const answer = ask("changeEvent", { ...stored, ...what });
  return { writes: writesFor(id, answer, stored.keys), answer };
}

export function changeEvent(
  id: string,
  label: string | ((news: News) => string),
  what: EventChange,
): News {
  const { writes, answer } = changed(id, what);
  storeStep(id, typeof label === "string" ? label : label(answer.news), writes);
  eventAt(id, answer.view);
  return answer.news;
}

export function settingsWrite(id: string, changes: Partial<EventSettings>): Writes {
  return { [`event:${id}`]: { ...item(`event:${id}`), ...changes } as EventSettings };
}

/**
 * A pairing has only a date. Its time of day tells a late message from one about the new round. It is no
 * step of the history, so that a pairing which is taken back leaves its time.
 */
export function notePairingTime(id: string, round: number): void {
  const now = new Date();
  const minute = String(60 * now.getHours() + now.getMinutes());
  const [first] = (item(`paired:${id}:${round}`) ?? minute).split(" ");
  write({ [`paired:${id}:${round}`]: `${first} ${minute}` });
}

export function pairingTimes(id: string): number[] {
  return itemsUnder("paired", `${id}:`).flatMap(([key, minutes]) =>
    [key.split(":")[2], ...minutes.split(" ")].map(Number),
  );
}

export function eventTitle({ name }: EventSettings): string {
  return name || t("An event with no name");
}

export function tableTitle({ round, number, isBye, isReplay }: Table): string {
  if (round === 0) return t("A game with no round");
  if (isBye) return t("Round {round}, bye", { round });
  if (number === 0) return t("Round {round}", { round });
  return isReplay
    ? t("Round {round}, table {number}, replay", { round, number })
    : t("Round {round}, table {number}", { round, number });
}

export function placeOf(table: Table): string {
  return t("{table}: {players}", {
    table: tableTitle(table),
    players: listOf(table.names.filter(Boolean)),
  });
}
