// An event's rounds: pairing the next, and the tables of one, with their results.

import { useMemo, useState } from "preact/hooks";
import { ask, think } from "../core/client";
import { chooseFiles, openFiles } from "../core/files";
import type { FieldsOf } from "../core/requests";
import { type Writes, isSame } from "../state/items";
import { go, openDialog, state } from "../state/store";
import { matchesSearch, plural, sentence, t } from "../text";
import { useSetting } from "../ui/hooks";
import { Answer, Button, Dialog, SearchField, TextArea, Toggle } from "../ui/widgets";
import { runWithProgress, showRemarks } from "../ui/widgets";
import { Doubts } from "./doubts";
import { bringIn } from "./importing";
import { type Event, type Table, changeEvent, eventNow, factsOf, isOut } from "./model";
import { newTableWrites, scoringOf, sheetsOf, withoutNotation, unsettled } from "./model";
import { decide, nameAt, openTable } from "./table";

function pairingFields(event: Event): FieldsOf<"pair"> {
  const { game, rules, name, apart } = event;
  return {
    ...scoringOf(event),
    ...sheetsOf(event),
    game,
    roundRules: rules,
    event: name,
    apart,
  };
}

function pairNextRound(id: string): void {
  const fields = pairingFields(eventNow(id));
  runWithProgress(t("Pairing"), async (signal) => {
    const { tables, isBlocked, remarks: all } = await think("pair", fields, signal);
    // A doubt ends in its code. Those are on the screen already, each with its table.
    const remarks = all.filter((remark) => !/\[[a-z-]+\]$/.test(remark)).map(withoutNotation);
    if (!isSame(fields, pairingFields(eventNow(id)))) {
      throw new Error(t("The event was changed meanwhile. Pair the round again."));
    }
    if (tables.length === 0) {
      return showRemarks(
        isBlocked ? t("No round can be paired yet") : t("The event is over"),
        remarks,
      );
    }
    const round = factsOf(tables[0])?.round ?? 0;
    go({ event: id, round }, true);
    const writes = newTableWrites(
      id,
      tables.map((text) => ({ text, doubts: [] })),
    );
    changeEvent(id, t("Paired round {round}", { round }), writes);
    showRemarks(t("About round {round}", { round }), remarks);
  });
}

/** Whoever was added or withdrawn since the round was paired is so for the new pairing too. */
function takeBackPairing({
  id,
  lastRound: round,
  tables,
  entrants,
  columns,
  entries,
}: Event): void {
  const writes: Writes = {};
  for (const { key } of tables.filter((table) => table.round === round)) writes[key] = null;
  entrants.forEach((entrant, index) => {
    const joins = entrant.joins === round + 1 ? round : entrant.joins;
    const leaves = entrant.leaves === round ? round - 1 : entrant.leaves;
    if (joins === entrant.joins && leaves === entrant.leaves) return;
    const isGone = leaves !== null && leaves < joins;
    const changes = isGone ? { absences: [...entrant.absences, round] } : { joins, leaves };
    entries = ask("changeEntrant", { ...entrant, ...changes, entries, index, columns });
  });
  changeEvent(id, t("Took back the pairing of round {round}", { round }), {
    ...writes,
    [`entries:${id}`]: entries,
  });
}

function offerSheets(id: string): void {
  openDialog(function SheetsDialog() {
    const [text, setText] = useSetting(`pasted-sheets:${id}`);
    const bringPasted = (): void => {
      bringIn(id, [{ name: t("the pasted text"), text }]);
      setText(null);
    };
    return (
      <Dialog title={t("Bring in sheets")}>
        <p class="soft">
          {t(
            "Score sheets, a chat's export or a spreadsheet of results. Each finds its table by its players.",
          )}
        </p>
        <Answer
          class="primary"
          onPress={async () => bringIn(id, await openFiles(await chooseFiles(true)))}
        >
          {t("Choose files")}
        </Answer>
        <TextArea
          id="pasted"
          label={t("Or paste them here")}
          rows={5}
          value={text}
          onValue={setText}
        />
        <Answer disabled={!text.trim()} onPress={bringPasted}>
          {t("Bring in the pasted text")}
        </Answer>
      </Dialog>
    );
  });
}

/** At a blank table for two, one tap enters the result. Any other tap opens the table. */
function TableRow({ table }: { table: Table }) {
  const { key, number, names, sides, places, isBlank, isBye, isStruckOut, ruling } = table;
  const open = (): void => openTable(key);
  const title = isBye ? t("Bye") : number > 0 ? t("Table {number}", { number }) : t("A game");
  const resultButton = (result: number[], label: string, side?: string) => (
    <Toggle
      class={side ? "player" : "draw"}
      isOn={
        side ? places[result.indexOf(1)] === 1 && places[0] !== places[1] : places.join() === "1,1"
      }
      onPress={isBlank ? () => decide(key, "result", result) : open}
    >
      {label}
      {side && <small>{side}</small>}
    </Toggle>
  );
  const isForTwo = sides.length === 2 && !isBye;
  const prompt = isForTwo ? t("Tap the winner") : t("No result yet");
  const missing = isStruckOut ? t("Struck out") : isBlank ? prompt : sentence(table.why);
  return (
    <li class={isOut(table) ? "panel is-out" : "panel"} aria-label={title}>
      <Button class="row" onPress={open}>
        <strong>{title}</strong>
        <span class={isOut(table) && !isBlank ? "error" : "soft"}>
          {ruling && table.outcome ? t("By a ruling: {outcome}", table) : table.outcome || missing}
        </span>
        <span class="more">{t("More…")}</span>
      </Button>
      {isForTwo && (
        <div class="result">
          {resultButton([1, 2], nameAt(table, 0), sides[0])}
          {resultButton([1, 1], t("Draw"))}
          {resultButton([2, 1], nameAt(table, 1), sides[1])}
        </div>
      )}
      {!isForTwo && !isBye && (
        <Button class="seating" onPress={open}>
          {names.map((_, seat) => (
            <span>
              {nameAt(table, seat)}
              <small>{sides[seat]}</small>
            </span>
          ))}
          {isBlank && <strong>{t("Enter the places")}</strong>}
        </Button>
      )}
    </li>
  );
}

/** A large round has a hundred tables, of which a result changes one. */
function SteadyRow({ table }: { table: Table }) {
  return useMemo(() => <TableRow table={table} />, [table]);
}

function NextRound({ event }: { event: Event }) {
  const { id, entrants, lastRound, tables } = event;
  const out = tables.filter((table) => isOut(table) && table.round > 0);
  const doubts = unsettled(event);
  let obstacle = "";
  if (entrants.length < 2) obstacle = t("Add at least two entrants first.");
  else if (out.length > 0)
    obstacle = t("Every table needs a result first, and one is missing in round {round}.", out[0]);
  else if (doubts > 0)
    obstacle = plural(doubts, "Settle the doubt first.", "Settle the {count} doubts first.");
  return (
    <>
      <Button
        id="pair"
        class="primary whole"
        disabled={!!obstacle}
        onPress={() => pairNextRound(id)}
      >
        {lastRound === 0 ? t("Pair round 1") : t("Pair the next round")}
      </Button>
      <p class="soft">
        {obstacle ||
          (event.system === "knockout" &&
            t("A drawn game is paired again, with the seats changed over."))}
      </p>
    </>
  );
}

export function RoundsTab({ event }: { event: Event }) {
  const { id, lastRound } = event;
  const [search, setSearch] = useState("");
  const [showsOnlyOut, setShowsOnlyOut] = useState(false);
  const rounds = [...new Set(event.tables.map(({ round }) => round))].sort(
    (one, other) => one - other,
  );
  const round = rounds.find((each) => String(each) === state.address.get("round")) ?? lastRound;
  const tables = event.tables.filter((table) => table.round === round);
  const out = tables.filter(isOut).length;
  const isLarge = tables.length > 6;
  const shown = tables.filter(
    (table) =>
      !isLarge ||
      ((!showsOnlyOut || isOut(table)) &&
        (!search || matchesSearch(`${table.number} ${table.names.join(" ")}`, search))),
  );
  const isUnplayed =
    round > 0 && round === lastRound && tables.every(({ isBlank, isBye }) => isBlank || isBye);
  return (
    <>
      <div class="chips" hidden={rounds.length === 0}>
        {rounds.map((each) => (
          <Toggle isOn={each === round} onPress={() => go({ event: id, round: each }, true)}>
            {each > 0 ? t("Round {round}", { round: each }) : t("No round")}
          </Toggle>
        ))}
      </div>
      {tables.length > 0 && (
        <div class="bar">
          {round > 0 && (
            <Button onPress={() => go({ event: id, print: round })}>{t("Print the round")}</Button>
          )}
          <Button onPress={() => offerSheets(id)}>{t("Bring in sheets")}</Button>
        </div>
      )}
      <Doubts event={event} />
      {tables.length > 0 && (
        <p id="still-out" role="status">
          {out === 0
            ? t("No table is still out.")
            : plural(out, "One table is still out.", "{count} tables are still out.")}
        </p>
      )}
      {isLarge && (
        <div class="bar">
          <SearchField label={t("Find a table or a player")} value={search} onValue={setSearch} />
          <Toggle isOn={showsOnlyOut} onPress={() => setShowsOnlyOut(!showsOnlyOut)}>
            {t("Still out")}
          </Toggle>
        </div>
      )}
      <ol id="tables">
        {shown.map((table) => (
          <SteadyRow key={table.key} table={table} />
        ))}
      </ol>
      {round === lastRound && <NextRound event={event} />}
      {isUnplayed && (
        <Button onPress={() => takeBackPairing(event)}>{t("Take back this pairing")}</Button>
      )}
    </>
  );
}
