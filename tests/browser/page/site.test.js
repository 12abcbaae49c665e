// The hosted form: installing, starting offline, updating, links, and what other apps share.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";

import { firstRound, namesAt, tap } from "./directing.js";
import {
  begin,
  catchCopies,
  currentMove,
  keptGame,
  launchOptions,
  movesShown,
  onPath,
  ready,
  says,
  scratch,
  tool,
  until,
  withPage,
  withSite,
} from "./harness.js";

const isControlled = (page) => until(page, () => navigator.serviceWorker.controller !== null);

test("Chromium judges the site to be installable", () =>
  withSite(async ({ address }) => {
    // A private window, which the other tests use, can install nothing.
    const context = await chromium.launchPersistentContext(join(scratch, "profile"), {
      ...launchOptions,
      executablePath: onPath("chromium"),
    });
    try {
      const page = await context.newPage();
      const session = await context.newCDPSession(page);
      const faults = async () =>
        (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
      await page.goto(`${address}icon-192.png`);
      assert.notDeepEqual(await faults(), []);
      await page.goto(address);
      await isControlled(page);
      assert.deepEqual(await faults(), []);
      assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    } finally {
      await context.close();
    }
  }));

test("it asks for lasting storage, takes an update, and starts offline, with its game", () =>
  withSite(({ address, folder, stop }) =>
    withPage(
      "",
      async (page) => {
        await isControlled(page);
        await begin(page, "Record", "teen-goti");
        await page.click("[data-action=b2]");
        assert.ok(await page.evaluate(() => window.wasAsked));
        const publish = (name, old, now) =>
          writeFileSync(
            join(folder, name),
            readFileSync(join(folder, name), "utf8").replace(old, now),
          );
        // While the host still serves the old page, the new worker must not take over with it.
        publish("kavade-service-worker.js", 'VERSION = "', 'VERSION = "newer');
        const fate = await page.evaluate(async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((resolve) => (installing.onstatechange = resolve));
          return installing.state;
        });
        assert.equal(fate, "redundant");
        publish("index.html", "<title>", '<meta name="newer"><title>');
        publish("index.html", "<!-- version ", "<!-- version newer");
        await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
        await says(page, "#notices", "A new version");
        stop();
        await Promise.all([page.waitForEvent("load"), tap(page, "Update")]);
        await ready(page);
        assert.equal(await page.locator("meta[name=newer]").count(), 1);
        assert.deepEqual(await movesShown(page), ["b2"]);
      },
      {
        address,
        expected: /is of another version/,
        before: () =>
          Object.assign(navigator.storage ?? {}, { persist: async () => (window.wasAsked = true) }),
      },
    ),
  ));

test("a link carries a volunteer's game to the director's table", () =>
  withSite(({ address }) =>
    withPage(
      "",
      async (director) => {
        await firstRound(director, ["North", "River"]);
        const names = await namesAt(director, 1);
        let link, positionLink, text;
        await withPage(
          "",
          async (page) => {
            await begin(page, "Record", "teen-goti", {
              fill: async () => {
                for (const [seat, name] of names.entries())
                  await page.locator("input.name").nth(seat).fill(name);
              },
            });
            for (const move of ["b2", "a1", "b1", "c3", "b3"])
              await page.click(`[data-action=${move}]`);
            text = await keptGame(page);
            await page.click("#show-keep");
            await tap(page, "Copy it as a link");
            link = await page.evaluate(() => window.copied);
            await tap(page, "Study it");
            await page.click("#forward");
            await page.click("[data-action=c2]");
            await tool(page, "link");
            positionLink = await page.evaluate(() => window.copied);
          },
          { address, before: catchCopies },
        );

        await director.goto(positionLink);
        await director.waitForSelector("#variation");
        assert.equal(await currentMove(director), "c2");
        await director.goto(link.slice(0, -30));
        await says(director, "#toast", "damaged or cut short");
        await director.goto(link);
        assert.equal(await keptGame(director), text);
        await tap(director, "Bring into an event");
        await tap(director, "Winter meet");
        await says(director, "#tables", `${names[0]} wins`);
      },
      { address },
    ),
  ));

test("text and files that another app shares become sheets, offline too", () =>
  withSite(({ address, stop }) =>
    withPage(
      "",
      async (page) => {
        await isControlled(page);
        stop();
        for (const [field, move, summary] of [
          ["text", "b2", "1 game"],
          ["files", "a1", "2 games"],
        ]) {
          await page.evaluate(
            ([name, text]) => {
              const form = Object.assign(document.createElement("form"), {
                action: "share",
                method: "post",
                enctype: "multipart/form-data",
              });
              form.onformdata = ({ formData }) =>
                formData.append(name, name === "text" ? text : new File([text], "sent.kgn"));
              document.body.appendChild(form).submit();
            },
            [field, `[Game "Teen Goti"] ${move} *`],
          );
          await says(page, "#summary", summary);
          await ready(page);
        }
        assert.deepEqual(await page.locator("#sheet-names option").allTextContents(), [
          "Sheet 1",
          "sent.kgn",
        ]);
      },
      { address },
    ),
  ));
