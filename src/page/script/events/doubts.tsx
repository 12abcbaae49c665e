// What waits for the director's word: sheets with no blank table, guesses that were made in reading
// a sheet, and the doubts that the standings would report.

import type { Key, WaitingSheet } from "../state/items";
import { openDialog } from "../state/store";
import { sentence, t } from "../text";
import { useThought } from "../ui/hooks";
import { Answer, Button, Dialog } from "../ui/widgets";
import { placeSheets } from "./importing";
import { type Event, type Table, changeEvent, eventNow, factsOf, newTableWrites } from "./model";
import { playersAt, scoringOf, tableTitle } from "./model";
import { openTable } from "./table";

function placeOf(table: Table): string {
  return t("{table}: {players}", { table: tableTitle(table), players: playersAt(table) });
}

function Reasons({ doubts }: { doubts: string[] }) {
  return doubts.map((doubt) => <p>{sentence(doubt)}</p>);
}

function offerTables(id: string, key: Key<"waiting">, sheet: WaitingSheet): void {
  const { text, doubts, source } = sheet;
  const facts = factsOf(text);
  const fitting = eventNow(id).tables.filter(
    ({ isBye, kind, names }) =>
      !isBye && kind === facts?.kind && names.length === facts.names.length,
  );
  const lastRound = Math.max(...fitting.map(({ round }) => round));
  const fill = (table: Table): void => {
    const [placed] = placeSheets(eventNow(id), [{ name: source, text }], table.key);
    const label = t("A sheet went to {table}", { table: placeOf(table) });
    const guess = t("the sheet had other names, so check who won");
    const all = [...doubts, ...placed.doubts, guess];
    changeEvent(id, label, {
      [key]: null,
      ...(placed.text && { [table.key]: { text: placed.text, doubts: all } }),
    });
  };
  const addTable = () =>
    changeEvent(id, t("Added a game that was not paired"), {
      [key]: null,
      ...newTableWrites(id, [{ text, doubts }]),
    });
  openDialog(() => (
    <Dialog title={t("Whose sheet is it?")}>
      <p class="soft">{t("Its players are taken to sit as they were paired.")}</p>
      {fitting
        .filter(({ isBlank, round }) => isBlank || round === (facts?.round || lastRound))
        .sort((one, other) => Number(other.isBlank) - Number(one.isBlank))
        .map((table) => (
          <Answer class="row" onPress={() => fill(table)}>
            <span>
              {placeOf(table)}
              <small>{table.outcome}</small>
            </span>
          </Answer>
        ))}
      <Answer onPress={addTable}>{t("None of these: count it as one more game")}</Answer>
    </Dialog>
  ));
}

function WaitingItem(props: { event: Event; sheetKey: Key<"waiting">; sheet: WaitingSheet }) {
  const { event, sheetKey: key, sheet } = props;
  const { text, doubts, source } = sheet;
  const facts = text ? factsOf(text) : null;
  const table = event.tables.find((each) => each.key === sheet.table);
  const drop = () =>
    changeEvent(event.id, t("Set aside a sheet from {source}", { source }), { [key]: null });
  const says = facts?.outcome || t("no result");
  if (table) {
    const label = t("Replaced the sheet of {table}", { table: placeOf(table) });
    return (
      <li class="panel doubt">
        <strong>{placeOf(table)}</strong>
        <p>{t("The table has: {outcome}.", { outcome: table.outcome || t("no result") })}</p>
        <p>{t("A newer sheet, from {source}, has: {says}.", { source, says })}</p>
        {table.ruling && <p>{t("Replacing it takes away the ruling too.")}</p>}
        <Reasons doubts={doubts} />
        <div class="bar">
          <Button
            onPress={() =>
              changeEvent(event.id, label, { [key]: null, [table.key]: { text, doubts } })
            }
          >
            {t("Use the newer")}
          </Button>
          <Button onPress={drop}>{t("Keep the older")}</Button>
        </div>
      </li>
    );
  }
  return (
    <li class="panel doubt">
      <strong>{t("From {source}", { source })}</strong>
      {facts && (
        <p>
          {t("No table fits the sheet of {players}. It has: {says}.", {
            players: playersAt(facts) || t("nobody"),
            says,
          })}
        </p>
      )}
      <Reasons doubts={doubts} />
      <div class="bar">
        {facts && (
          <Button onPress={() => offerTables(event.id, key, sheet)}>{t("Choose its table")}</Button>
        )}
        <Button onPress={drop}>{facts ? t("Set it aside") : t("I have seen to it")}</Button>
      </div>
    </li>
  );
}

function GuessItem({ id, table }: { id: string; table: Table }) {
  const label = t("Confirmed {table}", { table: placeOf(table) });
  return (
    <li class="panel doubt">
      <strong>{placeOf(table)}</strong>
      <Reasons doubts={table.doubts} />
      <p>{t("It was read as: {outcome}.", { outcome: table.outcome || t("no result") })}</p>
      <div class="bar">
        <Button
          onPress={() => changeEvent(id, label, { [table.key]: { text: table.text, doubts: [] } })}
        >
          {t("That is right")}
        </Button>
        <Button onPress={() => openTable(table.key)}>{t("Correct it")}</Button>
      </div>
    </li>
  );
}

export function Doubts({ event }: { event: Event }) {
  const { id, tables, waiting } = event;
  const pauseMilliseconds = 300;
  const fields = { ...scoringOf(event), tables: tables.map(({ text }) => text) };
  const review = useThought("review", tables.length > 0 ? fields : undefined, pauseMilliseconds);
  // While the next review is on its way, the last one stays, so that the tables do not jump.
  const found = review.answer?.doubts ?? [];
  return (
    <ul id="doubts" aria-label={t("Doubts")}>
      {waiting.map(([key, sheet]) => (
        <WaitingItem key={key} event={event} sheetKey={key} sheet={sheet} />
      ))}
      {tables.map(
        (table) => table.doubts.length > 0 && <GuessItem key={table.key} id={id} table={table} />,
      )}
      {found.map(({ table: index, message }) => {
        const table = tables.at(index ?? tables.length);
        return (
          <li class="panel doubt">
            {table && <strong>{placeOf(table)}</strong>}
            <p>{sentence(message)}</p>
            {table && (
              <Button disabled={!review.isFresh} onPress={() => openTable(table.key)}>
                {t("Open the table")}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
