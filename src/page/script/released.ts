// Takes over what earlier releases stored in other forms. That is left as it is, so that an old copy
// of the page still works, and whatever such a copy changes later is taken over again.

import { ask } from "./core/client";
import type { NamedText } from "./core/requests";
import { importedEvents, sheetFields } from "./events/importing";
import { fingerprint, shelf } from "./library/games";
import { studiedKey } from "./sheets/studying";
import { change } from "./state/history";
import { type Writes, item, itemsUnder, newId, write } from "./state/items";
import { t } from "./text";

/** Release 1.1.0 kept the fields beside the sheets as a list, in a fixed order. */
interface OldSheets {
  sheets: NamedText[];
  values: string[];
}

function sheetsAndEvent({ sheets, values }: OldSheets): Writes {
  const [game = "", name = "", system = "", rules = "", entries = ""] = values;
  const filled = sheets.filter(({ text }) => text.trim());
  const writes: Writes = game ? { "setting:sheet-game": game } : {};
  for (const { name, text } of filled) writes[`sheet:${newId()}`] = { name, text };
  let [list, kept] = [entries, [] as string[]];
  try {
    kept = ask("spareColumns", { text: list, isList: true });
  } catch {
    // A list that cannot be read is kept as a sheet, where it can be mended and copied from.
    writes[`sheet:${newId()}`] = { name: t("Entry list"), text: entries };
    list = "";
  }
  const fields = { ...sheetFields(filled), list, kept, game, name, system, rules: game && rules };
  for (const [, event] of importedEvents(fields)) {
    // Sheets that were only being checked have no rounds, and are no event.
    const hasRounds = Object.keys(event).some((key) => /^table:.*:(?!0000)\d+-/.test(key));
    if (entries.trim() || hasRounds) Object.assign(writes, event);
  }
  return writes;
}

function writesFor(name: string, stored: Record<string, string>): Writes {
  const [, file, kind, id] = /^kavade:([\d.]+:)(\w+):?(.*)$/.exec(name) ?? [];
  if (kind === "sheets") return sheetsAndEvent(JSON.parse(stored[name]));
  if (kind === "live")
    return { [`setting:live:${file}`]: `game:${file}${JSON.parse(stored[name])}` };
  if (kind !== "game") return {};
  const text: string = JSON.parse(stored[name]);
  const wasBegunThere = `kavade:${file}seating:${id}` in stored;
  const origin: string | undefined = wasBegunThere
    ? undefined
    : JSON.parse(stored[`kavade:${file}unchanged:${id}`] ?? stored[name]);
  return { [`game:${file}${id}`]: { text, origin, changed: Number(id.slice(2)) || 0 } };
}

/** Release 1.2.0 kept only a hash of each sheet that had been studied. */
function studiedSheets(): Writes {
  const writes: Writes = {};
  for (const [key, { text }] of itemsUnder("sheet")) {
    const hash = item(`setting:studied:${shelf()}${key}`);
    if (hash === fingerprint(text) && !item(studiedKey(key))) writes[studiedKey(key)] = text;
  }
  return writes;
}

/** `stored` is the localStorage, in which release 1.1.0 kept everything. */
export function takeOverReleasedStorage(stored: Record<string, string>): void {
  const writes: Writes = {};
  const seen: Writes = {};
  for (const name of Object.keys(stored).filter((each) => each.startsWith("kavade:"))) {
    if (item(`setting:seen:${name}`) === fingerprint(stored[name])) continue;
    Object.assign(writes, writesFor(name, stored));
    seen[`setting:seen:${name}`] = fingerprint(stored[name]);
  }
  change({ label: t("Took over what an earlier version had stored"), scope: "" }, writes);
  write({ ...seen, ...studiedSheets() });
}
