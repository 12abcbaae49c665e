// Stepping through a game, changing it, and the engine's help.

import assert from "node:assert/strict";
import { test } from "node:test";

import { actionText, assertUsable, button, currentMove, games, hands, kavade, keptGame, phone, ready, recordsIn, reload, sample, says, withPage } from "./harness.js";

const piecesOf = (page, markup) => page.evaluate((svg) => {
  const holder = svg ? Object.assign(document.createElement("div"), { innerHTML: svg }) : document.getElementById("board");
  return [...holder.querySelectorAll(".piece")].map((piece) => piece.outerHTML).sort();
}, markup);
const won = '[Game "Teen Goti"] [Player1 "North"] b2 a1 b1 c3 b3 1-0\n\n';
const large = '[Game "Chowka Bara"] [Rules "board=7"] 1. 2: d1-f1 2. 3: d7-a7 3. 1: d1-e1 (f1-g1) *';

for (const [game, records] of [...games.map((each) => [each, sample(each)]), ["7 by 7", large]]) {
  const [{ actions }] = recordsIn(records);

  test(`${game}: stepping follows the main line, and ends on the picture's pieces`, () => withPage(records, async (page) => {
    const atStart = await piecesOf(page);
    for (const action of actions) {
      await page.keyboard.press("ArrowRight");
      assert.equal(await currentMove(page), actionText(action));
    }
    assert.deepEqual(await piecesOf(page), await piecesOf(page, kavade(["replay", "-", "--svg"], records)));
    assert.notDeepEqual(await piecesOf(page), atStart);
    await page.click("#first");
    assert.deepEqual(await piecesOf(page), atStart);
  }));

  test(`${game}: side lines open by key and by click, say so, and a link comes back to one`, () => withPage(records, async (page) => {
    const index = actions.findIndex((action) => action.variations);
    await page.goto(`${page.url().split("#")[0]}#game=1&step=${index + 1}`);
    await page.waitForSelector("#moves [aria-current]");
    await page.keyboard.press("ArrowDown");
    assert.equal(await currentMove(page), actionText(actions[index].variations[0][0]));
    await page.keyboard.press("ArrowUp");
    assert.deepEqual([await currentMove(page), await page.isVisible("#side-line")], [actionText(actions[index]), false]);

    await page.locator(".side-line button").last().click();
    const [move, pieces] = [await currentMove(page), await piecesOf(page)];
    const link = await page.evaluate(() => document.getElementById("link").href);
    await page.goto("about:blank");
    await page.goto(link);
    await ready(page);
    assert.deepEqual([await currentMove(page), await piecesOf(page)], [move, pieces]);
    await page.click("#leave");
    assert.equal(await page.locator(".side-line [aria-current]").count(), 0);
  }));

  for (const [hand, press, device] of hands) {
    test(`${game}: by ${hand}, a line is tried, costed, annotated, promoted and deleted`, () => withPage(records, async (page) => {
      const first = actionText(actions[0]);
      await press(page.locator(`#choices button:not([data-action='${first}'])`).last());
      if (first.endsWith(":")) {
        while (await page.locator("#choices .throw").count() > 0) await press(page.locator("#choices button").first());
        await press(page.locator("#choices button").first());
      }
      await says(page, "#feedback", / cost /);
      const tried = await currentMove(page);
      await assertUsable(page);
      await press(page.locator("#annotate"));
      await page.fill("#dialog textarea", "mine {really}");
      await press(button(page, "!? interesting"));
      await press(page.locator("#close-dialog"));
      await press(page.locator("#promote"));
      if (await button(page, "Yes, promote it").count() > 0) await press(button(page, "Yes, promote it"));
      await reload(page);
      const [promoted] = recordsIn(await keptGame(page, press));
      assert.ok(promoted.actions.some(({ move, marks, comments }) => move === tried && marks && comments[0] === "mine {really}"));
      assert.deepEqual(promoted.actions[0].variations[0].map(actionText), actions.map(actionText));

      await press(page.locator("#first"));
      await press(page.locator(`#choices [data-action='${first}']`));
      await press(page.locator("#cut"));
      assert.ok(!recordsIn(await keptGame(page, press))[0].actions[0].variations?.some((line) => actionText(line[0]) === first));
      await press(page.locator("#undo-edit"));
      assert.deepEqual(recordsIn(await keptGame(page, press)), [promoted]);
    }, device));
  }
}

test("an analysis is the command line's, marks the graph, and puts the better move one tap away", () => {
  const records = '[Game "Singhasan"] [Setup "5=DP,7=DC,3=LP 1 ?"] 4: S4 1: C1 2: S2 *';
  return withPage(records, async (page) => {
    assert.equal(await page.isVisible("#graph"), false);
    await page.tap("#analyse");
    await says(page, "#dialog", "The values are estimates.");
    await page.tap("#close-dialog");
    assert.equal(await keptGame(page), kavade(["analyse", "-"], records));
    assert.deepEqual(await page.locator("#graph text").allTextContents(), ["Light ahead", "Dark ahead"]);
    assert.ok(await page.locator("#graph .lapse").count() > 0);
    await page.locator("#moves .poor").last().tap();
    await button(page, /^Better: Prince takes on 7/).tap();
    assert.equal(await currentMove(page), "Px7");
    assert.ok((await page.locator("#leave").boundingBox()).height >= 40);
  }, phone);
});

test("the graph drops at a mistake even where the throw before it has no score, and a click on it moves", () =>
  withPage('[Game "Singhasan"] {[%eval 0.5]} 4: S4?? {[%eval 0.5] [%loss 0.3]} *', async (page) => {
    assert.match(await page.getAttribute("#graph .curve", "d"), /^M1,50 50,2[23][.\d]* 99,50$/);
    await page.click("#graph");
    assert.equal(await currentMove(page), "4:");
  }));

test("the explorer counts the games loaded, and puzzles come from their mistakes", () =>
  withPage(`${won}[Game "Teen Goti"] b1 b2 *\n\n${won}`, async (page) => {
    await page.tap("#explore");
    await says(page, "#explorer tr", /^b22100%$/);
    await page.tap("#puzzles");
    await button(page, "From all 3 games").tap();
    await says(page, "#feedback", "What is best?");
    assert.equal(await page.isVisible("#moves"), false);
    await page.tap("[data-name=b3]");
    await says(page, "#feedback", "Yes, b3.");
  }, phone));

test("a handout prints the chosen positions alone", () => withPage(sample("talluka"), async (page) => {
  for (const id of ["add-to-handout", "forward", "add-to-handout"]) await page.click(`#${id}`);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.locator("#handout svg:visible").count(), await page.isVisible("#board")], [2, false]);
}));

test("captions are words, with names, and a capture does not linger", () =>
  withPage('[Game "Singhasan"] [Player1 "North"] [Setup "2=DS 1 ?"] 2: Cx2 3: *', async (page) => {
    await page.click("#forward");
    await says(page, "#remarks", "North throws 2.");
    await page.click("#forward");
    await says(page, "#remarks", "North moves the Commander from Start to 2, and captures Dark's Soldier.");
    assert.equal(await page.locator("#board .capture").count(), 1);
    await page.click("#forward");
    assert.equal(await page.locator("#board .capture").count(), 0);
    assert.doesNotMatch(await page.textContent("#viewer"), /Captured|Light to/);
  }));

test("a faulty move stands in its own line, and one in a side line hides no result", () =>
  withPage('[Game "Teen Goti"] b2 a1 (c1 c1) b1 (b2) c3 b3 1-0\n\n[Game "Teen Goti"] b2 a1 a1 *', async (page) => {
    assert.deepEqual(await page.locator(".side-line button.error").allTextContents(), ["c1", "b2"]);
    await says(page, "#occasion", /^1-0/);
    await page.keyboard.press("End");
    assert.equal(await page.locator("#remarks .error").count(), 0);
    await page.keyboard.press("n");
    await page.keyboard.press("End");
    await says(page, "#remarks", "a1 cannot be played here.");
    await page.click("#mend");
    await says(page, "#findings", "already holds");
  }));

test("a faulty game keeps the flags that it was read with", () => withPage("b2 a1 a1", async (page) => {
  assert.deepEqual(await page.locator("#moves button").allTextContents(), ["b2", "a1", "a1"]);
}, { flags: ["--game", "teen-goti"] }));

test("a phone on its side has room for the moves", () => withPage(sample("chowka-bara"), async (page) => {
  await assertUsable(page);
  for (const id of ["#board", "#moves"]) assert.ok((await page.locator(id).boundingBox()).height > 180, id);
}, { ...phone, viewport: { width: 740, height: 360 } }));

test("a long path keeps squares that a finger can hit, and follows the last move", () =>
  withPage('[Game "Singhasan"] [Rules "path=60"] [Setup "20=LP 1 2"] P22 *', async (page) => {
    await page.tap("#forward");
    await assertUsable(page);
    const { x, width } = await page.locator("[data-name='22']").boundingBox();
    assert.ok(width >= 36 && x > 0 && x + width < 360);
  }, phone));

test("a swipe steps, and autoplay stops at the end and when the game changes", () => withPage(`[Game "Talluka"] c7-c6 g7-f7 *\n\n${won}`, async (page) => {
  await page.dragAndDrop("[data-name=g4]", "[data-name=b4]");
  assert.equal(await currentMove(page), "c7-c6");
  await page.click("#autoplay");
  await page.waitForSelector("#autoplay[aria-pressed=false]");
  assert.equal(await currentMove(page), "g7-f7");
  for (const key of ["Home", " ", "n"]) await page.keyboard.press(key);
  assert.equal(await page.getAttribute("#autoplay", "aria-pressed"), "false");
}));
