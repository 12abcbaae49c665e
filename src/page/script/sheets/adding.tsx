// Adds files, and what other apps share, to the sheets, and the sheets' games to the library.

import type { AnswerOf, NamedText } from "../core/requests";
import { allGames, fingerprint, gameWith, gameWrites, shelf } from "../games/library";
import { type Key, type Writes, change, item, itemsUnder, newId } from "../state/items";
import { type State, go, openDialog, state, toast, update } from "../state/store";
import { listOf, t } from "../text";
import { Answer, Dialog } from "../ui/widgets";
import { chooseColumns } from "./columns";

function offerToReplace(older: [Key<"sheet">, NamedText][]): void {
  const names = listOf([...new Set(older.map(([, { name }]) => name))]);
  const replace = (): void => {
    const label = t("Replaced the older copy of {names}", { names });
    const writes = Object.fromEntries(older.map(([key]) => [key, null]));
    toast(t("The older copy is replaced."), change({ label, scope: "sheets" }, writes));
  };
  openDialog(() => (
    <Dialog title={t("Is this a newer copy?")} closing={t("Keep both")}>
      <p>{t("Another sheet with the name {names} is open already.", { names })}</p>
      <Answer class="primary" onPress={replace}>
        {t("Replace the older")}
      </Answer>
    </Dialog>
  ));
}

export function addSheets(sheets: NamedText[]): void {
  // What was said about the files stays on show.
  const { dialog } = state;
  chooseColumns({ sheets }, (imported) => storeSheets(imported.sheets, dialog));
}

/** Shows the last of them. A sheet that is open already is not added again. */
function storeSheets(sheets: NamedText[], dialog: State["dialog"]): void {
  if (sheets.length === 0) return;
  const open = itemsUnder("sheet");
  const writes: Writes = {};
  for (const [key, { text }] of open) if (!text.trim()) writes[key] = null;
  let shown;
  for (const { name, text } of sheets) {
    const same = open.find(
      ([, sheet]) => text.trim() && sheet.name === name && sheet.text === text,
    );
    shown = same?.[0] ?? (`sheet:${newId()}` as const);
    writes[shown] = { name, text };
  }
  const older = open.filter(
    ([key, old]) => !(key in writes) && sheets.some(({ name }) => name === old.name),
  );
  const names = listOf(sheets.slice(0, 3).map(({ name }) => name));
  change({ label: t("Opened {names}", { names }), scope: "sheets" }, writes);
  go({ check: shown }, true);
  if (older.length > 0 && !dialog) offerToReplace(older);
  else update({ dialog });
}

export function unusedSheetName(): string {
  const names = new Set(itemsUnder("sheet").map(([, { name }]) => name));
  for (let number = 1; ; number++) {
    if (!names.has(t("Sheet {number}", { number }))) return t("Sheet {number}", { number });
  }
}

/**
 * Adds the games of the sheet on show, and of any other that has changed since it was last studied.
 * A corrected game replaces its older self, unless someone has worked on that.
 */
export function studySheets(
  sheets: { key: string; text: string }[],
  shown: string,
  { games, sheetsOfGames }: AnswerOf<"check">,
): void {
  const writes: Writes = {};
  let keepsOlder = false;
  sheets.forEach(({ key, text }, index) => {
    const studied = `setting:studied:${shelf()}${key}` as const;
    if (key !== shown && item(studied) === fingerprint(text)) return;
    const texts = new Set(games.filter((_, at) => sheetsOfGames[at] === index));
    const added = gameWrites([...texts], { sheet: key });
    for (const older of allGames().filter(
      ({ sheet, origin = "" }) => sheet === key && !texts.has(origin),
    )) {
      if (older.text !== older.origin) keepsOlder ||= Object.keys(added).length > 0;
      else if (Object.keys(added).length > 0) writes[older.key] = null;
    }
    Object.assign(writes, added, { [studied]: fingerprint(text) });
  });
  const step = change({ label: t("Added the games of the sheets"), scope: "" }, writes);
  const first = games[sheetsOfGames.findIndex((index) => sheets[index].key === shown)];
  go({ game: (gameWith(first ?? games[0]) ?? allGames().at(-1))?.number });
  if (keepsOlder) toast(t("The older copy, with your changes, is still among your games."));
  else if (Object.values(writes).includes(null))
    toast(t("The sheet's games have replaced their older copies."), step);
}
