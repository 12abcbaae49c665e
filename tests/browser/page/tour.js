// A tour of every screen and every state of a game, in any language. It calls `stop` at each.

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
import { begin, button, choose, fileOf, follow, games, go, sample, says } from "./harness.js";
import { tool, words } from "./harness.js";

export const records = [
  ...games.map(sample),
  '[Game "Teen Goti"] b2 a1 a1 *',
  '[Game "Teen Goti"] [Player1 "North"] b2 a1 b1 c3 a2 b3 *',
  '[Game "Chowka Bara"] [Rules "players=3"] [Player1 "North"] [Setup "c2,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5 1 1 1 -"] *',
  '[Game "Talluka"] e4-e5 b2-c2 e5-d5 b3-c3 g2-g3 g7-f7 c5-d5 c2-d2 b7-b6 g6-f6 c7-c6 d2-d3 e7-e6 1-0',
].join("\n\n");
const close = (page) => page.click("#close-dialog");

export async function visitGames(page, stop) {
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
  await page.locator("#dialog-body button").first().click();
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

export async function visitStudy(page, stop) {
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
  await page.locator("#feedback:not(:empty)", { hasNotText: words(page, "Thinking…") }).waitFor();
  await stop("variation");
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

export async function visitEvents(page, stop) {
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
  await page.getByText(words(page, "Columns and tie-breaks")).click();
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
  await page.getByText(words(page, "Points, groups and teams")).click();
  await button(page, "Print").click({ trial: true });
  await stop("season");
  await follow(page, "#events");
  await stop("events");
}

/** The dialogs that only a file, or a rarer step, brings up. */
export async function visitDialogs(page, stop) {
  const open = (name, bytes) => choose(page, page.locator("#open-files"), fileOf(name, bytes));
  await go(page, "#game=6");
  await tool(page, "puzzles");
  await stop("puzzles");
  await go(page, "#game=99");
  await page.waitForSelector("[data-screen=failure]");
  await stop("missing-game");
  await go(page, "#events");
  await tap(page, "Import an event");
  await stop("import");
  await go(page, "#check");
  await open("1.kgn", Buffer.from('[Game "Talluka"] [Site "\xCC\xE8\xF0"] *', "latin1"));
  await page.selectOption("#encoding", "windows-1251");
  await stop("encoding");
  await close(page);
  await says(page, "#dialog-title", "1.kgn");
  await stop("not-opened");
  await close(page);
  await open("2.csv", "ಒಂದು,ಎರಡು,ಮೂರು,ನಾಲ್ಕು\nKabini,Tunga,Tunga,ಕಾವೇರಿ\nBhadra,Banyan,Banyan,ನದಿ\n");
  for (const [column, meaning] of ["Player1", "Player2", "Winner"].entries())
    await page.locator("#meanings select").nth(column).selectOption(meaning);
  await stop("meanings");
  await page.click("#use-meanings");
  await page.waitForSelector("#keep-columns");
  await stop("columns");
  await page.click("#keep-columns");
  await page.waitForSelector("#findings li");
  await stop("findings");
  await page.click("#to-event");
  await stop("which-event");
}
