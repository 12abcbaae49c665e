// What release 1.1.0's page stored, saved and linked to still opens.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

import {
  allGames,
  button,
  choose,
  currentMove,
  downloaded,
  follow,
  kavade,
  keptGame,
  pageFile,
  ready,
  recordsIn,
  reload,
  root,
  says,
  scratch,
  withPage,
} from "./harness.js";

const folder = join(root, "tests/data/released/1.1.0");
const released = (name) => readFileSync(join(folder, name), "utf8");

/** Opens today's page in a browser that holds the released storage. */
const withStorage = (records, name, use) =>
  withPage(records, async (page) => {
    await page.evaluate(
      (stored) => {
        localStorage.clear();
        for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, value);
      },
      JSON.parse(released(name)),
    );
    await reload(page);
    await use(page);
  });

test("the stored games and theme are there", () =>
  withStorage("", "page/storage.json", async (page) => {
    assert.equal(await allGames(page), released("page/storage.kgn"));
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  }));

test("the stored game against the engine goes on, and the engine answers", () =>
  withStorage("", "page/storage.json", async (page) => {
    const moves = ({ actions }) => actions.map(({ move }) => move);
    const before = moves(recordsIn(released("page/storage.kgn"))[2]);
    await page.click("#resume");
    await page.locator("#choices button").first().click();
    await page
      .locator("#moves button")
      .nth(before.length + 1)
      .waitFor();
    assert.deepEqual(moves(recordsIn(await keptGame(page))[0]).slice(0, -2), before);
  }));

test("the stored recording goes on with real shells", () =>
  withStorage("", "page/storage.json", async (page) => {
    await follow(page, "#game=1");
    await page.click("#go-on");
    await page.waitForSelector("[data-screen=live]");
    await page.click("[data-action='3:']");
    const [{ actions }] = recordsIn(await keptGame(page));
    assert.deepEqual([actions.length, actions.at(-1).throw], [7, 3]);
  }));

test("the stored sheets and entry list are there, and are an event that gives the next round", () =>
  withStorage("", "page/storage.json", async (page) => {
    await follow(page, "#check");
    const sheets = ["rounds/1.kgn", "rounds/1-sheets.kgn"].map(released);
    assert.equal(await page.locator("#sheet-names option").count(), sheets.length);
    for (const [index, text] of sheets.entries()) {
      await page.selectOption("#sheet-names", { index });
      assert.equal(await page.inputValue("#sheet"), text);
    }
    assert.equal(await page.inputValue("#sheet-game"), "teen-goti");
    await follow(page, "#events");
    await page.getByRole("link", { name: "Winter meet" }).click();
    await page.click("#pair");
    await button(page, "Round 2").waitFor();
    await button(page, "Print the round").click();
    assert.equal(
      await downloaded(page, button(page, "Download KGN")),
      kavade(["pair", "-", "--entries", join(folder, "entries.csv")], sheets.join(""), [0]),
    );
  }));

test("a page that is made again from the same games has the stored changes", () =>
  withStorage(released("annotated.kgn"), "page/lesson-storage.json", async (page) => {
    assert.equal(await allGames(page), released("page/saved.kgn"));
  }));

test("a saved page opens, also as a file in a new page, and its games come out whole and are read as they were", () =>
  withPage("", async (page) => {
    const saved = join(scratch, "released.html");
    writeFileSync(saved, gunzipSync(readFileSync(join(folder, "page/saved.html.gz"))));
    await page.goto(pathToFileURL(saved).href);
    await ready(page);
    await page.goto(pageFile(""));
    await page.getByRole("link", { name: "Open" }).click();
    await choose(page, page.locator("#open-files"), saved);
    await page.click("#study-sheets");
    const games = await allGames(page);
    assert.equal(games, released("page/saved.kgn"));
    assert.equal(kavade(["fmt", "-"], games, [0]), games);
  }));

test("links open on the positions that they did", () =>
  withPage(released("page/saved.kgn"), async (page) => {
    for (const [address, move, link = address] of [
      ["#game=1&step=12", "1:"],
      ["#step=3", "c1-e3", "#game=1&step=3"],
      ["#game=4&step=5", "b1"],
      ["#game=5&step=4", "d4-e4"],
      ["#game=3", undefined, "#game=3&step=0"],
      ["#game=2&step=9", "8:"],
    ]) {
      await follow(page, address);
      assert.equal(new URL(page.url()).hash, link);
      if (move) assert.equal(await currentMove(page), move, address);
    }
    await says(page, "#remarks", "Ask the class: is 2 < 3 here? ಕಾವೇರಿ </script>");
    await follow(page, "#game=4&step=2&guess=1");
    assert.equal(await page.getAttribute("#guess", "aria-pressed"), "true");
  }));
