// Visits every screen and every state of a game, and has axe-core check each in both themes. With
// KAVADE_SCREENSHOTS set to a folder, it also saves a picture of each, for a person to look at.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";

import {
  addNames,
  firstRound,
  namesAt,
  openTable,
  pair,
  startEvent,
  tableRow,
  tap,
} from "./directing.js";
import { begin, button, follow, games, phone, sample, says, tool, withPage } from "./harness.js";

const records = [
  ...games.map(sample),
  '[Game "Teen Goti"] b2 a1 a1 *',
  '[Game "Teen Goti"] [Player1 "North"] b2 a1 b1 c3 a2 b3 *',
  '[Game "Chowka Bara"] [Rules "players=3"] [Player1 "North"] [Setup "c2,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5 1 1 1 -"] *',
  '[Game "Talluka"] e4-e5 b2-c2 e5-d5 b3-c3 g2-g3 g7-f7 c5-d5 c2-d2 b7-b6 g6-f6 c7-c6 d2-d3 e7-e6 1-0',
].join("\n\n");
const close = (page) => page.click("#close-dialog");

async function visitGames(page, stop) {
  await follow(page, "#play");
  await stop("setup");
  await follow(page, "#home");
  await begin(page, "Play", "singhasan", { fill: () => page.selectOption("#opponent", "friends") });
  await stop("to-throw");
  await tap(page, "Throw the shells");
  await page.locator("#targets .movable").first().click();
  await stop("piece-chosen");
  await page.click("#show-rules");
  await stop("rules");
  await close(page);
  await page.click("#end");
  await tap(page, /resigns/);
  await stop("game-over");
  await page.click("#home-link");
  await begin(page, "Record", "chowka-bara", { options: { players: "4" } });
  await page.click("[data-action='4:']");
  await stop("recording");
  await page.click("#end");
  await stop("endings");
  await follow(page, "#game=7");
  await page.click("#go-on");
  await page.locator("#choices button").click();
  await stop("first-home");
  await follow(page, "#game=8&step=13");
  await stop("four-in-a-row");
  await follow(page, "#home");
  await stop("home");
  await tap(page, "Details");
  await stop("details");
  await close(page);
  await page.click("#show-keep");
  await stop("keep");
  await tap(page, "History");
  await stop("history");
}

async function visitStudy(page, stop) {
  for (const [index, game] of games.entries()) {
    await follow(page, `#game=${index + 1}&step=6`);
    await stop(`study-${game}`);
  }
  await page.click("#more");
  await stop("menu");
  await page.click("#draw");
  await stop("pen");
  await tool(page, "print-handout");
  await page.waitForSelector("#document");
  await stop("handout");
  await follow(page, "#game=6&step=4");
  await tool(page, "analyse");
  await page.waitForSelector("#dialog table");
  await stop("analysis");
  await close(page);
  await page.click("#annotate");
  await stop("comment");
  await close(page);
  await page.click("[data-action=b3]");
  await says(page, "#feedback", "cost");
  await stop("side-line");
  await page.click("#first");
  await tool(page, "explore");
  await page.waitForSelector("#explorer table");
  await stop("explorer");
  await page.click("#guess");
  for (const move of ["a1", "b2"]) {
    await page.click(`[data-action=${move}]`);
    await stop(`guess-${move}`);
  }
  await follow(page, "#review=North");
  await page.waitForSelector(".mistake");
  await stop("report");
  await follow(page, "#home");
  await begin(page, "Play", "teen-goti", { fill: () => page.selectOption("#coach", "on") });
  await page.click("[data-action=a2]");
  await page.waitForSelector("#coaching");
  await stop("coach");
  await follow(page, "#game=5&step=3");
  await stop("fault");
  await page.click("#mend");
  await page.waitForSelector("#findings li");
  await stop("mend");
  await follow(page, "#check");
  await stop("sheets");
}

async function visitEvents(page, stop) {
  await follow(page, "#event=new");
  await stop("new-event");
  await follow(page, "#home");
  await startEvent(page);
  await addNames(
    page,
    ["Banyan", "ಕಾವೇರಿ ನದಿ", "A name that is a good deal longer than most"],
    "North School",
  );
  await addNames(page, ["Kabini", "Tunga", "Bhadra", "Hemavati"], "River School");
  await stop("entrants");
  await pair(page, 1);
  for (const table of [1, 3]) await tableRow(page, table).locator(".player").first().click();
  await stop("round");
  await openTable(page, 2);
  await stop("table");
  await tap(page, "Swap a player");
  await stop("swap");
  await close(page);
  const names = await namesAt(page, 1);
  await tap(page, "Bring in sheets");
  await page.fill("#pasted", `Player 1,Player 2,Result\n${names},0-1\nStranger,Tunga,1-0\n`);
  await stop("bring-in");
  await tap(page, "Bring in the pasted text");
  await stop("doubts");
  await tap(page, "Print the round");
  await page.waitForSelector("#document");
  await stop("printed-round");
  await page.click("#home-link");
  await tap(page, "Standings");
  await page.selectOption("#teams", "School");
  await page.getByText("Columns and tie-breaks").click();
  await button(page, "Print").click({ trial: true });
  await stop("standings");
  await tap(page, "Settings");
  await stop("settings");
  await tap(page, "Entrants");
  await tap(page, /^Banyan/);
  await stop("entrant");
  await close(page);
  await page.click("#show-keep");
  await stop("export");
  await follow(page, "#home");
  await firstRound(
    page,
    [..."ABCDEFG"].map((letter) => `Player ${letter.repeat(4)}`),
    { name: "Four at a table", game: "chowka-bara", players: 4 },
  );
  await stop("round-of-four");
  await openTable(page, 1);
  await stop("places");
  await follow(page, "#events");
  await tap(page, "New season");
  await page.getByText("Points, groups and teams").click();
  await button(page, "Print").click({ trial: true });
  await stop("season");
  await follow(page, "#events");
  await stop("events");
}

for (const [size, device] of [
  ["phone", phone],
  ["desktop", {}],
]) {
  for (const visit of [visitGames, visitStudy, visitEvents]) {
    test(`${visit.name} at ${size} size meets no serious fault`, () =>
      withPage(
        records,
        async (page) => {
          const faults = [];
          const folder = process.env.KAVADE_SCREENSHOTS;
          await visit(page, async (name) => {
            if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
            for (const theme of ["dark", "light"]) {
              // The themes differ only in colour. The documents in frames are the core's, and run no script.
              const options = {
                iframes: false,
                resultTypes: ["violations"],
                ...(theme === "dark" && { runOnly: "color-contrast" }),
              };
              const { violations } = await page.evaluate(
                ([theme, options]) => {
                  document.documentElement.dataset.theme = theme;
                  return window.axe.run(options);
                },
                [theme, options],
              );
              for (const { id, nodes } of violations.filter(({ impact }) =>
                ["serious", "critical"].includes(impact),
              )) {
                faults.push(`${name}, ${theme}: ${id} at ${nodes[0].html}`);
              }
              if (folder)
                await page.screenshot({ path: join(folder, `${size}-${theme}-${name}.png`) });
            }
            if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
              faults.push(`${name} is too wide`);
          });
          assert.deepEqual(faults, []);
        },
        device,
      ));
  }
}
