// Reasons for advice: in Study, in puzzles, from the coach, and in the report on many games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { tap } from "./directing.js";
import { assertUsable, begin, currentMove, go, jsonLines, kavade } from "./harness.js";
import { movesShown, phone, playedGame, rulesText, says, scratch, settings } from "./harness.js";
import { keptGame, tool, withPage } from "./harness.js";

const missed = (name) => `[Game "Teen Goti"] [Player1 "${name}"] b2 a1 b1 c3 a2 *\n\n`;

test("a comment on a marked move leaves nothing behind when it is analysed again", () =>
  withPage(kavade(["analyse", "-"], missed("North")), async (page) => {
    await page.click("#last");
    await page.click("#annotate");
    await page.keyboard.type("Mine.");
    await page.click("#close-dialog");
    const noted = await keptGame(page);
    const checks = (text) => text.match(/%check/g).length;
    assert.equal(checks(kavade(["analyse", "-"], noted)), checks(noted));
  }));

test("a game that came in a page and in a sheet counts once in the report", () =>
  withPage(missed("North"), async (page) => {
    await go(page, "#check");
    await page.fill("#sheet", missed("north").replace("b2", "b2 {Mine.}"));
    await page.click("#study-sheets");
    await says(page, "#players", "north");
    await go(page, "#review");
    await tap(page, "Analyse one game");
    await says(page, "#review", "Games: 1.");
  }));

test("the report is the command line's, and each mistake opens with its reason", () => {
  const records = missed("North") + missed("River") + missed("North");
  const [{ players }] = jsonLines(
    kavade(["analyse", "-", "--summary", "--json", "-o", join(scratch, "notes.kgn")], records),
  );
  return withPage(
    records,
    async (page) => {
      await tool(page, "review");
      await page.selectOption("#player", "North");
      await tap(page, "Analyse 2 games");
      await says(page, "#review", "Games: 2.");
      const { mistakes } = players.find(({ name }) => name === "North");
      assert.equal(await page.locator(".mistake").count(), mistakes);
      await assertUsable(page);
      const words = await page
        .locator(".mistake")
        .last()
        .evaluate((link) => link.lastChild.data);
      await page.locator(".mistake").last().tap();
      assert.deepEqual([await currentMove(page), await page.textContent("#reason")], ["a2", words]);
      assert.match(words, /b3/);
      await page.goBack();
      await says(page, "#review", "Games: 2.");
    },
    phone,
  );
});

test("a puzzle's answer comes with its reason", () =>
  withPage(missed("North"), async (page) => {
    await tool(page, "puzzles");
    await tap(page, "From this game");
    await says(page, "#question", "What is best?");
    assert.doesNotMatch(await page.innerText("#remarks"), /b3/);
    await page.keyboard.press("ArrowRight");
    await says(page, "#feedback", /^The move was \w+\. .*\w+.*\.$/);
  }));

test("the coach stops the game after a costly move, and takes it back", () =>
  withPage(
    "",
    async (page) => {
      const fill = async () => {
        await page.selectOption("#opponent", "friends");
        await page.selectOption("#coach", "on");
      };
      await begin(page, "Play", "teen-goti", { fill });
      for (const move of ["b2", "a1", "b1", "c3"]) await page.tap(`[data-name=${move}]`);
      await page.tap("[data-name=a2]");
      await says(page, "#coaching", "b3");
      await tap(page, "Take it back");
      assert.deepEqual(await movesShown(page), ["b2", "a1", "b1", "c3"]);
    },
    phone,
  ));

for (const [game, options] of settings) {
  test(`${game} ${rulesText(options)}: a coached game goes on, and a position is a picture`, () =>
    withPage(playedGame(game, options), async (page) => {
      await page.click("#last");
      await page.click("#more");
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#picture")]);
      const png = readFileSync(await download.path());
      assert.equal(png.toString("latin1", 1, 4), "PNG");
      // A blank picture of this size would pack into a few kilobytes.
      assert.ok(png.length > 20_000);

      await go(page, "#home");
      await begin(page, "Play", game, { options, fill: () => page.selectOption("#coach", "on") });
      while (!/Kavade/.test(await page.textContent("#remarks"))) {
        const control = page.locator("#coaching button, #choices button").last();
        if (await control.isVisible()) await control.click();
      }
    }));
}
