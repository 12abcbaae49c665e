// An event's entrants: adding them, absences, withdrawing and renaming.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import { chooseFiles, openFiles } from "../core/files";
import type { Entrant } from "../core/requests";
import { headlineOf } from "../games/library";
import { chooseColumns } from "../sheets/columns";
import type { Writes } from "../state/items";
import { go, openDialog } from "../state/store";
import { matchesSearch, messageOf, plural, t } from "../text";
import { useSetting } from "../ui/hooks";
import { Answer, Button, Dialog, SearchField, TextArea, TextField, Toggle } from "../ui/widgets";
import { showRemarks, toggled } from "../ui/widgets";
import { type Event, affiliationColumn, changeEvent, eventNow, isOut, reseated } from "./model";

/** Returns how many were new. */
function addEntrants(id: string, more: string): number {
  const event = eventNow(id);
  if (event.lastRound > 0 && !["", "swiss"].includes(event.system)) {
    throw new Error(
      t(
        "Only a Swiss event can take a latecomer. If round 1 has not begun, take back its pairing first.",
      ),
    );
  }
  const { games } = ask("check", { game: event.game, texts: [more] });
  if (games.some((text) => headlineOf(text).hasResult && !headlineOf(text).hasError)) {
    throw new Error(t("That holds results, and is no list of names. Bring it in under Rounds."));
  }
  const joins = event.lastRound + 1;
  const { entries, remarks } = ask("addEntrants", { entries: event.entries, more, joins });
  const added = ask("entrants", { entries }).entrants.length - event.entrants.length;
  const label =
    joins > 1
      ? plural(
          added,
          "Added one entrant, from round {joins}",
          "Added {count} entrants, from round {joins}",
          { joins },
        )
      : plural(added, "Added one entrant", "Added {count} entrants");
  changeEvent(id, label, { [`entries:${id}`]: entries });
  showRemarks(t("About the list"), remarks);
  return added;
}

/** Returns the list with one value in a column for everybody on it. */
function withColumn(list: string, column: string, value: string): string {
  const change = { columns: [column], details: [value] };
  return ask("entrants", { entries: list }).entrants.reduce(
    (entries, entrant, index) => ask("changeEntrant", { ...entrant, ...change, entries, index }),
    list,
  );
}

function AddingForm({ event: { id, columns } }: { event: Event }) {
  const [names, setNames] = useSetting(`new-entrants:${id}`);
  const [school, setSchool] = useSetting(`new-entrants-school:${id}`);
  const column = affiliationColumn(columns) ?? "School";
  const add = (): void =>
    chooseColumns({ list: names, kept: columns }, ({ list }) => {
      if (addEntrants(id, school.trim() ? withColumn(list, column, school) : list) === 0) return;
      setNames(null);
      setSchool(null);
    });
  const importList = async (): Promise<void> => {
    const texts = await openFiles(await chooseFiles(false), true);
    const list = texts.map(({ text }) => text).join("\n");
    try {
      ask("entrants", { entries: list });
    } catch (error) {
      setNames(`${list}\n${names}`.trimEnd());
      return showRemarks(t("The list needs a change"), [
        messageOf(error),
        t("It is now in the box of names. Change it there, and tap Add."),
      ]);
    }
    if (list) chooseColumns({ list, kept: columns }, (imported) => addEntrants(id, imported.list));
  };
  return (
    <div class="panel">
      <TextArea
        id="new-names"
        label={t("Names to add, one on each line")}
        rows={3}
        value={names}
        onValue={setNames}
      />
      <TextField
        id="new-school"
        label={t("{column} of these names, if you like", { column })}
        value={school}
        onValue={setSchool}
      />
      <div class="bar">
        <Button class={names.trim() && "primary"} disabled={!names.trim()} onPress={add}>
          {t("Add")}
        </Button>
        <Button onPress={importList}>{t("Import a list")}</Button>
      </div>
    </div>
  );
}

function indexOf({ entrants }: Event, name: string): number {
  const index = entrants.findIndex((entrant) => entrant.name === name);
  if (index < 0) throw new Error(t("{name} is no longer on the list.", { name }));
  return index;
}

/** A new name is written at the entrant's tables too. */
function changeEntrant(
  id: string,
  name: string,
  label: string,
  changes: Partial<Entrant>,
  columns?: string[],
): void {
  const event = eventNow(id);
  const index = indexOf(event, name);
  const entrant = { ...event.entrants[index], ...changes };
  const fields = { ...entrant, entries: event.entries, index, columns: columns ?? event.columns };
  const writes: Writes = { [`entries:${id}`]: ask("changeEntrant", fields) };
  for (const table of entrant.name === name ? [] : event.tables) {
    if (!table.names.includes(name) || table.hasError) continue;
    writes[table.key] = reseated(
      table,
      table.names.map((each) => (each === name ? entrant.name : each)),
    );
  }
  changeEvent(id, label, writes);
}

function removeEntrant(id: string, name: string): void {
  const event = eventNow(id);
  const entries = ask("removeEntrant", { entries: event.entries, index: indexOf(event, name) });
  changeEvent(id, t("Removed {name}", { name }), { [`entries:${id}`]: entries });
}

export function markAbsent(event: Event, name: string, round: number): Writes {
  const { id, entries, columns, entrants } = event;
  const index = indexOf(event, name);
  const absences = [...new Set([...entrants[index].absences, round])];
  return {
    [`entries:${id}`]: ask("changeEntrant", {
      ...entrants[index],
      absences,
      entries,
      index,
      columns,
    }),
  };
}

function editEntrant(first: Event, { name, details }: Entrant): void {
  const { id } = first;
  const columns = affiliationColumn(first.columns) ? first.columns : [...first.columns, "School"];
  openDialog(function EntrantDialog() {
    const [typedName, setName] = useState(name);
    const [typedDetails, setDetails] = useState(columns.map((_, at) => details[at] ?? ""));
    const { entrants, lastRound, tables } = eventNow(id);
    const entrant = entrants.find((each) => each.name === name);
    if (!entrant)
      return <Dialog title={name}>{t("{name} is no longer on the list.", { name })}</Dialog>;
    const { absences, leaves } = entrant;
    const rounds = new Set([...absences, lastRound + 1, lastRound + 2, lastRound + 3]);
    const own = tables.filter(({ names }) => names.includes(name));
    const toggleAbsence = (round: number): void => {
      const label = absences.includes(round)
        ? t("{name} plays round {round} after all", { name, round })
        : t("{name} is absent from round {round}", { name, round });
      changeEntrant(id, name, label, { absences: toggled(absences, round) });
    };
    const save = (): void => {
      const changes = { name: typedName.trim(), details: typedDetails };
      changeEntrant(id, name, t("Changed the entry of {name}", changes), changes, columns);
    };
    const setLeaving = (label: string, last: number | null) => () =>
      changeEntrant(id, name, label, { leaves: last });
    const isEdited =
      typedName !== name || typedDetails.some((each, at) => each !== (details[at] ?? ""));
    return (
      <Dialog title={name}>
        <TextField label={t("Name")} value={typedName} onValue={setName} />
        {columns.map((column, at) => (
          <TextField
            label={column}
            value={typedDetails[at]}
            onValue={(value) =>
              setDetails(typedDetails.map((old, place) => (place === at ? value : old)))
            }
          />
        ))}
        <Answer class="primary" disabled={!isEdited} onPress={save}>
          {t("Save")}
        </Answer>
        <strong>{t("Absent from")}</strong>
        <div class="chips">
          {[...rounds]
            .sort((one, other) => one - other)
            .map((round) => (
              <Toggle isOn={absences.includes(round)} onPress={() => toggleAbsence(round)}>
                {t("Round {round}", { round })}
              </Toggle>
            ))}
        </div>
        {own.some(isOut) && (
          <p class="soft">
            {t(
              "For the round that is paired already, open their table and say that they did not come.",
            )}
          </p>
        )}
        {leaves !== null && (
          <Answer onPress={setLeaving(t("{name} is back in the event", { name }), null)}>
            {t("Bring back")}
          </Answer>
        )}
        {leaves === null && own.length > 0 && (
          <Answer class="error" onPress={setLeaving(t("{name} is withdrawn", { name }), lastRound)}>
            {t("Withdraw from all later rounds")}
          </Answer>
        )}
        {own.length === 0 && (
          <Answer class="error" onPress={() => removeEntrant(id, name)}>
            {t("Remove from the list")}
          </Answer>
        )}
      </Dialog>
    );
  });
}

function notesOn({ details, joins, leaves, absences }: Entrant, columns: string[]): string {
  const rounds = absences.join(", ");
  return [
    details[columns.indexOf(affiliationColumn(columns) ?? "")],
    joins > 1 && t("Joins in round {joins}", { joins }),
    rounds &&
      plural(absences.length, "Absent from round {rounds}", "Absent from rounds {rounds}", {
        rounds,
      }),
    leaves !== null && t("Withdrawn after round {leaves}", { leaves }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function EntrantsTab({ event }: { event: Event }) {
  const { id, entrants, columns, lastRound } = event;
  const [search, setSearch] = useState("");
  const found = entrants.filter((each) =>
    matchesSearch(`${each.name} ${notesOn(each, columns)}`, search),
  );
  return (
    <>
      <AddingForm event={event} />
      {lastRound === 0 && entrants.length > 1 && (
        <Button class="primary whole" onPress={() => go({ event: id, tab: "rounds" }, true)}>
          {t("Next: the first round")}
        </Button>
      )}
      <h2>{plural(entrants.length, "One entrant", "{count} entrants")}</h2>
      {entrants.length > 12 && (
        <SearchField label={t("Find an entrant")} value={search} onValue={setSearch} />
      )}
      <ol id="entrants" class="rows">
        {found.map((entrant) => (
          <li key={entrant.name}>
            <Button class="row" onPress={() => editEntrant(event, entrant)}>
              <span>
                {entrant.name}
                <small>{notesOn(entrant, columns)}</small>
              </span>
              <span class="soft">{t("Change")}</span>
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}
