// Takes back a step of the history, and asks first if that would undo more than its label says.

import { gameAt, headlineOf } from "../library/games";
import { openGame } from "../library/tree";
import { type ListedStep, itemsBefore, stepsThatGoWith, takeBack, thisTab } from "../state/history";
import { type Key, type PastKey, type ReportKey, item } from "../state/items";
import { openDialog, toast } from "../state/store";
import { t } from "../text";
import { Answer, Dialog } from "../ui/widgets";

/** Says in words what putting `old` in an item's place would take away, if that is much. */
function lossAt(key: string, old: unknown, isRun: boolean): string | undefined {
  if (key.startsWith("event:")) {
    const event = item(key as Key<"event">);
    return event && !old ? t("The event {name} would be removed.", event) : undefined;
  }
  const game = gameAt(key);
  const now = /^(table|waiting):/.test(key) ? item(key as ReportKey)?.text : game?.text;
  const before = (old as { text?: string } | null)?.text ?? game?.inFile;
  if (game && !before) return t("The game {players} would be removed.", headlineOf(game.text));
  const count = isRun && now && before ? openGame(now).mainEnd - openGame(before).mainEnd : 0;
  if (count < 2 || !now) return undefined;
  const { players } = headlineOf(now);
  return t("{players} would lose its last {count} throws and moves.", { players, count });
}

function askToTakeBack(key: PastKey, cautions: string[]): void {
  const steps = stepsThatGoWith(key);
  const act = (): void => {
    const undone = takeBack(key);
    toast((undone && item(undone)?.label) || t("That was taken back already."), undone);
  };
  const mostLines = 12;
  const isRun = steps.some(([, { run }]) => run);
  const lines = [...cautions];
  for (const [name, old] of Object.entries(itemsBefore(steps))) {
    const loss = lines.length < mostLines && lossAt(name, old, isRun);
    if (loss) lines.push(loss);
  }
  if (lines.length === 0 && steps.length <= 1) return act();
  openDialog(() => (
    <Dialog title={t("Take this back?")} closing={t("Cancel")}>
      <strong>{steps[0][1].label}</strong>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      {steps.length > 1 && (
        <p>{t("These steps changed the same things afterwards, and would go with it:")}</p>
      )}
      <ul>
        {steps
          .slice(1)
          .slice(-mostLines)
          .map(([, { label }]) => (
            <li>{label}</li>
          ))}
      </ul>
      <Answer onPress={act}>
        {steps.length > 1 ? t("Yes, take them all back") : t("Yes, take it back")}
      </Answer>
    </Dialog>
  ));
}

export function offerToTakeBack(key: PastKey): void {
  askToTakeBack(key, []);
}

/** An Undo button does not show its step, so it must not take back one that was never seen here. */
export function undo([key, { tab = thisTab() }]: ListedStep): void {
  askToTakeBack(
    key,
    tab === thisTab() ? [] : [t("That was done in another tab, or on an earlier visit.")],
  );
}
