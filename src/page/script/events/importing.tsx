// Brings sheets into an event, where each finds its table, and makes events of files.

import { ask } from "../core/client";
import type { EventSettings, News } from "../core/event_requests";
import type { FieldsOf, NamedText } from "../core/requests";
import { chooseColumns } from "../files/columns";
import { sheetsWithMeanings } from "../files/meanings";
import { type Writes, newId } from "../state/items";
import { go } from "../state/navigation";
import { openDialog } from "../state/store";
import { plural, t, translatable } from "../text";
import { Answer, Dialog, showRemarks } from "../ui/widgets";
import { type Event, allEvents, changeEvent, eventNow, eventTitle, storeStep } from "./model";
import { changed, pairingTimes, writesFor } from "./model";

/** It is stored as the source of a report. */
export const pastedText = translatable("the pasted text");

export function sheetFields(sheets: NamedText[]) {
  return { names: sheets.map(({ name }) => name), texts: sheets.map(({ text }) => text) };
}

/** Returns an example of a result in one line, if the last round has a table of three or four. */
export function lineOfPlaces({ tables, lastRound: round }: Event): string | undefined {
  const large = tables.filter(
    (each) => each.round === round && !each.isBye && each.names.length > 2,
  );
  const table = large.find(({ isOut }) => isOut) ?? large.at(0);
  return (
    table &&
    t("Round {round} Table {table}: {names}", {
      round,
      table: table.number,
      names: table.names.join(", "),
    })
  );
}

function arrivalsText(news: News, line?: string): string {
  const { placed, inDoubt, overruled, known, ofOtherEvents } = news;
  const sentences = [
    placed && plural(placed, "One sheet found its table.", "{count} sheets found their tables."),
    inDoubt && plural(inDoubt, "One report is in doubt.", "{count} reports are in doubt."),
    overruled &&
      plural(
        overruled,
        "One differs from your ruling, which stands.",
        "{count} differ from your rulings, which stand.",
      ),
    known && plural(known, "One was here already.", "{count} were here already."),
    ofOtherEvents &&
      plural(
        ofOtherEvents,
        "One is of another event, and is left out.",
        "{count} are of other events, and are left out.",
      ),
  ];
  return (
    sentences.filter(Boolean).join(" ") ||
    (line
      ? t(
          "That text holds no result. Try a line with the names in their order of finishing, such as “{line}”.",
          { line },
        )
      : t("That text holds no result. Try a line such as “North A beat River A”."))
  );
}

/**
 * What the other events have seen. One chat may serve all the events of a day, so
 * the sheets are tried on each of those, and nothing is stored.
 */
function seenElsewhere(event: Event, fields: ReturnType<typeof sheetFields>): string {
  const seenBy = ({ id, date, stored }: Event): string =>
    date === event.date
      ? changed(id, { change: "bringIn", ...fields, seenElsewhere: "" }).answer.seen
      : stored.seen;
  return allEvents()
    .filter(({ id }) => id !== event.id)
    .map(seenBy)
    .join(" ");
}

export function bringIn(id: string, all: NamedText[]): void {
  if (all.length === 0) return;
  chooseColumns({ sheets: all }, ({ sheets }) => {
    const line = lineOfPlaces(eventNow(id));
    const fields = sheetFields(sheets);
    const { remarks = [] } = changeEvent(id, (news) => arrivalsText(news, line), {
      change: "bringIn",
      ...fields,
      pairingTimes: pairingTimes(id),
      seenElsewhere: seenElsewhere(eventNow(id), fields),
    });
    if (sheets.length > 1) showRemarks(t("About the sheets"), remarks);
  });
}

/** Returns the id and the items of each event that the files hold. */
export function importedEvents(fields: FieldsOf<"importEvents">): [string, Writes][] {
  return ask("importEvents", fields).map((event) => {
    const id = newId();
    return [id, { [`event:${id}`]: event.settings, ...writesFor(id, event) }];
  });
}

export function importEvents(all: NamedText[], list: string, game: string): void {
  sheetsWithMeanings(all, (headed) => importHeaded(headed, list, game));
}

function importHeaded(all: NamedText[], list: string, game: string): void {
  // The columns that an exported event's settings name are in use.
  const used = ask("importEvents", { ...sheetFields(all), list: "", kept: [], game }).flatMap(
    ({ settings: { teams, apart, shown = [] } }) => [teams, apart, ...shown],
  );
  chooseColumns({ sheets: all, list, kept: used }, ({ sheets, list, kept }) => {
    const events = importedEvents({ ...sheetFields(sheets), list, kept, game });
    const twins = events.map(([id, writes]) => {
      const { name, game } = writes[`event:${id}`] as EventSettings;
      return allEvents().find((old) => name && old.name === name && old.game === game);
    });
    const [twin] = twins.filter(Boolean);
    if (!twin) return storeImported(events);
    const merge = (): void => {
      storeImported(events.filter((_, at) => !twins[at]));
      for (const old of twins) if (old) bringInto(old.id, sheets);
    };
    openDialog(() => (
      <Dialog title={t("{name} is here already", twin)} closing={t("Cancel")}>
        <Answer class="primary" onPress={merge}>
          {t("Bring the results into that event")}
        </Answer>
        <Answer onPress={() => storeImported(events)}>{t("Make a second event")}</Answer>
      </Dialog>
    ));
  });
}

function storeImported(events: [string, Writes][]): void {
  if (events.length === 0) return;
  go(events.length > 1 ? { events: "" } : { event: events[0][0] });
  const label = plural(
    events.length,
    "The event is imported.",
    "The files held {count} events, and each is imported.",
  );
  for (const [id, writes] of events) storeStep(id, label, writes);
}

function bringInto(id: string, sheets: NamedText[]): void {
  go({ event: id });
  bringIn(id, sheets);
}

export function offerEvents(sheets: NamedText[], game = ""): void {
  openDialog(() => (
    <Dialog title={t("Into which event?")}>
      {allEvents().map((event) => (
        <Answer onPress={() => bringInto(event.id, sheets)}>{eventTitle(event)}</Answer>
      ))}
      <Answer onPress={() => importEvents(sheets, "", game)}>
        {t("A new event, made of these games")}
      </Answer>
    </Dialog>
  ));
}
