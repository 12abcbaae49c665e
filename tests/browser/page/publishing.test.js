// Nothing private is stored without being asked for, or reaches what the page publishes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";

import { openTable, pair, startEvent, tap } from "./directing.js";
import { button, choose, downloaded, fileOf, phone, tool } from "./harness.js";
import { withPage, withSite } from "./harness.js";

const canaries = /98450 ?12345|canary\.example|Zanzibarine|Quokkaling/;
const list = `Name,School,Age,Phone
ಕಾವೇರಿ,River,Zanzibarine,9845012345
North A,North,Zanzibarine,9845012345
`;
const form = `Game,Player1,Player2,Result,E-mail
Teen Goti,ಕಾವೇರಿ,North A,1-0,parent@canary.example
`;
const chat = (third) => `25/12/2026, 10:40 - +91 98450 12345: Teen Goti
Green: North A
Red: River A
25/12/2026, 10:41 - Quokkaling: write to parent@canary.example
25/12/2026, 10:42 - +91 98450 12345: 1. b2 2. a1 3. ${third}
25/12/2026, 10:43 - Quokkaling: Result: 0-1
25/12/2026, 10:44 - +91 98450 12345: Ruling: 1-0 Zanzibarine cheated
`;
const tagged = '[Game "Teen Goti"] [Player1 "North A"] [Phone "9845012345"] 1. b2 *';

async function backup(page) {
  await page.click("#show-keep");
  return downloaded(page, button(page, "Back up"));
}

function assertPublic(text) {
  assert.match(text, /North A/);
  assert.equal(canaries.exec(text)?.[0], undefined);
}

test("a list and a table are stored without the columns that nobody chose", () =>
  withPage(
    "",
    async (page) => {
      await startEvent(page);
      await choose(page, button(page, "Import a list"), fileOf("list.csv", list));
      await page.waitForSelector("#keep-columns");
      assert.deepEqual(await page.locator("dialog [aria-pressed=false]").allTextContents(), [
        "Age",
        "Phone",
      ]);
      await page.click("#keep-columns");
      await pair(page, 1);
      await tap(page, "Bring in sheets");
      await page.fill("#pasted", form);
      await tap(page, "Bring in the pasted text");
      await page.click("#keep-columns");
      const stored = await backup(page);
      assert.match(stored, /River[^]*unrecorded|unrecorded[^]*River/);
      assertPublic(stored);
    },
    phone,
  ));

test("an event publishes no column that is only kept, and no ruling's reason", () =>
  withPage("", async (page) => {
    await startEvent(page);
    await page.fill("#new-names", list);
    for (const name of ["Add", "Age", "Phone", "Go on with these"]) await tap(page, name);
    await pair(page, 1);
    await openTable(page, 1);
    await page.getByText("Make it a ruling").click();
    await page.fill("#reason", "Quokkaling cheated");
    await tap(page, "North A wins");
    await tap(page, "Print the round");
    assertPublic(await downloaded(page, button(page, "Save as a page")));
    await page.goBack();
    await tap(page, "Standings");
    assertPublic(await downloaded(page, button(page, "Save as a page")));
    assertPublic(await downloaded(page, button(page, "Save for a spreadsheet")));
    await page.click("#show-keep");
    assert.match(await downloaded(page, button(page, "Download the list")), /^\uFEFFName[^]*98450/);
  }));

for (const [name, text] of Object.entries({ chat: chat("b1"), faulty: chat("a1"), tagged })) {
  test(`a link, a handout and a saved page hold nothing private: ${name}`, () =>
    withSite(({ address }) =>
      withPage(
        "",
        async (page) => {
          await page.getByRole("link", { name: "Open" }).click();
          await choose(page, page.locator("#open-files"), fileOf("sheet.txt", text));
          await page.click("#study-sheets:enabled");
          await page.click("#show-keep");
          assert.match(await downloaded(page, button(page, "Download KGN")), canaries);
          await page.click("#show-keep");
          assertPublic(await downloaded(page, button(page, "Save it with its games")));
          await page.click("#show-keep");
          await tap(page, "Copy it as a link");
          const link = await page.evaluate(() => navigator.clipboard.readText());
          assertPublic(inflateRawSync(Buffer.from(link.split("kgn=")[1], "base64url")).toString());
          await tool(page, "print-handout");
          assertPublic(await downloaded(page, button(page, "Save as a page")));
        },
        { address, permissions: ["clipboard-read", "clipboard-write"] },
      ),
    ));
}
