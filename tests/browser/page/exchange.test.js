// A game keeps its identity and its result as it goes between the parts of the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  actionText,
  allGames,
  button,
  go,
  keptGame,
  recordsIn,
  reload,
  says,
  tool,
  withPage,
} from "./harness.js";

const game = (first, second, moves) =>
  `[Game "Teen Goti"] [Player1 "${first}"] [Player2 "${second}"] ${moves}\n`;
const play = (page, action) => page.click(`#choices [data-action='${action}']`);

const gameCount = async (page) => recordsIn(await allGames(page)).length;

async function studySheet(page, text) {
  await go(page, "#check");
  if (text) await page.fill("#sheet", text);
  await page.click("#study-sheets");
  await page.waitForSelector("#moves button");
}

for (const isFromSheet of [true, false]) {
  const faulty = game("A", "B", "b2 a1 a1 c3 b3 1-0");
  test(`a mended game from ${isFromSheet ? "a sheet" : "the file"} replaces the faulty one`, () =>
    withPage(isFromSheet ? "" : faulty, async (page) => {
      if (isFromSheet) await studySheet(page, faulty);
      await page.click("#mend");
      await says(page, "#summary", "1 game: 0 valid");
      await page.locator("#findings .chips button").first().click();
      await says(page, "#summary", "1 valid");
      await page.click("#mended");
      await page.waitForSelector("#annotate");
      assert.equal(recordsIn(await keptGame(page))[0].result, "1-0");
      await go(page, "#home");
      assert.equal(await gameCount(page), 1);
    }));
}

test("a sheet's game is not copied again once it is annotated", () =>
  withPage(game("A", "B", "b2 a1 *"), async (page) => {
    await studySheet(page, game("C", "D", "b2 a1 b1 *"));
    await play(page, "c3");
    await page.click("#keep-line");
    await reload(page);
    await studySheet(page);
    assert.equal(recordsIn(await keptGame(page))[0].actions[0].variations[0][0].move, "c3");
    assert.equal(await gameCount(page), 2);
  }));

test("an unfinished game grows only when it goes on, and can then be ended", () =>
  withPage(game("A", "B", "b2 a1 b1 *"), async (page) => {
    await page.click("#last");
    for (const move of ["c3", "b3"]) await play(page, move);
    await page.click("#keep-line");
    const [tried] = recordsIn(await keptGame(page));
    assert.deepEqual([tried.actions.map(actionText), tried.result], [["b2", "a1", "b1"], "*"]);

    await page.click("#leave");
    await page.click("#go-on");
    await page.click("#end");
    await button(page, "B resigns").click();
    const [ended] = recordsIn(await keptGame(page));
    assert.deepEqual([ended.actions, ended.result], [tried.actions, "1-0"]);

    await button(page, "Study it").click();
    await play(page, "c3");
    await tool(page, "promote");
    await says(page, "#dialog", "A wins");
    await page.click("#close-dialog");
    assert.equal(recordsIn(await keptGame(page))[0].result, "1-0");
  }));

test("Study opens the sheet on show, replaces a corrected game, and brings back no removed one", () =>
  withPage("", async (page) => {
    const studyText = async (text) => {
      await page.fill("#sheet", text);
      await page.click("#study-sheets");
      if (text.includes("Typo")) await button(page, /^A correction/).click();
      await page.waitForSelector("#annotate");
    };
    await go(page, "#check");
    await studyText(game("Removed", "B", "b2 *"));
    await tool(page, "details");
    await button(page, "Remove this game").click();
    for (const [isNew, name] of [
      [true, "Blank"],
      [true, "Tpyo"],
      [false, "Typo"],
    ]) {
      await go(page, "#check");
      if (isNew) await page.click("#new-sheet");
      else await page.selectOption("#sheet-names", "Sheet 3");
      await studyText(game(name, "D", "*"));
      await says(page, "#players", name);
    }
    await go(page, "#home");
    await says(page, "#my-games", "Typo");
    assert.deepEqual(
      (await page.locator("#game-list a").allInnerTexts()).map((text) => text.split(" ")[0]),
      ["Typo", "Blank"],
    );
  }));

test("the engine can be played from a position of a lesson", () =>
  withPage(game("A", "B", "b2 a1 b1 c3 b3 1-0"), async (page) => {
    await page.click("#forward");
    await tool(page, "play-from-here");
    await play(page, "c1");
    await says(page, "#remarks", "Kavade Good places");
    assert.equal(await page.locator("#choices [data-action=b2]").count(), 0);
    assert.match(await keptGame(page), /\[Setup /);
    assert.equal(recordsIn(await keptGame(page))[0].actions[0].seat, 2);
  }));
