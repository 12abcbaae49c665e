// Recording a game, and playing one.

import assert from "node:assert/strict";
import { test } from "node:test";

import { actionText, assertUsable, button, hands, keptGame, phone, recordsIn, reload, rulesText, says, settings, withPage } from "./harness.js";

async function begin(page, press, way, game, options = {}, fill = async () => {}) {
  await press(page.getByRole("link", { name: way }));
  await page.check(`#kinds input[value=${game}]`);
  await press(page.getByText("Options", { exact: true }).first());
  for (const [name, value] of Object.entries(options)) await page.selectOption(`#option-${name}`, value);
  await fill();
  await assertUsable(page);
  await press(page.locator("#begin"));
  await page.waitForSelector("[data-screen=live]");
}

const tap = (control) => control.tap();

/** By the board where a finger would use it. Returns the action, if a button gave it. */
async function act(page, press) {
  const choice = page.locator("#choices button").first();
  await choice.waitFor();
  if (page.viewportSize().width > 400 || await page.locator("#targets .movable").count() === 0) return press(choice);
  await page.locator("#targets .movable").last().tap();
  const box = await page.locator("#targets .offered").first().boundingBox();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + 3);
  if (await page.locator("#feedback button").count() > 0) await page.locator("#feedback button").first().tap();
}

for (const [game, options] of settings) {
  for (const [hand, press, device] of hands) {
    test(`${game} ${rulesText(options)}: recording by ${hand} outlasts a reload, and is a strict record`, () => withPage("", async (page) => {
      await begin(page, press, "Record", game, options, () => page.locator("#names input").first().fill('ಕಾವೇರಿ "A"'));
      for (let count = 0; count < 4; count++) await act(page, press);
      await reload(page);
      await press(page.locator("#undo"));
      await assertUsable(page);
      const shown = await page.locator("#moves button").allTextContents();
      await press(page.locator("#end"));
      await press(button(page, 'ಕಾವೇರಿ "A" resigns'));
      const [record] = recordsIn(await keptGame(page, press));
      assert.deepEqual([record.actions.map(actionText), shown.length, record.termination], [shown, 3, "resignation"]);
      assert.match(record.result, /^0-/);
      assert.equal(record.tags.Player1, 'ಕಾವೇರಿ "A"');
    }, device));

    test(`${game} ${rulesText(options)}: the engine answers a move made by ${hand}`, () => withPage("", async (page) => {
      await begin(page, press, "Play", game, options, () => page.selectOption("#opponent", hand === "touch" ? "2" : "3"));
      while (!/Kavade (Good|Best)( \d)? (moves|places|pushes)/.test(await page.textContent("#remarks"))) {
        if (await page.locator("#choices button").count() > 0) await act(page, press);
        else await page.waitForTimeout(50);
      }
      await press(page.locator("#show-rules"));
      assert.ok(await page.locator("#dialog li").count() >= 3);
      await page.keyboard.press("Escape");
      const [record] = recordsIn(await keptGame(page, press));
      assert.ok(record.actions.some((action) => action.move && action.seat === 2));
    }, device));
  }
}

test("a wrong tap gets the rule, and enters nothing", () => withPage("", async (page) => {
  await begin(page, tap, "Record", "chowka-bara");
  await page.tap("[data-action='2:']");
  await page.tap("[data-name=c1]");
  await page.tap("[data-name=d1]");
  await says(page, "#feedback", /c1 to d1|throw/);
  assert.deepEqual(await page.locator("#moves button").allTextContents(), ["2:"]);
}, phone));

test("a win ends the game, a draw can be agreed, and each can be undone", () => withPage("", async (page) => {
  await begin(page, tap, "Record", "teen-goti");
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
}, phone));

test("friends pass the phone round, an undo keeps the throw, and the first screen goes on with the game", () => withPage("", async (page) => {
  await begin(page, tap, "Play", "singhasan", {}, () => page.selectOption("#opponent", ""));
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
}, phone));

test("where the browser will not store, the page says so and still works", () => withPage("", async (page) => {
  assert.ok(await page.isVisible("#no-storage"));
  await begin(page, tap, "Record", "teen-goti");
  await page.tap("[data-name=b2]");
  assert.equal(recordsIn(await keptGame(page))[0].actions[0].move, "b2");
}, { ...phone, before: () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } }) }));

/** The buttons on show whose text has less than WCAG's contrast of 4.5 with their own background. */
const faintButtons = (page) => page.evaluate(() => {
  const luminance = (colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  return [...document.querySelectorAll("#choices button")].filter((control) => {
    const { color, backgroundColor } = getComputedStyle(control);
    const ratio = luminance(color) / luminance(backgroundColor);
    return Math.max(ratio, 1 / ratio) < 4.5;
  }).map((control) => control.textContent);
});

for (const colorScheme of ["light", "dark"]) {
  test(`in the ${colorScheme} theme, every button of a game can be read`, () => withPage("", async (page) => {
    await begin(page, tap, "Play", "singhasan", {}, () => page.selectOption("#opponent", ""));
    await button(page, "Throw the shells").waitFor();
    assert.deepEqual(await faintButtons(page), []);
    await page.tap("#end");
    await button(page, "A draw by agreement").tap();
    await button(page, "Study it").waitFor();
    assert.deepEqual(await faintButtons(page), []);
  }, { ...phone, colorScheme }));
}
