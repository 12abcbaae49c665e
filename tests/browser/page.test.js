import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.KAVADE ?? join(root, "build/kavade");
const scratch = mkdtempSync(join(tmpdir(), "kavade-"));
const browser = await chromium.launch({
  executablePath: process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

function kavade(words, input = "") {
  const done = spawnSync(program, words, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(done.status === 0 || done.status === 1, done.stderr);
  return done.stdout;
}

/** Opens the records as a page, and fails on any request or console error while `use` runs. */
async function withPage(records, use, options = {}) {
  const file = join(scratch, "study.html");
  writeFileSync(file, kavade(["convert", "-", "--to", "html"], records));
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const complaints = [];
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(pathToFileURL(file).href);
  await use(page);
  await context.close();
  assert.deepEqual(complaints, []);
}

const sample = (game) => readFileSync(join(root, `samples/annotated/${game}.kgn`), "utf8");
const currentMove = (page) => page.textContent("#moves [aria-current]");
const bare = (text) => text.replace(/[ !?].*/, "");
const actionText = (action) => action.move ?? `${action.throw}:`;
const piecesOf = (page, markup) => page.evaluate((svg) => {
  const holder = svg ? Object.assign(document.createElement("div"), { innerHTML: svg }) : document;
  return [...holder.querySelectorAll(".piece")].map((piece) => piece.outerHTML).sort();
}, markup);

for (const game of ["singhasan", "teen-goti", "chowka-bara", "talluka"]) {
  const records = sample(game);
  const { actions } = JSON.parse(kavade(["convert", "-", "--to", "jsonl"], records));

  test(`${game}: stepping follows the main line, and ends on the picture's pieces`, () => withPage(records, async (page) => {
    const atStart = await piecesOf(page);
    for (const action of actions) {
      await page.keyboard.press("ArrowRight");
      assert.equal(bare(await currentMove(page)), actionText(action));
    }
    assert.deepEqual(await piecesOf(page), await piecesOf(page, kavade(["replay", "-", "--svg"], records)));
    assert.notDeepEqual(await piecesOf(page), atStart);
    await page.click("#back");
    assert.equal(bare(await currentMove(page)), actionText(actions.at(-2)));
    await page.click("#first");
    assert.deepEqual(await piecesOf(page), atStart);
  }));

  test(`${game}: side lines open by key and by click, and a link comes back to one`, () => withPage(records, async (page) => {
    const index = actions.findIndex((action) => action.variations);
    await page.goto(`${page.url().split("#")[0]}#game=1&step=${index + 1}`);
    await page.waitForSelector("#moves [aria-current]");
    await page.keyboard.press("ArrowDown");
    assert.equal(bare(await page.textContent(".side-line [aria-current]")), actionText(actions[index].variations[0][0]));
    await page.keyboard.press("ArrowUp");
    assert.equal(bare(await currentMove(page)), actionText(actions[index]));

    await page.locator(".side-line button").last().click();
    const [move, pieces] = [await currentMove(page), await piecesOf(page)];
    const link = await page.evaluate(() => document.getElementById("link").href);
    await page.goto("about:blank");
    await page.goto(link);
    assert.deepEqual([await currentMove(page), await piecesOf(page)], [move, pieces]);
  }));

  test(`${game}: guessing hides the moves and keeps the score`, () => withPage(records, async (page) => {
    await page.click("#guess");
    assert.equal(await page.isVisible("#moves"), false);
    const question = async () => {
      const step = Number((await page.getAttribute("#link", "href")).split("step=")[1]);
      return actions[step];
    };
    const option = (text) => page.locator("#options").getByRole("button", { name: text, exact: true });
    const { move } = await question();
    await option((await page.locator("#options button").allTextContents()).find((text) => text !== move)).click();
    assert.match(await page.textContent("#feedback"), /^Not /);
    await option(move).click();
    await option((await question()).move).click();
    assert.match(await page.textContent("#feedback"), /^Yes, .* 1 of 2 at the first try/);
  }));

  test(`${game}: a phone shows the board and the controls without scrolling sideways`, () => withPage(records, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const controls = await page.locator("#controls").boundingBox();
    assert.ok((await page.locator("#board").boundingBox()).width > 330 && controls.y + controls.height < 740);
    await page.tap("#forward");
    assert.equal(bare(await currentMove(page)), actionText(actions[0]));
  }, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }));
}

test("a guess can be made on the board, and a swipe steps", () => withPage('[Game "Talluka"] 1. c7-c6 2. g7-f7 *', async (page) => {
  await page.keyboard.press("g");
  await page.click("[data-name=c7]");
  await page.click("[data-name=c6]");
  assert.match(await page.textContent("#feedback"), /^Yes, c7-c6/);
  await page.keyboard.press("g");
  await page.dragAndDrop("[data-name=g4]", "[data-name=b4]");
  assert.equal(await currentMove(page), "g7-f7");
}));

test("autoplay runs to the end and stops", () => withPage('[Game "Teen Goti"] b2 a1 *', async (page) => {
  await page.click("#autoplay");
  await page.waitForSelector('#moves [aria-current]:text("a1")');
  assert.equal(await page.getAttribute("#autoplay", "aria-pressed"), "false");
}));

test("only a game with scores has a graph, and a click on it moves", () => {
  const records = sample("talluka") + kavade(["analyse", "-"], '[Game "Teen Goti"] b2 a1 b1 c3 b3 1-0');
  return withPage(records, async (page) => {
    assert.equal(await page.isVisible("#graph"), false);
    await page.keyboard.press("n");
    const { width } = await page.locator("#graph").boundingBox();
    await page.click("#graph", { position: { x: width * 0.6, y: 20 } });
    assert.equal(bare(await currentMove(page)), "b1");
  });
});

test("the theme follows the system, and can be changed", () => withPage(sample("talluka"), async (page) => {
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  assert.equal(await scheme(), "dark");
  await page.click("#theme");
  assert.equal(await scheme(), "light");
}, { colorScheme: "dark" }));

test("names and comments stay text", () => {
  const text = "</script><!--<script>console.log(1)</script><img src=x onerror=console.log(2)> ಕವಡೆ &amp;";
  return withPage(`[Game "Teen Goti"][Player1 "${text}"][Event "${text}"]\n{${text}} b2 <b>`, async (page) => {
    assert.equal(await page.textContent("#players"), `${text} v Red`);
    assert.equal(await page.textContent("#remarks p"), text);
    assert.match(await page.textContent("#moves .error"), /cannot read "<b>"/);
    assert.equal(await page.locator("img, b").count(), 0);
  });
});

test("a page of a thousand games can be searched and read", () => {
  const games = readFileSync(join(root, "tests/data/records/legal.kgn"), "utf8").repeat(24);
  return withPage(`${games}[Game "Ludo"]\n\n[Game "Teen Goti"][Player1 "Needle"] c2 *`, async (page) => {
    assert.equal(await page.locator("#game-list a").count(), 1010);
    await page.fill("#search", "needle");
    await page.click("#game-list a:visible");
    await page.waitForSelector('#players:text("Needle")');
    await page.keyboard.press("End");
    assert.equal(await currentMove(page), "c2");
    await page.keyboard.press("p");
    assert.match(await page.textContent("#remarks"), /unknown game "Ludo"/);
  });
});
