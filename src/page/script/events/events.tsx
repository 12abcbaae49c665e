// The list of events, and the form that starts one or changes its settings.

import { useState } from "preact/hooks";
import { GameFields, allKinds, sheetGameOptions, useEmptyGame } from "../board/options";
import type { EventSettings } from "../core/event_requests";
import type { NamedText } from "../core/requests";
import { columnTitle } from "../files/headings";
import { openFiles } from "../files/opening";
import { StorageWarning } from "../frame/lasting";
import { Screen } from "../frame/screen";
import { itemsUnder, newId } from "../state/items";
import { go, hrefOf } from "../state/navigation";
import { openDialog, state, update } from "../state/store";
import { dateAndTime, listOf, plural, t, tc } from "../text";
import { useSetting } from "../ui/hooks";
import { chooseFiles } from "../ui/sending";
import { Button, Dialog, type Option, Select, TextField } from "../ui/widgets";
import { importEvents } from "./importing";
import { type Event, allEvents, changeEvent, changed, eventAt, eventTitle } from "./model";
import { settingsWrite, storeStep } from "./model";
import { entrantsOfSeason, seasonTitle, startSeason } from "./season";

function progressOf({ tables, lastRound: round, entrants, champion, next }: Event): string {
  const out = tables.filter(({ isOut }) => isOut).length;
  if (round === 0) return plural(entrants.length, "One entrant", "{count} entrants");
  if (champion) return t("{champion} is the champion", { champion });
  if (next === "replay") return t("A drawn game waits for its replay");
  if (next === "over") return t("The event is over");
  if (out === 0) return t("Round {round} is complete", { round });
  return plural(out, "One table is out", "{count} tables are out");
}

/** A meet's events may have one name, and differ only in their games. */
export function subtitleOf(event: Event): string {
  return `${allKinds().find(({ id }) => id === event.game)?.name} · ${progressOf(event)}`;
}

interface Chosen {
  list?: NamedText[];
  sheets?: NamedText[];
  remarks?: string[];
}

/** It is opened anew after each choice, since a file may have needed a dialog of its own. */
function ImportDialog({ list = [], sheets = [], remarks = [] }: Chosen) {
  const [game, setGame] = useSetting("sheet-game");
  const choose = async (isList: boolean): Promise<void> => {
    const now: Chosen = { list, sheets };
    const files = await chooseFiles(!isList);
    now[isList ? "list" : "sheets"] = await openFiles(files, isList, (_, notes) => {
      now.remarks = notes;
    });
    openDialog(() => <ImportDialog {...now} />);
  };
  const chooser = (isList: boolean, label: string, chosen: NamedText[]) => (
    <>
      <Button onPress={() => choose(isList)}>{label}</Button>
      <p class="soft">{listOf(chosen.map(({ name }) => name))}</p>
    </>
  );
  return (
    <Dialog title={t("Import an event")}>
      {chooser(true, t("Choose the entry list"), list)}
      {chooser(false, t("Choose the files of games"), sheets)}
      {remarks.map((remark) => (
        <p class="error">{remark}</p>
      ))}
      <Select
        label={t("Game, if a sheet names none")}
        value={game}
        options={sheetGameOptions()}
        onValue={setGame}
      />
      <Button
        class="primary"
        disabled={list.length + sheets.length === 0}
        onPress={() => importEvents(sheets, list.map(({ text }) => text).join("\n"), game)}
      >
        {tc("a button", "Import")}
      </Button>
    </Dialog>
  );
}

export function EventsScreen() {
  return (
    <Screen
      name="events"
      title={t("Events")}
      notice={itemsUnder("event").length === 0 && <StorageWarning />}
    >
      <div class="chips">
        <Button class="primary" onPress={() => go({ event: "new" })}>
          {t("New event")}
        </Button>
        <Button onPress={() => openDialog(() => <ImportDialog />)}>{t("Import an event")}</Button>
        {allEvents().length > 0 && <Button onPress={startSeason}>{t("New season")}</Button>}
      </div>
      {itemsUnder("season")
        .reverse()
        .map(([key, season]) => (
          <a key={key} class="card season" href={hrefOf({ season: key.split(":")[1] })}>
            <strong>{seasonTitle(season)}</strong>
            <span>
              {plural(
                season.events.filter((id) => eventAt(id)).length,
                "A season of one event",
                "A season of {count} events",
              )}
            </span>
          </a>
        ))}
      {allEvents().map((event) => (
        <a key={event.id} class="card" href={hrefOf({ event: event.id })}>
          <strong>{eventTitle(event)}</strong>
          <span>{subtitleOf(event)}</span>
          <small>
            {t("Made on {time}", { time: dateAndTime(parseInt(event.id.slice(0, 13))) })}
          </small>
        </a>
      ))}
    </Screen>
  );
}

/** The form's draft is stored, so that a reload keeps it. */
function useDraft(name: string, usual: EventSettings) {
  const [json, setJson] = useSetting(`event-form:${name}`, "{}");
  const edits: Partial<EventSettings> = JSON.parse(json);
  const edit = (changes: Partial<EventSettings>) =>
    setJson(JSON.stringify({ ...edits, ...changes }));
  return { draft: { ...usual, ...edits }, edits, edit, clear: () => setJson(null) };
}

function useIsPlayable({ game, rules, system }: EventSettings): boolean {
  const seats = useEmptyGame(game, rules).empty?.seats.length;
  return seats === 2 || (seats !== undefined && ["", "swiss"].includes(system));
}

function NameField(props: {
  draft: EventSettings;
  edit: (changes: Partial<EventSettings>) => void;
}) {
  return (
    <TextField
      id="event-name"
      label={t("The event's name")}
      value={props.draft.name}
      onValue={(name) => props.edit({ name })}
    />
  );
}

function PlayFields(props: {
  draft: EventSettings;
  edit: (changes: Partial<EventSettings>) => void;
}) {
  const { draft, edit } = props;
  const seats = useEmptyGame(draft.game, draft.rules).empty?.seats.length ?? 2;
  const isPlayable = useIsPlayable(draft);
  return (
    <GameFields
      game={draft.game}
      rules={draft.rules}
      playersLabel={t("Players at a table")}
      onChange={(game, rules) => edit({ game, rules })}
    >
      <Select
        id="system"
        label={tc("of pairing", "System")}
        value={draft.system || "swiss"}
        onValue={(system) => edit({ system })}
        options={[
          ["swiss", tc("a system of pairing", "Swiss")],
          ["round-robin", t("All play all")],
          ["knockout", t("Knockout")],
        ]}
      />
      {seats > 2 && !isPlayable && (
        <p class="error">{t("Only the Swiss system has tables of three or four.")}</p>
      )}
    </GameFields>
  );
}

export function NewEventScreen() {
  const blank = { name: "", rules: "", apart: "", teams: "", best: "", tieBreaks: "" };
  const usual = { ...blank, game: allKinds()[0].id, system: "swiss" };
  const { draft, edit, clear } = useDraft("new", usual);
  const isPlayable = useIsPlayable(draft);
  const [source, setSource] = useSetting("entrants-from");
  const seasons = itemsUnder("season").reverse();
  const begin = (): void => {
    const season = seasons.find(([key]) => key === source)?.[1];
    const { list, columns: kept = [] } = season ? entrantsOfSeason(season, draft.game) : {};
    const id = newId();
    const settings = { ...draft, name: draft.name.trim() };
    clear();
    storeStep(id, t("Started {event}", { event: eventTitle(settings) }), {
      [`event:${id}`]: settings,
    });
    update({ toast: undefined });
    const label = t("Took the entrants and their ratings from the season");
    if (list) changeEvent(id, label, { change: "addEntrants", list, kept });
    go({ event: id }, true);
  };
  return (
    <Screen
      name="setup"
      title={t("New event")}
      up={{ address: { events: "" }, label: t("All events") }}
      notice={<StorageWarning />}
    >
      <NameField draft={draft} edit={edit} />
      {seasons.length > 0 && (
        <Select
          id="entrants-from"
          label={t("Entrants and their ratings")}
          value={source}
          options={[
            ["", t("Start with none")],
            ...seasons.map(([key, season]): Option => [
              key,
              t("From {season}", { season: seasonTitle(season) }),
            ]),
          ]}
          onValue={setSource}
        />
      )}
      <PlayFields draft={draft} edit={edit} />
      <Button id="begin" class="primary" disabled={!isPlayable} onPress={begin}>
        {t("Next: the entrants")}
      </Button>
    </Screen>
  );
}

function removeEvent(event: Event): void {
  const keys = [...state.items.keys()].filter(
    (key) => !/^(past|setting):/.test(key) && key.split(":")[1] === event.id,
  );
  go({ events: "" }, true);
  const label = t("Removed {event}", { event: eventTitle(event) });
  storeStep(event.id, label, Object.fromEntries(keys.map((key) => [key, null])));
}

export function SettingsTab({ event }: { event: Event }) {
  const { id, tables, columns } = event;
  const { draft, edits, edit, clear } = useDraft(id, event);
  const isPlayable = useIsPlayable(draft);
  const [date, setDate] = useState<string>();
  const save = (): void => {
    const name = draft.name.trim();
    const { writes } = changed(id, { change: "rename", newName: name });
    const settings = tables.length > 0 ? { name, apart: draft.apart } : { ...edits, name };
    clear();
    storeStep(id, t("Changed the settings"), { ...writes, ...settingsWrite(id, settings) });
  };
  return (
    <>
      <NameField draft={draft} edit={edit} />
      {columns.length > 0 && (
        <div class="fields">
          <Select
            id="apart"
            label={t("Where that is possible, keep apart those who share this")}
            value={draft.apart}
            options={[
              ["", t("Club, school, team or house")],
              ...columns.map((name): Option => [name, columnTitle(name)]),
            ]}
            onValue={(apart) => edit({ apart })}
          />
        </div>
      )}
      {tables.length > 0 && (
        <div class="fields">
          <TextField
            id="event-date"
            type="date"
            label={t("The day on which it was played")}
            value={date ?? event.date}
            onValue={setDate}
          />
          <Button
            disabled={!date || date === event.date}
            onPress={() =>
              changeEvent(id, t("Changed the date"), { change: "redate", date: date ?? "" })
            }
          >
            {t("Set the date")}
          </Button>
        </div>
      )}
      {tables.length === 0 ? (
        <PlayFields draft={draft} edit={edit} />
      ) : (
        <p class="soft">
          {t("The game, its options and the system are fixed once a round is paired.")}
        </p>
      )}
      <div class="bar">
        <Button
          class="primary"
          disabled={!isPlayable || Object.keys(edits).length === 0}
          onPress={save}
        >
          {t("Save the changes")}
        </Button>
        <Button class="error" onPress={() => removeEvent(event)}>
          {t("Remove this event")}
        </Button>
      </div>
    </>
  );
}
