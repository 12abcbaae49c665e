// A director's taps, for the tests that need an event.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { button, card, downloaded, scratch, words } from "./harness.js";

export const tap = (page, name) => button(page, name).click();
export const tableRow = (page, number) =>
  page.getByRole("listitem", { name: words(page, "Table {number}", { number }), exact: true });
export const openTable = (page, number) => tableRow(page, number).locator(".row").click();
export const namesAt = (page, number) =>
  tableRow(page, number)
    .locator(".player, .seating > span")
    .evaluateAll((seats) => seats.map((seat) => seat.firstChild.textContent));

export async function addNames(page, names, school = "") {
  await page.fill("#new-names", names.join("\n"));
  await page.fill("#new-school", school);
  await tap(page, "Add");
}

/** Starts an event from the first screen, and stops at its empty list of entrants. */
export async function startEvent(
  page,
  { name = "Winter meet", game = "teen-goti", players, system } = {},
) {
  await card(page, "Events").click();
  await tap(page, "New event");
  await page.fill("#event-name", name);
  await page.check(`#kinds input[value=${game}]`);
  if (players) await page.selectOption("#option-players", String(players));
  if (system) await page.selectOption("#system", system);
  await page.click("#begin");
}

export async function pair(page, round) {
  await tap(page, "Rounds");
  await page.click("#pair");
  await page
    .locator("[aria-pressed=true]", { hasText: words(page, "Round {round}", { round }) })
    .waitFor();
}

export async function firstRound(page, names, settings) {
  await startEvent(page, settings);
  await addNames(page, names);
  await pair(page, 1);
}

/** Downloads the event's two files, and returns their paths. */
export async function exported(page) {
  const [games, entries] = ["event.kgn", "entries.csv"].map((name) => join(scratch, name));
  await page.click("#show-keep");
  writeFileSync(entries, await downloaded(page, button(page, "Download the list")));
  writeFileSync(games, await downloaded(page, button(page, "Download KGN")));
  return { games, entries };
}
