// Each screen does its job in each game, and at four seats.

import assert from "node:assert/strict";
import { test } from "node:test";

import { addNames, pair, startEvent, tap } from "./directing.js";
import { begin, currentMove, go, keptGame, playedGame, movesShown, phone } from "./harness.js";
import { printedPages, rulesText, says, settings, tool, withPage } from "./harness.js";

const smallPhone = { ...phone, viewport: { width: 320, height: 568 } };

async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1, `${selector} is at ${y}`);
  }
}

/** Throws until the person has a move to choose. */
async function untilMove(page) {
  while (!(await page.isVisible("[data-awaited=choice]"))) {
    await page.waitForSelector("[data-awaited=choice], [data-awaited=shake]");
    if (await page.isVisible("[data-awaited=shake]")) await tap(page, "Throw the shells");
  }
}

for (const [game, options] of settings) {
  const name = `${game} ${rulesText(options)}`;

  test(`${name}: Play has Hint, Cost and a pause, goes on from My games, and leads to a new game`, () =>
    withPage(
      "",
      async (page) => {
        await begin(page, "Play", game, { options });
        await untilMove(page);
        await page.tap("#hint");
        await says(page, "#feedback", /^Try /);
        const labels = await page.locator("#choices button").allTextContents();
        const hint = await page.textContent("#feedback");
        assert.ok(
          labels.some((label) => hint.startsWith(`Try ${label}`)),
          hint,
        );
        await assertInView(page, "#board", "#feedback");
        await page.locator("#choices button").first().tap();
        await page.tap("#last-cost");
        await says(page, "#feedback", / cost /);
        await page.tap("#home-link");
        await page.tap("#game-list a");
        await page.waitForSelector("[data-screen=live]");
        while (!/Kavade/.test(await page.textContent("#remarks"))) {
          if (await page.isVisible("#choices button"))
            await page.locator("#choices button").first().tap();
        }
        await page.tap("#end");
        await tap(page, /resigns|leaves/);
        if (options.players) {
          assert.match((await movesShown(page)).at(-1), / leaves$/);
          await tap(page, /^Stop here/);
        }
        await tap(page, "New game");
        await says(page, "#players", "Play a game");
        assert.equal(await page.locator("#chosen-options li").count(), options.players ? 2 : 0);
        await go(page, "#record");
        await says(page, "#players", "Record a game");
        assert.equal(await page.locator("#chosen-options li").count(), 0);
      },
      smallPhone,
    ));

  test(`${name}: Study keeps the board in view, Guess hides arrows, and the handout prints whole`, () =>
    withPage(
      playedGame(game, options),
      async (page) => {
        await page.tap("#guess");
        await page.tap("#guess");
        await tool(page, "draw");
        const cells = page.locator("#targets [data-name]:not([data-name=''])");
        for (const at of [2, 3]) await cells.nth(at).tap({ force: true });
        await page.waitForSelector("#board .drawing", { state: "attached" });
        await page.tap("#guess");
        assert.equal(await page.locator("#board .drawing").count(), 0);
        await page.tap("#last");
        await says(page, "#question", /That is the end. You have 0 of [1-9]/);
        await tap(page, "Show the moves");

        await page.locator("#moves button").last().tap();
        await assertInView(page, "#board");
        await page.tap("#first");
        assert.equal(await page.$eval("#moves", (list) => list.scrollTop), 0);
        await page.tap("#last");
        const [last, text] = [await currentMove(page), await keptGame(page)];
        await tool(page, "print-handout");
        await page.waitForSelector("#document");
        const printed = (await printedPages(page)).join("");
        const turns = [...text.matchAll(/(?:^|\s)(\d+\.)\s/g)].map(([, number]) => number);
        assert.ok(turns.length > 4 && turns.every((number) => printed.includes(number)));
        assert.doesNotMatch(printed, /Save as a page|What to print/);
        await page.tap("#home-link");
        assert.equal(await currentMove(page), last);
      },
      smallPhone,
    ));

  test(`${name}: a round prints whole from the top document, and its end offers a backup`, () =>
    withPage("", async (page) => {
      const seats = Number(options.players ?? 2);
      const names = Array.from({ length: 2 * seats }, (_, at) => `Entrant ${at + 1}`);
      await startEvent(page, { game, players: options.players });
      await addNames(page, names);
      await pair(page, 1);
      await tap(page, "Print the round");
      await page.waitForSelector("#document");
      const pages = await printedPages(page);
      assert.doesNotMatch(pages.join(""), /Save as a page|Undo/);
      // The list comes first, and each table has a score sheet on a page of its own.
      const sheets = pages.slice(-2).join("");
      assert.ok(pages.length >= 3 && names.every((each) => sheets.includes(each)));
      await page.click("#home-link");
      assert.equal(await page.isVisible("#backup-offer"), false);
      await tap(page, "Bring in sheets");
      const result = seats === 2 ? "1-0" : "3-2-1-0";
      await page.fill("#pasted", `Round,Table,Result\n1,1,${result}\n1,2,${result}\n`);
      await tap(page, "Bring in the pasted text");
      await Promise.all([page.waitForEvent("download"), tap(page, "Save a backup")]);
      assert.equal(await page.isVisible("#backup-offer"), false);
      await tap(page, "Standings");
      await page.waitForSelector("#document");
      assert.match((await printedPages(page)).join(""), /Entrant 4/);
    }));
}
