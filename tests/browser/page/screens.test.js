// Visits every screen and every state of a game, and has axe-core check each in both themes. With
// KAVADE_SCREENSHOTS set to a folder, it also saves a picture of each, for a person to look at.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";

import { phone, withPage } from "./harness.js";
import { records, visitEvents, visitGames, visitStudy } from "./tour.js";

for (const [size, device] of [
  ["phone", phone],
  ["desktop", {}],
]) {
  for (const visit of [visitGames, visitStudy, visitEvents]) {
    test(`${visit.name} at ${size} size meets no serious fault`, () =>
      withPage(
        records,
        async (page) => {
          const faults = [];
          const folder = process.env.KAVADE_SCREENSHOTS;
          await visit(page, async (name) => {
            if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
            for (const theme of ["dark", "light"]) {
              // The themes differ only in colour. The documents in frames are the core's, and run no script.
              const options = {
                iframes: false,
                resultTypes: ["violations"],
                ...(theme === "dark" && { runOnly: "color-contrast" }),
              };
              const { violations } = await page.evaluate(
                ([theme, options]) => {
                  document.documentElement.dataset.theme = theme;
                  return window.axe.run(options);
                },
                [theme, options],
              );
              for (const { id, nodes } of violations.filter(({ impact }) =>
                ["serious", "critical"].includes(impact),
              )) {
                faults.push(`${name}, ${theme}: ${id} at ${nodes[0].html}`);
              }
              if (folder)
                await page.screenshot({ path: join(folder, `${size}-${theme}-${name}.png`) });
            }
            if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
              faults.push(`${name} is too wide`);
          });
          assert.deepEqual(faults, []);
        },
        device,
      ));
  }
}
