// Nothing is lost: between tabs, after a removal, or with the browser's data.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { exported, firstRound, tableRow, tap } from "./directing.js";
import {
  allGames,
  begin,
  button,
  choose,
  downloaded,
  fileOf,
  follow,
  recordsIn,
  reload,
  sample,
  says,
  secondTab,
  tool,
  until,
  withPage,
} from "./harness.js";

test("two tabs follow each other, and neither erases the other's work", () =>
  withPage("", async (page) => {
    await firstRound(page, ["A", "B", "C", "D"]);
    const other = await secondTab(page);
    await tap(page, "Entrants");
    await tableRow(other, 1).locator(".player").first().click();
    await page.type("#new-names", " ");
    await tap(page, "Rounds");
    await tableRow(page, 2).locator(".player").last().click();
    for (const tab of [page, other]) await says(tab, "#still-out", "No table is still out");
    await reload(other);
    await says(other, "#still-out", "No table is still out");

    for (const tab of [page, other]) await follow(tab, "#check");
    await page.fill("#sheet", "typed in one");
    await until(other, () => document.getElementById("sheet").value === "typed in one");
  }));

test("a game that is removed from a received page is said to be, and can be restored", () =>
  withPage(sample("talluka") + sample("teen-goti"), async (page) => {
    const whole = await allGames(page);
    await tool(page, "details");
    await tap(page, "Remove this game");
    await says(page, "#received", "The game in this file");
    await follow(page, "");
    await says(page, "#notices", "One game that came with this file was removed");
    await tap(page, "Restore");
    assert.equal(await allGames(page), whole);
  }));

test("a sheet that was overwritten and an event that was removed come back, after a reload", () =>
  withPage("", async (page) => {
    await firstRound(page, ["A", "B"]);
    await tap(page, "Settings");
    await tap(page, "Remove this event");
    await follow(page, "#check");
    for (const text of ["a long evening's typing", "x"]) await page.fill("#sheet", text);
    await follow(page, "#history");
    await tap(page, "Take back");
    await page.locator("li", { hasText: "Removed Winter meet" }).getByRole("button").click();
    await follow(page, "#check");
    assert.equal(await page.inputValue("#sheet"), "a long evening's typing");
    await follow(page, "#events");
    await says(page, ".card", "One table is out");
  }));

test("a backup holds everything, and restores it in another browser", async () => {
  const eventFiles = async (page) =>
    Object.values(await exported(page)).map((path) => readFileSync(path, "utf8"));
  let backup, files;
  await withPage("", async (page) => {
    await begin(page, "Record", "teen-goti");
    await page.click("[data-action=b2]");
    await page.click("#home-link");
    await firstRound(page, ["A", "B"]);
    files = await eventFiles(page);
    await follow(page, "#check");
    await page.fill("#sheet", "a sheet");
    await page.click("#show-keep");
    backup = await downloaded(page, button(page, "Back up"));
  });
  await withPage("", async (page) => {
    for (const [text, answer] of [
      [backup.slice(0, -20), "damaged"],
      [backup, "is restored"],
      [backup, "Nothing in that backup was missing"],
    ]) {
      await page.click("#show-keep");
      await choose(page, button(page, "Restore"), fileOf("backup.json", text));
      await says(page, "#toast", answer);
    }
    assert.deepEqual(
      recordsIn(await allGames(page)).map(({ actions }) => actions[0].move),
      ["b2"],
    );
    await follow(page, "#check");
    assert.equal(await page.inputValue("#sheet"), "a sheet");
    await follow(page, "#events");
    await page.click("main .card");
    assert.deepEqual(await eventFiles(page), files);
  });
});
