// Usage: node timing.js PAGE.html. For the benchmark.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const page = await browser.newPage({ viewport: { width: 390, height: 800 }, isMobile: true });
await (
  await page.context().newCDPSession(page)
).send("Emulation.setCPUThrottlingRate", { rate: 4 });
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
console.log(
  `ready in ${(ready / 1000).toFixed(2)} s; a step takes ${steps[20].toFixed(0)} ms, and at most ${steps[39].toFixed(0)}`,
);

const tap = (name) => page.getByRole("button", { name, exact: true }).click();
await page.evaluate(() => (location.hash = "#event=new"));
await page.click("#begin");
await page.fill(
  "#new-names",
  Array.from({ length: 200 }, (_, at) => `Entrant ${at + 1}`).join("\n"),
);
for (const name of ["Add", "Rounds"]) await tap(name);
let results;
for (const round of [1, 2, 3]) {
  await page.click("#pair");
  await page.locator("[aria-pressed=true]", { hasText: `Round ${round}` }).waitFor();
  results = await page.evaluate(async () => {
    const times = [];
    for (const winner of document.querySelectorAll(".result > :first-child")) {
      const start = performance.now();
      winner.click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
  });
}
console.log(
  `in round 3 of 200 entrants, a result takes ${results[50].toFixed(0)} ms, and at most ${results[99].toFixed(0)}`,
);
await browser.close();
