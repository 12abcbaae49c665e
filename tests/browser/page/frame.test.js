// The list of games, keeping them, and the page as a whole.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  assertUsable,
  button,
  currentMove,
  downloaded,
  hands,
  kavade,
  pageFile,
  phone,
  ready,
  reload,
  root,
  sample,
  says,
  scratch,
  until,
  withPage,
} from "./harness.js";

const many = kavade(
  ["fmt", "-"],
  readFileSync(join(root, "tests/data/records/legal.kgn"), "utf8").repeat(24),
);

test("the empty page is under 2 MB, and games add less than one and a half times their text", () => {
  const sizeWith = (records) => statSync(new URL(pageFile(records))).size;
  assert.ok(sizeWith("") < 2e6);
  const short = kavade(["fmt", "-"], '[Game "Teen Goti"] b2 a1 b1 c3 b3 1-0\n'.repeat(1000));
  // The first few games are there a second time, for a viewer that runs no script.
  const mostPreviewBytes = 250_000;
  for (const records of [many, short]) {
    assert.ok(sizeWith(records) - sizeWith("") < mostPreviewBytes + 1.5 * records.length);
    assert.ok(sizeWith(records + records) - sizeWith(records) < 1.5 * records.length);
  }
});

test("the first screen is Play, Record, Open and Events", () =>
  withPage(
    "",
    async (page) => {
      assert.deepEqual(await page.locator("main a:visible strong").allTextContents(), [
        "Play",
        "Record",
        "Open",
        "Events",
      ]);
      await assertUsable(page);
    },
    phone,
  ));

test("a viewer that runs no script says how to open the file, and shows the first games", () =>
  withPage(
    sample("talluka"),
    async (page) => {
      assert.match(await page.innerText("body"), /^Kavade[^]*open it in a browser[^]*no network/);
      assert.ok(await page.locator("#preview figure > svg").first().isVisible());
    },
    { javaScriptEnabled: false },
  ));

for (const [hand, press, device] of hands) {
  test(`names and comments stay text, also in the page that is saved by ${hand}`, () => {
    const text =
      "</script><!--<script>console.log(1)</script><img src=x onerror=console.log(2)> ಕವಡೆ &amp;";
    return withPage(
      `[Game "Teen Goti"][Player1 "${text}"][Event "${text}"]\n{${text}} b2 <b>`,
      async (page) => {
        for (let copy = 0; copy < 2; copy++) {
          assert.equal(await page.textContent("#players"), `${text} v Red`);
          assert.equal(await page.textContent("#remarks p"), text);
          assert.match(await page.textContent("#moves p.error"), /cannot read "<b>"/);
          assert.equal(await page.locator("img, b").count(), 0);
          await press(page.locator("#show-keep"));
          const saved = join(scratch, `copy${copy}.html`);
          writeFileSync(
            saved,
            await downloaded(page, button(page, "Save it with its games"), press),
          );
          await page.goto(pathToFileURL(saved).href);
          await ready(page);
        }
      },
      device,
    );
  });
}

test("a game is copied and shared as its KGN", () =>
  withPage(
    sample("talluka"),
    async (page) => {
      for (const way of ["Copy", "Share"]) {
        await page.click("#show-keep");
        await button(page, way).click();
      }
      await until(page, () => window.given.length === 2);
      assert.deepEqual(
        await page.evaluate(() => window.given),
        Array(2).fill(kavade(["fmt", "-"], sample("talluka"))),
      );
    },
    {
      before: () => {
        window.given = [];
        const writeText = async (text) => window.given.push(text);
        Object.defineProperty(navigator, "clipboard", { value: { writeText } });
        navigator.share = async ({ text }) => window.given.push(text);
      },
    },
  ));

test("a file offers no link, and with no clipboard the text is shown", () =>
  withPage(
    sample("talluka"),
    async (page) => {
      await page.click("#more");
      assert.equal(await page.locator("#link").count(), 0);
      await page.keyboard.press("Escape");
      await page.click("#show-keep");
      assert.doesNotMatch(await page.innerText("#dialog"), /link/i);
      await button(page, "Copy").click();
      assert.match(await page.inputValue("#dialog textarea"), /Talluka/);
    },
    { before: () => Object.defineProperty(navigator, "clipboard", { value: undefined }) },
  ));

test("a file that is cut short or damaged says so, and does not blame the browser", () =>
  withPage("", async (page) => {
    const whole = readFileSync(new URL(pageFile(sample("talluka"))), "utf8");
    const inCore = whole.lastIndexOf('id="packed-core"') + 100_000;
    for (const [html, cause] of [
      [whole.slice(0, inCore), "Only a part of this file"],
      [whole.slice(0, inCore) + "AAAAAAAA" + whole.slice(inCore + 8), "This file is damaged"],
      [whole.replace('id="stored-games">[', 'id="stored-games">'), "This file is damaged"],
    ]) {
      writeFileSync(join(scratch, "damaged.html"), html);
      await page.goto(pathToFileURL(join(scratch, "damaged.html")).href);
      await says(page, "[role=alert]", cause);
    }
  }));

test("the theme follows the system until it is changed, and then stays", () =>
  withPage(
    "",
    async (page) => {
      const scheme = () =>
        page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
      assert.equal(await scheme(), "dark");
      await page.keyboard.press("t");
      await reload(page);
      assert.equal(await scheme(), "light");
    },
    { colorScheme: "dark" },
  ));

test("Back returns to the last game, and a game with only a result has no empty panels", () =>
  withPage(`${sample("talluka")}[Game "Teen Goti"] [Termination "no show"] 0-1`, async (page) => {
    for (const key of ["ArrowRight", "n"]) await page.keyboard.press(key);
    await says(page, "#remarks", /Red wins.*No moves were recorded/);
    for (const id of ["#board", "#moves", "#graph", "#choices"])
      assert.equal(await page.isVisible(id), false, id);
    await page.goBack();
    await page.waitForSelector("#moves [aria-current]");
  }));

test("a page of a thousand games can be searched and read", () =>
  withPage(`${many}[Game "Ludo"]\n\n[Game "Teen Goti"][Player1 "Needle"] c2 *`, async (page) => {
    await page.fill("#search", "no such game");
    await page.waitForSelector("#no-match");
    await page.fill("#search", "goti needle ");
    await page.click("#game-list a");
    await says(page, "#players", "Needle");
    await page.keyboard.press("End");
    assert.equal(await currentMove(page), "c2");
    await page.keyboard.press("p");
    await says(page, "#remarks", 'nknown game "Ludo"');
  }));
