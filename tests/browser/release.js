// Records a game on the single page and on the site of a release. tests/release/run starts this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { begin, keptGame, reload, until, withPage, withSite } from "./page/harness.js";

async function recordGame(page) {
  await begin(page, "Record", "teen-goti");
  for (const move of ["b2", "a1", "b1", "c3", "b3"]) await page.click(`[data-action=${move}]`);
  assert.match(await keptGame(page), /\[Result "1-0"\]/);
}

test("the single page records a game with no network", () =>
  withPage("", recordGame, {
    address: pathToFileURL(process.env.KAVADE_RELEASED_PAGE).href,
    offline: true,
  }));

test("the site records a game after its host has stopped", () =>
  withSite(
    ({ address, stop }) =>
      withPage(
        "",
        async (page) => {
          await until(page, () => navigator.serviceWorker.controller !== null);
          stop();
          await reload(page);
          await recordGame(page);
        },
        { address },
      ),
    process.env.KAVADE_RELEASED_SITE,
  ));
