import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, reload, says, withPage } from "./harness.js";

const records = '[Game "Singhasan"] 2: {Now C2 is best.} C2 3: S3 1: P1 *';

test("the piece that is tapped is the piece that moves", () => withPage(records, async (page) => {
  await page.tap("#guess");
  for (const [piece, answer] of [["S", "Not Soldier to 2."], ["C", "Yes, Commander to 2. 0 of 1"]]) {
    await page.tap(`[data-piece=${piece}]`);
    await page.tap("[data-name='2']");
    await says(page, "#feedback", answer);
  }
}, phone));

test("nothing gives the answer away: no comment, no Space and no reload", () => withPage(records, async (page) => {
  await page.click("#guess");
  await page.keyboard.press(" ");
  assert.equal(await page.isVisible("#moves"), false);
  await reload(page);
  assert.doesNotMatch(await page.innerText("body"), /C2|best/);
  await page.keyboard.press("ArrowRight");
  await says(page, "#feedback", "The move was Commander to 2. 0 of 1");
}));

test("a question counts once, and a double tap answers only one", () => withPage(records, async (page) => {
  await page.click("#guess");
  for (let count = 0; count < 3; count++) {
    await page.evaluate(() => ["C2", "S3"].forEach((move) => document.querySelector(`[data-action=${move}]`).click()));
    assert.match(await page.textContent("#feedback"), /^Yes, Commander to 2. 1 of 1 /);
    await page.click("#back");
    await page.waitForTimeout(500);
  }
}));
