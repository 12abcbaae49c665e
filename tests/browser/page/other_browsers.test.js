// A short run in Firefox, and in WebKitGTK as the nearest thing to Safari.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

import { onPath, pageFile, scratch, withSite } from "./harness.js";

async function eventually(job, what) {
  for (let tries = 0; tries < 600; tries++) {
    if (await job().catch(() => false)) return;
    await sleep(50);
  }
  assert.fail(`never true: ${what}`);
}

/** `browser` can open an address, reload it, and give the value of an expression. */
async function playAndPair(browser, address, goOffline) {
  const holds = (expression) => eventually(() => browser.evaluate(expression), expression);
  const click = (selector) =>
    holds(`(document.querySelector(${JSON.stringify(selector)}).click(), true)`);
  const twoMoves = 'document.querySelectorAll("#moves button").length === 2';
  await browser.open(address);
  for (const control of ["[href='#play']", "input[value=teen-goti]", "#begin", "[data-action=b2]"])
    await click(control);
  await holds(twoMoves);
  if (goOffline) {
    await holds("navigator.serviceWorker.controller !== null");
    goOffline();
  }
  await browser.reload();
  await holds(twoMoves);

  for (const control of [
    "#home-link",
    "[href='#events']",
    "[data-screen=events] .primary",
    "#begin",
  ])
    await click(control);
  await holds(
    'Object.assign(document.getElementById("new-names"), { value: "A\\nB" }).dispatchEvent(new Event("input"))',
  );
  for (const control of [
    ".panel .primary",
    ".primary.whole",
    "#pair",
    ".result button",
    "#tabs :nth-child(3)",
  ])
    await click(control);
  await holds(
    'document.getElementById("document").contentDocument.body.innerText.includes("Round by round")',
  );
}

test("in Firefox, the file and the site play, pair, and outlast a reload", () =>
  withSite(async ({ address, stop }) => {
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: onPath("firefox-esr"),
    });
    try {
      const page = await firefox.newPage();
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      const browser = {
        open: (url) => page.goto(url),
        reload: () => page.reload(),
        evaluate: (code) => page.evaluate(code),
      };
      await playAndPair(browser, pageFile(""));
      await playAndPair(browser, address, stop);
      assert.deepEqual(complaints, []);
    } finally {
      await firefox.close();
    }
  }));

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

test("in WebKitGTK, the site plays, pairs, and starts offline", () =>
  withSite(async ({ address, stop }) => {
    const port = await freePort();
    const env = { ...process.env, HOME: scratch, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
      env,
      detached: true,
      stdio: "ignore",
    });
    const send = async (path, fields) => {
      const response = await fetch(
        `http://127.0.0.1:${port}${path}`,
        fields && { method: "POST", body: JSON.stringify(fields) },
      );
      const { value } = await response.json();
      assert.ok(response.ok, value?.message);
      return value;
    };
    try {
      await eventually(() => send("/status"), "the driver answers");
      const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
      const browser = {
        open: (url) => send(`${session}/url`, { url }),
        reload: () => send(`${session}/refresh`, {}),
        evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      };
      await playAndPair(browser, address, stop);
    } finally {
      process.kill(-driver.pid);
    }
  }));
