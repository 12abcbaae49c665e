// The screen from which any change can be taken back.

import { useState } from "preact/hooks";
import { shelf } from "../games/library";
import { dateAndTime, t } from "../text";
import { Screen } from "../ui/screen";
import { Answer, Button, Dialog } from "../ui/widgets";
import { type PastKey, type PastStep, item, itemsUnder, takeBack } from "./items";
import { openDialog, state, toast } from "./store";

/** Asks first if later steps have changed the same things, since those would go too. */
export function offerToTakeBack(key: PastKey): void {
  const step = item(key);
  if (!step) return;
  const act = (): void => {
    const undone = takeBack(key);
    toast((undone && item(undone)?.label) || t("That was taken back already."), undone);
  };
  const later = itemsUnder("past").filter(
    ([other, { before, isSpent }]) =>
      other > key && !isSpent && Object.keys(before).some((name) => name in step.before),
  );
  if (later.length === 0) return act();
  openDialog(() => (
    <Dialog title={t("Take back later steps too?")}>
      <p>{t("These steps changed the same things afterwards, and would go with it:")}</p>
      <ul>
        {later.slice(-20).map(([, { label }]) => (
          <li>{label}</li>
        ))}
      </ul>
      <Answer onPress={act}>{t("Yes, take them all back")}</Answer>
    </Dialog>
  ));
}

/** A change to another file's games would show nowhere in this one. */
function isOfThisFile({ before }: PastStep): boolean {
  const keys = Object.keys(before);
  return keys.some((key) => !key.startsWith("game:") || key.startsWith(`game:${shelf()}`));
}

export function HistoryScreen() {
  const [most, setMost] = useState(50);
  const scope = state.address.get("history");
  const steps = itemsUnder("past")
    .filter(([, step]) => (scope ? step.scope === scope : isOfThisFile(step)))
    .reverse();

  return (
    <Screen name="history" title={t("History")} subtitle={t("The newest step is first")}>
      {steps.length === 0 && <p>{t("Nothing has been changed yet.")}</p>}
      <ol class="rows">
        {steps.slice(0, most).map(([key, { label, time, isSpent, undid }]) => (
          <li key={key} class="row">
            <span>
              {label}
              <small>{dateAndTime(time)}</small>
            </span>
            {isSpent && !undid ? (
              <small>{t("Taken back")}</small>
            ) : (
              <Button onPress={() => offerToTakeBack(key)}>
                {undid ? t("Redo") : t("Take back")}
              </Button>
            )}
          </li>
        ))}
      </ol>
      {steps.length > most && (
        <Button onPress={() => setMost(4 * most)}>{t("Show earlier steps")}</Button>
      )}
    </Screen>
  );
}
