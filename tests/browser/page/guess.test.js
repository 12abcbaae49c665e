import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, reload, says, withPage } from "./harness.js";

const records = '[Game "Singhasan"] 2: {Now C2 is best.} C2 3: S3 1: P1 *';

test("the piece that is tapped is the piece that moves", () =>
  withPage(
    records,
    async (page) => {
      await page.tap("#guess");
      const colours = [];
      for (const [piece, answer] of [
        ["Soldier", "Not Soldier to 2."],
        ["Commander", "Yes, Commander to 2."],
      ]) {
        await page.tap(`[data-piece=${piece[0]}]`);
        await page.tap("[data-name='2']");
        await says(page, "#feedback", answer);
        colours.push(await page.$eval("#feedback", (line) => getComputedStyle(line).color));
      }
      await says(page, "#question", "0 of 1");
      assert.notEqual(...colours);
    },
    phone,
  ));

test("nothing gives the answer away: no comment, no Space and no reload", () =>
  withPage(records, async (page) => {
    await page.click("#guess");
    await page.keyboard.press(" ");
    assert.equal(await page.isVisible("#moves"), false);
    await reload(page);
    assert.doesNotMatch(await page.innerText("body"), /C2|best/);
    await page.keyboard.press("ArrowRight");
    await says(page, "#feedback", "The move was Commander to 2.");
  }));

test("a question counts once, and a double tap answers only one", () =>
  withPage(records, async (page) => {
    await page.click("#guess");
    for (let count = 0; count < 3; count++) {
      await page.dblclick("[data-action=C2]");
      assert.equal(await page.textContent("#feedback"), "Yes, Commander to 2.");
      await says(page, "#question", "1 of 1");
      await page.click("#back");
    }
  }));

test("two throws may be spent in the other order, to the same position", () =>
  withPage('[Game "Chowka Bara"] 4: 2: c1-e3 c1-e1 1: *', async (page) => {
    await page.click("#guess");
    await page.click("[data-action=c1-e1]");
    await says(page, "#feedback", "Go on.");
    await page.click("[data-action=c1-e3]");
    await says(page, "#feedback", "Yes");
    await says(page, "#question", "That is the end. You have 1 of 1");
  }));

test("a move that the notes praise is not called wrong", () =>
  withPage('[Game "Teen Goti"] a1 (b2!) c3 *', async (page) => {
    await page.click("#guess");
    await page.click("[data-action=b2]");
    await says(page, "#feedback", "a good move");
    await page.click("[data-action=a1]");
    await says(page, "#question", "1 of 1");
  }));
