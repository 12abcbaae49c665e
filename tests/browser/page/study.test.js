// Stepping through a game, changing it, and the engine's help.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import {
  actionText,
  allGames,
  assertUsable,
  button,
  currentMove,
  downloaded,
  follow,
  games,
  handsFor,
  kavade,
  keptGame,
  movesShown,
  phone,
  recordsIn,
  reload,
  root,
  sample,
  says,
  tool,
  until,
  withPage,
} from "./harness.js";

const piecesOf = (page, markup) =>
  page.evaluate((svg) => {
    const holder = svg
      ? Object.assign(document.createElement("div"), { innerHTML: svg })
      : document.getElementById("board");
    return [...holder.querySelectorAll(".piece")].map((piece) => piece.outerHTML).sort();
  }, markup);
const won = '[Game "Teen Goti"] [Player1 "North"] b2 a1 b1 c3 b3 1-0\n\n';
const large =
  '[Game "Chowka Bara"] [Rules "players=4 board=7"] 2: d1-f1 1: g4-g5 3: d7-a7 1: a4-a3 1: d1-e1 (f1-g1) *';

for (const [game, records] of [
  ...games.map((each) => [each, sample(each)]),
  ["7 by 7 for four", large],
]) {
  const [{ actions }] = recordsIn(records);

  test(`${game}: stepping follows the main line, and ends on the picture's pieces`, () =>
    withPage(records, async (page) => {
      const atStart = await piecesOf(page);
      for (const action of actions) {
        await page.keyboard.press("ArrowRight");
        assert.equal(await currentMove(page), actionText(action));
      }
      assert.deepEqual(
        await piecesOf(page),
        await piecesOf(page, kavade(["replay", "-", "--svg"], records)),
      );
      assert.notDeepEqual(await piecesOf(page), atStart);
      await page.click("#first");
      assert.deepEqual(await piecesOf(page), atStart);
    }));

  test(`${game}: variations open by key and by click, say so, and a link comes back to one`, () =>
    withPage(records, async (page) => {
      const index = actions.findIndex((action) => action.variations);
      await page.goto(`${page.url().split("#")[0]}#game=1&step=${index + 1}`);
      await page.waitForSelector("#moves [aria-current]");
      await page.keyboard.press("ArrowDown");
      assert.equal(await currentMove(page), actionText(actions[index].variations[0][0]));
      await page.keyboard.press("ArrowUp");
      assert.deepEqual(
        [await currentMove(page), await page.isVisible("#variation")],
        [actionText(actions[index]), false],
      );

      await page.locator(".variation button").last().click();
      const [move, pieces] = [await currentMove(page), await piecesOf(page)];
      await until(page, () => location.hash.includes("moves="));
      await follow(page, new URL(page.url()).hash);
      assert.deepEqual([await currentMove(page), await piecesOf(page)], [move, pieces]);
      await page.click("#leave");
      assert.equal(await page.locator(".variation [aria-current]").count(), 0);
    }));

  for (const [hand, press, device] of handsFor(game)) {
    test(`${game}: by ${hand}, a line is tried, costed, annotated, promoted and deleted`, () =>
      withPage(
        records,
        async (page) => {
          const first = actionText(actions[0]);
          await press(page.locator(`#choices button:not([data-action='${first}'])`).last());
          if (first.endsWith(":")) {
            while ((await page.locator("#choices .throw").count()) > 0)
              await press(page.locator("#choices button").first());
            await press(page.locator("#choices button").first());
          }
          await says(page, "#feedback", / cost /);
          const tried = await currentMove(page);
          await assertUsable(page);
          await press(page.locator("#annotate"));
          await page.fill("#dialog textarea", "mine {really}");
          await press(button(page, "!? Interesting"));
          await press(page.locator("#close-dialog"));
          await tool(page, "promote", press);
          if ((await button(page, "Yes, promote it").count()) > 0)
            await press(button(page, "Yes, promote it"));
          await reload(page);
          const [promoted] = recordsIn(await keptGame(page, press));
          assert.ok(
            promoted.actions.some(
              ({ move, marks, comments }) =>
                move === tried && marks && comments[0] === "mine {really}",
            ),
          );
          assert.deepEqual(
            promoted.actions[0].variations[0].map(actionText),
            actions.map(actionText),
          );

          await press(page.locator("#first"));
          await press(page.locator(`#choices [data-action='${first}']`));
          await tool(page, "cut", press);
          assert.ok(
            !recordsIn(await keptGame(page, press))[0].actions[0].variations?.some(
              (line) => actionText(line[0]) === first,
            ),
          );
          await tool(page, "undo-edit", press);
          assert.deepEqual(recordsIn(await keptGame(page, press)), [promoted]);
        },
        device,
      ));
  }
}

test("an analysis is the command line's, marks the graph, and puts the better move one tap away", () => {
  const records = '[Game "Singhasan"] [Setup "5=DP,7=DC,3=LP 1 ?"] 4: S4 1: C1 2: S2 *';
  return withPage(
    records,
    async (page) => {
      assert.equal(await page.isVisible("#graph"), false);
      await tool(page, "analyse");
      await says(page, "#dialog", "The values are estimates.");
      await page.tap("#close-dialog");
      assert.equal(await keptGame(page), kavade(["analyse", "-"], records));
      assert.deepEqual(await page.locator("#graph text").allTextContents(), [
        "Light ahead",
        "Dark ahead",
      ]);
      assert.ok((await page.locator("#graph .mistake").count()) > 0);
      await page.locator("#moves .poor").last().tap();
      await button(page, /^Better: Prince takes on 7/).tap();
      assert.equal(await currentMove(page), "Px7");
      assert.ok((await page.locator("#leave").boundingBox()).height >= 40);
    },
    phone,
  );
});

test("the graph drops at a mistake even where the throw before it has no score, and a click on it moves", () =>
  withPage('[Game "Singhasan"] {[%eval 0.5]} 4: S4?? {[%eval 0.5] [%loss 0.3]} *', async (page) => {
    assert.match(await page.getAttribute("#graph .curve", "d"), /^M1,50 50,2[23][.\d]* 99,50$/);
    await page.click("#graph");
    assert.equal(await currentMove(page), "4:");
  }));

test("the explorer counts the games loaded, and puzzles come from their mistakes", () =>
  withPage(
    `${won}[Game "Teen Goti"] b1 b2 *\n\n${won}`,
    async (page) => {
      await tool(page, "explore");
      await says(page, "#explorer tr", /^b22100%$/);
      await tool(page, "puzzles");
      await button(page, "From all the games").tap();
      await says(page, "#question", "What is best?");
      assert.equal(await page.isVisible("#moves"), false);
      await page.tap("[data-name=b3]");
      await says(page, "#feedback", "Yes, b3.");
    },
    phone,
  ));

test("captions are words, with names, and a capture does not linger", () =>
  withPage('[Game "Singhasan"] [Player1 "North"] [Setup "2=DS 1 ?"] 2: Cx2 3: *', async (page) => {
    await page.click("#forward");
    await says(page, "#remarks", "North throws 2.");
    await page.click("#forward");
    await says(
      page,
      "#remarks",
      "North moves the Commander from Start to 2, and captures Dark's Soldier.",
    );
    assert.equal(await page.locator("#board .capture").count(), 1);
    await page.click("#forward");
    assert.equal(await page.locator("#board .capture").count(), 0);
    assert.doesNotMatch(await page.textContent("main"), /Captured|Light to/);
  }));

test("a faulty move stands in its own line, and one in a variation hides no result", () =>
  withPage(
    '[Game "Teen Goti"] b2 a1 (c1 c1) b1 (b2) c3 b3 1-0\n\n[Game "Teen Goti"] b2 a1 a1 *',
    async (page) => {
      assert.deepEqual(await page.locator(".variation button.error").allTextContents(), [
        "c1",
        "b2",
      ]);
      await says(page, "#occasion", /^Green wins/);
      await page.keyboard.press("End");
      assert.equal(await page.locator("#remarks .error:visible").count(), 0);
      await page.keyboard.press("n");
      await page.keyboard.press("End");
      await says(page, "#remarks", "a1 cannot be played here.");
      await page.click("#mend");
      await says(page, "#findings", "already holds");
    },
  ));

test("a faulty game keeps the flags that it was read with", () =>
  withPage(
    "b2 a1 a1",
    async (page) => {
      assert.deepEqual(await page.locator("#moves button").allTextContents(), ["b2", "a1", "a1"]);
    },
    { flags: ["--game", "teen-goti"] },
  ));

test("a phone on its side has room for the moves", () =>
  withPage(
    sample("chowka-bara"),
    async (page) => {
      await assertUsable(page);
      for (const id of ["#board", "#moves"])
        assert.ok((await page.locator(id).boundingBox()).height > 180, id);
    },
    { ...phone, viewport: { width: 740, height: 360 } },
  ));

test("a long path keeps squares that a finger can hit, and follows the last move", () =>
  withPage(
    '[Game "Singhasan"] [Rules "path=60"] [Setup "20=LP 1 2"] P22 *',
    async (page) => {
      await page.tap("#forward");
      await assertUsable(page);
      const { x, width } = await page.locator("[data-name='22']").boundingBox();
      assert.ok(width >= 36 && x > 0 && x + width < 360);
    },
    phone,
  ));

test("a swipe steps, and autoplay stops at the end and when the game changes", () =>
  withPage(`[Game "Talluka"] c7-c6 g7-f7 *\n\n${won}`, async (page) => {
    await page.dragAndDrop("[data-name=g4]", "[data-name=b4]");
    assert.equal(await currentMove(page), "c7-c6");
    await page.click("#autoplay");
    await page.waitForSelector("#autoplay[aria-pressed=false]");
    assert.equal(await currentMove(page), "g7-f7");
    for (const key of ["Home", " ", "n"]) await page.keyboard.press(key);
    assert.equal(await page.getAttribute("#autoplay", "aria-pressed"), "false");
  }));

test("a comment stops Auto, and goes on the move that was on show", () =>
  withPage('[Game "Teen Goti"] b2 {one} a1 {two} b1 {three} c3 *', async (page) => {
    await page.click("#autoplay");
    await page.waitForSelector("#moves [aria-current]");
    await page.click("#annotate");
    const comment = await page.inputValue("#dialog textarea");
    await page.press("#dialog textarea", "End");
    await page.locator("#dialog textarea").pressSequentially(" too", { delay: 300 });
    await page.click("#close-dialog");
    assert.deepEqual(
      await page.locator("#moves .comment").allTextContents(),
      ["one", "two", "three"].map((each) => (each === comment ? `${each} too` : each)),
    );
  }));

test("the address of a variation holds when an earlier line is added", () =>
  withPage('[Game "Teen Goti"] b2 a1 b1 (c1 c2) c3 *', async (page) => {
    await page.locator(".variation button").last().click();
    await until(page, () => location.hash.includes("moves="));
    const { hash } = new URL(page.url());
    await page.click("#first");
    await page.click("[data-action=a3]");
    await page.click("#keep-line");
    await follow(page, hash);
    assert.equal(await currentMove(page), "c2");
  }));

test("a tap on or beside any dot of a long game's graph goes to its move", () => {
  const engine = join(root, "samples/engines/first_move.sh");
  const played = kavade(
    [
      "match",
      "--game",
      "chowka-bara",
      "--engine",
      engine,
      "--engine",
      engine,
      "--depth",
      1,
      "--games",
      1,
      "--seed",
      3,
      "-o",
      "-",
    ],
    "",
    [0],
  );
  let count = 0;
  const marked = played
    .replaceAll(/\{[^}]*\}/g, "")
    .replaceAll(
      /[a-e]\d-[a-e]\d/g,
      (move) => `${move}${++count % 11 ? "" : "?"} {[%eval 0.${1 + ((count * 7) % 9)}]}`,
    );
  return withPage(
    marked,
    async (page) => {
      const dots = await page.locator("#graph .mistake").all();
      assert.ok(dots.length >= 5 && (await movesShown(page)).length > 150);
      for (const dot of dots) {
        await dot.scrollIntoViewIfNeeded();
        const { x, y } = await dot.boundingBox();
        await page.touchscreen.tap(x - 1, y + 3);
        await until(
          page,
          (step) => location.hash.endsWith(`step=${step}`),
          await dot.getAttribute("data-step"),
        );
      }
    },
    phone,
  );
});

test("a variation that the game had already is called better, once the analysis finds it so", () =>
  withPage('[Game "Teen Goti"] b2 a1 b1 c3 a2 (b3) *', async (page) => {
    await tool(page, "analyse");
    await says(page, "#dialog", "The values are exact.");
    assert.match(await page.innerText("#dialog table"), /\d\.\d%/);
    await page.click("#close-dialog");
    await page.locator("#moves button", { hasText: "a2?" }).first().click();
    assert.equal(
      await page.locator("#options button", { hasText: "b3" }).allTextContents().then(String),
      "Better: b3",
    );
    assert.doesNotMatch(await page.innerText("#now"), /\b0\.\d\d\b/);
  }));

test("puzzles come once each, are not explored, and keep their answers when opened again", () => {
  const missed = (name) => `[Game "Teen Goti"] [Player1 "${name}"] b2 a1 b1 c3 a2 *\n\n`;
  return withPage(missed("A") + missed("B"), async (page) => {
    for (let time = 0; time < 2; time++) {
      await follow(page, "#game=1");
      await tool(page, "puzzles");
      await button(page, "From all the games").click();
      await says(page, "#question", "What is best?");
    }
    const starts = recordsIn(await allGames(page))
      .slice(2)
      .map(({ start }) => start);
    assert.ok(starts.length > 0 && starts.every(Boolean));
    assert.equal(new Set(starts).size, starts.length);
    await page.click("#game-list [aria-current]");
    await says(page, "#question", "What is best?");
    assert.equal(await page.isVisible("#moves"), false);

    await follow(page, "#game=1&step=4");
    await tool(page, "explore");
    await says(page, "#explorer tr", /^a22/);
    assert.equal(await page.locator("#explorer td button").count(), 1);
  });
});

test("on a phone the explorer is on the screen, and browsing it changes no game", () =>
  withPage(
    `${won}[Game "Teen Goti"] b1 b2 c3 *`,
    async (page) => {
      const before = await keptGame(page);
      await tool(page, "explore");
      for (const move of ["b1", "b2"]) {
        const control = page.locator("#explorer").getByRole("button", { name: move });
        const { y, height } = await control.boundingBox();
        assert.ok(y > 0 && y + height < phone.viewport.height);
        await control.tap();
      }
      assert.equal(await currentMove(page), "b2");
      assert.equal(await keptGame(page), before);
      await page.locator("#explorer").getByRole("button", { name: "Close" }).tap();
      assert.equal(await page.locator("#moves .variation").count(), 0);
    },
    phone,
  ));

test("the last move, tried again, is not a variation of itself", () =>
  withPage('[Game "Teen Goti"] b2 a1 b1 *', async (page) => {
    const before = await keptGame(page);
    for (const control of ["#last", "#back", "[data-action=b1]"]) await page.click(control);
    assert.equal(await keptGame(page), before);
    await page.click("[data-action=c3]");
    await page.click("#keep-line");
    assert.deepEqual(await movesShown(page), ["b2", "a1", "b1", "c3"]);
    await page.click("#back");
    assert.deepEqual([await currentMove(page), await page.isVisible("#variation")], ["b1", false]);
  }));

test("drawings and diagrams outlast a reload, and the handout is the command line's booklet", () =>
  withPage('[Game "Teen Goti"] b2 {Good.} a1 *', async (page) => {
    await page.click("#forward");
    await tool(page, "add-to-handout");
    await tool(page, "draw");
    await page.dragAndDrop("[data-name=a1]", "[data-name=c1]");
    await button(page, "Red").click();
    await page.dblclick("[data-name=b2]");
    await reload(page);
    assert.equal(await page.locator("#board .drawing").count(), 2);
    assert.equal(await page.textContent("#moves .comment"), "Good.");
    const text = await keptGame(page);
    for (const mark of ["[#]", "[%cal Ga1c1]", "[%csl Rb2]"]) assert.ok(text.includes(mark), mark);
    await tool(page, "print-handout");
    assert.equal(
      await downloaded(page, button(page, "Save as a page")),
      kavade(["convert", "-", "--to", "booklet"], text),
    );
  }));

test("a piece glides and the shells tumble, unless less motion is asked for", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await withPage(
      '[Game "Chowka Bara"] 2: c1-e1 *',
      async (page) => {
        const namesAfterStep = () =>
          page.evaluate(async () => {
            document.getElementById("forward").click();
            await null;
            return [...new Set(document.getAnimations().map(({ animationName }) => animationName))];
          });
        assert.deepEqual(
          [await namesAfterStep(), await namesAfterStep()],
          reducedMotion === "reduce" ? [[], []] : [["tumble"], ["glide"]],
        );
      },
      { reducedMotion },
    );
  }
});
