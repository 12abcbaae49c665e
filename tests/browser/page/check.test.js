// Opening and checking sheets.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  assertUsable,
  button,
  choose,
  downloaded,
  fileOf,
  handsFor,
  jsonLines,
  kavade,
  reload,
  root,
  rulesText,
  says,
  settings,
  withPage,
} from "./harness.js";

test("the findings on the test records are the command line's", () =>
  withPage("", async (page) => {
    const files = [
      "tests/data/records",
      "tests/data/records/ordinary",
      "tests/data/sheets",
    ].flatMap((folder) =>
      readdirSync(join(root, folder))
        .filter((name) => /\.(kgn|txt|csv)$/.test(name) && !/^(house-)?legal/.test(name))
        .map((name) => join(root, folder, name)),
    );
    const expected = jsonLines(kavade(["validate", "--json", ...files]));
    const { games, invalid } = expected.pop().summary;
    await page.getByRole("link", { name: "Open" }).click();
    await choose(page, page.locator("#open-files"), files);
    await says(page, "#summary", `${games} games: ${games - invalid} valid, ${invalid} invalid`);
    assert.deepEqual(
      await page.$$eval("#findings li", (items) =>
        items.map(({ dataset }) => [+dataset.line, +dataset.column, dataset.code]),
      ),
      expected.map(({ line, column, code }) => [line, column, code]),
    );
  }));

const slips = ["2: P3", "b2 b2", "2: c1-d1", "c7-c6 c6-c5", "2: d1-e1"];
for (const [index, [game, options]] of settings.entries()) {
  for (const [hand, press, device] of handsFor(game)) {
    test(`${game} ${rulesText(options)}: by ${hand}, a slip shows in the text and on the board, and is mended`, () =>
      withPage(
        "",
        async (page) => {
          await press(page.getByRole("link", { name: "Open" }));
          await page.fill(
            "#sheet",
            `[Game "${game}"] [Rules "${rulesText(options)}"]\n{ಕ😀} ${slips[index]}`,
          );
          await says(page, "#summary", "1 invalid");
          assert.equal(await page.textContent("#findings mark"), slips[index].split(" ").pop());
          assert.ok((await page.locator("#findings .at-fault").count()) > 0);
          await assertUsable(page);
          await press(page.locator("#findings .chips button").first());
          await reload(page);
          await says(page, "#summary", "1 valid");
          await press(page.locator("#study-sheets"));
          await page.waitForSelector("#moves button");
        },
        device,
      ));
  }
}

test("workbooks and zips open as sheets, and a doubt is shown", () =>
  withPage("", async (page) => {
    const input = (name) => join(root, "tests/data/inputs", name);
    await page.getByRole("link", { name: "Open" }).click();
    await choose(
      page,
      page.locator("#open-files"),
      ["two-tabs.xlsx", "results.ods", "chat-export.zip", "colour-or-name.csv"].map(input),
    );
    await says(page, "#summary", "7 games: 7 valid");
    await says(page, "#findings", "Doubt: ");
  }));

test("a damaged workbook is refused", () =>
  withPage("", async (page) => {
    await page.getByRole("link", { name: "Open" }).click();
    await choose(
      page,
      page.locator("#open-files"),
      fileOf("a.xlsx", Buffer.from("PK\x03\x04 cut short")),
    );
    await says(page, "#dialog-body", "damaged");
  }));

test("a newer copy of a file offers to replace the older, and Keep gives it as it was typed", () =>
  withPage("", async (page) => {
    const results = "Game,Player 1,Player 2,Result\nTeen Goti,A,B,1-0\n";
    await page.getByRole("link", { name: "Open" }).click();
    await choose(page, page.locator("#open-files"), fileOf("results.csv", results));
    await says(page, "#summary", "1 game");
    await choose(
      page,
      page.locator("#open-files"),
      fileOf("results.csv", `${results}Teen Goti,C,D,0-1\n`),
    );
    await button(page, "Replace the older").click();
    await says(page, "#summary", "2 games");
    await page.click("#show-keep");
    assert.equal(
      await downloaded(page, button(page, "results.csv")),
      `${results}Teen Goti,C,D,0-1\n`,
    );
  }));
