// What each release's page stored, saved and linked to still opens.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

import { openTable, pair, tableRow, tap } from "./directing.js";
import {
  allGames,
  button,
  choose,
  currentMove,
  downloaded,
  fileOf,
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

// Release 1.2.0. These tests read only what the page shows and exports, so that the way in which
// it stores things is free to change.

const pathIn120 = (name) => join(root, "tests/data/released/1.2.0/page", name);
const textIn120 = (name) => readFileSync(pathIn120(name), "utf8");
const shown = JSON.parse(textIn120("shown.json"));

/** Runs in the browser, and replaces all of its storage. */
async function replaceStorage(dump) {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  for (const { name } of await indexedDB.databases()) await done(indexedDB.deleteDatabase(name));
  for (const { name, version, stores } of dump.indexedDB) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, items] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(items)) store.put(value, key);
      }
    };
    (await done(opening)).close();
  }
  localStorage.clear();
  for (const [key, value] of Object.entries(dump.localStorage)) localStorage.setItem(key, value);
}

/** Opens today's page for the first time in a browser that release 1.2.0 has used. */
const withStorageOf120 = (use, { records = "", name = "storage.json" } = {}) =>
  withPage(records, async (page) => {
    // All local files share one storage, and an empty one holds no database open.
    const [address, empty] = [page.url().split("#")[0], join(scratch, "empty.html")];
    writeFileSync(empty, "");
    await page.goto(pathToFileURL(empty).href);
    await page.evaluate(replaceStorage, JSON.parse(textIn120(name)));
    await page.goto(address);
    await ready(page);
    await use(page);
  });

const withBackupOf120 = (use) =>
  withPage("", async (page) => {
    await page.click("#show-keep");
    await choose(page, button(page, "Restore"), pathIn120("backup.json"));
    await says(page, "#toast", "is restored");
    await use(page);
  });

async function openEvent(page, name) {
  await follow(page, "#events");
  await page.getByRole("link", { name }).click();
}

/** Each row of a table in the standings, as an object whose keys are the headings. */
async function rowsOf(table) {
  const [headings, ...rows] = await table
    .locator("tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [headings[at], cell])));
}

async function standingsShown(page) {
  await tap(page, "Standings");
  const frame = page.frameLocator("#document");
  const headed = (name) => frame.locator(`table:has(th:text-is("${name}"))`).first();
  await headed("Player").waitFor();
  const teams = headed("Members who count");
  return {
    players: await rowsOf(headed("Player")),
    teams: (await teams.count()) > 0 ? await rowsOf(teams) : [],
  };
}

async function tablesShown(page, round) {
  await tap(page, "Rounds");
  await tap(page, `Round ${round}`);
  await page.locator("[aria-pressed=true]", { hasText: `Round ${round}` }).waitFor();
  return page.locator("#tables > li").evaluateAll((tables) =>
    tables.map((table) => ({
      title: table.ariaLabel,
      players: [...table.querySelectorAll(".player, .seating > span")].map(
        (seat) => seat.firstChild.textContent,
      ),
      result: table.querySelector(".row > span").textContent,
    })),
  );
}

const entrantsShown = (page) =>
  page.locator("#entrants .row > span:first-child").evaluateAll((entrants) =>
    entrants.map((entrant) => ({
      name: entrant.firstChild.textContent,
      notes: entrant.querySelector("small").textContent,
    })),
  );

/** Later releases may add keys to an object. */
function assertHolds(now, released) {
  const cut = (value, model) => {
    if (Array.isArray(value)) return value.map((each, at) => cut(each, model?.[at]));
    if (!(value instanceof Object && model instanceof Object)) return value;
    return Object.fromEntries(Object.keys(model).map((key) => [key, cut(value[key], model[key])]));
  };
  assert.deepEqual(cut(now, released), released);
}

/** No cell of these lists holds a comma or a quote. */
function entrantsIn(list) {
  const [headings, ...rows] = list
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [headings[at], cell])));
}

/** A doubt's wording may improve, but it must name the same players. */
async function assertWaits(page, { waiting, entrants }) {
  const doubts = page.locator("#doubts > li");
  for (const lines of waiting) {
    const names = [...entrants.map(({ name }) => name), "Visitor A"];
    await names
      .filter((name) => lines.join().includes(name))
      .reduce((fitting, name) => fitting.filter({ hasText: name }), doubts)
      .waitFor();
  }
  assert.equal(await doubts.count(), waiting.length);
}

/** A replay is now called one, and a table in doubt has no result until the doubt is settled. */
async function assertRounds(page, { rounds, waiting }) {
  for (const [index, tables] of rounds.entries()) {
    const asReleased = ({ title, players, result }, at) => ({
      title: title.replace(", replay", ""),
      players,
      result:
        result.startsWith("In doubt") && waiting.join().includes(players[0])
          ? tables[at].result
          : result,
    });
    assert.deepEqual((await tablesShown(page, index + 1)).map(asReleased), tables);
  }
}

async function assertEventIsWhole(page, name, event) {
  await openEvent(page, name);
  await tap(page, "Entrants");
  assert.deepEqual(await entrantsShown(page), event.entrants);
  await assertRounds(page, event);
  await assertWaits(page, event);
  const hasTableInDoubt = (await page.getByText("In doubt").count()) > 0;
  if (event.standings && !hasTableInDoubt) assertHolds(await standingsShown(page), event.standings);
  await page.click("#show-keep");
  assertHolds(
    entrantsIn(await downloaded(page, button(page, "Download the list"))),
    entrantsIn(textIn120(event.entryList)),
  );
  if (!event.games) return;
  // JSON would leave out a game that has an error, so the moves are compared as text.
  const gamesIn = (text) =>
    text.split(/^(?=\[Game )/m).map((game) => ({
      tags: Object.fromEntries(
        [...game.matchAll(/^\[(\w+) "(.*)"\]$/gm)].map((tag) => tag.slice(1)),
      ),
      moves: game.replace(/^\[.*\]$/gm, "").trim(),
    }));
  // An export now has the sheets that wait too.
  const now = gamesIn(await downloaded(page, button(page, "Download KGN")));
  const before = gamesIn(textIn120(event.games));
  const holds = ({ tags, moves }) =>
    now.some(
      (game) =>
        game.moves === moves &&
        Object.entries(tags).every(([tag, value]) => game.tags[tag] === value),
    );
  assert.deepEqual(
    before.filter((game) => !holds(game)),
    [],
  );
  assert.ok(now.length <= before.length + event.waiting.length);
}

for (const [source, withSource] of [
  ["storage", withStorageOf120],
  ["backup", withBackupOf120],
]) {
  test(`the ${source} of 1.2.0 opens whole`, (context) =>
    withSource(async (page) => {
      await context.test("its games", async () => {
        assert.equal(await allGames(page), textIn120("games.kgn"));
      });
      await context.test("its sheets", async () => {
        await follow(page, "#check");
        assert.deepEqual(
          await page.locator("#sheet-names option").allTextContents(),
          shown.sheets.map(({ name }) => name),
        );
        for (const [index, { text }] of shown.sheets.entries()) {
          await page.selectOption("#sheet-names", { index });
          assert.equal(await page.inputValue("#sheet"), text);
        }
      });
      for (const [name, event] of Object.entries(shown.events))
        await context.test(name, () => assertEventIsWhole(page, name, event));
    }));
}

test("the theme of 1.2.0 holds, and its game against the engine goes on", () =>
  withStorageOf120(async (page) => {
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    await page.click("#resume");
    await page.locator("#choices button").first().click();
    await page.locator("#moves button").nth(3).waitFor();
    const [{ actions }] = recordsIn(await keptGame(page));
    assert.deepEqual(actions.slice(0, -2), recordsIn(textIn120("games.kgn")).at(-1).actions);
  }));

test("the history of 1.2.0 is listed, and its steps can be taken back", () =>
  withStorageOf120(async (page) => {
    await follow(page, "#history");
    await tap(page, "Show earlier steps");
    const steps = await page
      .locator("main li > span")
      .evaluateAll((all) => all.map((step) => step.firstChild.textContent));
    assert.deepEqual(steps.slice(-shown.history.length), shown.history);
    const removal = page.locator("li", { hasText: "Removed the game Hill A v Lake A" });
    await removal.getByRole("button", { name: "Take back" }).click();
    await page.click("#home-link");
    await says(page, "#my-games", "Hill A v Lake A");

    await openEvent(page, "League of five");
    await says(page, "#still-out", "One table is still out");
    await page.click("#undo");
    await says(page, "#still-out", "2 tables are still out");
  }));

test("a Swiss that 1.2.0 left in mid-round goes on to its next round", () =>
  withStorageOf120(async (page) => {
    await openEvent(page, "Spring Swiss");
    await openTable(page, 2);
    await tap(page, "Record the game");
    for (const point of ["c3", "b3"]) await page.click(`[data-name=${point}]`);
    await tap(page, "Back to the round");
    await says(page, "#tables", "North A wins");
    for (const answer of ["Choose its table", /round 3, table 4/i]) await tap(page, answer);
    await says(page, "#tables", "Lake A wins");
    await tableRow(page, 5).locator(".player").first().click();
    await pair(page, 4);
    const { entrants } = shown.events["Spring Swiss"];
    assert.deepEqual(
      (await tablesShown(page, 4)).flatMap(({ players }) => players).sort(),
      entrants
        .map(({ name }) => name)
        .filter((name) => !["North C", "Hill B"].includes(name))
        .sort(),
    );
    await tap(page, "Settings");
    assert.equal(await page.inputValue("#apart"), "Age");
  }));

test("the doubts that 1.2.0 left open can be settled", () =>
  withStorageOf120(async (page) => {
    await openEvent(page, "Evening meet");
    for (const answer of [/^Hill A wins.*Use this/, "That is right"]) await tap(page, answer);
    await says(page, "#tables", /Hill A wins.*North B wins/);
    assert.equal(await page.locator("#doubts > li").count(), 1);
  }));

test("an event that 1.2.0 had not begun is paired with its own game and options", () =>
  withStorageOf120(async (page) => {
    await openEvent(page, "Summer meet");
    await pair(page, 1);
    const tables = recordsIn(await keptGame(page));
    assertHolds(tables, Array(2).fill({ game: "chowka-bara", rules: { players: 3, board: 7 } }));
    assert.doesNotMatch(JSON.stringify(tables), /River D/);
  }));

test("the files that 1.2.0 exported are imported as the same rounds", async () => {
  for (const event of Object.values(shown.events).filter(({ games }) => games)) {
    await withPage("", async (page) => {
      await follow(page, "#events");
      await tap(page, "Import an event");
      await choose(page, button(page, "Choose the entry list"), pathIn120(event.entryList));
      await choose(page, button(page, "Choose the files of games"), pathIn120(event.games));
      await says(page, "#dialog", ".kgn");
      await tap(page, "Import");
      await page.locator("#keep-columns, #tabs").first().waitFor();
      if (await page.isVisible("#keep-columns")) await page.click("#keep-columns");
      await assertRounds(page, event);
    });
  }
});

test("a page that 1.2.0 saved opens as a file in a new page, and its games come out whole", () =>
  withPage("", async (page) => {
    const saved = fileOf("saved.html", gunzipSync(readFileSync(pathIn120("saved.html.gz"))));
    await page.getByRole("link", { name: "Open" }).click();
    await choose(page, page.locator("#open-files"), saved);
    await page.click("#study-sheets");
    assert.equal(await allGames(page), textIn120("games.kgn"));
  }));

test("a page that is made again from the same games has the changes that 1.2.0 stored", () =>
  withStorageOf120(
    async (page) => {
      assert.equal(await allGames(page), textIn120("changed.kgn"));
      // The third game was removed, and the fourth keeps its number.
      await follow(page, "#game=4&step=2");
      await says(page, "#remarks", "North A found this move.");
    },
    { records: textIn120("games.kgn"), name: "changed-storage.json" },
  ));
