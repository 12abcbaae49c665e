// Opens the page from a file, as a phone or a desktop would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "kavade-"));
export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const games = ["singhasan", "teen-goti", "chowka-bara", "talluka"];
export const settings = [
  ...games.map((game) => [game, {}]),
  ["chowka-bara", { board: "7", pairs: "yes", players: "4" }],
];
export const rulesText = (options) =>
  Object.entries(options)
    .map((option) => option.join("="))
    .join(" ");
export const sample = (game) => readFileSync(join(root, `samples/annotated/${game}.kgn`), "utf8");

let browser;
after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

export const program = process.env.KAVADE ?? join(root, "build/kavade");

export function kavade(words, input = "", statuses = [0, 1]) {
  const done = spawnSync(program, words.map(String), {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  assert.ok(statuses.includes(done.status), done.stdout + done.stderr);
  return done.stdout;
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** The games of the text, which must pass `validate --strict`. */
export function recordsIn(text) {
  kavade(["validate", "--strict", "-"], text, [0]);
  return jsonLines(kavade(["convert", "-", "--to", "jsonl"], text));
}

/** With no records, the empty page. */
export function pageFile(records, flags = []) {
  const file = join(scratch, "kavade.html");
  writeFileSync(
    file,
    kavade(records ? ["convert", "-", "--to", "html", ...flags] : ["page"], records),
  );
  return pathToFileURL(file).href;
}

export const ready = (page) => page.waitForSelector("header");

/** This is Chromium without its windows, which opens a page in half the time. */
export const launchOptions = {
  executablePath: onPath("chromium-headless-shell"),
  args: ["--disable-gpu", "--disable-quic"],
};

/**
 * Fails on any request or console message while `use` runs, unless it matches `expected`. With
 * `address`, the page is hosted there.
 */
export async function withPage(
  records,
  use,
  { before, flags, address, expected, ...options } = {},
) {
  browser ??= await chromium.launch(launchOptions);
  const context = await browser.newContext({
    offline: !address,
    reducedMotion: "reduce",
    ...options,
  });
  const complaints = [];
  const isOwn = (url) => /^(file|blob|about):/.test(url) || (address && url.startsWith(address));
  context.setDefaultTimeout(20_000);
  context.on("request", (request) => isOwn(request.url()) || complaints.push(request.url()));
  context.on("console", (message) => complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().stack));
  if (before) await context.addInitScript(before);
  try {
    const page = await context.newPage();
    await page.goto(address ?? pageFile(records, flags));
    if (options.javaScriptEnabled !== false) await ready(page);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(
      complaints.filter((complaint) => !expected?.test(complaint)),
      [],
    );
  }
}

/** Serves a site from a subfolder, on loopback. It is new, unless `existing` names a folder. */
export async function withSite(use, existing) {
  const folder = existing ?? join(mkdtempSync(join(scratch, "host-")), "site");
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
  };
  if (!existing) kavade(["page", "--site", folder], "", [0]);
  const server = createServer((request, response) => {
    const [, name] = /^\/school\/games\/([\w.-]*)$/.exec(request.url) ?? [];
    const file = join(folder, name || "index.html");
    if (name === undefined || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[extname(file)] }).end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  try {
    await use({ address: `http://127.0.0.1:${server.address().port}/school/games/`, folder, stop });
  } finally {
    stop();
  }
}

/** Opens an address afresh, as a link would. */
export async function follow(page, address) {
  const [file] = page.url().split("#");
  await page.goto("about:blank");
  await page.goto(file + address);
  await ready(page);
}

/** Goes to an address within the open page. */
export const go = (page, hash) => page.evaluate((wanted) => (location.hash = wanted), hash);

/** Run before the page, it puts whatever is copied into `window.copied`. */
export const catchCopies = () =>
  Object.defineProperty(navigator, "clipboard", {
    value: { writeText: async (text) => (window.copied = text) },
  });

/** Returns all that the browser has stored, with its history. */
export const storedItems = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("kavade").onsuccess = ({ target: { result } }) => {
          const store = result.transaction("items").objectStore("items");
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          values.onsuccess = () =>
            resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
        };
      }),
  );

/** Returns the records of the games that the browser has stored, oldest first. */
export async function storedGames(page) {
  const games = Object.entries(await storedItems(page)).filter(([key]) => key.startsWith("game:"));
  const text = games.map(([, { text }]) => text).join("\n");
  return text ? jsonLines(kavade(["convert", "-", "--to", "jsonl"], text)) : [];
}

/** Prints the top document, as the browser's own Print does, and returns the text of each page. */
export async function printedPages(page) {
  const input = await page.pdf({ preferCSSPageSize: true });
  const { stdout } = spawnSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
  return stdout.split("\f").slice(0, -1);
}

export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await ready(other);
  return other;
}

export async function choose(page, control, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles(files);
}

export const fileOf = (name, text) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(text),
});

/** Uses a tool from the menu of Study. */
export async function tool(page, id, press = (each) => each.click()) {
  await press(page.locator("#more"));
  await press(page.locator(`#${id}`));
}

const translators = new WeakMap();

/** From now on, `words` looks for what `translate` gives: each way in which a message may be said. */
export const translateWith = (page, translate) => translators.set(page, translate);

/** Matches one of the page's messages, in the language of the test. */
export function words(page, message, values = {}) {
  const fill = (text) => text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
  if (!translators.has(page)) return fill(message);
  const ways = translators.get(page)(message).map(fill);
  return new RegExp(`^(${ways.map((way) => way.replace(/[$(-+.?[-^{-}]/g, "\\$&")).join("|")})$`);
}

/** A link on the first screen. */
export const card = (page, title) =>
  translators.has(page)
    ? page.locator(`a[href="#${title.toLowerCase()}"]`)
    : page.getByRole("link", { name: title });

/** Begins a game from the first screen. `way` is "Play" or "Record". */
export async function begin(
  page,
  way,
  game,
  { options = {}, fill, press = (each) => each.click() } = {},
) {
  await press(card(page, way));
  await page.check(`#kinds input[value=${game}]`);
  await press(page.getByText(words(page, "Options"), { exact: true }).first());
  for (const [name, value] of Object.entries(options))
    await page.selectOption(`#option-${name}`, value);
  await fill?.();
  await assertUsable(page);
  await press(page.locator("#begin"));
  await page.waitForSelector("[data-screen=live]");
}

export const nameFirst = (page, name) => () => page.locator("input.name").first().fill(name);

/** Draws a finger across the board, through the named cells. */
export async function slide(page, cells) {
  const session = await page.context().newCDPSession(page);
  for (const [at, cell] of cells.entries()) {
    const { x, y } = await page.locator(`[data-name=${cell}]`).boundingBox();
    const [type, touchPoints] = [at === 0 ? "touchStart" : "touchMove", [{ x: x + 20, y: y + 20 }]];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const movesShown = (page) => page.locator("#moves button").allTextContents();

export async function allGames(page) {
  await page.click("#show-keep");
  return downloaded(
    page,
    page.getByRole("group", { name: /^All/ }).getByRole("button", { name: "Download KGN" }),
  );
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Playwright's own waitForFunction polls by eval, which the page forbids. */
export async function until(page, holds, argument) {
  for (let tries = 0; !(await page.evaluate(holds, argument)); tries++) {
    assert.ok(tries < 400, `never true: ${holds}`);
    await page.waitForTimeout(50);
  }
}

/** Two ways to work a control, each with the device that it suits. */
export const hands = [
  ["touch", (control) => control.tap(), phone],
  ["keyboard", (control) => control.press("Enter"), {}],
];

/** The keyboard works the same buttons in every game, so one game is enough for it. */
export const handsFor = (game) => (game === "singhasan" ? hands : hands.slice(0, 1));

/** With a dialog open, only its own buttons count. */
export const button = (page, name) =>
  page
    .locator("dialog, #app:not(:has(dialog))")
    .getByRole("button", { name: typeof name === "string" ? words(page, name) : name, exact: true })
    .first();
export const says = (page, selector, words) =>
  page.locator(selector).filter({ hasText: words }).first().waitFor();
export const currentMove = async (page) =>
  (await page.textContent("#moves [aria-current]")).replace(/[ !?].*/, "");
export const actionText = (action) => action.move ?? `${action.throw}:`;

/** The text of the file that a button gives. */
export async function downloaded(page, control, press = (each) => each.click()) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(control)]);
  return readFileSync(await download.path(), "utf8");
}

export async function keptGame(page, press = (each) => each.click()) {
  await press(page.locator("#show-keep"));
  return downloaded(page, button(page, "Download KGN"), press);
}

/** Every control on show has a name, and nothing needs scrolling sideways. */
export async function assertUsable(page) {
  assert.deepEqual(
    await page.evaluate(() =>
      [...document.querySelectorAll("button, a, input, select, textarea")]
        .filter(
          (control) =>
            control.offsetParent &&
            !(
              control.labels?.length ||
              control.ariaLabel ||
              (control.matches("a, button") && control.textContent.trim())
            ),
        )
        .map((control) => control.outerHTML),
    ),
    [],
  );
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  );
}

/** A game between engines that move at random. */
export function playedGame(game, options) {
  const engines = Array(Number(options.players ?? 2)).fill([
    "--engine",
    `${program} engine --level random`,
  ]);
  const rules = rulesText(options) ? ["--rules", rulesText(options)] : [];
  const flags = ["--games", 1, "--seed", 2, "--depth", 1, "-o", "-"];
  const text = kavade(["match", "--game", game, ...rules, ...engines.flat(), ...flags], "", [0]);
  return text.split(/^(?=\[Game )/m)[0];
}
