// The page in other languages. With KAVADE_LANGUAGE set to a code, and KAVADE_SCREENSHOTS to a folder,
// the tour is in that language: it saves a picture of each screen, and reports text that is clipped.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { firstRound } from "./directing.js";
import { begin, downloaded, go, movesShown, pageFile, phone, reload } from "./harness.js";
import { root, says, scratch, storedItems, translateWith, withPage } from "./harness.js";
import { records, visitDialogs, visitEvents, visitGames, visitStudy } from "./tour.js";

const { KAVADE_LANGUAGE: pictured, KAVADE_SCREENSHOTS: folder } = process.env;
const letters = { kn: /\p{sc=Kannada}/u, hi: /\p{sc=Devanagari}/u, qps: /\p{sc=Cyrillic}/u };

const browserWith = (...tags) => ({
  before: `Object.defineProperty(navigator, "languages", { value: ${JSON.stringify(tags)} })`,
});
const languageOf = (page) => page.getAttribute("html", "lang");

/** Gives a message's translations, in whatever context. */
function translator(code) {
  const cyrillic = (text) =>
    text.length > 1 ? text : String.fromCharCode(0x410 + text.charCodeAt(0) - 65);
  if (code === "qps") return (message) => [message.replace(/\{\w+\}|[a-z]/gi, cyrillic)];
  const file = join(root, `src/languages/${code}.po`);
  const catalogue = code === "en" ? "" : readFileSync(file, "utf8").replaceAll('"\n"', "");
  const entries = [...catalogue.matchAll(/^msgid (".*")\nmsgstr (".+")$/gm)].map((entry) =>
    entry.slice(1).map((text) => JSON.parse(text)),
  );
  return (message) => [message, ...entries.flatMap(([id, text]) => (id === message ? text : []))];
}

test("the page takes the first of the browser's languages that it has", async () => {
  for (const [code, options] of [
    ["kn", { locale: "kn-IN" }],
    ["hi", browserWith("ta-IN", "hi-IN", "en")],
  ]) {
    await withPage(
      "",
      async (page) => {
        assert.deepEqual(
          [await languageOf(page), await page.inputValue("#language")],
          [code, code],
        );
        assert.match(await page.textContent("#languages label"), letters[code]);
        await says(page, "#translation-note", letters[code]);
      },
      options,
    );
  }
});

test("the menu changes the language, is remembered, and changes nothing that is stored", () =>
  withPage("", async (page) => {
    await firstRound(page, ["Kabini", "Tunga"]);
    await go(page, "#home");
    await begin(page, "Record", "teen-goti");
    await page.click("[data-action=b2]");
    await page.click("#home-link");
    assert.deepEqual(await page.locator("#language option").allTextContents(), [
      "English",
      "ಕನ್ನಡ",
      "हिन्दी",
    ]);
    assert.equal(await page.locator("#translation-note").count(), 0);
    const stored = await storedItems(page);

    await page.selectOption("#language", "kn");
    await says(page, "#game-list a", letters.kn);
    assert.doesNotMatch(await page.textContent("#resume"), /Green/);
    assert.deepEqual(await storedItems(page), stored);
    await page.click("#resume");
    await says(page, "#status", letters.kn);
    await go(page, "#events");
    await page.click("main a.card");
    await says(page, "#tables .player small", letters.kn);

    await go(page, "#home");
    await reload(page);
    assert.equal(await languageOf(page), "kn");
    await page.selectOption("#language", "en");
    await page.click("#resume");
    await says(page, "#status", / to /);
    assert.deepEqual([await movesShown(page), await page.title()], [["b2"], "Kavade"]);
  }));

test("the menu works where nothing can be stored", () =>
  withPage(
    "",
    async (page) => {
      await page.selectOption("#language", "hi");
      await says(page, "#occasion", letters.hi);
    },
    {
      before: () =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("blocked", "SecurityError");
          },
        }),
    },
  ));

test("what shows without the core is translated, and so is what shows without a script", () =>
  withPage(
    "",
    async (page) => {
      const staticWords = /<html lang="qps">[^]*id="no-script">\s*<h1>\p{sc=Cyrillic}/u;
      await page.click("#show-keep");
      assert.match(await downloaded(page, page.locator("#dialog-body > button")), staticWords);
      const written = pageFile('[Game "Teen Goti"] b2 *', ["--language", "hi"]);
      assert.match(
        readFileSync(new URL(written), "utf8"),
        /<html lang="hi">[^]*id="no-script">\s*<h1>.*\s*<p>\p{sc=Devanagari}/u,
      );

      const whole = readFileSync(new URL(pageFile("")), "utf8");
      const cut = join(scratch, "cut.html");
      writeFileSync(cut, whole.slice(0, whole.lastIndexOf('id="packed-core"')));
      await page.goto(pathToFileURL(cut).href);
      await says(page, "[role=alert]", /^[^a-z]+$/i);
    },
    browserWith("qps"),
  ));

/** Runs in the page, whose #printed holds any document. A command, or a part of a sheet, is no prose. */
function textsOnShow() {
  const texts = [document.title];
  for (const element of document.querySelectorAll(":is(#app, #printed) *")) {
    if (element.closest("style, code, .excerpt, #language")) continue;
    for (const name of ["aria-label", "title", "placeholder", "alt"])
      texts.push(element.getAttribute(name) ?? "");
    // A score sheet's headings are typed back, so each stays in English beside its meaning.
    if (element.matches("[data-meaning]")) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const part of ["::before", "::after"])
      texts.push(/^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
  }
  return texts;
}

/** Runs in the page. A board and the list of a sheet's lines are meant to scroll. */
function clippedElements() {
  const pen = document.createElement("canvas").getContext("2d");
  // As in English, a heading above a board keeps to one line, and ends in an ellipsis.
  const aboveBoard = ".with-board :is(#players, #occasion)";
  const isClipped = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    if (width === 0 || element.closest("svg, textarea, input, .scroller")) return false;
    const { font, overflowY } = getComputedStyle(element);
    if (left < -1 || right > document.documentElement.clientWidth + 1) return true;
    if (element.matches("select")) {
      const arrowAndPadding = 44;
      pen.font = font;
      const text = pen.measureText(element.selectedOptions[0]?.text ?? "");
      return text.width > width - arrowAndPadding && element.clientHeight < 60;
    }
    if (element.clientWidth === 0 || element.matches(`#board-frame, ${aboveBoard}`)) return false;
    const isCutOff = overflowY === "hidden" && element.scrollHeight > element.clientHeight + 1;
    return isCutOff || element.scrollWidth > element.clientWidth + 1;
  };
  return [...document.querySelectorAll("#app *")]
    .filter(isClipped)
    .map(({ localName, id, textContent }) => `${localName}#${id} ${textContent.slice(0, 60)}`);
}

// The samples' comments are their authors' English, which would hide the page's own.
const plainRecords = records.replace(/\{[^}]*\}/g, "");
const names = [
  ...[...records.matchAll(/\[(?:Player\d|Event|Site|Annotator|Source) "(.*?)"/g)].map(
    ([, name]) => name,
  ),
  ...["North School", "River School", "Winter meet", "Four at a table", "Stranger", "School"],
  ...["Banyan", "Kabini", "Tunga", "Bhadra", "Hemavati"],
  "A name that is a good deal longer than most",
].sort((one, other) => other.length - one.length);
const notation =
  /Player [A-G]{4}|Kavade \w+|\S+\.(kgn|csv|po)\b|\[\w+ ".*?"\]|\b[PCS][x^]?(\d|E\b)\S*|\w+=\w+|\bpass\b|[a-g]\dx[a-g]\d|[.gbGB/]{71}/g;

/** A flag's letters are changed with the rest of its message, so its dashes give it away. */
function isFaulty(text) {
  const prose = names.reduce((rest, name) => rest.replaceAll(name, ""), text).replace(notation, "");
  return /[a-z]{2}|(^|\s)--\p{L}/iu.test(prose);
}

const code = pictured ?? "qps";
const aim = pictured ? `clips no text in ${code}` : "meets no English and no flag";
for (const visit of [visitGames, visitStudy, visitEvents, visitDialogs]) {
  test(`${visit.name} ${aim}`, () =>
    withPage(
      pictured ? records : plainRecords,
      async (page) => {
        const faults = new Map();
        translateWith(page, translator(code));
        await visit(page, async (name) => {
          const found = pictured
            ? await page.evaluate(clippedElements)
            : (await page.evaluate(textsOnShow)).filter(isFaulty);
          for (const fault of found) faults.set(fault, faults.get(fault) ?? `${name}: ${fault}`);
          if (pictured && folder)
            await page.screenshot({ path: join(folder, `${code}-${name}.png`) });
        });
        assert.deepEqual([...faults.values()], []);
      },
      { ...phone, ...browserWith(code) },
    ));
}
