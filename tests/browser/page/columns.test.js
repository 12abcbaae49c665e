// The menus that ask for a file's encoding, and for what its columns mean.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { startEvent, tap } from "./directing.js";
import { assertUsable, button, choose, fileOf, follow, reload } from "./harness.js";
import { phone, root, says, until, withPage } from "./harness.js";

const data = (name) => fileOf(name, readFileSync(join(root, "tests/data/columns", name)));
const open = (page, file) => choose(page, page.locator("#open-files"), file);
const shows = (page, words) =>
  until(page, (part) => document.getElementById("sheet").value.includes(part), words);
const menu = (page, column) => page.locator("#meanings select").nth(column);
const onPhone = (use) => withPage("", use, phone);

test("a file that is not UTF-8 is opened in the encoding that is chosen, or with an error", () =>
  onPhone(async (page) => {
    const bytes = Buffer.from('[Game "Talluka"] [Site "\xCC\xE8\xF0"] *', "latin1");
    await page.getByRole("link", { name: "Open" }).click();
    await open(page, fileOf("a.kgn", bytes));
    await page.selectOption("#encoding", "windows-1251");
    await says(page, "#encoding-sample", "Мир");
    await assertUsable(page);
    await page.click("#use-encoding");
    await shows(page, "Мир");

    await open(page, fileOf("b.kgn", bytes));
    await page.selectOption("#encoding", "");
    await page.click("#use-encoding");
    await says(page, "#findings", "not valid UTF-8");

    await open(page, fileOf("c.kgn", bytes));
    await page.click("#close-dialog");
    await says(page, "#dialog-title", "c.kgn was not opened");
    await page.click("#close-dialog");
    await open(page, fileOf("d.kgn", Buffer.from('\uFEFF[Site "ಕಾವೇರಿ"]', "utf16le")));
    await shows(page, "ಕಾವೇರಿ");
  }));

test("an event's import keeps its games while it asks for the list's encoding", () =>
  onPhone(async (page) => {
    await follow(page, "#events");
    await tap(page, "Import an event");
    await choose(page, button(page, "Choose the files of games"), data("round1.kgn"));
    await says(page, "#dialog", "round1.kgn");
    await choose(page, button(page, "Choose the entry list"), data("not-utf8.csv"));
    await page.click("#use-encoding");
    await says(page, "#dialog", "round1.kgn");
    await says(page, "#dialog", "not-utf8.csv");
  }));

test("a form's columns are asked for once, until they are forgotten", () =>
  onPhone(async (page) => {
    const form = data("form-questions.csv");
    await page.getByRole("link", { name: "Open" }).click();
    await open(page, form);
    await menu(page, 1).selectOption("Player1");
    await menu(page, 3).selectOption("Winner");
    assert.ok(await page.isDisabled("#use-meanings"));
    await menu(page, 2).selectOption("Player2");
    await assertUsable(page);
    await page.click("#use-meanings");
    await shows(page, "Timestamp,Player1,Player2,Winner\n14/11/2026 09:10:02,Mango club");

    await reload(page);
    await open(page, fileOf("later.csv", form.buffer.toString().replaceAll("Mango", "Lime")));
    await shows(page, "09:10:02,Lime club");

    await page.click("#forget-meanings");
    await open(page, form);
    await page.waitForSelector("#meanings");
  }));

test("a list with two columns of names asks which holds the entrants", () =>
  onPhone(async (page) => {
    await startEvent(page);
    await choose(page, button(page, "Import a list"), data("form-responder.csv"));
    await menu(page, 4).selectOption("Other");
    await menu(page, 6).selectOption("Name");
    await page.click("#use-meanings");
    await page.click("#keep-columns");
    await says(page, "main", "Teak club");
    assert.doesNotMatch(await page.textContent("main"), /Teacher/);
  }));

test("a list with no headings keeps its first entrant", () =>
  onPhone(async (page) => {
    await startEvent(page);
    await page.fill("#new-names", "Mango club\t9000000001\nNeem club\t9000000002");
    await tap(page, "Add");
    await menu(page, 0).selectOption("Name");
    await page.click("#use-meanings");
    await page.click("#keep-columns");
    await says(page, "main", "Mango club");

    await page.fill("#new-names", "Palm club\tNorth\nTeak club\tSouth");
    await tap(page, "Add");
    await assertUsable(page);
    await page.click("#no-headings");
    await says(page, "#meanings", "such as Palm club");
    await menu(page, 0).selectOption("Name");
    await page.click("#use-meanings");
    await page.click("#keep-columns");
    await says(page, "main", "Palm club");
    assert.doesNotMatch(await page.textContent("main"), /9000/);
  }));
