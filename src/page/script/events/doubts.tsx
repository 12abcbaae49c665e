// What waits for the director's word: sheets with no blank table, guesses that were made in reading
// a sheet, and the doubts that the standings would report.

import type { TableFacts } from "../core/requests";
import type { Key, WaitingSheet } from "../state/items";
import { openDialog } from "../state/store";
import { sentence, t } from "../text";
import { useThought } from "../ui/hooks";
import { Answer, Button, Dialog } from "../ui/widgets";
import { placeSheets } from "./importing";
import { type Event, type Table, changeEvent, eventNow, factsOf, newTableWrites } from "./model";
import { placeOf, playersAt, reseated, scoringOf, withoutNotation } from "./model";
import { openTable } from "./table";

function resultOf(facts: TableFacts | null): string {
  if (!facts || facts.isBlank) return t("no result");
  return facts.outcome || t("no result that counts ({why})", facts);
}

function whyUnplaced({ kind, round }: TableFacts, { game, tables }: Event): string {
  if (kind !== game) return t("It is of another game than this event's.");
  if (round === 0)
    return t(
      "A name may be misspelt. If they have met twice, the sheet does not say which round it is.",
    );
  return tables.some((table) => table.round === round)
    ? t("It says round {round}, in which no table has these players.", { round })
    : t("It says round {round}, which has not been paired.", { round });
}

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
  const fill = (table: Table): void =>
    askWhoIsWho(facts?.names ?? [], table, (names) => {
      const named = reseated({ text, doubts, names: facts?.names ?? [] }, names);
      const [placed] = placeSheets(eventNow(id), [{ name: source, text: named.text }], table.key);
      const filled = placed.text && {
        [table.key]: { text: placed.text, doubts: [...doubts, ...placed.doubts] },
      };
      changeEvent(id, t("A sheet went to {table}", { table: placeOf(table) }), {
        [key]: null,
        ...filled,
      });
    });
  const addTable = () =>
    changeEvent(id, t("Added a game that was not paired"), {
      [key]: null,
      ...newTableWrites(id, [{ text, doubts }]),
    });
  openDialog(() => (
    <Dialog title={t("Whose sheet is it?")}>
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
  const says = resultOf(facts);
  if (table) {
    const label = t("Replaced the sheet of {table}", { table: placeOf(table) });
    return (
      <li class="panel doubt">
        <strong>{placeOf(table)}</strong>
        <p>{t("The table has: {outcome}.", { outcome: resultOf(table) })}</p>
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
      {facts && <p>{whyUnplaced(facts, event)}</p>}
      <Reasons doubts={doubts} />{" "}
      <div class="bar">
        {" "}
        {facts?.kind === event.game && (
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
      <p>{t("It was read as: {outcome}.", { outcome: resultOf(table) })}</p>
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
            <p>{sentence(withoutNotation(message))}</p>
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
