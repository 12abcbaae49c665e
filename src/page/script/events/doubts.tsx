// The event's doubts, each with the ways to settle it.

import type { Doubt, DoubtedReport, Table } from "../core/event_requests";
import { go } from "../state/navigation";
import { openDialog } from "../state/store";
import { listOf, sentence, t } from "../text";
import { Answer, Button, Dialog } from "../ui/widgets";
import { pastedText } from "./importing";
import { type Event, changeEvent, itemKey, placeOf } from "./model";
import { offerRemoval, openTable } from "./table";

/** Asks about each name on a sheet that is none of the table's, and then gives the names by seat. */
function askWhoIsWho(typed: string[], table: Table, done: (names: string[]) => void): void {
  const free = table.names.filter((name) => !typed.includes(name));
  const seat = typed.findIndex(
    (name, at) => !table.names.includes(name) || typed.indexOf(name) < at,
  );
  if (seat < 0) return done(typed);
  const choose = (name: string): void =>
    askWhoIsWho(
      typed.map((old, at) => (at === seat ? name : old)),
      table,
      done,
    );
  if (free.length === 1) return choose(free[0]);
  openDialog(() => (
    <Dialog title={t("Who is {name}?", { name: typed[seat] || table.sides[seat] })}>
      {free.map((name) => (
        <Answer onPress={() => choose(name)}>{name}</Answer>
      ))}
    </Dialog>
  ));
}

function offerTables(
  { id, tables }: Event,
  { key, names, canAccept, tables: fitting }: DoubtedReport,
): void {
  const fill = (table: Table): void =>
    askWhoIsWho(names.some(Boolean) ? names : table.names, table, (players) => {
      const label = t("A sheet went to {table}", { table: placeOf(table) });
      changeEvent(id, label, { change: "place", report: key, table: table.id, players });
    });
  const addGame = () =>
    changeEvent(id, t("Added a game that was not paired"), { change: "accept", report: key });
  openDialog(() => (
    <Dialog title={t("Whose sheet is it?")}>
      {tables
        .filter((table) => fitting.includes(table.id))
        .sort((one, other) => Number(other.isOut) - Number(one.isOut))
        .map((table) => (
          <Answer class="row" onPress={() => fill(table)}>
            <span>
              {placeOf(table)}
              <small>{table.outcome}</small>
            </span>
          </Answer>
        ))}
      {canAccept && (
        <Answer onPress={addGame}>{t("None of these: count it as one more game")}</Answer>
      )}
    </Dialog>
  ));
}

function originOf({ source }: DoubtedReport): string {
  if (source === pastedText) return t("From the pasted text");
  return source ? t("From {source}", { source }) : t("From this page");
}

function settingAside({ source }: DoubtedReport): string {
  if (source === pastedText) return t("Set aside a sheet from the pasted text");
  return source
    ? t("Set aside a sheet from {source}", { source })
    : t("Set aside a sheet from this page");
}

function setAsideLabel({ isGame, isRemark }: DoubtedReport): string {
  if (isRemark) return t("Set it aside, and keep the result");
  return isGame ? t("Set it aside") : t("I have seen to it");
}

function DoubtItem({ event, doubt }: { event: Event; doubt: Doubt }) {
  const { id } = event;
  const table = event.tables.find((each) => each.id === doubt.table);
  const [report] = doubt.reports;
  const numbered = report.number ? t("Table {number}", report) : "";
  const place = table ? placeOf(table) : listOf(report.names.filter(Boolean)) || numbered;
  const accept =
    ({ key }: DoubtedReport) =>
    () =>
      changeEvent(id, t("Settled {place}", { place }), { change: "accept", report: key });
  const setAside = () =>
    changeEvent(id, settingAside(report), {
      change: "setAside",
      report: report.key,
    });
  return (
    <li class="panel doubt">
      <strong>{place || originOf(report)}</strong>
      <p>
        {doubt.isChoice
          ? t("Two reports differ, so this table has no result. Which is right?")
          : sentence(doubt.message)}
      </p>
      {doubt.isChoice &&
        doubt.reports.map((each) => (
          <Button class="row" onPress={accept(each)}>
            <span>
              {each.says || t("A sheet with an error")}
              <small>{originOf(each)}</small>
            </span>
            <span class="soft">{t("Use this")}</span>
          </Button>
        ))}
      {!doubt.isChoice && report.says && (
        <p>{t("It was read as: {result}.", { result: report.says })}</p>
      )}
      <div class="bar">
        {table && !doubt.isChoice && report.canAccept && (
          <Button onPress={accept(report)}>
            {doubt.isRepeat ? t("They are two games") : t("That is right")}
          </Button>
        )}
        {table && <Button onPress={() => openTable(id, table.id)}>{t("Open the table")}</Button>}
        {table && doubt.isKnockedOut && (
          <Button onPress={() => offerRemoval(id, table)}>{t("Remove this table")}</Button>
        )}
        {!table && report.isGame && (report.tables.length > 0 || report.canAccept) && (
          <Button onPress={() => offerTables(event, report)}>{t("Choose its table")}</Button>
        )}
        {!table && report.isGame && (
          <Button onPress={() => go({ check: itemKey(id, report.key) })}>
            {t("Edit the sheet")}
          </Button>
        )}
        {!doubt.isChoice && report.canSetAside && (
          <Button onPress={setAside}>{setAsideLabel(report)}</Button>
        )}
      </div>
    </li>
  );
}

export function Doubts({ event }: { event: Event }) {
  const mostShown = 100;
  const count = event.doubts.length - mostShown;
  return (
    <ul id="doubts" aria-label={t("Doubts")}>
      {event.doubts.slice(0, mostShown).map((doubt) => (
        <DoubtItem key={doubt.reports[0].key + doubt.message} event={event} doubt={doubt} />
      ))}
      {count > 0 && (
        <li class="panel doubt">{t("More doubts wait behind these: {count}.", { count })}</li>
      )}
    </ul>
  );
}
