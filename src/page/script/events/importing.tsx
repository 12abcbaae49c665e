// Brings sheets into an event, where each finds its table, and makes an event of files.

import { ask } from "../core/client";
import type { NamedText, PlacedSheet } from "../core/requests";
import { allKinds } from "../games/options";
import { chooseColumns } from "../sheets/columns";
import type { EventSettings, StoredTable, TableKey, WaitingSheet, Writes } from "../state/items";
import { isSame, newId } from "../state/items";
import { go, openDialog, toast } from "../state/store";
import { plural, t } from "../text";
import { Answer, Dialog } from "../ui/widgets";
import { type Event, allEvents, changeEvent, eventNow, factsOf, newTableWrites } from "./model";

export const blankSettings: EventSettings = {
  name: "",
  game: "",
  rules: "",
  system: "",
  apart: "",
  teams: "",
  best: "",
  tieBreaks: "",
};

function sheetFields(sheets: NamedText[], game: string, rules: string) {
  // A table may be smaller than the event's, so a sheet's own names say how many play.
  const shared = rules.split(" ").filter((option) => !option.startsWith("players="));
  const [names, texts] = [sheets.map(({ name }) => name), sheets.map(({ text }) => text)];
  return { names, texts, game, rules: game && shared.join(" ") };
}

/** Text that was passed over is quoted, since the director does not have the sheet in view. */
function waitingSheet(
  { text, doubts, source, line }: PlacedSheet,
  sheets: NamedText[],
): WaitingSheet {
  const lines = sheets.find(({ name }) => name === source)?.text.split("\n") ?? [];
  const words = lines[line - 1]?.slice(0, 300);
  const reasons = doubts.map((doubt) =>
    text || words ? doubt : t("No game or result could be read in it."),
  );
  return {
    text,
    source,
    doubts: words ? [...reasons, t("Line {line} reads: {words}", { line, words })] : reasons,
  };
}

export function placeSheets(event: Event, sheets: NamedText[], chosen?: TableKey): PlacedSheet[] {
  const { entries, tables, game } = event;
  return ask("place", {
    ...sheetFields(
      sheets,
      game,
      event.rules || (tables.find((each) => each.kind === game)?.rules ?? ""),
    ),
    entries,
    tables: tables.map(({ text }) => text),
    chosenTable: chosen && tables.findIndex(({ key }) => key === chosen),
  });
}

/** A sheet that fills a blank table is stored there. Any other waits for the director. */
export function bringIn(id: string, sheets: NamedText[]): void {
  chooseColumns({ sheets }, (imported) => storeInEvent(id, imported.sheets));
}

function storeInEvent(id: string, sheets: NamedText[]): void {
  if (sheets.length === 0) return;
  const event = eventNow(id);
  const placed = placeSheets(event, sheets);
  const writes: Writes = {};
  const counts = { filled: 0, waiting: 0, known: 0 };
  for (const sheet of placed) {
    const { fit, text, doubts } = sheet;
    const table = event.tables[sheet.table ?? -1]?.key;
    const waiting = { ...waitingSheet(sheet, sheets), table };
    const isWaiting = event.waiting.some(
      ([, old]) => old.text === text && isSame(old.doubts, waiting.doubts),
    );
    const kind = fit === "fills" ? "filled" : fit === "same" || isWaiting ? "known" : "waiting";
    counts[kind]++;
    if (kind === "filled") writes[table] = { text, doubts };
    if (kind === "waiting") writes[`waiting:${id}:${newId()}`] = waiting;
  }
  const report = [
    counts.filled > 0 &&
      plural(counts.filled, "One sheet found its table.", "{count} sheets found their tables."),
    counts.waiting > 0 &&
      plural(counts.waiting, "One waits for you to decide.", "{count} wait for you to decide."),
    counts.known > 0 && plural(counts.known, "One was here already.", "{count} were here already."),
  ].filter(Boolean);
  if (placed.length === 0) return toast(t("That text holds no game and no result."));
  changeEvent(id, report.join(" "), writes);
}

/** Makes an entry list of the names at the tables. */
function listOfPlayers(tables: StoredTable[]): string {
  const names = new Set(tables.flatMap(({ text }) => factsOf(text)?.names ?? []).filter(Boolean));
  if (names.size === 0) return "";
  const rows = [...names].map((name) => `"${name.replaceAll('"', '""')}",`);
  return ask("addEntrants", { entries: "", more: ["Name,Rating", ...rows].join("\n"), joins: 1 })
    .entries;
}

/** Settings that are not given are taken from the games. */
export function importedEvent(
  id: string,
  sheets: NamedText[],
  list: string,
  given: Partial<EventSettings>,
): Writes {
  const fields = sheetFields(sheets, given.game ?? "", given.rules ?? "");
  const tables: StoredTable[] = [];
  const writes: Writes = {};
  for (const sheet of ask("place", { ...fields, entries: list, tables: [], acceptsAll: true })) {
    if (sheet.table === null) writes[`waiting:${id}:${newId()}`] = waitingSheet(sheet, sheets);
    else if (sheet.fit !== "same") tables[sheet.table] = { text: sheet.text, doubts: sheet.doubts };
  }
  const facts = tables.flatMap(({ text }) => factsOf(text) ?? []);
  const known = (name: "kind" | "event" | "system") => facts.findLast((each) => each[name])?.[name];
  writes[`event:${id}`] = {
    ...blankSettings,
    name: given.name || (known("event") ?? ""),
    game: known("kind") ?? (given.game || allKinds()[0].id),
    system: given.system || (known("system")?.toLowerCase() ?? ""),
    rules: given.rules ?? "",
  };
  writes[`entries:${id}`] = list.trim() ? list : listOfPlayers(tables);
  return { ...writes, ...newTableWrites(id, tables) };
}

export function importEvent(sheets: NamedText[], list: string, game: string): void {
  chooseColumns({ sheets, list }, (imported) => {
    const id = newId();
    const writes = importedEvent(id, imported.sheets, imported.list, { game });
    go({ event: id });
    changeEvent(id, t("The event is imported."), writes);
  });
}

export function eventTitle({ name }: EventSettings): string {
  return name || t("An event with no name");
}

export function offerEvents(sheets: NamedText[], game = ""): void {
  const bringInto = (id: string): void => {
    go({ event: id });
    bringIn(id, sheets);
  };
  openDialog(() => (
    <Dialog title={t("Into which event?")}>
      {allEvents().map((event) => (
        <Answer onPress={() => bringInto(event.id)}>{eventTitle(event)}</Answer>
      ))}
      <Answer onPress={() => importEvent(sheets, "", game)}>
        {t("A new event, made of these games")}
      </Answer>
    </Dialog>
  ));
}
