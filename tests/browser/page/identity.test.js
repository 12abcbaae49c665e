// No tap loses a game, or puts a change into another one.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { firstRound, tableRow, tap } from "./directing.js";
import { begin, catchCopies, choose, currentMove, downloaded, button, fileOf } from "./harness.js";
import { follow, go, keptGame, movesShown, nameFirst, reload, says } from "./harness.js";
import { allGames, pageFile, phone } from "./harness.js";
import { kavade, scratch, secondTab, storedGames, tool, withPage, withSite } from "./harness.js";

const game = (name, moves) => `[Game "Teen Goti"] [Player1 "${name}"] ${moves}\n`;
const play = async (page, ...moves) => {
  for (const move of moves) await page.click(`#choices [data-action='${move}']`);
};

async function record(page, name, ...moves) {
  await go(page, "#home");
  await begin(page, "Record", "teen-goti", { fill: nameFirst(page, name) });
  await play(page, ...moves);
}

async function studyText(page, text) {
  await go(page, "#check");
  await page.fill("#sheet", text);
  await page.click("#study-sheets");
}

/** Each stored game, as "North b2 a1". */
const stored = async (page) =>
  (await storedGames(page)).map(({ tags, actions }) =>
    [tags.Player1, ...actions.map(({ move }) => move)].join(" "),
  );

test("each tab has its own game, and setting one up deletes no other", () =>
  withPage("", async (page) => {
    await record(page, "First");
    await go(page, "#home");
    await page.click("#resume");
    const other = await secondTab(page);
    await record(other, "Second");
    await play(page, "b2");
    await play(other, "a1");
    await go(page, "#home");
    await reload(page);
    await page.click("#resume");
    await play(page, "c3");
    assert.deepEqual(await stored(page), ["First b2 c3", "Second a1"]);
  }));

test("a game that is pasted over another is added, and a small change is asked about", () =>
  withPage("", async (page) => {
    await studyText(page, game("North", "b2 a1 b1 c3 b3 1-0"));
    await studyText(page, game("River", "a2 c1 *"));
    await says(page, "#players", "River");
    await studyText(page, game("River", "a2 c2 *"));
    await tap(page, "Another game: keep both");
    await studyText(page, game("Rivers", "a2 c2 *"));
    await tap(page, /^A correction/);
    assert.deepEqual(await stored(page), ["North b2 a1 b1 c3 b3", "River a2 c1", "Rivers a2 c2"]);
  }));

test("a page that is made again offers the notes that were made on the earlier one", () => {
  const [north, river, lake] = [game("North", "b2 *"), game("River", "a1 *"), game("lake", "c3 *")];
  return withPage(north + river + lake, async (page) => {
    for (const number of [1, 2, 3]) {
      await go(page, `#game=${number}`);
      await says(page, "#players", ["North", "River", "lake"][number - 1]);
      await page.click("#annotate");
      await page.keyboard.type(`Note ${number}.`);
      await page.click("#close-dialog");
    }
    await storedGames(page);
    pageFile(game("Hill", "a1 *") + north + game("Lake", "c3 *"));
    await reload(page);
    await tap(page, "Later");
    await reload(page);
    await says(page, "#dialog-body", /3 games.*North.*River/s);
    await tap(page, "Bring my changes here");
    await storedGames(page);
    await reload(page);
    const found = (await allGames(page)).match(/Hill|North|River|lake|Note \d/gi);
    assert.equal(found.join(", "), "Hill, North, Note 1, Lake, Note 3, River, Note 2");
  });
});

test("what was removed from a page stays out of the one that is made again", () => {
  const north = (name) => game(name, "{Rude.} b2 *");
  return withPage(north("north") + game("River", "a1 *"), async (page) => {
    await page.click("#annotate");
    await page.fill("dialog textarea", "Kind.");
    await page.click("#close-dialog");
    await go(page, "#game=2");
    await says(page, "#players", "River");
    await tool(page, "details");
    await tap(page, /^Remove/);
    await storedGames(page);
    pageFile(north("North") + game("River", "a1 *") + game("Hill", "c3 *"));
    await reload(page);
    await tap(page, "Bring my changes here");
    const found = (await allGames(page)).match(/North|River|Hill|Rude|Kind/gi);
    assert.equal(found.join(" "), "North Kind Hill");
  });
});

test("a page that is made again gives its notes to a game with a corrected move", () =>
  withPage(game("North", "{Old.} b2 a1 b1 c3 a2 {Stale.} *"), async (page) => {
    await page.click("#annotate");
    await page.fill("dialog textarea", "Old. Mine.");
    await page.click("#close-dialog");
    await storedGames(page);
    pageFile(game("North", "{Old.} b2 a1 b1 c3 c1 *") + game("North", "a1 b2 c3 b1 b3 *"));
    await reload(page);
    await tap(page, "Bring my changes here");
    const found = (await allGames(page)).match(/North|Old|Mine|Stale|c1|b3/g);
    assert.equal(found.join(" "), "North Old Mine c1 North b3");
  }));

test("a slip that comes back with a newer sheet, and is mended again, leaves no copy", () =>
  withPage("", async (page) => {
    for (const winner of ["North", "River", "North"]) {
      await studyText(
        page,
        `Teen Goti\nGreen: North\nRed: River\n1) b2 2) a1 3) b1 4) c3 5) b3\n${winner} won\n`,
      );
      if (winner === "River") await tap(page, "Another game: keep both");
    }
    assert.deepEqual(await stored(page), ["North b2 a1 b1 c3 b3"]);
  }));

test("a game that is corrected in its sheet keeps the notes that were made on it", () =>
  withPage("", async (page) => {
    await studyText(page, game("North", "b2 a1 b1 c3 b3 1-0"));
    for (const [control, comment] of [
      ["#forward", "Early."],
      ["#last", "Late."],
    ]) {
      await page.click(control);
      await page.click("#annotate");
      await page.keyboard.type(comment);
      await page.click("#close-dialog");
    }
    await studyText(page, game("Norths", "b2 a1 b1 c2 b3 1-0"));
    await tap(page, /^A correction/);
    assert.deepEqual(await stored(page), ["Norths b2 a1 b1 c2 b3"]);
    assert.match(await keptGame(page), /b2 \{Early\.\}[^]*c2\s+\(4\. c3 5\. b3 \{Late\.\}\)/);
  }));

test("a game that is corrected in its sheet keeps the details that were given to it", () =>
  withPage("", async (page) => {
    await studyText(page, game("North", "b2 a1 b1 c3 b3 1-0"));
    await go(page, "#home");
    await tap(page, "Details");
    await page.getByLabel("Name for Green").fill("North A");
    await page.keyboard.press("Enter");
    await studyText(page, game("North", "b2 a1 b1 c2 b3 1-0"));
    await tap(page, /^A correction/);
    assert.deepEqual(await stored(page), ["North A b2 a1 b1 c2 b3"]);
  }));

test("the command line does not replace a page that was saved with its user's work", () =>
  withPage("", async (page) => {
    await record(page, "North", "b2");
    await page.click("#show-keep");
    const saved = await downloaded(page, button(page, "Save it with its games"));
    const file = join(scratch, "saved.html");
    writeFileSync(file, saved);
    kavade(["convert", "-", "--to", "html", "-o", file], game("River", "a1 *"), [2]);
    assert.equal(readFileSync(file, "utf8"), saved);
  }));

test("a game that is won on the board is finished, also if its sheet gives no result", () =>
  withPage("", async (page) => {
    await studyText(page, game("North", "b2 a1 b1 c3 b3"));
    await says(page, "#occasion", "North wins");
    assert.equal(await page.isVisible("#go-on"), false);
  }));

test("Back leads to the same game after it is mended in its sheet, and to none once it is removed", () =>
  withPage("", async (page) => {
    await studyText(page, game("North", "b2 a1 a1 *") + game("River", "a2 *"));
    await page.waitForSelector("#mend");
    const { hash } = new URL(page.url());
    await studyText(page, game("North", "b2 a1 b1 *") + game("River", "a2 *"));
    await page.waitForSelector("#annotate");
    for (let count = 0; count < 2; count++) await page.goBack();
    await says(page, "#players", "North");
    assert.deepEqual(await movesShown(page), ["b2", "a1", "b1"]);
    await tool(page, "details");
    await tap(page, "Remove this game");
    await go(page, hash);
    await says(page, "#players", "That game is not here");
    assert.deepEqual(await stored(page), ["River a2"]);
  }));

test("a tried line is stored only if it is kept or commented on, and then only where it differs", () =>
  withPage(game("North", "b2 a1 b1 c3 b3 1-0"), async (page) => {
    const before = await keptGame(page);
    await follow(page, "#game=1&step=3");
    await tool(page, "explore");
    await play(page, "b3");
    await reload(page);
    assert.deepEqual([await currentMove(page), await keptGame(page)], ["b3", before]);
    await page.click("#back");
    await tool(page, "add-to-handout");
    assert.doesNotMatch(await keptGame(page), /\(/);
    await play(page, "b3");
    await page.click("#annotate");
    await page.keyboard.type("A block. [#] n g");
    await page.keyboard.press("Control+Enter");
    assert.match(await keptGame(page), /c3\s+\(4\. b3 \{A block\. \[#\] n g\}\)/);
  }));

test("one's own link opens the game as it is now, and anyone else's browser shows the copy", () =>
  withSite(({ address }) =>
    withPage(
      "",
      async (page) => {
        await record(page, "North", "b2");
        await page.click("#show-keep");
        await tap(page, "Copy it as a link");
        const link = await page.evaluate(() => window.copied);
        await play(page, "a1");
        await page.goto(link);
        await page.click("#annotate");
        await page.keyboard.type("Mine.");
        assert.deepEqual(await stored(page), ["North b2 a1"]);
        const showsCopy = async (other) => {
          await record(other, "River", "c3");
          await other.goto(link);
          await says(other, "#notices", "not among your games");
          assert.deepEqual(await movesShown(other), ["b2"]);
        };
        await withPage("", showsCopy, { address });
      },
      { address, before: catchCopies },
    ),
  ));

test("a backup knows its games again, whether moves were undone or played since", () =>
  withPage("", async (page) => {
    await record(page, "North", "b2", "a1", "b1");
    await page.click("#show-keep");
    const backup = fileOf("backup.json", await downloaded(page, button(page, "Back up")));
    const restore = async (answer) => {
      await page.click("#show-keep");
      await choose(page, button(page, "Restore"), backup);
      await tap(page, answer);
      return stored(page);
    };
    for (let count = 0; count < 2; count++) await page.click("#undo");
    assert.deepEqual(await restore("Use the backup's copies"), ["North b2 a1 b1"]);
    await play(page, "c3");
    assert.deepEqual(await restore("Add only what is missing"), ["North b2 a1 b1 c3"]);
    assert.deepEqual(await restore(/^Keep both/), ["North b2 a1 b1 c3", "North b2 a1 b1"]);
  }));

test("Restore shows both results of a table that differs", () =>
  withPage(
    "",
    async (page) => {
      await firstRound(page, ["North", "River", "Hill", "Lake"]);
      await page.click("#show-keep");
      const backup = fileOf("backup.json", await downloaded(page, button(page, "Back up")));
      await reload(page);
      await tableRow(page, 1).locator(".player").first().click();
      await page.click("#show-keep");
      await choose(page, button(page, "Restore"), backup);
      await says(page, "#differing-results", /Here: \w+ wins.*In the backup: No result yet/s);
    },
    phone,
  ));

test("a result that only the backup has counts as missing", () =>
  withPage("", async (page) => {
    await firstRound(page, ["North", "River", "Hill", "Lake"]);
    await tableRow(page, 1).locator(".player").first().click();
    await page.click("#show-keep");
    const backup = fileOf("backup.json", await downloaded(page, button(page, "Back up")));
    await reload(page);
    await page.click("#undo");
    await says(page, "#still-out", "2 tables");
    await page.click("#show-keep");
    await choose(page, button(page, "Restore"), backup);
    await tap(page, "Add only what is missing");
    await says(page, "#still-out", "One table");
  }));

test("History asks before it takes a game's moves away, and Mend stores no empty text", () =>
  withPage("", async (page) => {
    await record(page, "North", "b2", "a1", "b1");
    await go(page, "#history");
    await tap(page, "Take back");
    await says(page, "#dialog", "would lose its last 3");
    await tap(page, "Cancel");
    assert.deepEqual(await stored(page), ["North b2 a1 b1"]);

    await studyText(page, game("River", "a2 c1 c1 *"));
    await page.click("#last");
    await page.click("#mend");
    await page.fill("#sheet", "");
    await page.waitForSelector("#no-game");
    await page.click("#mended");
    assert.deepEqual([await movesShown(page), await currentMove(page)], [["a2", "c1", "c1"], "c1"]);
  }));

test("no name hands a seat to the engine", () =>
  withPage("", async (page) => {
    await record(page, "North", "b2");
    await go(page, "#home");
    await tap(page, "Details");
    await page.getByLabel("Name for Red").pressSequentially("Kavade Easy");
    await says(page, "#dialog", "is the engine's name");
    await page.keyboard.press("Enter");
    await says(page, "#resume", /North v Red/);

    await firstRound(page, ["Kavade Easy", "Kavade Good"]);
    await tableRow(page, 1).locator(".row").click();
    await tap(page, "Record the game");
    await play(page, "b2", "a1");
    await page.waitForSelector("[data-awaited=choice]");
    assert.deepEqual(await movesShown(page), ["b2", "a1"]);
  }));

test("Undo asks before it takes back another tab's result", () =>
  withPage("", async (page) => {
    await firstRound(page, ["A", "B", "C", "D"]);
    const other = await secondTab(page);
    await tableRow(other, 1).locator(".player").first().click();
    await says(page, "#still-out", "One table");
    await page.click("#undo");
    await says(page, "#dialog", /table 1.*another tab/);
    await other.click("#undo");
    await says(other, "#still-out", "2 tables");
  }));
