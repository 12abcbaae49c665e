// What an event gives out: the standings, a round to print, and its files.

import { BackupButtons, fileNameFor } from "../games/keep";
import { joined } from "../games/library";
import { type EventSettings, change } from "../state/items";
import { plural, sentence, t, today } from "../text";
import { Document } from "../ui/document";
import { useThought } from "../ui/hooks";
import { WaysToSend, download } from "../ui/sending";
import { Button, Dialog, type Option, Select, Toggle, toggled } from "../ui/widgets";
import {
  type Event,
  affiliationColumn,
  scoringOf,
  settingsWrite,
  sheetsOf,
  unsettled,
} from "./model";

/** Until the director chooses, no column is published that could be private. */
function shownColumns({ shown, columns }: Event): string[] {
  const known = [...columns, "Rating", "Reasons"];
  return (shown ?? [affiliationColumn(columns) ?? ""]).filter((name) => known.includes(name));
}

function Remarks({ remarks }: { remarks: string[] }) {
  return (
    <ul id="report-remarks" class="error">
      {remarks.map((remark) => (
        <li>{sentence(remark)}</li>
      ))}
    </ul>
  );
}

function Choices({ event }: { event: Event }) {
  const { id, columns, teams, best, system } = event;
  const set = (changes: Partial<EventSettings>) =>
    change(
      { label: t("Changed what the standings show"), scope: id, run: "standings" },
      settingsWrite(id, changes),
    );
  const shown = shownColumns(event);
  const usual = system === "knockout" ? "" : "de,buchholz,sb";
  const chosen = (event.tieBreaks || usual).split(",").filter(Boolean);
  const tieBreaks = {
    de: t("Direct encounter"),
    buchholz: t("Buchholz"),
    "buchholz-cut1": t("Buchholz without the lowest"),
    sb: t("Sonneborn-Berger"),
    wins: t("Wins"),
  };
  const offered: Option[] = [
    ...columns.filter((name) => !name.includes(",")).map((name): Option => [name, name]),
    ["Rating", t("Estimated ratings")],
    ["Reasons", t("Reasons of rulings")],
  ];
  const counts = [1, 2, 3, 4, 5, 6, 8, 10].map((count): Option => [
    `${count}`,
    t("The best {count}", { count }),
  ]);
  return (
    <>
      <div class="fields" hidden={columns.length === 0}>
        <Select
          id="teams"
          label={t("Team table")}
          value={teams}
          options={[
            ["", t("None")],
            ...columns.map((name): Option => [name, t("By {name}", { name })]),
          ]}
          onValue={(teams) => set({ teams })}
        />
        {teams && (
          <Select
            id="best"
            label={t("Members who count")}
            value={best}
            options={[["", t("All")], ...counts]}
            onValue={(best) => set({ best })}
          />
        )}
      </div>
      <details>
        <summary>{t("Columns and tie-breaks")}</summary>
        <fieldset class="chips">
          <legend>{t("Also publish")}</legend>
          {offered.map(([name, label]) => (
            <Toggle
              isOn={shown.includes(name)}
              onPress={() => set({ shown: toggled(shown, name) })}
            >
              {label}
            </Toggle>
          ))}
        </fieldset>
        <fieldset class="chips">
          <legend>{t("Tie-breaks, in the order in which you turn them on")}</legend>
          {Object.entries(tieBreaks).map(([name, label]) => (
            <Toggle
              isOn={chosen.includes(name)}
              onPress={() => set({ tieBreaks: toggled(chosen, name).join(",") })}
            >
              {chosen.includes(name) ? `${chosen.indexOf(name) + 1}. ${label}` : label}
            </Toggle>
          ))}
        </fieldset>
      </details>
    </>
  );
}

export function StandingsTab({ event }: { event: Event }) {
  const { teams, best, tables } = event;
  const hasResult = tables.some(({ places, isBye }) => places.length > 0 && !isBye);
  const fields = {
    ...scoringOf(event),
    ...sheetsOf(event),

    today: today(),
    teams,
    best: teams && best,
    shown: shownColumns(event).join(","),
    showsOnlyThese: true as const,
  };
  const { answer, failure, isFresh } = useThought("standings", hasResult ? fields : undefined);
  if (!hasResult) return <p>{t("The standings come with the first result.")}</p>;
  const doubts = unsettled(event);
  const name = answer?.round ? `standings-round-${answer.round}` : "standings";
  // The page itself names what is missing or in doubt, and the rounds have it table by table.
  const remarks = answer?.remarks.filter((remark) => remark.startsWith("warning: ")) ?? [];
  return (
    <>
      {doubts > 0 && (
        <p class="error">
          {plural(
            doubts,
            "One doubt is open under Rounds. Settle it before you publish.",
            "{count} doubts are open under Rounds. Settle them before you publish.",
          )}
        </p>
      )}
      <Choices event={event} />
      <Remarks remarks={failure ? [failure] : remarks} />
      <p class="soft narrow-only">{t("Slide a table sideways to see its tie-breaks.")}</p>
      {answer && (
        <Document
          title={t("Standings")}
          fileName={`${name}.html`}
          html={answer.page}
          isFresh={isFresh}
        >
          <Button onPress={() => download(`${name}.csv`, answer.csv)}>
            {t("Save for a spreadsheet")}
          </Button>
        </Document>
      )}
    </>
  );
}

export function PrintedRound({ event, round }: { event: Event; round: number }) {
  const fields = { ...scoringOf(event), ...sheetsOf(event), savedRound: round, wantsPage: true };
  const { answer, failure, isFresh } = useThought("pair", fields);
  const tables = event.tables.filter((table) => table.round === round);
  if (!answer) return <p class="error">{failure}</p>;
  return (
    <Document
      title={t("Round {round}", { round })}
      fileName={`round-${round}.html`}
      html={answer.page}
      isFresh={isFresh}
    >
      <Button onPress={() => download(`round-${round}.kgn`, joined(tables))}>
        {t("Download KGN")}
      </Button>
    </Document>
  );
}

/** Quotes a word for a POSIX shell. */
function shellWord(word: string): string {
  return /^[\w.,=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function commandOf(words: string[], flags: Record<string, string>): string {
  const given = Object.entries(flags).flatMap(([name, value]) =>
    value ? [`--${name}=${shellWord(value)}`] : [],
  );
  return ["kavade", ...words.map(shellWord), ...given].join(" ");
}

export function ExportDialog({ event }: { event: Event }) {
  const { id, name, game, rules, system, apart, teams, best, tieBreaks, entries, tables } = event;
  const stem = fileNameFor(name, "event");
  const [gamesFile, listFile] = [`${stem}.kgn`, `${stem}-entries.csv`];
  const files = tables.length > 0 ? [gamesFile] : [];
  const common = { entries: listFile, system };
  return (
    <Dialog title={t("Keep")}>
      {tables.length > 0 && (
        <WaysToSend heading={t("The event's games")} name={gamesFile} text={() => joined(tables)} />
      )}
      <strong>{t("The entry list")}</strong>
      <Button disabled={!entries} onPress={() => download(listFile, `\uFEFF${entries}`)}>
        {t("Download the list")}
      </Button>
      {unsettled(event) > 0 && (
        <p class="error">
          {t("The files leave out the doubts that are open. Settle those first.")}
        </p>
      )}
      <details>
        <summary>{t("The same on the command line")}</summary>
        <code>
          {commandOf(["standings", ...files], {
            ...common,
            "tie-breaks": tieBreaks,
            teams,
            best: teams && best,
          })}
        </code>
        <code>
          {commandOf(["pair", ...files], {
            ...common,
            apart,
            event: name,
            ...(tables.length === 0 && { game, rules }),
          })}
        </code>
      </details>
      <BackupButtons scope={id} />
    </Dialog>
  );
}
