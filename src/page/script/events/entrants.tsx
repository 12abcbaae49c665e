// An event's entrants: adding them, absences, withdrawing and renaming.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import type { Entrant, EventChange } from "../core/event_requests";
import { chooseColumns } from "../files/columns";
import { columnTitle } from "../files/headings";
import { openFiles } from "../files/opening";
import { headlineOf } from "../library/games";
import { go } from "../state/navigation";
import { openDialog } from "../state/store";
import { listOf, matchesSearch, messageOf, plural, t, tc } from "../text";
import { useSetting } from "../ui/hooks";
import { chooseFiles } from "../ui/sending";
import { Answer, Button, Dialog, SearchField, TextArea, TextField, Toggle } from "../ui/widgets";
import { showRemarks } from "../ui/widgets";
import { type Event, changeEvent, eventNow } from "./model";

/** `cell` has a value for all of them. `done` is called if any of them was new. */
function addEntrants(id: string, list: string, cell = {}, done = (): void => {}): void {
  const { game, columns, openRound: joins } = eventNow(id);
  const { games } = ask("check", { game, texts: [list] });
  if (games.some((text) => headlineOf(text).hasResult && !headlineOf(text).hasError)) {
    throw new Error(t("That holds results, and is no list of names. Bring it in under Rounds."));
  }
  chooseColumns({ list, kept: columns }, ({ list, kept }) => {
    const label = ({ added = 0 }): string =>
      joins > 1
        ? plural(
            added,
            "Added one entrant, from round {round}",
            "Added {count} entrants, from round {round}",
            { round: joins },
          )
        : plural(added, "Added one entrant", "Added {count} entrants");
    const {
      added,
      remarks = [],
      listed = [],
    } = changeEvent(id, label, { change: "addEntrants", list, kept, ...cell });
    const repeated = t(
      "On the list already: {names}. Give anyone else of the same name an initial.",
      { names: listOf(listed) },
    );
    showRemarks(t("About the list"), listed.length > 0 ? [...remarks, repeated] : remarks);
    if (added) done();
  });
}

function AddingForm({ event: { id, affiliation } }: { event: Event }) {
  const [names, setNames] = useSetting(`new-entrants:${id}`);
  const [school, setSchool] = useSetting(`new-entrants-school:${id}`);
  const column = affiliation || "School";
  const add = (): void =>
    addEntrants(id, names, { column, value: school }, () => {
      setNames(null);
      setSchool(null);
    });
  const importList = async (): Promise<void> => {
    const texts = await openFiles(await chooseFiles(false), true);
    const list = texts.map(({ text }) => text).join("\n");
    try {
      // A list whose columns are not settled gets its menus first.
      const { text, isSettled } = ask("headColumns", { text: list, isList: true, meanings: [] });
      if (isSettled) ask("spareColumns", { text, isList: true });
    } catch (error) {
      setNames(`${list}\n${names}`.trimEnd());
      return showRemarks(t("The list needs a change"), [
        messageOf(error),
        t("It is now in the box of names. Change it there, and tap Add."),
      ]);
    }
    if (list) addEntrants(id, list);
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
        label={t("{column} of these names, if you like", { column: columnTitle(column) })}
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

function editEntrant(first: Event, opened: Entrant): void {
  const { id } = first;
  const columns = first.affiliation ? first.columns : [...first.columns, "School"];
  openDialog(function EntrantDialog() {
    const [name, setName] = useState(opened.name);
    // Only what is typed is sent, so that a change to another field in another tab stays.
    const [newName, setNewName] = useState<string>();
    const [typed, setTyped] = useState<Record<string, string>>({});
    const { entrants, lastRound, openRound, tables } = eventNow(id);
    const entrant = entrants.find((each) => each.name === name);
    if (!entrant)
      return <Dialog title={name}>{t("{name} is no longer on the list.", { name })}</Dialog>;
    const { absences, leaves, details, wasPaired } = entrant;
    const rounds = new Set([...absences, openRound, lastRound + 1, lastRound + 2, lastRound + 3]);
    const isEdited = newName !== undefined || Object.keys(typed).length > 0;
    const now = { name: newName?.trim() ?? name };
    const save = (): void => {
      if (!isEdited) return;
      const cells = { columns: Object.keys(typed), values: Object.values(typed) };
      changeEvent(id, t("Changed the entry of {name}", now), {
        change: "editEntrant",
        entrant: name,
        newName,
        ...cells,
      });
      setName(now.name);
      setNewName(undefined);
      setTyped({});
    };
    const saveAnd = (label: string, what: EventChange) => (): void => {
      save();
      changeEvent(id, label, what);
    };
    const toggleAbsence = (round: number, isAbsent = !absences.includes(round)) =>
      saveAnd(
        isAbsent
          ? t("{name} is absent from round {round}", { ...now, round })
          : t("{name} plays round {round} after all", { ...now, round }),
        { change: "setAbsence", entrant: now.name, round, isAbsent },
      );
    const setWithdrawn = (label: string, isWithdrawn: boolean) =>
      saveAnd(label, { change: "setWithdrawn", entrant: now.name, isWithdrawn });
    return (
      <Dialog title={name}>
        <TextField label={t("Name")} value={newName ?? name} onValue={setNewName} />
        {columns.map((column, at) => (
          <TextField
            label={columnTitle(column)}
            value={Object.hasOwn(typed, column) ? typed[column] : (details[at] ?? "")}
            onValue={(value) => setTyped({ ...typed, [column]: value })}
          />
        ))}
        <Answer type="submit" class="primary" disabled={!isEdited} onPress={save}>
          {t("Save")}
        </Answer>
        <strong>{tc("a heading over a list of rounds", "Absent from")}</strong>
        <div class="chips">
          {[...rounds]
            .sort((one, other) => one - other)
            .map((round) => (
              <Toggle isOn={absences.includes(round)} onPress={toggleAbsence(round)}>
                {t("Round {round}", { round })}
              </Toggle>
            ))}
        </div>
        {tables.some(({ isOut, names }) => isOut && names.includes(name)) && (
          <p class="soft">
            {t(
              "For the round that is paired already, open their table and say that they did not come.",
            )}
          </p>
        )}
        {leaves !== null && (
          <Answer onPress={setWithdrawn(t("{name} is back in the event", now), false)}>
            {t("Bring back")}
          </Answer>
        )}
        {leaves === null && wasPaired && (
          <Answer class="error" onPress={setWithdrawn(t("{name} is withdrawn", now), true)}>
            {t("Withdraw from all later rounds")}
          </Answer>
        )}
        {!wasPaired && (
          <Answer
            class="error"
            onPress={() =>
              changeEvent(id, t("Removed {name}", { name }), {
                change: "removeEntrant",
                entrant: name,
              })
            }
          >
            {t("Remove from the list")}
          </Answer>
        )}
      </Dialog>
    );
  });
}

function notesOn(
  { details, joins, leaves, absences }: Entrant,
  { columns, affiliation }: Event,
): string {
  const rounds = absences.join(", ");
  return [
    details[columns.indexOf(affiliation)],
    joins > 1 && t("Joins in round {round}", { round: joins }),
    rounds &&
      plural(absences.length, "Absent from round {rounds}", "Absent from rounds {rounds}", {
        rounds,
      }),
    leaves !== null && t("Withdrawn after round {round}", { round: leaves }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function EntrantsTab({ event }: { event: Event }) {
  const { id, entrants, lastRound } = event;
  const [search, setSearch] = useState("");
  const found = entrants.filter(
    (each) =>
      entrants.length <= 12 || matchesSearch(`${each.name} ${notesOn(each, event)}`, search),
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
                <small>{notesOn(entrant, event)}</small>
              </span>
              <span class="soft">{tc("a button", "Change")}</span>
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}
