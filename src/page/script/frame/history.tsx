// The screen from which any change can be taken back.

import { useState } from "preact/hooks";
import { shelf } from "../library/games";
import { type PastStep, itemsUnder } from "../state/items";
import { state } from "../state/store";
import { dateAndTime, t } from "../text";
import { Button } from "../ui/widgets";
import { Screen } from "./screen";
import { offerToTakeBack } from "./taking_back";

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
