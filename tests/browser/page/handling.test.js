// The page under a finger and under the keys: Back, Enter, the focus, swipes, and what is said.

import assert from "node:assert/strict";
import { test } from "node:test";

import { firstRound, tap } from "./directing.js";
import { begin, button, currentMove, go, keptGame, movesShown, phone } from "./harness.js";
import { says, slide, tool, until, withPage, withSite } from "./harness.js";

const isClosed = (page) => page.waitForSelector("dialog", { state: "detached" });

test("Back closes a dialog, and takes no extra tap after one was closed in another way", () =>
  withPage("", async (page) => {
    await page.getByRole("link", { name: "Play" }).click();
    await page.click("#show-keep");
    await page.goBack();
    await isClosed(page);
    await says(page, "#players", "Play a game");
    for (let count = 0; count < 2; count++) {
      await page.click("#show-keep");
      await page.keyboard.press("Escape");
    }
    await page.evaluate(() => history.back());
    await says(page, "#players", "Kavade");
  }));

test("Enter saves an entrant's dialog", () =>
  withPage("", async (page) => {
    await firstRound(page, ["North", "River"]);
    await tap(page, "Entrants");
    await tap(page, /^North/);
    await page.keyboard.type(" A\n");
    await isClosed(page);
    await says(page, "#entrants", "North A");
  }));

test("a throw by the keyboard keeps the focus, and a token moves before the next throw", () =>
  withPage('[Game "Chowka Bara"] [Seed "13"] *', async (page) => {
    await page.click("#go-on");
    await button(page, "Throw the shells").press("Enter");
    assert.deepEqual(await movesShown(page), ["4:"]);
    assert.equal(await page.evaluate(() => document.activeElement.id), "ask");
    for (const cell of ["c1", "e3"]) await page.click(`[data-name=${cell}]`);
    assert.deepEqual(await movesShown(page), ["4:", "c1-e3"]);
    await page.click("[data-name=e3]");
    await says(page, "#feedback", "throw");
  }));

test("the engine waits before it moves, and a tap meanwhile is answered", () =>
  withPage("", async (page) => {
    await begin(page, "Play", "teen-goti");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.click("[data-action=b2]");
    await page.click("[data-name=a1]");
    await says(page, "#feedback", "Wait a moment");
    await page.clock.runFor(400);
    assert.deepEqual(await movesShown(page), ["b2"]);
    await page.clock.resume();
    await says(page, "#remarks", "Kavade Easy places");
  }));

test("a swipe from a piece steps, and plays nothing", () =>
  withPage(
    '[Game "Chowka Bara"] 2: c1-e1 1: *',
    async (page) => {
      await page.tap("#forward");
      await slide(page, ["c1", "d1", "e1"]);
      await until(page, () => location.hash.endsWith("step=0"));
    },
    phone,
  ));

test("on a small phone the board stays in view with the graph, and with the reason for a refusal", () =>
  withPage(
    '[Game "Talluka"] {[%eval 0.5]} c7-c6 {[%eval 0.4]} g7-f7 {[%eval 0.6]} *',
    async (page) => {
      const isInView = async (selector) => {
        const { y, height } = await page.locator(selector).boundingBox();
        return y >= 0 && y + height <= 569;
      };
      await page.tap("#graph");
      assert.deepEqual([await isInView("#board"), await isInView("#graph")], [true, true]);
      await page.tap("#go-on");
      for (const cell of ["c6", "h1"]) await page.tap(`[data-name=${cell}]`);
      assert.deepEqual([await isInView("#board"), await isInView("#feedback")], [true, true]);
    },
    { ...phone, viewport: { width: 320, height: 568 } },
  ));

test("the findings of the sheet on show come first", () =>
  withPage("", async (page) => {
    await go(page, "#check");
    await page.fill("#sheet", '[Game "Teen Goti"] b2 b2 *\n\n'.repeat(5));
    await page.click("#new-sheet");
    await page.fill("#sheet", '[Game "Teen Goti"] a1 a1 *');
    await says(page, "#summary", "6 invalid");
    assert.match(await page.locator("#findings li").first().textContent(), /^Sheet 2/);
  }));

test("options that clash are named in the form's words", () =>
  withPage("", async (page) => {
    await go(page, "#play");
    await page.check("#kinds input[value=chowka-bara]");
    await page.getByText("Options", { exact: true }).click();
    await page.selectOption("#option-share", "safe");
    await page.selectOption("#option-pairs", "yes");
    await says(page, "main [role=alert]", /^[^=]*“Only crossed squares”[^=]*$/);
  }));

test("a drawing may be broken over lines, and the summary counts the author's marks", () =>
  withPage('[Game "Teen Goti"] b2?? {[%cal\nGa1c1]} a2 *', async (page) => {
    await page.click("#forward");
    assert.equal(await page.locator("#board .drawing").count(), 1);
    await tool(page, "analyse");
    await says(page, "#dialog tr", /^Green.*%001$/);
    await page.click("#close-dialog");
    assert.equal(await currentMove(page), "b2");
    assert.match(await keptGame(page), /b2\?\?/);
  }));

test("an event begins with a warning unless the browser promises to keep it", async () => {
  for (const isGranted of [false, true]) {
    const warns = async (page) => {
      await page.getByRole("link", { name: "Events" }).click();
      await tap(page, "New event");
      await until(page, () => window.wasAsked);
      assert.equal(await page.isVisible("#may-be-dropped"), !isGranted);
    };
    const before = `(navigator.storage ?? {}).persist = async () => (window.wasAsked = true) && ${isGranted}`;
    await withPage("", warns, { before });
  }
});

test("an iPhone is told to install the page first", () =>
  withSite(({ address }) =>
    withPage("", (page) => says(page, "#install-first", "Add to Home Screen"), {
      ...phone,
      address,
      userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1",
    }),
  ));
