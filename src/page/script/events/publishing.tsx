// What an event gives out: the standings, a round to print, and its files.

import { ask } from "../core/client";
import type { EventSettings } from "../core/event_requests";
import { columnTitle, groupingOptions } from "../files/headings";
import { BackupButtons, fileNameFor } from "../frame/keep";
import { change } from "../state/history";
import { plural, sentence, t, tc, today } from "../text";
import { Document } from "../ui/document";
import { useThought } from "../ui/hooks";
import { WaysToSend, download } from "../ui/sending";
import { Button, Dialog, type Option, Select, Toggle, toggled } from "../ui/widgets";
import { type Event, settingsWrite } from "./model";

/** One event's files must not pass for another's among a phone's downloads. */
function stemOf({ name, game }: Event): string {
  return `${fileNameFor(name, "event")}-${game}`;
}

function Choices({ event }: { event: Event }) {
  const { id, columns, teams, best, published: shown, usedTieBreaks: chosen } = event;
  const set = (changes: Partial<EventSettings>) =>
    change(
      { label: t("Changed what the standings show"), scope: id, run: "standings" },
      settingsWrite(id, changes),
    );
  const tieBreaks = {
    de: t("Direct encounter"),
    buchholz: t("Buchholz"),
    "buchholz-cut1": t("Buchholz without the lowest"),
    sb: t("Sonneborn-Berger"),
    wins: tc("a tie-break: the number of wins", "Wins"),
  };
  const offered: Option[] = [
    ...columns
      .filter((name) => !name.includes(","))
      .map((name): Option => [name, columnTitle(name)]),
    ["Rating", t("Estimated ratings")],
    ["Reasons", t("Reasons of rulings")],
  ];
  const counts = [1, 2, 3, 4, 5, 6, 8, 10].map((count): Option => [
    `${count}`,
    tc("members of a team", "The best {count}", { count }),
  ]);
  return (
    <>
      <div class="fields" hidden={columns.length === 0}>
        <Select
          id="teams"
          label={t("Team table")}
          value={teams}
          options={groupingOptions(columns)}
          onValue={(teams) => set({ teams })}
        />
        {teams && (
          <Select
            id="best"
            label={t("Members who count")}
            value={best}
            options={[["", tc("members of a team", "All")], ...counts]}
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
              onPress={() => set({ tieBreaks: toggled(chosen, name).join(",") || "none" })}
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
  const hasResult = event.tables.some(({ isOut, isBye }) => !isOut && !isBye);
  const { answer, failure, isFresh } = useThought(
    "standings",
    hasResult ? { ...event.stored, today: today() } : undefined,
  );
  if (!hasResult) return <p>{t("The standings come with the first result.")}</p>;
  const doubts = event.doubts.length;
  const name = `${stemOf(event)}-standings${answer?.round ? `-round-${answer.round}` : ""}`;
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
      <ul id="report-remarks" class="error">
        {(failure ? [failure] : (answer?.warnings ?? [])).map((remark) => (
          <li>{sentence(remark)}</li>
        ))}
      </ul>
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
  const { answer, failure, isFresh } = useThought("round", { ...event.stored, round });
  if (!answer) return <p class="error">{failure}</p>;
  return (
    <Document
      title={t("Round {round}", { round })}
      fileName={`${stemOf(event)}-round-${round}.html`}
      html={answer.page}
      isFresh={isFresh}
    >
      <Button onPress={() => download(`${stemOf(event)}-round-${round}.kgn`, answer.games)}>
        {t("Download KGN")}
      </Button>
    </Document>
  );
}

export function ExportDialog({ event: { id, name, stored } }: { event: Event }) {
  // The stem has only letters, digits and hyphens, so a shell needs no quotes round it.
  const stem = fileNameFor(name, "event");
  const [gamesFile, listFile] = [`${stem}.kgn`, `${stem}-entries.csv`];
  return (
    <Dialog title={tc("save or send your work", "Keep")}>
      <WaysToSend
        heading={t("The event's games and settings")}
        name={gamesFile}
        text={() => ask("exportEvent", stored)}
      />
      <strong>{t("The entry list")}</strong>
      <Button
        disabled={!stored.entries}
        onPress={() => download(listFile, `\uFEFF${stored.entries}`)}
      >
        {t("Download the list")}
      </Button>
      <p class="soft">{t("Keep both files. Import an event reads them back.")}</p>
      <details>
        <summary>{t("The same on the command line")}</summary>
        {["standings", "pair"].map((command) => (
          <code>{`kavade ${command} ${gamesFile} --entries ${listFile}`}</code>
        ))}
      </details>
      <BackupButtons scope={id} />
    </Dialog>
  );
}
