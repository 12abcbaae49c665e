// Usage: node timing.js PAGE.html. For the benchmark.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const page = await browser.newPage({ viewport: { width: 390, height: 800 }, isMobile: true });
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.goto(pathToFileURL(process.argv[2]).href);
const [ready, steps] = await page.evaluate(async () => {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!document.querySelector("#moves button")) await painted();
  const readyAt = performance.now();
  const times = [];
  while (times.length < 40) {
    const start = performance.now();
    document.getElementById(times.length % 20 < 10 ? "forward" : "back").click();
    await painted();
    times.push(performance.now() - start);
  }
  return [readyAt, times.sort((a, b) => a - b)];
});
console.log(`ready in ${(ready / 1000).toFixed(2)} s; a step takes ${steps[20].toFixed(0)} ms, and at most ${steps[39].toFixed(0)}`);
await browser.close();
