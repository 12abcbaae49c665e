// The dialog of one table: its result, a no-show, a ruling or an appeal, its game, and its seats.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import type { DecisionKind } from "../core/requests";
import { packGame } from "../games/links";
import { type TableKey, type Writes, item } from "../state/items";
import { go, openDialog } from "../state/store";
import { matchesSearch, sentence, t } from "../text";
import { Answer, Button, Dialog, SearchField, TextField, Toggle } from "../ui/widgets";
import {
  type Table,
  changeEvent,
  eventAt,
  eventIdOf,
  eventNow,
  placeOf,
  playersAt,
  factsOf,
  isOut,
  reseated,
  tableTitle,
} from "./model";

import { markAbsent } from "./entrants";

export function decide(
  key: TableKey,
  kind: DecisionKind,
  places: number[] = [],
  reason = "",
): void {
  const text = ask("decide", { text: item(key)?.text ?? "", kind, places, reason });
  const facts = factsOf(text);
  if (!facts) return;
  const outcome = facts.outcome || (facts.isStruckOut ? t("struck out") : t("no result"));
  const label = t("{table}: {outcome}", { table: tableTitle(facts), outcome });
  // The director's word settles whatever was in doubt about the sheet.
  changeEvent(eventIdOf(key), label, {
    [key]: { text, doubts: kind === "clear" ? (item(key)?.doubts ?? []) : [] },
  });
}

export function nameAt({ names, sides }: Table, seat: number): string {
  return names[seat] || (sides[seat] ?? "");
}

type Enter = (places: number[]) => void;

function ResultsForTwo({ table, enter }: { table: Table; enter: Enter }) {
  const [first, second] = [{ name: nameAt(table, 0) }, { name: nameAt(table, 1) }];
  const results: [number[], string][] = [
    [[1, 2], t("{name} wins", first)],
    [[2, 1], t("{name} wins", second)],
    [[0, 1], t("{name} did not come", first)],
    [[1, 0], t("{name} did not come", second)],
    [[1, 1], t("Draw")],
    [[0, 0], t("Neither came")],
  ];
  return (
    <div class="menu">
      {results.map(([places, label]) => (
        <Answer aria-pressed={places.join() === table.places.join()} onPress={() => enter(places)}>
          {label}
        </Answer>
      ))}
    </div>
  );
}

function Places({ table, enter }: { table: Table; enter: Enter }) {
  const [places, setPlaces] = useState(
    table.names.map((_, seat): number | undefined => table.places[seat]),
  );
  const words = [t("Absent"), t("1st"), t("2nd"), t("3rd"), t("4th")];
  const offered = [...table.names.map((_, at) => at + 1), 0];
  const choose = (seat: number, place: number): void => {
    const chosen = places.map((old, at) => (at === seat ? place : old));
    // Whoever is left over takes the first place that is still free.
    const free = offered.find((each) => !chosen.includes(each));
    const isOneLeft = chosen.filter((each) => each === undefined).length === 1;
    const hasTie = chosen.some((each, at) => each && chosen.indexOf(each) !== at);
    setPlaces(chosen.map((each) => each ?? (isOneLeft && !hasTie ? free : undefined)));
  };
  return (
    <>
      {table.names.map((_, seat) => (
        <div class="places" role="group" aria-label={nameAt(table, seat)}>
          <strong>{nameAt(table, seat)}</strong>
          <div class="bar">
            {offered.map((place) => (
              <Toggle isOn={places[seat] === place} repeats onPress={() => choose(seat, place)}>
                {words[place]}
              </Toggle>
            ))}
          </div>
        </div>
      ))}
      <Answer
        class="primary"
        disabled={places.includes(undefined)}
        onPress={() => enter(places as number[])}
      >
        {t("Save the places")}
      </Answer>
    </>
  );
}

function swapPlayers(one: Table, seat: number, other: Table, otherSeat: number): void {
  const [first, second] = [one.names[seat], other.names[otherSeat]];
  const swapped = (table: Table) =>
    reseated(
      table,
      table.names.map((name) => (name === first ? second : name === second ? first : name)),
    );
  const writes: Writes = { [one.key]: swapped(one), [other.key]: swapped(other) };
  changeEvent(eventIdOf(one.key), t("Swapped {first} and {second}", { first, second }), writes);
}

/** Says what a swap would make happen for a second time. */
function repeatsAfterSwap(
  tables: Table[],
  one: Table,
  seat: number,
  other: Table,
  otherSeat: number,
): string {
  const earlier = tables.filter(({ round, isStruckOut }) => round < one.round && !isStruckOut);
  const repeatsAt = (table: Table, leaver: string, name: string): string[] => {
    const own = earlier.filter(({ names }) => names.includes(name));
    if (table.isBye)
      return own.some(({ isBye }) => isBye) ? [t("{name} would have a second bye.", { name })] : [];
    return table.names
      .filter((rival) => rival !== leaver && own.some(({ names }) => names.includes(rival)))
      .map((rival) => t("{name} has played {rival} already.", { name, rival }));
  };
  const [first, second] = [one.names[seat], other.names[otherSeat]];
  return one === other
    ? ""
    : [...repeatsAt(one, first, second), ...repeatsAt(other, second, first)].join(" ");
}

function removeTable(table: Table): void {
  const event = eventNow(eventIdOf(table.key));
  const name = playersAt(table);
  if (!table.isBye)
    return changeEvent(event.id, t("Removed {table}", { table: placeOf(table) }), {
      [table.key]: null,
    });
  const label = t("{name} is absent from round {round}", { name, round: table.round });
  changeEvent(event.id, label, { [table.key]: null, ...markAbsent(event, name, table.round) });
}

function canSwapAt({ isBlank, isBye, ruling }: Table): boolean {
  return isBlank || (isBye && !ruling);
}

function offerSwap(key: TableKey): void {
  openDialog(function SwapDialog() {
    const [seat, setSeat] = useState(0);
    const [search, setSearch] = useState("");
    const { tables, system } = eventNow(eventIdOf(key));
    const own = tables.find((table) => table.key === key && canSwapAt(table));
    const isFixed = system === "round-robin";
    const others = tables
      .filter((table) => (isFixed ? table === own : table.round === own?.round && canSwapAt(table)))
      .flatMap((table) => table.names.map((name, at) => ({ table, name, at })))
      .filter(({ name }) => name && name !== own?.names[seat]);
    return (
      <Dialog title={t("Swap two players")}>
        <div class="chips">
          {own?.names.map(
            (name, at) =>
              name && (
                <Toggle isOn={seat === at} onPress={() => setSeat(at)}>
                  {name}
                </Toggle>
              ),
          )}
        </div>
        <strong>
          {t("With whom does {name} change places?", { name: own?.names[seat] ?? "" })}
        </strong>
        {isFixed && (
          <p class="soft">
            {t("When all play all, the meetings are fixed, and only the seats can be swapped.")}
          </p>
        )}
        {others.length > 12 && (
          <SearchField label={t("Find a player")} value={search} onValue={setSearch} />
        )}
        {others
          .filter(({ name }) => matchesSearch(name, search))
          .map(({ table, name, at }) => (
            <Answer class="row" onPress={() => own && swapPlayers(own, seat, table, at)}>
              <span>
                {name}
                <small class="error">{own && repeatsAfterSwap(tables, own, seat, table, at)}</small>
              </span>{" "}
              <small>{table.isBye ? t("Bye") : t("Table {number}", table)}</small>
            </Answer>
          ))}
      </Dialog>
    );
  });
}

function Standing({ table }: { table: Table }) {
  const { outcome, why, ruling, appeal, isBlank, isStruckOut } = table;
  return (
    <>
      {outcome && (
        <p>
          <strong>{sentence(outcome)}</strong>
        </p>
      )}
      {isStruckOut && (
        <p>
          <strong>{t("It is struck out, and does not count.")}</strong>
        </p>
      )}
      {isOut(table) && !isBlank && (
        <p class="error">{t("No result counts yet: {why}.", { why })}</p>
      )}
      {ruling && <p class="soft">{t("Ruling: {ruling}", { ruling })}</p>}
      {appeal && <p class="soft">{t("Appeal: {appeal}", { appeal })}</p>}
    </>
  );
}

export function openTable(key: TableKey): void {
  openDialog(function TableDialog() {
    const [reason, setReason] = useState("");
    const table = eventAt(eventIdOf(key))?.tables.find((each) => each.key === key);
    if (!table) return <Dialog title={t("A table")}>{t("This table is no longer there.")}</Dialog>;
    const { ruling, appeal, hasMoves, hasError, isBlank, isBye, sides } = table;
    const kind = ruling ? "appeal" : reason.trim() ? "ruling" : "result";
    const enter: Enter = (places) => decide(key, kind, places, reason);
    const Results = sides.length > 2 ? Places : ResultsForTwo;
    // A knockout pairs a struck-out game again.
    const isKnockout = eventNow(eventIdOf(key)).system === "knockout";
    const canEnter = !isBye && sides.length > 0;
    const canClear = ruling || (canEnter && !isBlank && !hasMoves && !hasError);
    const clearing = appeal
      ? t("Take back the appeal")
      : ruling
        ? t("Take back the ruling")
        : t("Clear the result");
    return (
      <Dialog title={tableTitle(table)}>
        <Standing table={table} />
        {canEnter && (
          <>
            <details open={!!ruling || hasMoves}>
              <summary>{ruling ? t("Decide an appeal") : t("Make it a ruling")}</summary>
              <TextField
                id="reason"
                label={t("Give the reason, and then the result below")}
                value={reason}
                onValue={setReason}
              />
            </details>
            <Results table={table} enter={enter} />
          </>
        )}
        <hr />
        <div class="menu">
          {isOut(table) && !hasError && !ruling && (isBlank || hasMoves) && (
            <Button onPress={() => go({ live: key })}>{t("Record the game")}</Button>
          )}
          {hasMoves && (
            <Button onPress={() => go({ kgn: packGame(table.text) })}>{t("See the game")}</Button>
          )}
          {canSwapAt(table) && <Button onPress={() => offerSwap(key)}>{t("Swap a player")}</Button>}
          {canClear && <Answer onPress={() => decide(key, "clear")}>{clearing}</Answer>}
          {!isBlank && !isBye && (
            <Button onPress={() => go({ check: key })}>
              {hasError ? t("Mend the sheet") : t("Edit the sheet")}
            </Button>
          )}
          {!isKnockout && (
            <Answer class="error" onPress={() => removeTable(table)}>
              {isBye ? t("Did not come: no point") : t("Remove this table")}
            </Answer>
          )}
          {isKnockout && !table.isStruckOut && (
            <Answer
              class="error"
              onPress={() =>
                decide(key, "strike", [], reason.trim() || t("struck out by the director"))
              }
            >
              {t("Strike out")}
            </Answer>
          )}
        </div>
      </Dialog>
    );
  });
}
