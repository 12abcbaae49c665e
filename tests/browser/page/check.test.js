// Sheets, standings and the next round.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertUsable, button, downloaded, hands, jsonLines, kavade, reload, root, rulesText, says, settings, until, withPage } from "./harness.js";

async function choose(page, control, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(control)]);
  await chooser.setFiles(files);
}

test("the findings on the test records are the command line's", () => withPage("", async (page) => {
  const files = ["tests/data/records", "tests/data/records/ordinary", "tests/data/sheets"].flatMap((folder) =>
    readdirSync(join(root, folder)).filter((name) => /\.(kgn|txt|csv)$/.test(name) && !/^(house-)?legal/.test(name))
      .map((name) => join(root, folder, name)));
  const expected = jsonLines(kavade(["validate", "--json", ...files]));
  const { games, invalid } = expected.pop().summary;
  await page.getByRole("link", { name: "Open" }).click();
  await choose(page, "#open-files", files);
  await says(page, "#summary", `${games} games: ${games - invalid} valid, ${invalid} invalid`);
  assert.deepEqual(await page.$$eval("#findings li", (items) => items.map(({ dataset }) => [+dataset.line, +dataset.column, dataset.code])),
    expected.map(({ line, column, code }) => [line, column, code]));
}));

const slips = ["2: P3", "b2 b2", "2: c1-d1", "c7-c6 c6-c5", "2: d1-e1"];
for (const [index, [game, options]] of settings.entries()) {
  for (const [hand, press, device] of hands) {
    test(`${game} ${rulesText(options)}: by ${hand}, a slip shows in the text and on the board, and is mended`, () => withPage("", async (page) => {
      await press(page.getByRole("link", { name: "Open" }));
      await page.fill("#sheet", `[Game "${game}"] [Rules "${rulesText(options)}"]\n{ಕ😀} ${slips[index]}`);
      await says(page, "#summary", "1 invalid");
      assert.equal(await page.textContent("#findings mark"), slips[index].split(" ").pop());
      assert.ok(await page.locator("#findings .at-fault").count() > 0);
      await assertUsable(page);
      await press(page.locator("#findings .chips button").first());
      await reload(page);
      await says(page, "#summary", "1 valid");
      await press(page.locator("#study-sheets"));
      await page.waitForSelector("#moves button");
    }, device));
  }
}

test("standings and the next round are the command line's", () => withPage("", async (page) => {
  const entries = join(root, "samples/entries.csv");
  await page.getByRole("link", { name: "Open" }).click();
  await page.click("#show-pairing");
  await choose(page, "#open-entries", entries);
  await until(page, () => document.getElementById("entries").value);
  await page.selectOption("#sheet-game", "teen-goti");
  await page.click("#show-pairing");
  const first = await downloaded(page, button(page, "Download KGN"));
  assert.equal(first, kavade(["pair", "--entries", entries, "--game", "teen-goti"]));
  await button(page, "Add it to the sheets").click();
  await page.click("#show-pairing");
  await says(page, "#report-remarks", "no result yet");

  const sheets = readFileSync(join(root, "samples/sheets/winter-meet-round1.txt"), "utf8").replace("3. a1", "3. b1");
  await page.click("#new-sheet");
  await page.fill("#sheet", sheets);
  await page.click("#show-standings");
  await page.frameLocator("#report-page").getByText("Round by round").first().waitFor();
  assert.equal(await downloaded(page, button(page, "Save for a spreadsheet")), kavade(["standings", "-", "--entries", entries, "--excel"], first + sheets));
  await page.click("#show-pairing");
  assert.equal(await downloaded(page, button(page, "Download KGN")), kavade(["pair", "-", "--entries", entries], first + sheets));
}));

test("workbooks and zips open as sheets and as a list, and a doubt is shown", () => withPage("", async (page) => {
  const input = (name) => join(root, "tests/data/inputs", name);
  await page.getByRole("link", { name: "Open" }).click();
  await choose(page, "#open-files", ["two-tabs.xlsx", "results.ods", "chat-export.zip", "colour-or-name.csv"].map(input));
  await says(page, "#summary", "7 games: 7 valid");
  await says(page, "#findings", "Doubt: ");
  await page.click("#event summary");
  await choose(page, "#open-entries", input("list.xlsx"));
  await until(page, () => document.getElementById("entries").value.includes("River A"));
  await page.click("#show-standings");
  await says(page, "#report-remarks", "[unclear-winner]");
  assert.match(await page.getAttribute("#report-page", "srcdoc"), /doubts about the records were open/);
}));

test("a file's encoding can be named, and a damaged workbook is refused", () => withPage("", async (page) => {
  const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
  await page.getByRole("link", { name: "Open" }).click();
  await page.fill("#encoding", "windows-1251");
  await choose(page, "#open-files", file("a.kgn", Buffer.from('[Site "\xCC\xE8\xF0"]', "latin1")));
  await until(page, () => document.getElementById("sheet").value === '[Site "Мир"]');
  await choose(page, "#open-files", file("a.xlsx", Buffer.from("PK\x03\x04 cut short")));
  await says(page, "#dialog-body", "damaged");
}));
