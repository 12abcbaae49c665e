// Asks which columns of a list or a table to keep, before any of it is stored.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import type { NamedText } from "../core/requests";
import { openDialog } from "../state/store";
import { t } from "../text";
import { Answer, Dialog, Toggle, toggled } from "../ui/widgets";

export interface Imported {
  sheets: NamedText[];
  /** An entry list. */
  list: string;
}

interface Choosing extends Partial<Imported> {
  /** Columns that have been chosen before. */
  kept?: string[];
}

/** Calls `store` without the columns that Kavade does not use, unless the person keeps them. */
export function chooseColumns(
  { sheets = [], list = "", kept = [] }: Choosing,
  store: (imported: Imported) => void,
): void {
  const found = [
    ...ask("spareColumns", { text: list, isList: true }),
    ...sheets.flatMap(({ text }) => ask("spareColumns", { text, isList: false })),
  ];
  const isKept = (name: string) => kept.some((each) => each.toLowerCase() === name.toLowerCase());
  const spare = [...new Set(found)].filter((name) => !isKept(name));
  if (spare.length === 0) return store({ sheets, list });
  const keep = (chosen: string[]): void => {
    const trimmed = (text: string, isList: boolean): string =>
      ask("keepColumns", { text, isList, kept: [...kept, ...chosen] });
    store({
      sheets: sheets.map(({ name, text }) => ({ name, text: trimmed(text, false) })),
      list: trimmed(list, true),
    });
  };
  openDialog(function ColumnsDialog() {
    const [chosen, setChosen] = useState<string[]>([]);
    return (
      <Dialog title={t("Keep any other column?")} closing={t("Cancel")}>
        <p>{t("Kavade does not need these columns. It stores only those that you turn on.")}</p>
        <div class="chips">
          {spare.map((name) => (
            <Toggle
              isOn={chosen.includes(name)}
              repeats
              onPress={() => setChosen(toggled(chosen, name))}
            >
              {name}
            </Toggle>
          ))}
        </div>
        <Answer id="keep-columns" class="primary" onPress={() => keep(chosen)}>
          {chosen.length > 0 ? t("Go on with these") : t("Go on without them")}
        </Answer>
      </Dialog>
    );
  });
}
