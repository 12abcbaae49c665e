// For random events and sheets, the page's requests and the command line give the same tables and
// the same doubts.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { ask, commandLine, jsonLines } from "./fronts.js";

const folder = mkdtempSync(join(tmpdir(), "kavade-"));
after(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The Park-Miller generator. It gives a whole number below `count`. */
function diceFrom(seed) {
  let state = 1 + seed * 7919;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

/** Keeps an event as the page does. */
function storedEvent(settings) {
  let [stored, reports] = [{ ...settings, entries: "", seen: "" }, new Map()];
  const fields = () => {
    const keys = [...reports.keys()].sort();
    const each = (name) => keys.map((key) => reports.get(key)[name] ?? "");
    return { ...stored, keys, reports: each("text"), sources: each("source"), doubts: each("") };
  };
  return {
    ask: (name, more) => ask(name, { ...fields(), ...more }),
    fields,
    list: () => stored.entries,
    change(what) {
      const answer = ask("changeEvent", { ...fields(), ...what });
      stored = { ...stored, entries: answer.entries, seen: answer.seen };
      reports = new Map(
        answer.reports.map((each) => [each.key, "text" in each ? each : reports.get(each.key)]),
      );
      // The page shows this view, and after a reload that of the stored texts.
      assert.deepEqual(answer.view, ask("event", fields()));
      return answer.news;
    },
  };
}

/** Rows for one table: mostly right in one of several forms, and now and then a slip. */
function rowsFor({ round, number, names: [first, second] }, game, roll, hasSlips) {
  const result = roll(2) ? "1-0" : "0-1";
  const other = result === "1-0" ? "0-1" : "1-0";
  const row = (...cells) => [game, ...cells].join(",");
  const full = row("Cup", round, number, first, second, result);
  const tidy = [
    [full],
    [full, full],
    [row("", round, number, "", "", result)],
    [row("", round, "", first.toUpperCase(), second, result), full],
  ];
  const slips = [
    [full, row("", round, "", first, second, other)],
    [row("", round, "", second, first, result)],
    [row("", round, "", `${first}x`, second, result)],
    [row("Shield", round, "", first, second, result)],
    [row("", round + 2, "", first, second, result)],
    [row("", "", "", first, second, result)],
    [],
  ];
  const forms = hasSlips && roll(2) ? slips : tidy;
  return forms[roll(forms.length)];
}

for (let seed = 0; seed < 36; seed++) {
  test(`random event ${seed}`, () => {
    const roll = diceFrom(seed);
    const game = ["singhasan", "teen-goti", "chowka-bara", "talluka"][seed % 4];
    const system = ["swiss", "round-robin", "knockout"][seed % 3];
    const event = storedEvent({ name: "Cup", game, system });
    const names = Array.from({ length: 6 + roll(6) }, (_, at) => `Team ${at + 1}`);
    event.change({ change: "addEntrants", list: names.join("\n"), kept: [] });
    const entries = ["--entries", saved("entries.csv", event.list()), "--event", "Cup"];
    const files = [];
    const rounds = 1 + roll(3);
    for (let round = 1; round <= rounds; round++) {
      event.change({ change: "pair", today: "2026-12-25" });
      const paired = commandLine(
        "pair",
        ...files,
        ...entries,
        "--game",
        game,
        "--system",
        system,
        "--date",
        "2026-12-25",
      );
      assert.equal(event.ask("round", { round }).games, paired);
      const rows = event
        .ask("event")
        .tables.filter(({ isOut }) => isOut)
        .flatMap((table) => rowsFor(table, game, roll, round === rounds));
      const text = ["Game,Event,Round,Table,Player 1,Player 2,Result", ...rows, ""].join("\n");
      event.change({ change: "bringIn", names: ["results.csv"], texts: [text] });
      files.push(saved(`round${round}.kgn`, paired), saved(`results${round}.csv`, text));
    }
    const codes = ({ doubts }) => doubts.map(({ code }) => code).sort();
    for (const inputs of [files, [saved("export.kgn", event.ask("exportEvent"))]]) {
      const standings = (form) => commandLine("standings", form, ...inputs, ...entries);
      assert.equal(event.ask("standings", { today: "2026-12-25" }).csv, standings("--excel"));
      assert.deepEqual(codes(event.ask("event")), codes(jsonLines(standings("--json"))[0]));
    }
  });
}

for (const [seed, game] of ["singhasan", "teen-goti", "chowka-bara", "talluka"].entries()) {
  test(`a season of ${game} is the command line's`, () => {
    const roll = diceFrom(seed);
    const names = Array.from({ length: 9 }, (_, at) => `Team ${at + 1}`);
    const events = ["swiss", "knockout", "round-robin"].map((system, number) => {
      const event = storedEvent({ name: system, game, system });
      const list = names.filter((_, at) => at !== number).join("\n");
      event.change({ change: "addEntrants", list, kept: [] });
      for (let round = 1; round <= 3; round++) {
        event.change({ change: "pair", today: `2026-0${3 - number}-01` });
        for (const { id } of event.ask("event").tables.filter(({ isOut }) => isOut))
          event.change({ change: "result", table: id, places: roll(2) ? [1, 2] : [2, 1] });
      }
      return event;
    });
    const files = events.map((event, at) => saved(`event${at}.kgn`, event.ask("exportEvent")));
    const flags = ["--entries", saved("members.txt", names.join("\n")), "--best", "2"];
    const { csv } = ask("season", {
      count: 3,
      events: events.map((each) => each.fields()),
      best: 2,
    });
    assert.equal(csv.split("\n").length, names.length + 2);
    assert.equal(csv, commandLine("season", "--excel", ...files, ...flags));
  });
}
