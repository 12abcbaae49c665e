// Asks what the columns of a list or a table mean, if their headings do not say. The answer is
// remembered for that header, since a form is exported again after every round.

import { useMemo, useState } from "preact/hooks";
import { ask } from "../core/client";
import type { NamedText } from "../core/requests";
import { type Key, item, itemsUnder, write } from "../state/items";
import { openDialog, toast } from "../state/store";
import { t } from "../text";
import { Answer, Button, Dialog, type Option, Select } from "../ui/widgets";
import { columnTitle } from "./headings";

const settingPrefix = "columns:";

function keyOf(headings: string[], isList: boolean): Key<"setting"> {
  return `setting:${settingPrefix}${JSON.stringify([isList, ...headings])}`;
}

/** Gives `take` the text with its columns headed by their meanings. */
export function withMeanings(
  { name, text }: NamedText,
  isList: boolean,
  take: (text: string) => void,
): void {
  const headedAs = (meanings: string[]) => ask("headColumns", { text, isList, meanings });
  const typed = headedAs([]);
  if (typed.isSettled) return take(typed.text);
  const key = keyOf(typed.headings, isList);
  const known = headedAs(JSON.parse(item(key) ?? "[]"));
  if (known.isSettled) return take(known.text);

  openDialog(function MeaningsDialog() {
    const [meanings, setMeanings] = useState(known.meanings);
    const headed = useMemo(() => headedAs(meanings), [meanings]);
    const optionsWith = (own: string) =>
      [...new Set([...typed.choices, own])].map((choice): Option => [choice, columnTitle(choice)]);
    const accept = (): void => {
      // Another list with no headings may have its columns in another order.
      if (!isList || typed.withNewHeadings) write({ [key]: JSON.stringify(meanings) });
      take(headed.text);
    };
    return (
      <Dialog title={t("What is in each column?")} closing={t("Cancel")}>
        {name && <p class="soft">{name}</p>}
        <p>
          {isList
            ? t("Choose Name for the one column that holds the entrants.")
            : t("A table needs its players or its Table, and a Winner, a Result or Moves.")}
        </p>
        {typed.withNewHeadings && (
          <p>
            {t("The row that begins with “{cell}” is taken as headings.", {
              cell: typed.headings[0],
            })}{" "}
            <Answer
              id="no-headings"
              onPress={() => withMeanings({ name, text: typed.withNewHeadings }, true, take)}
            >
              {t("It is an entrant")}
            </Answer>
          </p>
        )}
        <div id="meanings" class="fields wide">
          {typed.headings.map((heading, column) => (
            <Select
              label={
                typed.examples[column]
                  ? t("{heading} (such as {example})", { heading, example: typed.examples[column] })
                  : heading
              }
              value={meanings[column]}
              options={optionsWith(typed.meanings[column])}
              onValue={(chosen) =>
                setMeanings(meanings.map((old, at) => (at === column ? chosen : old)))
              }
            />
          ))}
        </div>
        <div class="bar">
          <Answer
            type="submit"
            id="use-meanings"
            class="primary"
            disabled={!headed.isSettled}
            onPress={accept}
          >
            {t("Go on")}
          </Answer>
          {!isList && <Answer onPress={() => take(text)}>{t("Leave it as it is")}</Answer>}
        </div>
      </Dialog>
    );
  });
}

/** The same for several sheets, one after another. */
export function sheetsWithMeanings(sheets: NamedText[], take: (sheets: NamedText[]) => void): void {
  const done: NamedText[] = [];
  // Most sheets need no question, and so must not deepen the stack.
  const goOn = (): void => {
    while (done.length < sheets.length) {
      const at = done.length;
      let isWaiting = false;
      withMeanings(sheets[at], false, (text) => {
        done[at] = { name: sheets[at].name, text };
        if (isWaiting) goOn();
      });
      isWaiting = done.length === at;
      if (isWaiting) return;
    }
    take(done);
  };
  goOn();
}

/** It is the way back from a wrong answer. */
export function ForgetMeanings() {
  const keys = itemsUnder("setting", settingPrefix).map(([key]) => key);
  const forget = (): void => {
    write(Object.fromEntries(keys.map((key) => [key, null])));
    toast(t("The page will ask again what the columns mean."));
  };
  return keys.length === 0 ? null : (
    <Button id="forget-meanings" onPress={forget}>
      {t("Forget what columns mean")}
    </Button>
  );
}
