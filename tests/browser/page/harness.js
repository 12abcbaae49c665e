// Opens the page from a file, as a phone or a desktop would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "kavade-"));
export const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const games = ["singhasan", "teen-goti", "chowka-bara", "talluka"];
export const settings = [...games.map((game) => [game, {}]), ["chowka-bara", { board: "7", pairs: "yes", players: "3" }]];
export const rulesText = (options) => Object.entries(options).map((option) => option.join("=")).join(" ");
export const sample = (game) => readFileSync(join(root, `samples/annotated/${game}.kgn`), "utf8");

let browser;
after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

export function kavade(words, input = "", statuses = [0, 1]) {
  const done = spawnSync(process.env.KAVADE ?? join(root, "build/kavade"), words.map(String), { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(statuses.includes(done.status), done.stdout + done.stderr);
  return done.stdout;
}

export const jsonLines = (text) => text.split("\n").filter(Boolean).map((line) => JSON.parse(line));

/** The games of the text, which must pass `validate --strict`. */
export function recordsIn(text) {
  kavade(["validate", "--strict", "-"], text, [0]);
  return jsonLines(kavade(["convert", "-", "--to", "jsonl"], text));
}

/** With no records, the empty page. */
export function pageFile(records, flags = []) {
  const file = join(scratch, "kavade.html");
  writeFileSync(file, kavade(records ? ["convert", "-", "--to", "html", ...flags] : ["page"], records));
  return pathToFileURL(file).href;
}

export const ready = (page) => page.waitForSelector("header:not([hidden])");

/** Fails on any request or console message while `use` runs. */
export async function withPage(records, use, { before, flags, ...options } = {}) {
  browser ??= await chromium.launch({ executablePath: onPath("chromium"), args: ["--disable-gpu", "--disable-quic"] });
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const complaints = [];
  page.setDefaultTimeout(20_000);
  page.on("request", (request) => /^(file|blob|about):/.test(request.url()) || complaints.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  if (before) await page.addInitScript(before);
  try {
    await page.goto(pageFile(records, flags));
    if (options.javaScriptEnabled !== false) await ready(page);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(complaints, []);
  }
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Playwright's own waitForFunction polls by eval, which the page forbids. */
export async function until(page, holds, argument) {
  for (let tries = 0; !await page.evaluate(holds, argument); tries++) {
    assert.ok(tries < 400, `never true: ${holds}`);
    await page.waitForTimeout(50);
  }
}

/** Two ways to work a control, each with the device that it suits. */
export const hands = [
  ["touch", (control) => control.tap(), phone],
  ["keyboard", (control) => control.press("Enter"), {}],
];

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();
export const says = (page, selector, words) => page.locator(selector).filter({ hasText: words }).first().waitFor();
export const currentMove = async (page) => (await page.textContent("#moves [aria-current]")).replace(/[ !?].*/, "");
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
  assert.deepEqual(await page.evaluate(() => [...document.querySelectorAll("button, a, input, select, textarea")]
    .filter((control) => control.offsetParent && !(control.labels?.length || control.ariaLabel || (control.matches("a, button") && control.textContent.trim())))
    .map((control) => control.outerHTML)), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
