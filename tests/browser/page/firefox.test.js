import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

import { onPath, pageFile } from "./harness.js";

test("in Firefox, the engine plays, and the game outlasts a reload", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr") });
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    await page.goto(pageFile(""));
    for (const control of ["[href='#play']", "input[value=teen-goti]", "#begin", "[data-action=b2]"]) {
      await (await page.waitForSelector(control, { visible: true })).click();
    }
    const twoMoves = () => page.waitForFunction(() => document.querySelectorAll("#moves button").length === 2);
    await twoMoves();
    await page.reload();
    await twoMoves();
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
  }
});
