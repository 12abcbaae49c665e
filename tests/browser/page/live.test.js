// Recording a game, and playing one.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  actionText,
  assertUsable,
  begin,
  button,
  downloaded,
  follow,
  handsFor,
  keptGame,
  movesShown,
  phone,
  ready,
  recordsIn,
  reload,
  rulesText,
  says,
  scratch,
  settings,
  slide,
  withPage,
} from "./harness.js";

/** By the board where a finger would use it. */
async function act(page, press) {
  const choice = page.locator("#choices button").first();
  await choice.waitFor();
  if (page.viewportSize().width > 400 || (await page.locator("#targets .movable").count()) === 0)
    return press(choice);
  await page.locator("#targets .movable").last().tap();
  const box = await page.locator("#targets .offered").first().boundingBox();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + 3);
  if ((await page.locator("#dialog-body button").count()) > 0)
    await page.locator("#dialog-body button").first().tap();
}

for (const [game, options] of settings) {
  for (const [hand, press, device] of handsFor(game)) {
    test(`${game} ${rulesText(options)}: recording by ${hand} outlasts a reload, and is a strict record`, () =>
      withPage(
        "",
        async (page) => {
          await begin(page, "Record", game, {
            options,
            press,
            fill: () => page.locator("input.name").first().fill('ಕಾವೇರಿ "A"'),
          });
          for (let count = 0; count < 4; count++) await act(page, press);
          await reload(page);
          await press(page.locator("#undo"));
          await assertUsable(page);
          const shown = await page.locator("#moves button").allTextContents();
          await press(page.locator("#end"));
          await press(button(page, /^ಕಾವೇರಿ "A" (resigns|leaves)/));
          const [record] = recordsIn(await keptGame(page, press));
          assert.deepEqual([record.actions.slice(0, 3).map(actionText), shown.length], [shown, 3]);
          if (options.players)
            assert.deepEqual([record.actions[3].out, record.result], [true, "*"]);
          else assert.deepEqual([record.termination, record.result], ["resignation", "0-1"]);
          assert.equal(record.tags.Player1, 'ಕಾವೇರಿ "A"');
        },
        device,
      ));

    test(`${game} ${rulesText(options)}: the engine answers a move made by ${hand}`, () =>
      withPage(
        "",
        async (page) => {
          await begin(page, "Play", game, {
            options,
            press,
            fill: () => page.selectOption("#opponent", hand === "touch" ? "2" : "3"),
          });
          while (
            !/Kavade (Good|Best)( \d)? (moves|places|pushes)/.test(
              await page.textContent("#remarks"),
            )
          ) {
            if ((await page.locator("#choices button").count()) > 0) await act(page, press);
            else await page.waitForTimeout(50);
          }
          await press(page.locator("#show-rules"));
          assert.ok((await page.locator("#dialog li").count()) >= 3);
          await page.keyboard.press("Escape");
          const [record] = recordsIn(await keptGame(page, press));
          assert.ok(record.actions.some((action) => action.move && action.seat === 2));
        },
        device,
      ));
  }
}

test("a wrong tap gets the rule, and enters nothing", () =>
  withPage(
    "",
    async (page) => {
      await begin(page, "Record", "chowka-bara");
      await page.tap("[data-action='2:']");
      await page.tap("[data-name=c1]");
      await page.tap("[data-name=d1]");
      await says(page, "#feedback", /c1 to d1|throw/);
      assert.deepEqual(await page.locator("#moves button").allTextContents(), ["2:"]);
    },
    phone,
  ));

test("a win ends the game, a draw can be agreed, and each can be undone", () =>
  withPage(
    "",
    async (page) => {
      await begin(page, "Record", "teen-goti");
      for (const point of ["b2", "b2"]) await page.tap(`[data-name=${point}]`);
      await says(page, "#feedback", "b2 already holds");
      for (const point of ["a1", "b1", "c3", "b3"]) await page.tap(`[data-name=${point}]`);
      assert.equal(recordsIn(await keptGame(page))[0].result, "1-0");
      await page.tap("#undo");
      await page.tap("#end");
      await button(page, "A draw by agreement").tap();
      assert.equal(recordsIn(await keptGame(page))[0].termination, "agreement");
      await page.tap("#undo");
      const [record] = recordsIn(await keptGame(page));
      assert.deepEqual([record.result, record.actions.length], ["*", 4]);
    },
    phone,
  ));

test("friends pass the phone round, an undo keeps the throw, and the first screen goes on with the game", () =>
  withPage(
    "",
    async (page) => {
      await begin(page, "Play", "singhasan", {
        fill: () => page.selectOption("#opponent", "friends"),
      });
      await button(page, "Throw the shells").tap();
      const thrown = await page.locator("#moves button").allTextContents();
      await page.tap("#hint");
      await says(page, "#feedback", /^Try .* \(an estimate\)/);
      await page.locator("#choices button").first().tap();
      await page.tap("#undo");
      await page.tap("#home-link");
      await reload(page);
      await page.tap("#resume");
      await says(page, "#status", "to spend");
      assert.deepEqual(await page.locator("#moves button").allTextContents(), thrown);
    },
    phone,
  ));

test("where the browser will not store, the page says so and still works", () =>
  withPage(
    "",
    async (page) => {
      assert.ok(await page.isVisible("#no-storage"));
      await begin(page, "Record", "teen-goti");
      await page.tap("[data-name=b2]");
      assert.equal(recordsIn(await keptGame(page))[0].actions[0].move, "b2");
    },
    {
      ...phone,
      before: () =>
        ["localStorage", "indexedDB"].forEach((name) =>
          Object.defineProperty(window, name, {
            get: () => {
              throw new Error("denied");
            },
          }),
        ),
    },
  ));

const goOn = async (page) => {
  await page.click("#go-on");
  await page.waitForSelector("[data-screen=live]");
};

test("a first tap on a tile chooses it, and plays nothing", () =>
  withPage(
    '[Game "Talluka"] c7-c6 g7-f7 *',
    async (page) => {
      await goOn(page);
      await page.tap("[data-name=c6]");
      assert.equal(await page.getAttribute("#targets .chosen", "data-name"), "c6");
      assert.equal((await movesShown(page)).length, 2);
    },
    phone,
  ));

test("a double tap on a throw is one action, and a throw may be spent before the next", () =>
  withPage(
    "",
    async (page) => {
      await begin(page, "Record", "chowka-bara");
      const { x, y } = await page.locator("[data-action='4:']").boundingBox();
      // Both taps are sent at once, so that a busy machine cannot part them.
      const session = await page.context().newCDPSession(page);
      const touchPoints = [{ x: x + 10, y: y + 10 }];
      await Promise.all(
        ["touchStart", "touchEnd", "touchStart", "touchEnd"].map((type) =>
          session.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: type === "touchStart" ? touchPoints : [],
          }),
        ),
      );
      await page.waitForSelector("#moves button");
      await page.waitForSelector("#shield", { state: "detached" });
      assert.deepEqual(await movesShown(page), ["4:"]);
      for (const cell of ["c1", "e3"]) await page.tap(`[data-name=${cell}]`);
      assert.deepEqual(await movesShown(page), ["4:", "c1-e3"]);
    },
    phone,
  ));

test("a finger drags a piece to its square", () =>
  withPage(
    '[Game "Chowka Bara"] 2: *',
    async (page) => {
      await goOn(page);
      await slide(page, ["c1", "d1", "e1"]);
      await says(page, "#moves", "c1-e1");
    },
    phone,
  ));

test("the first home of four is told so, and may stop or let the engines play on", () => {
  const engines = [2, 3, 4].map((seat) => `[Player${seat} "Kavade Easy ${seat}"]`).join(" ");
  return withPage(
    `[Game "Chowka Bara"] [Rules "players=4"] [Player1 "Me"] ${engines} [Seed "1"] [Setup "c2,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5/a3,a3,a3,a3 1 1 1 -"] *`,
    async (page) => {
      await goOn(page);
      await page.locator("#choices button").first().click();
      await says(page, "#status", "Me has won!");
      await button(page, /^Stop here/).click();
      await says(page, "#status", /Me/);
      assert.doesNotMatch(await page.innerText("#now"), /\d-\d/);
      assert.equal(recordsIn(await keptGame(page))[0].result, "3-1-1-1");
      await page.click("#undo");
      await button(page, "Let the others play on").click();
      await says(page, "#remarks", "Kavade Easy 2 throws");
    },
  );
});

test("the end of a game is in words, and Talluka's four is marked", () =>
  withPage(
    '[Game "Talluka"] [Player1 "North"] e4-e5 b2-c2 e5-d5 b3-c3 g2-g3 g7-f7 c5-d5 c2-d2 b7-b6 g6-f6 c7-c6 d2-d3 e7-e6 1-0',
    async (page) => {
      await page.click("#last");
      await says(page, "#status", /wins/);
      assert.equal(await page.locator("#board .winning").count(), 4);
    },
  ));

test("the engine plays on in a page that was saved", () =>
  withPage('[Game "Talluka"] *', async (page) => {
    await page.click("#home-link");
    await begin(page, "Play", "teen-goti");
    await page.click("#show-keep");
    const saved = join(scratch, "begun.html");
    writeFileSync(saved, await downloaded(page, button(page, "Save it with its games")));
    await page.goto(pathToFileURL(saved).href);
    await ready(page);
    await goOn(page);
    await page.click("[data-action=b2]");
    await says(page, "#remarks", "Kavade Easy places");
  }));

test("the rules are those in force, and the options are in plain words", () =>
  withPage("", async (page) => {
    const fill = async () => {
      const words = await page.locator("details option").allTextContents();
      assert.ok(words.length > 8);
      assert.deepEqual(
        words.filter((word) => /^[a-z-]+$/.test(word)),
        [],
      );
    };
    await begin(page, "Record", "chowka-bara", { options: { board: "7", pairs: "yes" }, fill });
    await page.click("#show-rules");
    assert.match(await page.innerText("#dialog"), /(six|6) shells[^]*pair[^]*drag/);
  }));

test("on a phone, every target of Singhasan fits a finger, and the status has a colour", () =>
  withPage(
    '[Game "Singhasan"] 2: *',
    async (page) => {
      await goOn(page);
      const sides = await page.$$eval("#targets rect", (targets) =>
        targets
          .map((target) => target.getBoundingClientRect())
          .flatMap(({ width, height }) => [width, height]),
      );
      assert.ok(Math.min(...sides) >= 32, String(sides));
      assert.ok(await page.isVisible("#status .swatch"));
    },
    phone,
  ));

test("my games are listed newest first, also an empty one, and a name can be corrected", () =>
  withPage("", async (page) => {
    for (const name of ["Old", "Empty", "Nwe"]) {
      await begin(page, "Record", "teen-goti", {
        fill: () => page.locator("input.name").first().fill(name),
      });
      if (name !== "Empty") await page.click("[data-action=b2]");
      await follow(page, "#home");
    }
    await button(page, "Details").click();
    await page.getByLabel("Name for Green").fill("New");
    await reload(page);
    assert.deepEqual(
      (await page.locator("#game-list a").allInnerTexts()).map((text) => text.split(" ")[0]),
      ["New", "Empty", "Old"],
    );
    await page.click("#show-keep");
    await says(page, "#dialog", "All 3 games");
  }));

test("a token enters by a tap on the hand or the empty home, and one on its home is chosen instead", () =>
  withPage(
    "",
    async (page) => {
      const [hand, home] = ["#targets .movable[data-name='']", "#targets [data-name=c1]"];
      const tapOn = async (selector) => {
        await page.waitForSelector("#shield", { state: "detached" });
        const { x, y, width, height } = await page.locator(selector).first().boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
      };
      const throwOne = () => page.locator("[data-action='1:']").tap();
      const otherSeatPasses = async () => {
        await page.locator("[data-action='2:']").tap();
        await page.waitForSelector("[data-action='1:']");
      };
      await begin(page, "Record", "chowka-bara", { options: { entry: "1" } });
      await throwOne();
      await tapOn(home);
      await otherSeatPasses();

      await throwOne();
      await tapOn(home);
      await page.waitForSelector("#targets .chosen");
      assert.equal(await page.getAttribute("#targets .offered", "data-name"), "d1");
      await tapOn("#targets .offered");
      await otherSeatPasses();

      await throwOne();
      await tapOn(hand);
      assert.equal(await page.getAttribute("#targets .offered", "data-name"), "c1");
      await tapOn(home);
      const [record] = recordsIn(await keptGame(page));
      assert.equal(
        record.actions.map(actionText).join(" "),
        "1: @1 2: pass 1: c1-d1 2: pass 1: @1",
      );
    },
    phone,
  ));

test("the seven throws of six shells share their rows evenly", () =>
  withPage(
    "",
    async (page) => {
      await begin(page, "Record", "chowka-bara", { options: { shells: "6" } });
      const tops = await page.$$eval("#choices .throw", (all) => all.map((each) => each.offsetTop));
      assert.deepEqual(
        [...new Set(tops)].map((row) => tops.filter((top) => top === row).length),
        [4, 3],
      );
    },
    phone,
  ));
