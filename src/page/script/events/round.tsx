// An event's rounds: pairing the next, and the tables of one, with their results.

import { useMemo, useState } from "preact/hooks";
import { think } from "../core/client";
import type { Table } from "../core/event_requests";
import { openFiles } from "../files/opening";
import { BackupOffer } from "../frame/lasting";
import { go } from "../state/navigation";
import { openDialog, state } from "../state/store";
import { listOf, matchesSearch, plural, sentence, t, tc, today } from "../text";
import { useSetting } from "../ui/hooks";
import { chooseFiles } from "../ui/sending";
import { Answer, Button, Dialog, SearchField, TextArea, Toggle } from "../ui/widgets";
import { runWithProgress, showRemarks, toggled } from "../ui/widgets";
import { Doubts } from "./doubts";
import { bringIn, lineOfPlaces, pastedText } from "./importing";
import { type Event, changeEvent, eventAt, eventNow, storeStep, writesFor } from "./model";
import { notePairingTime } from "./model";
import { decide, nameAt, openTable } from "./table";

function pairNextRound(id: string, thirdPlace = false): void {
  const { stored } = eventNow(id);
  runWithProgress(tc("work in progress", "Pairing"), async (signal) => {
    const answer = await think(
      "changeEvent",
      { ...stored, change: "pair", thirdPlace, today: today() },
      signal,
    );
    if (eventNow(id).stored !== stored)
      throw new Error(t("The event was changed meanwhile. Pair the round again."));
    const { round, remarks = [] } = answer.news;
    if (!round) return showRemarks(t("No round can be paired"), remarks);
    go({ event: id, round }, true);
    storeStep(id, t("Paired round {round}", { round }), writesFor(id, answer, stored.keys));
    notePairingTime(id, round);
    eventAt(id, answer.view);
    showRemarks(t("About round {round}", { round }), remarks);
  });
}

function offerTable(id: string): void {
  openDialog(function AddingDialog() {
    const [players, setPlayers] = useState<string[]>([]);
    const { entrants, fullTable } = eventNow(id);
    const add = () =>
      changeEvent(id, t("Seated {names}", { names: listOf(players) }), {
        change: "addTable",
        players,
      });
    return (
      <Dialog title={t("Add a table")}>
        <p class="soft">
          {t("Tap the players in the order of their seats. Whoever has the bye gives it up.")}
        </p>
        <div class="chips">
          {entrants
            .filter(({ canBeSeated }) => canBeSeated)
            .map(({ name }) => (
              <Toggle
                isOn={players.includes(name)}
                repeats
                onPress={() => setPlayers(toggled(players, name))}
              >
                {players.includes(name) ? `${players.indexOf(name) + 1}. ${name}` : name}
              </Toggle>
            ))}
        </div>
        <Answer
          class="primary"
          disabled={players.length === 0 || players.length > fullTable}
          onPress={add}
        >
          {players.length === 1 ? t("Give a bye") : t("Seat them")}
        </Answer>
      </Dialog>
    );
  });
}

function offerSheets(id: string): void {
  openDialog(function SheetsDialog() {
    const [text, setText] = useSetting(`pasted-sheets:${id}`);
    const line = lineOfPlaces(eventNow(id));
    const bringPasted = (): void => {
      bringIn(id, [{ name: pastedText, text }]);
      setText(null);
    };
    return (
      <Dialog title={t("Bring in sheets")}>
        <p class="soft">
          {line
            ? t(
                "Score sheets, a chat's export or a spreadsheet of results. A result may be one line with the names in their order of finishing, such as “{line}”.",
                { line },
              )
            : t(
                "Score sheets, a chat's export or a spreadsheet of results. A result may be one line, such as “North A beat River A” or “Round 2 Table 3: North A won”.",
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
        <Answer type="submit" disabled={!text.trim()} onPress={bringPasted}>
          {t("Bring in the pasted text")}
        </Answer>
      </Dialog>
    );
  });
}

/** At a blank table for two, one tap enters the result. Any other tap opens the table. */
function TableRow({ id, table }: { id: string; table: Table }) {
  const { number, names, sides, places, isBlank, isBye, isOut, ruling } = table;
  const open = (): void => openTable(id, table.id);
  const numbered = table.isReplay ? t("Table {number}, replay", table) : t("Table {number}", table);
  const title = isBye ? t("Bye") : number > 0 ? numbered : t("A game");
  const resultButton = (result: number[], label: string, side?: string) => (
    <Toggle
      class={side ? "player" : "draw"}
      isOn={
        side ? places[result.indexOf(1)] === 1 && places[0] !== places[1] : places.join() === "1,1"
      }
      onPress={isBlank ? () => decide(id, table, "result", result) : open}
    >
      {label}
      {side && <small>{side}</small>}
    </Toggle>
  );
  const isForTwo = sides.length === 2 && !isBye;
  const prompt = isForTwo ? t("Tap the winner") : t("No result yet");
  const missing = table.isInDoubt
    ? t("In doubt: see above")
    : isBlank
      ? prompt
      : sentence(table.why);
  return (
    <li class={isOut ? "panel is-out" : "panel"} aria-label={title}>
      <Button class="row" onPress={open}>
        <strong>{title}</strong>
        <span class={isOut && !isBlank ? "error" : "soft"}>
          {ruling && table.outcome ? t("By a ruling: {outcome}", table) : table.outcome || missing}
        </span>
        <span class="more">{t("More…")}</span>
      </Button>
      {isForTwo && (
        <div class="result">
          {resultButton([1, 2], nameAt(table, 0), sides[0])}
          {resultButton([1, 1], tc("a result", "Draw"))}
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
function SteadyRow({ id, table }: { id: string; table: Table }) {
  return useMemo(() => <TableRow id={id} table={table} />, [JSON.stringify(table)]);
}

function obstacleIn({ next, tables, doubts }: Event): string {
  if (next === "entrants") return t("Add at least two entrants first.");
  if (next !== "results") return "";
  // A doubt may hold the result of a table that is out, so the doubts come first.
  if (doubts.length > 0)
    return plural(doubts.length, "Settle the doubt first.", "Settle the {count} doubts first.");
  const out = tables.filter(({ isOut }) => isOut);
  const rounds = listOf([...new Set(out.map(({ round }) => String(round)))]);
  return plural(
    out.length,
    "Every table needs a result first, and one is missing in round {rounds}.",
    "Every table needs a result first, and {count} are missing in round {rounds}.",
    { rounds },
  );
}

function NextRound({ event }: { event: Event }) {
  const { id, lastRound, next, champion, hasThirdPlace } = event;
  const obstacle = obstacleIn(event);
  const label =
    next === "replay"
      ? t("Pair the replay")
      : lastRound === 0
        ? t("Pair round 1")
        : t("Pair the next round");
  return (
    <>
      {(champion || next === "over") && (
        <h2 id="ending">
          {champion
            ? t("{champion} is the champion.", { champion })
            : t("Every round has been played.")}
        </h2>
      )}
      {lastRound > 0 && !obstacle && next !== "replay" && (
        <BackupOffer event={id} round={lastRound} />
      )}
      {next === "over" ? (
        <Button class="primary whole" onPress={() => go({ event: id, tab: "standings" }, true)}>
          {t("See the final standings")}
        </Button>
      ) : (
        <Button
          id="pair"
          class="primary whole"
          disabled={!!obstacle}
          onPress={() => pairNextRound(id)}
        >
          {label}
        </Button>
      )}
      {hasThirdPlace && (
        <Button class="whole" onPress={() => pairNextRound(id, true)}>
          {next === "over"
            ? t("Pair a game for third place")
            : t("Pair it with a game for third place")}
        </Button>
      )}
      <p class="soft">
        {next === "replay"
          ? t("A drawn game is played again, with the seats changed over.")
          : obstacle}
      </p>
    </>
  );
}

function Tables({ id, tables }: { id: string; tables: Table[] }) {
  const [search, setSearch] = useState("");
  const [showsOnlyOut, setShowsOnlyOut] = useState(false);
  const isLarge = tables.length > 6;
  const shown = tables.filter(
    (table) =>
      !isLarge ||
      ((!showsOnlyOut || table.isOut) &&
        (!search || matchesSearch(`${table.number} ${table.names.join(" ")}`, search))),
  );
  const hidden = tables.length - shown.length;
  return (
    <>
      {isLarge && (
        <div class="bar">
          <SearchField label={t("Find a table or a player")} value={search} onValue={setSearch} />
          <Toggle isOn={showsOnlyOut} onPress={() => setShowsOnlyOut(!showsOnlyOut)}>
            {tc("tables that have no result yet", "Still out")}
          </Toggle>
        </div>
      )}
      <ol id="tables">
        {shown.map((table) => (
          <SteadyRow key={table.id} id={id} table={table} />
        ))}
      </ol>
      {hidden > 0 && (
        <p class="soft">
          {plural(hidden, "Your search hides one table.", "Your search hides {count} tables.")}
        </p>
      )}
    </>
  );
}

export function RoundsTab({ event }: { event: Event }) {
  const { id, lastRound, openRound, entrants } = event;
  const rounds = [...new Set(event.tables.map(({ round }) => round))].sort(
    (one, other) => one - other,
  );
  const round = rounds.find((each) => String(each) === state.address.get("round")) ?? lastRound;
  const tables = event.tables.filter((table) => table.round === round);
  const out = tables.filter(({ isOut }) => isOut).length;
  const inDoubt = tables.filter(({ isInDoubt }) => isInDoubt).length;
  const takeBack = () =>
    changeEvent(id, t("Took back the pairing of round {round}", { round }), { change: "takeBack" });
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
          {inDoubt > 0 &&
            ` ${plural(inDoubt, "That includes one table in doubt.", "That includes {count} tables in doubt.")}`}
        </p>
      )}
      <Tables key={round} id={id} tables={tables} />
      {round === lastRound && <NextRound event={event} />}
      <div class="bar">
        {round === lastRound && entrants.some(({ canBeSeated }) => canBeSeated) && (
          <Button onPress={() => offerTable(id)}>{t("Add a table")}</Button>
        )}
        {round === openRound && <Button onPress={takeBack}>{t("Take back this pairing")}</Button>}
      </div>
    </>
  );
}
