// Whole events, run as a director would, against the command line.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  addNames,
  exported,
  firstRound,
  namesAt,
  openTable,
  pair,
  startEvent,
  tableRow,
} from "./directing.js";
import {
  assertUsable,
  button,
  choose,
  downloaded,
  fileOf,
  follow,
  kavade,
  phone,
  reload,
  root,
  says,
  withPage,
} from "./harness.js";

const tap = (page, name) => button(page, name).tap();
const north = ["Banyan", "Neem", "Peepal", "Tamarind", "ಕಾವೇರಿ"];
const river = ["Kabini", "Tunga", "Bhadra", 'Sharavathi "S"'];
const winFirst = (page, table) => tableRow(page, table).locator(".player").first().tap();

/** The standings and the next round must be those that the command line makes of the export. */
async function compareAndPair(page, round) {
  const { games, entries } = await exported(page);
  kavade(["validate", "--strict", games], "", [0]);
  await tap(page, "Standings");
  assert.equal(
    await downloaded(page, button(page, "Save for a spreadsheet")),
    kavade(["standings", games, "--entries", entries, "--excel"], "", [0]),
  );
  await assertUsable(page);
  await pair(page, round);
  await tap(page, "Print the round");
  assert.equal(
    await downloaded(page, button(page, "Download KGN")),
    kavade(["pair", games, "--entries", entries], "", [0]),
  );
  await page.tap("#home-link");
  await reload(page);
}

async function changeEntrant(page, name, ...taps) {
  await tap(page, "Entrants");
  await tap(page, new RegExp(`^${name}`));
  for (const each of taps) await tap(page, each);
}

// The page dates a round today, and doubts a result that was sent before that.
const today = new Date().toLocaleDateString("en-GB");
const setClock = (page, time) =>
  page.clock.setFixedTime(new Date(`${new Date().toDateString()} ${time}`));

test("three rounds at two seats, by touch and with restarts", () =>
  withPage(
    "",
    async (page) => {
      await startEvent(page);
      await addNames(page, north, "North");
      await addNames(page, river, "River");
      await pair(page, 1);
      await assertUsable(page);

      const [[first], [other]] = [await namesAt(page, 1), await namesAt(page, 2)];
      await openTable(page, 1);
      await tap(page, "Swap a player");
      await tap(page, new RegExp(`^${other}`));
      assert.deepEqual([(await namesAt(page, 1))[0], (await namesAt(page, 2))[0]], [other, first]);

      await winFirst(page, 1);
      await tableRow(page, 2).getByRole("button", { name: "Draw" }).tap();
      await reload(page);
      await says(page, "#still-out", "2 tables are still out");
      assert.ok(await page.isDisabled("#pair"));
      await openTable(page, 3);
      await tap(page, /did not come$/);
      await openTable(page, 4);
      await tap(page, "Record the game");
      for (const point of ["b2", "a1", "b1", "c3", "b3"]) await page.tap(`[data-name=${point}]`);
      await tap(page, "Back to the round");
      await says(page, "#still-out", "No table is still out");

      await changeEntrant(page, "Neem", "Round 2", "Close");
      await changeEntrant(page, "Tunga", /^Withdraw/);
      await changeEntrant(page, "Banyan");
      await page.getByLabel("Name", { exact: true }).fill("Great Banyan");
      await tap(page, "Save");
      await addNames(page, ["Late"], "Hill");
      await compareAndPair(page, 2);
      const seated = (await page.locator("#tables .player").allInnerTexts()).join();
      assert.match(seated, /Late/);
      assert.doesNotMatch(seated, /Neem|Tunga/);
      for (const table of [1, 2, 3, 4]) await winFirst(page, table);

      await tap(page, "Round 1");
      for (const [summary, reason, result] of [
        ["Make it a ruling", "moved twice", "Draw"],
        [undefined, "upheld in part", /wins$/],
      ]) {
        await openTable(page, 1);
        if (summary) await page.getByText(summary).tap();
        await page.fill("#reason", reason);
        await tap(page, result);
      }
      await tap(page, "Standings");
      await page.selectOption("#teams", "School");
      await page.selectOption("#best", "2");
      await page.getByText("Columns and tie-breaks").tap();
      await tap(page, "1. Direct encounter");
      await compareAndPair(page, 3);
      const text = readFileSync((await exported(page)).games, "utf8");
      assert.match(text, /\[Ruling "1\/2-1\/2 moved twice"\][^]*\[Appeal "1-0 upheld in part"\]/);
      assert.doesNotMatch(text, /"Banyan"/);

      await page.tap("#undo");
      assert.equal(await button(page, "Round 3").count(), 0);
    },
    phone,
  ));

test("three rounds at four seats, with a no-show, export and import again", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, [...north, ...river, "Ghats", "Coast", "Plain", "Fort", "Lake"], {
        game: "chowka-bara",
        players: 4,
      });
      for (const round of [1, 2]) {
        for (const table of [1, 2, 3, 4]) {
          await tableRow(page, table).locator(".seating").tap();
          const seats = await page.locator(".places").all();
          const places = table === 2 ? ["Absent", "1st", "2nd"] : ["2nd", "1st", "3rd"];
          for (const [seat, row] of seats.slice(0, -1).entries())
            await row.getByRole("button", { name: places[seat] }).tap();
          await assertUsable(page);
          await tap(page, "Save the places");
        }
        await compareAndPair(page, round + 1);
      }
      const { games, entries } = await exported(page);
      const before = [games, entries].map((path) => readFileSync(path, "utf8"));
      assert.match(before[0], /\[Absent "1"\]/);
      await page.tap("#home-link");
      await tap(page, "Import an event");
      await choose(page, button(page, "Choose the entry list"), entries);
      await choose(page, button(page, "Choose the files of games"), games);
      await says(page, "#dialog", "event.kgn");
      await tap(page, "Import");
      await tap(page, "Make a second event");
      await says(page, "#occasion", "4 tables are out");
      await exported(page);
      assert.deepEqual(
        [games, entries].map((path) => readFileSync(path, "utf8")),
        before,
      );
      await follow(page, "#events");
      assert.equal(await page.locator("main .card").count(), 2);
    },
    phone,
  ));

test("sheets find their tables, two that differ ask, and a doubt holds up the next round", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      const [[a, b], [c, d]] = [await namesAt(page, 1), await namesAt(page, 2)];
      const bring = async (...rows) => {
        await tap(page, "Bring in sheets");
        await choose(
          page,
          button(page, "Choose files"),
          fileOf("results.csv", ["Player 1,Player 2,Result", ...rows, ""].join("\n")),
        );
      };
      await bring(`${a},${b},1-0`);
      await says(page, "#tables", `${a} wins`);
      await bring(`${a},${b},0-1`, `${d},${c},1-0`, "Stranger,Nobody,1-0");
      await says(page, "#doubts li", new RegExp(`table 2: ${c} and ${d}.*paired in other seats`));
      await reload(page);
      assert.ok(await page.isDisabled("#pair"));
      for (const answer of [new RegExp(`^${b} wins.*Use this`), "That is right", "Set it aside"])
        await tap(page, answer);
      await says(page, "#tables", new RegExp(`${b} wins.*${d} wins`));
      await bring(`${a},${b},0-1`);
      await says(page, "#toast", "One was here already");
      await compareAndPair(page, 2);
    },
    phone,
  ));

test("a list is imported from a workbook, and a private column is not published", () =>
  withPage(
    "",
    async (page) => {
      await startEvent(page);
      await choose(page, button(page, "Import a list"), join(root, "tests/data/inputs/list.xlsx"));
      await says(page, "#entrants", "River A");
      await follow(page, "#home");
      await startEvent(page, { system: "knockout" });
      await choose(
        page,
        button(page, "Import a list"),
        fileOf("list.csv", "Name,School,Phone\nA,North,555123\nB,River,555456\n"),
      );
      for (const name of ["Phone", "Go on with these"]) await tap(page, name);
      await says(page, "#entrants", "North");
      await pair(page, 1);
      await winFirst(page, 1);
      await says(page, "#ending", "is the champion");
      await tap(page, "See the final standings");
      const published = await downloaded(page, button(page, "Save as a page"));
      assert.deepEqual([published.includes("North"), published.includes("555123")], [true, false]);
    },
    phone,
  ));

async function paste(page, text) {
  await tap(page, "Bring in sheets");
  await page.fill("#pasted", text);
  await tap(page, "Bring in the pasted text");
}

test("tables of four get an example that reads back, and a table in doubt is counted as out", () =>
  withPage(
    "",
    async (page) => {
      const names = ["North", "River", "Hill", "Lake", "Fort", "Market", "Temple", "Station"];
      await firstRound(page, names, { game: "chowka-bara", players: 4 });
      await paste(page, "Good morning");
      await says(page, "#toast", "order of finishing");
      await tap(page, "Bring in sheets");
      const [, place, order] = /“(Round 1 Table 1): (.*)”/.exec(await page.innerText("#dialog"));
      assert.equal(order.split(", ").length, 4);
      await page.tap("#close-dialog");
      await paste(page, `${place}: ${order}`);
      await says(page, "#still-out", /^One table is still out.$/);
      await paste(page, `${place}: ${order.split(", ").reverse().join(", ")}`);
      await says(page, "#still-out", "2 tables are still out. That includes one table in doubt.");
      await says(page, "main", "Settle the doubt first.");
    },
    phone,
  ));

test("a misspelt sheet asks who is who, a bare result counts, and what is passed over is quoted", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      const [[, b], [c, d]] = [await namesAt(page, 1), await namesAt(page, 2)];
      await paste(page, "Player 1,Player 2,Result\nOne,Other,1-0\n");
      for (const answer of ["Choose its table", /table 1/, b]) await tap(page, answer);
      await says(page, "#tables", `${b} wins`);
      await paste(
        page,
        `${today}, 10:00 - Desk: Teen Goti\nGreen: ${c}\nRed: ${d}\nResult: 0-1\n${today}, 10:02 - Office: Ruling: 1-0 table 1, for help\n`,
      );
      await says(page, "#doubts", new RegExp(`Ruling: 1-0 table 1.*${d} wins`));
      await paste(page, `Round,Player 1,Player 2,Result\n7,${c},${d},1-0\n`);
      await says(page, "#doubts", "round 7, which has not been paired");
    },
    phone,
  ));

test("results in one line count, and a correction is asked about once", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      const [[a, b], [, d]] = [await namesAt(page, 1), await namesAt(page, 2)];
      const chat = [`${b} beat ${a}`, `Table 2: ${d} won`, "sorry, other way round"]
        .map((text, minute) => `${today}, 10:0${minute} - Desk: ${text}\n`)
        .join("");
      await paste(page, chat);
      await says(page, "#tables", `${b} wins`);
      await says(page, "#doubts", /table 2.*other way round/s);
      await tap(page, "Set it aside, and keep the result");
      await paste(page, chat);
      await says(page, "#toast", "3 were here already");
      assert.deepEqual(await namesAt(page, 1), [a, b]);
      await compareAndPair(page, 2);
    },
    phone,
  ));

for (const [kind, first, later, doubt] of [
  ["names the table", "", "Sorry madam table 1 is wrong", /table 1.*Sorry madam/s],
  ["names a player", "", "*SECOND", /table 1.*may correct it/s],
  ["only apologises", "", "Sorry, the girl", /table 1.*the girl/s],
  ["is the reporter's next message", "", "madam it was the girl", /table 1.*the girl/s],
  ["has no stamp", "", "Table 1 is wrong", /table 1.*Table 1 is wrong/s],
  [
    "has no stamp and names nothing",
    "",
    "Sorry wrong result",
    /may correct a result.*Sorry wrong/s,
  ],
  ["has no stamp and owns up", "", "I mixed up the names", /may correct a result.*mixed up/s],
  ["names nothing", "", "sorry ulta", /table 1.*sorry ulta/s],
  ["is in a form's row", "Table,Result,Was it a draw?\n1,1-0,Yes\n", "", /draw: Yes/],
  ["is a form's sender", "Table,Your name,Result\n1,SECOND,1-0\n", "", /other seats/],
])
  test(`what disputes a result is a doubt in any paste, if it ${kind}`, () =>
    withPage(
      "",
      async (page) => {
        await firstRound(page, north.slice(0, 4));
        const [, b] = await namesAt(page, 1);
        await paste(page, first.replace("SECOND", b) || `${today}, 10:00 - Desk: Table 1 1-0\n`);
        if (later) {
          await says(page, "#still-out", /^One table is still out.$/);
          const stamp = kind.startsWith("has no stamp") ? "" : `${today}, 10:02 - Desk: `;
          await paste(page, `${stamp}${later.replace("SECOND", b)}\n`);
        }
        await says(page, "#doubts", doubt);
      },
      phone,
    ));

test("a result with no round is a doubt if it was sent before its round was paired", () =>
  withPage(
    "",
    async (page) => {
      await setClock(page, "10:00");
      await firstRound(page, north.slice(0, 4));
      await paste(page, "Round 1 Table 1 1-0\nRound 1 Table 2 1-0\n");
      await setClock(page, "10:30");
      await pair(page, 2);
      await page.click("#show-keep");
      const { items } = JSON.parse(await downloaded(page, button(page, "Back up")));
      assert.equal(Object.keys(items).filter((key) => key.startsWith("paired:")).length, 2);
      await reload(page);
      await paste(page, `${today}, 10:20 - Desk: Table 2 0-1\n`);
      await says(page, "#doubts", /table 2.*before this round was paired/s);
      await paste(page, `${today}, 10:50 - Hall: Table 1 0-1\n`);
      await says(page, "#toast", "One sheet found its table.");
      assert.equal(await page.locator("#doubts li").count(), 1);
    },
    phone,
  ));

test("a table's number is a doubt if it was sent under a pairing that was taken back", () =>
  withPage(
    "",
    async (page) => {
      await setClock(page, "09:00");
      await firstRound(page, north.slice(0, 4));
      await page.tap("#undo");
      await setClock(page, "09:10");
      await pair(page, 1);
      await paste(
        page,
        `${today}, 09:07 - Desk: Round 1 Table 1 0-1\n${today}, 09:20 - Hall: Round 1 Table 2 0-1\n`,
      );
      await says(page, "#doubts", /table 1.*paired again/s);
      assert.equal(await page.locator("#doubts li").count(), 1);
    },
    phone,
  ));

test("a message that contradicts a tap is not taken for a copy of the round before", () =>
  withPage(
    "",
    async (page) => {
      await setClock(page, "10:00");
      await firstRound(page, north.slice(0, 4));
      await paste(page, "Round 1 Table 1 1-0\nRound 1 Table 2 1-0\n");
      await pair(page, 2);
      await tableRow(page, 1).locator(".player").last().click();
      await tableRow(page, 2).locator(".player").last().click();
      await paste(page, `${today}, 09:50 - Hall: Table 2 1-0\n`);
      await says(page, "#toast", "One was here already.");
      await paste(page, `${today}, 10:20 - Desk: Table 1 1-0\n`);
      await says(page, "#doubts", /Round 2, table 1.*may correct it/s);
    },
    phone,
  ));

test("adding what is missing from a backup does not reopen a settled doubt", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      await paste(page, `${today}, 23:00 - Desk: Table 1 1-0\n${today}, 23:01 - Desk: hmm\n`);
      await page.tap("#show-keep");
      const backup = fileOf("backup.json", await downloaded(page, button(page, "Back up")));
      await reload(page);
      await tap(page, /^Set it aside/);
      await page.tap("#show-keep");
      await choose(page, button(page, "Restore"), backup);
      await tap(page, "Add only what is missing");
      await says(page, "#toast", "Nothing in that backup was missing.");
      assert.equal(await page.locator("#doubts li").count(), 0);
    },
    phone,
  ));

test("the same words with no stamp are a new doubt after a new result", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      for (const table of [1, 2]) {
        await paste(page, `Table ${table} 1-0\n`);
        await paste(page, "Sorry, other way round\n");
        await tap(page, "I have seen to it");
      }
      await paste(page, "Sorry, other way round\n");
      await says(page, "#toast", "One was here already.");
      const stamped = `${today}, 23:00 - Hall: Round 1 table 1 is wrong\n`;
      await paste(page, stamped);
      await tap(page, /^Set it aside/);
      await pair(page, 2);
      await winFirst(page, 1);
      await paste(page, stamped);
      await says(page, "#toast", "One was here already.");
    },
    phone,
  ));

test("a later paste says that a result differs from a ruling, and doubts no other talk", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      await paste(page, `${today}, 10:00 - Desk: Table 1 1-0\n`);
      await paste(page, `${today}, 10:02 - Hall: tea is ready\n${today}, 10:20 - Desk: coming\n`);
      await says(page, "#toast", "That text holds no result");
      await paste(page, `Round 1 Table 2 1-0\n\nRound: 1\nTable: 2\nRuling: 1-0 seen\n`);
      await paste(page, `${today}, 10:30 - Hall: Round 1 Table 2 0-1\n`);
      await says(page, "#toast", "One differs from your ruling, which stands.");
      assert.equal(await page.locator("#doubts li").count(), 0);
    },
    phone,
  ));

test("a line that is given its table by hand keeps that table's seats", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      const seated = await namesAt(page, 1);
      await paste(page, `Table 9: ${seated[1]} won\n`);
      await tap(page, "Choose its table");
      await page.locator("dialog .row", { hasText: seated[0] }).click();
      await says(page, "#tables", `${seated[1]} wins`);
      assert.deepEqual(await namesAt(page, 1), seated);
    },
    phone,
  ));

test("a result of another game is left out, and so is talk about it", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      const [[a, b], [c]] = [await namesAt(page, 1), await namesAt(page, 2)];
      const lines = [
        `Table 1 1-0`,
        `Talluka Round 1 ${a} beat ${c}`,
        `Talluka table 2\n1. ${b}\n2. Nobody`,
      ];
      const sent = (text, at) => `${today}, 10:0${at} - Desk ${at}: ${text}\n`;
      await paste(page, lines.map(sent).join(""));
      await says(page, "#toast", "One sheet found its table. One is of another event");
      assert.equal(await page.locator("#doubts li").count(), 0);
      await says(page, "#still-out", /^One table is still out.$/);
    },
    phone,
  ));

test("a message that fits two events of a day does not count unseen", () =>
  withPage(
    "",
    async (page) => {
      const line = (table) => `${today}, 10:0${table} - Desk: Table ${table} 1-0\n`;
      await firstRound(page, north.slice(0, 4));
      const other = page.url();
      await firstRound(page, ["Lake A", "Lake B", "Lake C", "Lake D", "Lake E", "Lake F"]);
      const [c] = await namesAt(page, 3);
      await paste(page, line(1) + line(3));
      await says(page, "#tables", `${c} wins`);
      await reload(page);
      await says(page, "#doubts", /table 1.*in another event; it reads .Table 1 1-0/s);
      assert.equal(await page.locator("#doubts li").count(), 1);
      await tap(page, "That is right");
      await paste(page, "Green: Stranger\nRed: Nobody\nResult: 1-0\n");
      await says(page, "#doubts", "Edit the sheet");
      await assertUsable(page);
      await page.goto(other);
      await tap(page, "Rounds");
      await paste(page, line(1));
      await says(page, "#doubts", /table 1.*in another event/s);
    },
    phone,
  ));

test("a message that fits several tables of another event does not count unseen", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4), { game: "talluka" });
      for (const table of [1, 2]) await winFirst(page, table);
      await pair(page, 2);
      await firstRound(page, ["Lake A", "Lake B", "Lake C", "Lake D"]);
      await paste(page, `${today}, 23:59 - Desk: Table 2 1-0\n`);
      await says(page, "#doubts", /table 2.*in another event/s);
    },
    phone,
  ));

test("a result of another event's players is no doubt, and one against its tap is", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4), { game: "talluka" });
      const [a, b] = await namesAt(page, 2);
      await winFirst(page, 1);
      await firstRound(page, ["Lake A", "Lake B", "Lake C", "Lake D"]);
      await paste(
        page,
        `${today}, 23:30 - Desk: Teen Goti Table 2 1-0\n${today}, 23:31 - Desk: ${a} beat ${b}\n`,
      );
      await says(page, "#toast", /^One sheet found its table.$/);
      await paste(page, `${today}, 23:59 - Hall: Table 1 0-1\n`);
      await says(page, "#doubts", /table 1.*in another event/s);
      assert.equal(await page.locator("#doubts li").count(), 1);
    },
    phone,
  ));

test("a line with no stamp that fits two events of a day is a doubt too", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4), { game: "talluka" });
      await firstRound(page, north.slice(0, 4));
      const [a, b] = await namesAt(page, 1);
      await paste(page, `${a} beat ${b}\n`);
      await says(page, "#doubts", /table 1.*in another event/s);
      await paste(page, "Teen Goti Table 2 1-0\n");
      await says(page, "#toast", "One sheet found its table.");
    },
    phone,
  ));

test("a pairing that is taken back takes in a latecomer, and a swap warns of a rematch", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north);
      for (const table of [1, 2]) await winFirst(page, table);
      await tap(page, /^Bye/);
      await tap(page, "Did not come: no point");
      await pair(page, 2);
      await openTable(page, 1);
      await tap(page, "Swap a player");
      await says(page, "#dialog", /has played .* already/);
      await tap(page, "Close");
      await tap(page, "Entrants");
      await addNames(page, ["Late"]);
      for (const name of ["Rounds", "Take back this pairing"]) await tap(page, name);
      await compareAndPair(page, 2);
      await says(page, "#tables", "Late");
    },
    phone,
  ));

test("an all-play-all keeps its meetings and its list", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4), { system: "round-robin" });
      await openTable(page, 1);
      await tap(page, "Swap a player");
      await page.locator("#dialog .row").tap();
      for (const table of [1, 2]) await winFirst(page, table);
      await tap(page, "Entrants");
      await addNames(page, ["Late"]);
      await says(page, "#toast", "Only a Swiss event can take a latecomer");
      await compareAndPair(page, 2);
    },
    phone,
  ));

test("a corrected knockout says which table is spoilt, in no notation", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4), { system: "knockout" });
      for (const table of [1, 2]) await winFirst(page, table);
      const [, loser] = await namesAt(page, 1);
      await pair(page, 2);
      await winFirst(page, 1);
      await tap(page, "Round 1");
      await openTable(page, 1);
      for (const name of [`${loser} wins`, "Round 2"]) await tap(page, name);
      await says(page, "#doubts", "Round 2, table 1");
      assert.doesNotMatch(await page.innerText("body"), /:\d+:|Ruling|\[/);
      for (const name of ["Open the table", "Remove this table", "Yes, remove it"])
        await tap(page, name);
      await page.tap("#pair");
      await says(page, "#tables", loser);
    },
    phone,
  ));

test("a drawn final waits for its replay, which alone is printed", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 2), { system: "knockout" });
      await tap(page, "Draw");
      await tap(page, "Pair the replay");
      await says(page, "#tables", "Table 1, replay");
      await tap(page, "Print the round");
      const printed = await downloaded(page, button(page, "Save as a page"));
      assert.match(printed, /replay/);
      assert.equal(printed.match(/<tbody>.*?<\/tbody>/s)[0].match(/<tr>/g).length, 1);
    },
    phone,
  ));

test("a search ends with its round, missing results are counted, and no tie-break need be on", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(
        page,
        Array.from({ length: 14 }, (_, at) => `Team ${at + 1}`),
      );
      for (const table of [1, 2, 3]) await winFirst(page, table);
      await says(page, "main", "4 are missing in round 1");
      for (const table of [4, 5, 6, 7]) await winFirst(page, table);
      await page.getByLabel("Find a table or a player").fill("Team 13");
      await says(page, "main", "Your search hides 6 tables");
      await pair(page, 2);
      assert.equal(await page.locator("#tables > li").count(), 7);
      await tap(page, "Standings");
      await page.getByText("Columns and tie-breaks").tap();
      for (const name of ["Direct encounter", "Buchholz", "Sonneborn-Berger"])
        await tap(page, `1. ${name}`);
      assert.equal(await button(page, /^\d\. /).count(), 0);
    },
    phone,
  ));

test("a table that is removed and added again keeps its number", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north.slice(0, 4));
      const names = await namesAt(page, 1);
      await openTable(page, 1);
      for (const each of ["Remove this table", "Yes, remove it", "Add a table"])
        await tap(page, each);
      for (const name of names)
        await page.locator("#dialog .chips button", { hasText: name }).click();
      await tap(page, "Seat them");
      assert.deepEqual(await namesAt(page, 1), names);
    },
    phone,
  ));

test("a name that is typed is saved with a withdrawal, and a latecomer meets the bye", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, north);
      await winFirst(page, 1);
      const [name] = await namesAt(page, 1);
      await changeEntrant(page, name);
      await page.getByLabel("Name", { exact: true }).fill("Renamed");
      await tap(page, /^Withdraw/);
      await says(page, "#entrants", /Renamed.*Withdrawn/s);
      await addNames(page, ["Late"]);
      for (const each of ["Rounds", "Add a table"]) await tap(page, each);
      for (const chip of await page.locator("#dialog .chips button").all()) await chip.tap();
      await tap(page, "Seat them");
      assert.ok((await namesAt(page, 3)).includes("Late"));
    },
    phone,
  ));
