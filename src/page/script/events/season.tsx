// A season: a choice of the stored events, with its table, its page and the next entry list.

import { useState } from "preact/hooks";
import { allKinds } from "../board/options";
import { ask } from "../core/client";
import type { SeasonEvents, SeasonSettings } from "../core/event_requests";
import type { AnswerOf, FieldsOf } from "../core/requests";
import { groupingOptions } from "../files/headings";
import { fileNameFor } from "../frame/keep";
import { Screen } from "../frame/screen";
import { change } from "../state/history";
import { type StoredSeason, itemsUnder, newId } from "../state/items";
import { go } from "../state/navigation";
import { toast } from "../state/store";
import { sentence, t, tc, today } from "../text";
import { Document } from "../ui/document";
import { useThought } from "../ui/hooks";
import { download } from "../ui/sending";
import { Button, type Option, Select, TextField, Toggle, toggled } from "../ui/widgets";
import { allEvents, eventAt, eventTitle } from "./model";

export function seasonTitle({ name }: SeasonSettings): string {
  return name.trim() || t("Season");
}

function eventsOf(ids: string[], game: string): SeasonEvents {
  const events = ids.flatMap((id) => eventAt(id)?.stored ?? []);
  return { count: events.length, events, game };
}

function seasonFields({ events, ...settings }: StoredSeason, game: string): FieldsOf<"season"> {
  return { ...settings, ...eventsOf(events, game), name: seasonTitle(settings), today: today() };
}

/** Returns the season's players as an entry list, with their ratings at this kind of game. */
export function entrantsOfSeason(
  { events, best }: StoredSeason,
  game: string,
): AnswerOf<"nextEntrants"> {
  return ask("nextEntrants", { ...eventsOf(events, game), best });
}

/** It begins with every event that no other season has. */
export function startSeason(): void {
  const taken = new Set(itemsUnder("season").flatMap(([, { events }]) => events));
  const events = allEvents().flatMap(({ id }) => (taken.has(id) ? [] : id));
  const id = newId();
  const season: StoredSeason = { name: "", awards: "", best: "", by: "", teams: "", events };
  change({ label: t("Started a season"), scope: id }, { [`season:${id}`]: season });
  go({ season: id });
}

interface ChoicesProps {
  season: StoredSeason;
  columns: string[];
  set: (changes: Partial<StoredSeason>) => void;
}

function SeasonChoices({ season, columns, set }: ChoicesProps) {
  const columnField = (name: "by" | "teams", label: string) => (
    <Select
      id={name}
      label={label}
      value={season[name]}
      options={groupingOptions(columns)}
      onValue={(column) => set({ [name]: column })}
    />
  );
  const counts = season.events.map((_, at): Option => [
    `${at + 1}`,
    tc("events of a season", "The best {count}", { count: at + 1 }),
  ]);
  return (
    <details>
      <summary>{t("Points, groups and teams")}</summary>
      <div class="fields">
        <TextField
          id="awards"
          label={t("Points for the first places, if you like")}
          placeholder="10,8,6"
          value={season.awards}
          onValue={(awards) => set({ awards })}
        />
        <Select
          id="best"
          label={t("Events that count")}
          value={season.best}
          options={[["", tc("events of a season", "All")], ...counts]}
          onValue={(best) => set({ best })}
        />
        {columns.length > 0 && columnField("by", t("Separate tables"))}
        {columns.length > 0 && columnField("teams", t("Team table"))}
      </div>
    </details>
  );
}

export function SeasonScreen({ id, season }: { id: string; season: StoredSeason }) {
  const typingPauseMilliseconds = 200;
  const [game, setGame] = useState("");
  const fields = seasonFields(season, game);
  const { answer, failure, isFresh } = useThought("season", fields, typingPauseMilliseconds);
  const title = seasonTitle(season);
  const set = (changes: Partial<StoredSeason>) =>
    change(
      { label: t("Changed {name}", { name: title }), scope: id, run: Object.keys(changes).join() },
      { [`season:${id}`]: { ...season, ...changes } },
    );
  const remove = (): void => {
    go({ events: "" }, true);
    const label = t("Removed {name}", { name: title });
    toast(
      t("The season is removed. Its events stay."),
      change({ label, scope: id }, { [`season:${id}`]: null }),
    );
  };
  const inDoubt = allEvents().filter(
    ({ id, doubts }) => season.events.includes(id) && doubts.length > 0,
  );
  const kinds = allKinds().filter(({ id }) => id === game || answer?.games.includes(id));
  const stem = fileNameFor(season.name.trim() || "Season", "season");
  return (
    <Screen name="season" title={title} up={{ address: { events: "" }, label: t("All events") }}>
      <TextField
        id="season-name"
        label={t("The season's name")}
        value={season.name}
        onValue={(name) => set({ name })}
      />
      <fieldset class="chips">
        <legend>{t("Its events")}</legend>
        {allEvents()
          .reverse()
          .map((event) => (
            <Toggle
              isOn={season.events.includes(event.id)}
              onPress={() => set({ events: toggled(season.events, event.id) })}
            >
              {eventTitle(event)}
              <small>{event.date}</small>
            </Toggle>
          ))}
      </fieldset>
      <SeasonChoices season={season} columns={answer?.columns ?? []} set={set} />
      {(game || kinds.length > 1) && (
        <Select
          id="season-game"
          label={t("Game")}
          value={game}
          options={[
            ["", tc("kinds of game", "All")],
            ...kinds.map(({ id, name }): Option => [id, name]),
          ]}
          onValue={setGame}
        />
      )}
      <ul id="report-remarks" class="error">
        {inDoubt.map((event) => (
          <li>
            {t("{name} has an open doubt. Settle it before you publish.", {
              name: eventTitle(event),
            })}
          </li>
        ))}
        {(failure ? [failure] : (answer?.warnings ?? [])).map((remark) => (
          <li>{sentence(remark)}</li>
        ))}
      </ul>
      <p class="soft narrow-only">{t("Slide a table sideways to see each event.")}</p>
      {answer?.games.length === 0 && (
        <p>{t("The table comes with the first result of an event.")}</p>
      )}
      {!!answer?.games.length && (
        <Document title={title} fileName={`${stem}.html`} html={answer.page} isFresh={isFresh}>
          <Button onPress={() => download(`${stem}.csv`, answer.csv)}>
            {t("Save for a spreadsheet")}
          </Button>
        </Document>
      )}
      <Button class="error" onPress={remove}>
        {t("Remove this season")}
      </Button>
    </Screen>
  );
}
