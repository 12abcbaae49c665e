// Random commands in two tabs, run against the page and against a plain model of its games. The two
// must agree after each one. KAVADE_MODEL="RUNS COMMANDS SEED" makes it longer.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";

import { actionText, begin, button, catchCopies, choose, downloaded, fileOf } from "./harness.js";
import { go, nameFirst, ready, reload, secondTab, settings, storedGames } from "./harness.js";
import { tool, withPage, withSite } from "./harness.js";

const [numRuns, length, seed] = (process.env.KAVADE_MODEL ?? "2 50 1").split(" ").map(Number);

/** A game is known by its first player's name, which no other has. */
class Model {
  games = {};
  /** For each tab, the name of the game on show, and the one that each entry of Back showed. */
  tabs = [0, 1].map(() => ({ on: undefined, entries: new Map() }));
  past = [];
  count = 0;

  /** Changes in a row with the same `run` are taken back as one. */
  change(edit, run) {
    if (!run || run !== this.run) this.past.push(structuredClone(this.games));
    this.run = run;
    edit(this.games);
  }
}

const screenOf = (page) => page.getAttribute("main", "data-screen");
const isShown = (model, tab) => model.tabs[tab].on in model.games;

async function study(page) {
  if ((await screenOf(page)) === "live") await button(page, "Study").click();
  await page.click("#first");
}

async function nameOnShow(page) {
  const hasGame = ["live", "study"].includes(await screenOf(page));
  return hasGame ? /^G\d+/.exec(await page.textContent("#players"))[0] : undefined;
}

/** Each takes the model, the tab's page, the tab's number, and a random number. */
const commands = {
  async record(model, page, tab, pick) {
    const [name, [kind, options]] = [`G${++model.count}`, settings[pick % settings.length]];
    await go(page, "#home");
    await begin(page, "Record", kind, { options, fill: nameFirst(page, name) });
    model.change((games) => (games[name] = { moves: [], lines: [], comment: undefined }));
    model.tabs[tab].on = name;
  },
  async open(model, page, tab, pick) {
    const names = Object.keys(model.games);
    const name = (model.tabs[tab].on = names[pick % names.length]);
    await go(page, "#home");
    await page.locator("#game-list a", { hasText: `${name} v` }).click();
  },
  async move(model, page, tab, pick) {
    const name = model.tabs[tab].on;
    if ((await screenOf(page)) === "study") {
      await page.click("#first");
      if (!(await page.isVisible("#go-on"))) return;
      await page.click("#go-on");
    }
    const choices = await page.locator("#choices [data-action]").all();
    if (choices.length === 0) return;
    const choice = choices[pick % choices.length];
    const action = await choice.getAttribute("data-action");
    await choice.click();
    await page.waitForSelector("#now:not([data-awaited=advance])");
    model.change((games) => games[name].moves.push(action), `move ${name} ${tab}`);
  },
  async edit(model, page, tab) {
    const [name, comment] = [model.tabs[tab].on, `Comment ${1000 + ++model.count}`];
    await study(page);
    await page.click("#annotate");
    await page.fill("#dialog textarea", comment);
    await page.click("#close-dialog");
    model.change((games) => (games[name].comment = comment), `edit ${name} ${tab}`);
  },
  async try(model, page, tab, pick) {
    const name = model.tabs[tab].on;
    const { moves, lines } = model.games[name];
    await study(page);
    const all = await page.$$eval("#choices button", (each) =>
      each.map((one) => one.dataset.action),
    );
    const action = all.filter((each) => ![moves[0], ...lines].includes(each)).at(-1);
    if (!action || moves.length === 0) return;
    await page.click(`[data-action='${action}']`);
    if (pick % 2) return;
    await page.click("#keep-line");
    model.change((games) => games[name].lines.push(action));
  },
  async paste(model, page, tab) {
    const name = `G${++model.count}`;
    await go(page, "#check");
    await page.fill("#sheet", `[Game "Teen Goti"] [Player1 "${name}"] b2 a1 *`);
    model.change(() => {});
    await page.click("#study-sheets");
    if (await page.isVisible("dialog")) await button(page, /^Another game/).click();
    model.change((games) => (games[name] = { moves: ["b2", "a1"], lines: [], comment: undefined }));
    model.tabs[tab].on = name;
  },
  async remove(model, page, tab) {
    await study(page);
    await tool(page, "details");
    await button(page, "Remove this game").click();
    model.change((games) => delete games[model.tabs[tab].on]);
  },
  async copyLink(model, page, tab) {
    await page.click("#show-keep");
    await button(page, "Copy it as a link").click();
    model.link = { name: model.tabs[tab].on, url: await page.evaluate(() => window.copied) };
  },
  async followLink(model, page, tab) {
    await page.goto(model.link.url);
    assert.equal(await page.getByText("not among your games").count(), 0);
    model.tabs[tab].on = model.link.name;
  },
  async back(model, page, tab) {
    if (await page.evaluate(() => window.navigation.currentEntry.index < 2)) return;
    await page.goBack();
    // Back passes over the entry that a closed dialog has left.
    await page.waitForTimeout(150);
    const [{ entries }, key] = [model.tabs[tab], await entryOf(page)];
    model.tabs[tab].on = entries.has(key) ? entries.get(key) : await nameOnShow(page);
  },
  reload: (model, page) => reload(page),
  async backUp(model, page) {
    await page.click("#show-keep");
    const text = await downloaded(page, button(page, "Back up"));
    model.backup = { text, games: structuredClone(model.games) };
  },
  async restore(model, page, tab, pick) {
    await page.click("#show-keep");
    await choose(page, button(page, "Restore"), fileOf("backup.json", model.backup.text));
    await page.waitForSelector("#toast span, dialog :text('Restore this backup?')");
    const replaces = (await page.isVisible("dialog")) && pick % 2;
    if (await page.isVisible("dialog"))
      await button(page, replaces ? "Use the backup's copies" : /^Add only/).click();
    if ((await page.textContent("#toast")).startsWith("Nothing")) return;
    const saved = structuredClone(model.backup.games);
    model.change((games) => Object.assign(games, replaces ? saved : { ...saved, ...games }));
  },
  async undo(model, page, tab) {
    await go(page, "#history");
    await page.locator("main").getByRole("button", { name: "Take back" }).first().click();
    if (await page.isVisible("dialog")) await button(page, /^Yes/).click();
    [model.games, model.run, model.tabs[tab].on] = [model.past.pop(), undefined, undefined];
  },
};

const entryOf = (page) => page.evaluate(() => window.navigation.currentEntry.key);

function isPossible(name, model, tab) {
  if (["move", "edit", "try", "remove", "copyLink"].includes(name)) return isShown(model, tab);
  const needs = {
    open: Object.keys(model.games).length > 0,
    followLink: model.link?.name in model.games,
    restore: !!model.backup,
    undo: model.past.length > 0,
  };
  return needs[name] ?? true;
}

async function assertAgree(model, pages) {
  const stored = (await storedGames(pages[0])).map(({ tags, actions, comments }) => [
    tags.Player1,
    {
      moves: actions.map(actionText).filter((text) => text !== "pass"),
      lines: (actions[0]?.variations ?? []).map(([first]) => actionText(first)),
      comment: comments?.[0],
    },
  ]);
  assert.deepEqual(Object.fromEntries(stored), model.games);
  assert.equal(stored.length, Object.keys(model.games).length);
  for (const [at, page] of pages.entries()) {
    const tab = model.tabs[at];
    const expected = isShown(model, at) ? tab.on : undefined;
    assert.equal(await nameOnShow(page), expected);
    if (expected) {
      const shown = await page.locator("#moves > div > .turn button").allTextContents();
      assert.deepEqual(
        shown.filter((text) => text !== "pass"),
        model.games[expected].moves,
      );
    }
    // Study leaves a game that is removed, and any other screen waits for it to come back.
    if (!/#(live|game)=/.test(page.url())) tab.on = undefined;
    tab.entries.set(await entryOf(page), tab.on);
  }
}

const done = {};
const weights = { move: 8, record: 3, open: 3, edit: 3, try: 3, back: 3, undo: 2, restore: 2 };
const anyCommand = fc
  .tuple(
    fc.constantFrom(
      ...Object.keys(commands).flatMap((name) => Array(weights[name] ?? 1).fill(name)),
    ),
    fc.nat(1),
    fc.nat(59),
  )
  .map(([name, tab, pick]) => ({
    check: (model) => isPossible(name, model, tab),
    async run(model, pages) {
      await commands[name](model, pages[tab], tab, pick);
      await ready(pages[tab]);
      done[name] = (done[name] ?? 0) + 1;
      // The other tab hears of a change a moment later.
      for (let tries = 0; ; tries++) {
        try {
          return await assertAgree(model, pages);
        } catch (error) {
          if (tries === 20) throw error;
          await pages[tab].waitForTimeout(100);
        }
      }
    },
    toString: () => `${name}(${tab}, ${pick})`,
  }));

test("the page and the model agree after every command", (context) =>
  withSite(async ({ address }) => {
    const anyCommands = fc.array(fc.noBias(anyCommand), { minLength: length, maxLength: length });
    const holds = (all) =>
      withPage(
        "",
        async (page) => {
          await go(page, "#check");
          await page.fill("#sheet", "Paste a game over this line.");
          await go(page, "#home");
          const real = [page, await secondTab(page)];
          await fc.asyncModelRun(() => ({ model: new Model(), real }), all);
        },
        { address, before: catchCopies, serviceWorkers: "block", expected: /Service Worker/ },
      );
    await fc.assert(fc.asyncProperty(anyCommands, holds), {
      numRuns,
      seed,
      endOnFailure: true,
      includeErrorInReport: true,
    });
    context.diagnostic(JSON.stringify(done));
    assert.deepEqual(Object.keys(done).sort(), Object.keys(commands).sort());
  }));
