// Adds files, and what other apps share, to the sheets.

import type { NamedText } from "../core/requests";
import { chooseColumns } from "../files/columns";
import { change } from "../state/history";
import { type Key, type Writes, item, itemsUnder, newId } from "../state/items";
import { go } from "../state/navigation";
import { type State, openDialog, state, toast, update } from "../state/store";
import { listOf, t } from "../text";
import { Answer, Dialog } from "../ui/widgets";

/** The older sheet takes the newer one's text, so that its games still know where they came from. */
function offerToReplace(older: [Key<"sheet">, NamedText][], added: Key<"sheet">[]): void {
  const names = listOf([...new Set(older.map(([, { name }]) => name))]);
  const replace = (): void => {
    const writes: Writes = {};
    for (const [key, { name }] of older) {
      const newer = added.find((each) => item(each)?.name === name && !(each in writes));
      writes[key] = (newer && item(newer)) ?? null;
      if (newer) writes[newer] = null;
    }
    go({ check: older[0][0] }, true);
    const label = t("Replaced the older copy of {names}", { names });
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

/** Shows the first of them. A sheet that is open already is not added again. */
function storeSheets(sheets: NamedText[], dialog: State["dialog"]): void {
  if (sheets.length === 0) return;
  const open = itemsUnder("sheet");
  const writes: Writes = {};
  for (const [key, { text }] of open) if (!text.trim()) writes[key] = null;
  const added = sheets.map(({ name, text }) => {
    const same = open.find(
      ([, sheet]) => text.trim() && sheet.name === name && sheet.text === text,
    );
    const key = same?.[0] ?? (`sheet:${newId()}` as const);
    writes[key] = { name, text };
    return key;
  });
  const older = open.filter(
    ([key, old]) => !(key in writes) && sheets.some(({ name }) => name === old.name),
  );
  const names = listOf(sheets.slice(0, 3).map(({ name }) => name));
  change({ label: t("Opened {names}", { names }), scope: "sheets" }, writes);
  go({ check: added[0] }, true);
  if (older.length > 0 && !dialog) offerToReplace(older, added);
  else update({ dialog });
}

export function unusedSheetName(): string {
  const names = new Set(itemsUnder("sheet").map(([, { name }]) => name));
  for (let number = 1; ; number++) {
    if (!names.has(t("Sheet {number}", { number }))) return t("Sheet {number}", { number });
  }
}
