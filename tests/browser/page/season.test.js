// A season on the Events screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { exported, firstRound, namesAt, pair, tableRow, tap } from "./directing.js";
import { assertUsable, button, downloaded, go, phone, reload, says, withPage } from "./harness.js";

test("a season adds up stored events, joins a renamed entrant, and seeds the next event", () =>
  withPage(
    "",
    async (page) => {
      for (const [name, winner] of [
        ["Autumn meet", "Kaveri"],
        ["Winter meet", "Kaaveri"],
      ]) {
        await go(page, "#home");
        await firstRound(page, ["North", winner], { name });
        await tableRow(page, 1).getByRole("button", { name: winner }).tap();
      }
      await tap(page, "Settings");
      await page.fill("#event-date", "2020-02-02");
      await tap(page, "Set the date");
      await page.tap("#home-link");
      await tap(page, "New season");
      await page.fill("#season-name", "Club year");
      await says(page, "#report-remarks", "count as two players");
      await page.tap("#home-link");
      await page.getByRole("link", { name: "Winter meet" }).tap();
      for (const name of ["Entrants", /^Kaaveri/]) await tap(page, name);
      await page.getByLabel("Name", { exact: true }).fill("Kaveri");
      await tap(page, "Save");
      await page.tap("#home-link");
      await page.getByRole("link", { name: "Club year" }).tap();
      await reload(page);
      const frame = page.frameLocator("#document");
      await frame.locator("tr", { hasText: /^1Kaveri200.0/ }).waitFor();
      await frame.getByText("E1: Winter meet, 2020-02-02").waitFor();
      await frame.getByRole("link", { name: "North" }).click();
      await frame.locator(".history:target", { hasText: "Rank 2" }).waitFor();
      await assertUsable(page);
      const [, rating] = /^Kaveri,([\d.]+),/m.exec(
        await downloaded(page, button(page, "Save for a spreadsheet")),
      );
      assert.ok(rating > 1600);

      await go(page, "#event=new");
      await page.check("#kinds input[value=teen-goti]");
      await page.selectOption("#entrants-from", "From Club year");
      await page.tap("#begin");
      await pair(page, 1);
      assert.deepEqual((await namesAt(page, 1)).sort(), ["Kaveri", "North"]);
      assert.ok(readFileSync((await exported(page)).entries, "utf8").includes(`Kaveri,${rating},`));
    },
    phone,
  ));
