// Random taps, typing, Back, reloads and a second tab. KAVADE_MONKEY="SEEDS STEPS" makes it longer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { firstRound } from "./directing.js";
import {
  follow,
  games,
  phone,
  ready,
  reload,
  sample,
  secondTab,
  storedItems,
  withPage,
} from "./harness.js";

const [seeds, steps] = (process.env.KAVADE_MONKEY ?? "2 200").split(" ").map(Number);
const words = [
  "North",
  'ಕಾವೇರಿ, "A"',
  "<b>{x}</b> [#]",
  " ",
  "A\nB\nC",
  '[Game "Teen Goti"] b2 a1 a1 ',
  "Player 1,Player 2,Result\nA,B,1-0\n",
];

/** The Lehmer generator of Park and Miller. */
function randomFrom(seed) {
  let state = seed * 7919;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

/** Acts on one control that a finger could reach. It returns text that it has typed for keeps. */
function touchControl([pick, text]) {
  const area = document.querySelector("dialog") ?? document;
  // The header is on every screen, and would otherwise take most of the taps.
  const part = pick % 7 === 0 || area !== document ? area : document.querySelector("main");
  const controls = [
    ...part.querySelectorAll(
      "a, button, summary, select, input, textarea:not([readonly]), .movable, .offered",
    ),
  ]
    .filter(
      (control) =>
        control.checkVisibility() &&
        !control.matches(":disabled, [type=date], [type=file]") &&
        !(control.closest("#moves") && pick % 5),
    )
    .filter((control) => !/^(Print|Share)$/.test(control.textContent));
  if (controls.length === 0) return { isDeadEnd: !area.querySelector("#home-link, #close-dialog") };
  const control = controls[Math.floor(pick / 7) % controls.length];
  if (control.matches("select")) {
    control.selectedIndex = pick % control.length;
    control.dispatchEvent(new Event("change"));
  } else if (control.matches("textarea, input:not([type=radio])")) {
    control.value += text;
    control.dispatchEvent(new Event("input"));
    return { isKept: control.matches("#sheet, #new-names, #pasted") };
  } else {
    const { x, y, width, height } = control.getBoundingClientRect();
    control.dispatchEvent(
      new MouseEvent("click", { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 }),
    );
  }
  return {};
}

/** Every value that an item has had must still be there, or in the history, unless typing or play went on from it. */
function assertNothingLost(before, after, where) {
  const past = Object.entries(after)
    .filter(([key]) => key.startsWith("past:"))
    .map(([, step]) => step);
  for (const [key, value] of Object.entries(before).filter(
    ([key]) => !/^(past|setting):/.test(key),
  )) {
    const isSame = (other) => JSON.stringify(other) === JSON.stringify(value);
    const isKept =
      isSame(after[key]) ||
      past.some(
        (step) => key in step.before && (isSame(step.before[key]) || (step.run && key in after)),
      );
    assert.ok(isKept, `${where}: ${key} is lost`);
  }
}

for (let seed = 1; seed <= seeds; seed++) {
  test(`monkey ${seed} meets no error and no dead end, and loses nothing`, () =>
    withPage(
      games.map(sample).join("\n"),
      async (first) => {
        const random = randomFrom(seed);
        await follow(first, "#home");
        await firstRound(
          first,
          [..."ABCDEFG"],
          seed % 2 ? {} : { game: "chowka-bara", players: 4 },
        );
        const eventAddress = new URL(first.url()).hash;
        const tabs = [first, await secondTab(first)];
        const screens = new Set();
        let page = first;
        let stored = await storedItems(page);
        for (let step = 0; step < steps; step++) {
          const where = `step ${step}, at ${page.url().split("#")[1]?.slice(0, 60)}`;
          const kind = random(100);
          if (kind < 2) await reload(page);
          else if (kind < 5)
            await page.goBack().then(() => page.url().startsWith("file:") || page.goForward());
          else if (kind < 8) await (page = tabs[random(2)]).bringToFront();
          else if (kind < 13)
            await page.evaluate(
              (hash) => (location.hash = hash),
              [eventAddress, "#home", "#game=2", "#play", "#check"][random(5)],
            );
          else if (kind < 17)
            await page.keyboard.press(
              ["ArrowRight", "ArrowDown", "End", "g", "n", "Escape"][random(6)],
            );
          else {
            const mark = `mark${step}x`;
            const { isDeadEnd, isKept } = await page.evaluate(touchControl, [
              random(1e6),
              words[random(words.length)] + mark,
            ]);
            assert.ok(!isDeadEnd, where);
            if (isKept)
              assert.ok(
                JSON.stringify(await storedItems(page)).includes(mark),
                `${where}: typing is lost`,
              );
          }
          await ready(page);
          screens.add(await page.getAttribute("main", "data-screen"));
          assert.ok(!screens.has("failure"), where);
          const now = await storedItems(page);
          assertNothingLost(stored, now, where);
          stored = now;
        }
        assert.ok(screens.size >= 4, [...screens].join());
      },
      phone,
    ));
}
