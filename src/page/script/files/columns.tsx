// Asks which columns of a list or a table to keep, before any of it is stored.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import type { NamedText } from "../core/requests";
import { openDialog } from "../state/store";
import { t } from "../text";
import { Answer, Dialog, Toggle, toggled } from "../ui/widgets";
import { sheetsWithMeanings, withMeanings } from "./meanings";

interface Choosing {
  sheets?: NamedText[];
  /** An entry list. */
  list?: string;
  /** Columns that have been chosen before. */
  kept?: string[];
}

type Store = (chosen: Required<Choosing>) => void;

/**
 * Gives `store` the list and the sheets with their columns headed by their meanings, and the columns
 * that the person keeps. The sheets have no other spare one.
 */
export function chooseColumns({ sheets = [], list = "", kept = [] }: Choosing, store: Store): void {
  withMeanings({ name: "", text: list }, true, (list) =>
    sheetsWithMeanings(sheets, (sheets) => chooseSpareColumns({ sheets, list, kept }, store)),
  );
}

function chooseSpareColumns({ sheets, list, kept }: Required<Choosing>, store: Store): void {
  const found = [
    ...ask("spareColumns", { text: list, isList: true }),
    ...sheets.flatMap(({ text }) => ask("spareColumns", { text, isList: false })),
  ];
  const isKept = (name: string) => kept.some((each) => each.toLowerCase() === name.toLowerCase());
  const spare = [...new Set(found)].filter((name) => !isKept(name));
  const keep = (chosen: string[]): void => {
    const all = [...kept, ...chosen];
    const trimmed = sheets.map(({ name, text }) => ({
      name,
      text: ask("keepColumns", { text, kept: all }),
    }));
    store({ sheets: trimmed, list, kept: all });
  };
  if (spare.length === 0) return store({ sheets, list, kept });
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
        <Answer type="submit" id="keep-columns" class="primary" onPress={() => keep(chosen)}>
          {chosen.length > 0 ? t("Go on with these") : t("Go on without them")}
        </Answer>
      </Dialog>
    );
  });
}
