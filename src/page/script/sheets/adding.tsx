// Adds files, and what other apps share, to the sheets.

import type { NamedText } from "../core/requests";
import { type Key, type Writes, change, itemsUnder, newId } from "../state/items";
import { go, openDialog, state, toast, update } from "../state/store";
import { listOf, t } from "../text";
import { Answer, Dialog } from "../ui/widgets";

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

/** Shows the last of them. A sheet that is open already is not added again. */
export function addSheets(sheets: NamedText[]): void {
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
  // What was said about the files stays on show.
  const { dialog } = state;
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
