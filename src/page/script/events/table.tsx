// The dialog of one table: its result, a no-show, a ruling or an appeal, its game, and its seats.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import type { Table } from "../core/event_requests";
import { addressWithGame } from "../library/links";
import { item } from "../state/items";
import { go } from "../state/navigation";
import { openDialog } from "../state/store";
import { matchesSearch, sentence, t, tc } from "../text";
import { Answer, Button, Dialog, SearchField, TextField, Toggle } from "../ui/widgets";
import { changeEvent, eventAt, eventNow, itemKey, placeOf, tableTitle } from "./model";

export function decide(
  id: string,
  table: Table,
  change: "result" | "ruling" | "appeal" | "clear",
  places: number[] = [],
  reason = "",
): void {
  const label = ({ outcome = "" }): string =>
    outcome
      ? t("{table}: {outcome}", { table: tableTitle(table), outcome })
      : t("{table}: no result", { table: tableTitle(table) });
  changeEvent(id, label, { change, table: table.id, places, reason });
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
    [[1, 1], tc("a result", "Draw")],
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

function offerSwap(id: string, table: Table): void {
  const names = table.names.filter(Boolean);
  openDialog(function SwapDialog() {
    const [entrant, setEntrant] = useState(names[0]);
    const [search, setSearch] = useState("");
    const { stored, tables, system } = eventNow(id);
    const swaps = ask("swaps", { ...stored, table: table.id, entrant });
    const swap = (other: string) =>
      changeEvent(id, t("Swapped {entrant} and {other}", { entrant, other }), {
        change: "swap",
        round: table.round,
        entrant,
        other,
      });
    const warning = ([name, rival]: string[]): string =>
      rival
        ? t("{name} has played {rival} already.", { name, rival })
        : t("{name} would have a second bye.", { name });
    const where = (other = table): string => (other.isBye ? t("Bye") : t("Table {number}", other));
    return (
      <Dialog title={t("Swap two players")}>
        <div class="chips">
          {names.map((name) => (
            <Toggle isOn={name === entrant} onPress={() => setEntrant(name)}>
              {name}
            </Toggle>
          ))}
        </div>
        <strong>{t("With whom does {entrant} change places?", { entrant })}</strong>
        {system === "round-robin" && (
          <p class="soft">
            {t("When all play all, the meetings are fixed, and only the seats can be swapped.")}
          </p>
        )}
        {swaps.length > 12 && (
          <SearchField label={t("Find a player")} value={search} onValue={setSearch} />
        )}
        {swaps
          .filter(({ name }) => matchesSearch(name, search))
          .map(({ name, table: other, repeats }) => (
            <Answer class="row" onPress={() => swap(name)}>
              <span>
                {name}
                <small class="error">{repeats.map(warning).join(" ")}</small>
              </span>{" "}
              <small>{where(tables.find((each) => each.id === other))}</small>
            </Answer>
          ))}
      </Dialog>
    );
  });
}

export function offerRemoval(id: string, table: Table): void {
  const label = table.isBye
    ? t("{name} is absent from round {round}", { name: table.names.join(""), round: table.round })
    : t("Removed {table}", { table: placeOf(table) });
  const remove = () => changeEvent(id, label, { change: "removeTable", table: table.id });
  if (table.isBye) return void remove();
  openDialog(() => (
    <Dialog title={t("Remove this table?")} closing={tc("do not remove it", "Keep it")}>
      <p>{placeOf(table)}</p>
      <p>
        {table.isBlank
          ? t("Its players will have no game in this round.")
          : t("Its result and its moves go with it.")}
      </p>
      <Answer class="error" onPress={remove}>
        {t("Yes, remove it")}
      </Answer>
    </Dialog>
  ));
}

export function openTable(id: string, key: string): void {
  openDialog(function TableDialog() {
    const [reason, setReason] = useState("");
    const table = eventAt(id)?.tables.find((each) => each.id === key);
    if (!table) return <Dialog title={t("A table")}>{t("This table is no longer there.")}</Dialog>;
    const { outcome, why, ruling, appeal, hasMoves, hasError, isBlank, isBye, sides } = table;
    const sheet = itemKey(id, table.sheet);
    const kind = ruling ? "appeal" : reason.trim() ? "ruling" : "result";
    const Results = sides.length > 2 ? Places : ResultsForTwo;
    const clearing = appeal
      ? t("Take back the appeal")
      : ruling
        ? t("Take back the ruling")
        : t("Clear the result");
    return (
      <Dialog title={tableTitle(table)}>
        {outcome && (
          <p>
            <strong>{sentence(outcome)}</strong>
          </p>
        )}
        {table.isInDoubt && (
          <p class="error">
            {t("It is in doubt. A result that you enter here is a ruling, and settles it.")}
          </p>
        )}
        {why && !outcome && <p class="error">{t("No result counts yet: {why}.", { why })}</p>}
        {ruling && <p class="soft">{t("Ruling: {ruling}", { ruling })}</p>}
        {appeal && <p class="soft">{t("Appeal: {appeal}", { appeal })}</p>}
        {!isBye && sides.length > 0 && (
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
            <Results table={table} enter={(places) => decide(id, table, kind, places, reason)} />
          </>
        )}
        <hr />
        <div class="menu">
          {table.canRecord && (
            <Button onPress={() => go({ live: sheet })}>{t("Record the game")}</Button>
          )}
          {hasMoves && (
            <Button onPress={() => go(addressWithGame(item(sheet)?.text ?? ""))}>
              {t("See the game")}
            </Button>
          )}
          {table.canSwap && (
            <Button onPress={() => offerSwap(id, table)}>{t("Swap a player")}</Button>
          )}
          {table.canClear && <Answer onPress={() => decide(id, table, "clear")}>{clearing}</Answer>}
          {!isBlank && !isBye && (
            <Button onPress={() => go({ check: sheet })}>
              {hasError ? t("Mend the sheet") : t("Edit the sheet")}
            </Button>
          )}
          <Answer class="error" onPress={() => offerRemoval(id, table)}>
            {isBye ? t("Did not come: no point") : t("Remove this table")}
          </Answer>
        </div>
      </Dialog>
    );
  });
}
