// The page that `score --html` publishes, and a seat that leaves a game.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  assertUsable,
  button,
  kavade,
  keptGame,
  phone,
  ready,
  root,
  says,
  scratch,
  withPage,
} from "./harness.js";

function publishedPage() {
  const engine = join(root, "samples/engines/first_move.sh");
  const roster = `Name,Command\n<b>A</b>,${engine}\nB,${engine}\nBroken,false\n`;
  const games = kavade(
    [
      "match",
      "--game",
      "chowka-bara",
      "--rules",
      "players=3",
      "--roster",
      "-",
      "--depth",
      1,
      "--seed",
      987654321,
      "-o",
      "-",
    ],
    roster,
  );
  const html = kavade(["score", "-", "--html"], games);
  assert.doesNotMatch(html, /987654321|first_move|\[Seed \\"/);
  const file = join(scratch, "results.html");
  writeFileSync(file, html);
  return pathToFileURL(file).href;
}

test("the results of a competition lead to its replays, and back", () =>
  withPage(
    "",
    async (page) => {
      await page.goto(publishedPage());
      await ready(page);
      await says(page, ".match-report td", "<b>A</b>");
      await assertUsable(page);
      for (const table of await page.locator(".scroller").all())
        assert.equal(await table.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
      const colourOf = (cell) => getComputedStyle(cell).color;
      assert.equal(await page.locator(".ahead").first().evaluate(colourOf), "rgb(19, 99, 55)");
      await page.locator("summary", { hasText: "Broken" }).tap();
      await page.getByRole("link", { name: /3rd against .* game 2/ }).tap();
      await says(page, "#moves", / leaves/);
      await page.getByRole("link", { name: "Results" }).tap();
      await says(page, ".match-report", "Forfeits by Broken: 3 crash");
    },
    phone,
  ));

test("those results show where no script runs", () =>
  withPage(
    "",
    async (page) => {
      await page.goto(publishedPage());
      assert.ok(await page.getByRole("heading", { name: "Who beat whom" }).isVisible());
      assert.ok(await page.locator("#no-script").isHidden());
    },
    { javaScriptEnabled: false },
  ));

test("one of four leaves, and the others play on", () =>
  withPage('[Game "Chowka Bara"]\n[Rules "players=4"]\n1. 1: c1-d1 *', async (page) => {
    await page.click("#go-on");
    await page.click("#end");
    await button(page, /Seat 2 leaves/).click();
    await says(page, "#status", /Seat 3 .* to throw/);
    assert.match(await keptGame(page), /c1-d1\nout2\n\*/);
  }));
