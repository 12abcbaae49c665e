// One file with everything that this browser has stored, and the way back from it.

import { allGames, gameWrites, shelf } from "../games/library";
import { plural, t, today } from "../text";
import { download } from "../ui/sending";
import { Answer, Dialog } from "../ui/widgets";
import { type Writes, change, isSame, itemsUnder } from "./items";
import { openDialog, state, toast } from "./store";

const format = "kavade-backup";

/** The texts that an item of each kind must have. The history and the settings are left out. */
const textFields: Record<string, string[]> = {
  sheet: ["name", "text"],
  event: ["name", "game", "rules", "system", "apart", "teams", "best", "tieBreaks"],
  entries: [],
  seen: [],
  table: ["text"],
  waiting: ["text", "source"],
};

function kindOf(key: string): string {
  return key.slice(0, key.indexOf(":"));
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === "string");
}

function isSound([key, value]: [string, unknown]): boolean {
  const kind = kindOf(key);
  if (kind === "entries" || kind === "seen") return typeof value === "string";
  const fields = Object(value) as Record<string, unknown>;
  if (!Object.hasOwn(textFields, kind) || !isTexts(fields.shown ?? [])) return false;
  if ((kind === "table" || kind === "waiting") && !isTexts(fields.doubts)) return false;
  return isTexts(textFields[kind].map((name) => fields[name]));
}

export function downloadBackup(): void {
  const ofOtherFiles = itemsUnder("game").filter(([key]) => !key.startsWith(`game:${shelf()}`));
  const games = [...allGames(), ...ofOtherFiles.map(([, game]) => game)].map(({ text }) => text);
  const items = Object.fromEntries([...state.items].filter(([key]) => kindOf(key) in textFields));
  const backup = { format, version: 1, games: games.filter(Boolean), items };
  download(`kavade-backup-${today()}.json`, JSON.stringify(backup, null, 1));
}

export function isBackup(text: string): boolean {
  return text.slice(0, 100).includes(`"${format}"`);
}

function readBackup(text: string): { games: string[]; items: [string, unknown][] } {
  if (!isBackup(text)) throw new Error(t("That file is not a backup of Kavade."));
  const damaged = new Error(t("That backup is damaged, so nothing was restored."));
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (backup.version !== 1) throw new Error(t("That backup needs a later version of Kavade."));
  const items = Object.entries(Object(backup.items));
  if (!isTexts(backup.games) || !items.every(isSound)) throw damaged;
  return { games: backup.games, items };
}

/** It removes nothing, and asks before it replaces anything. */
export function restoreBackup(text: string): void {
  const { games, items } = readBackup(text);
  const restore = (chosen: [string, unknown][]): void => {
    // An older copy of a game is not to stand above the one that went on from it.
    const added = gameWrites(games, { changed: 0 });
    const step = change(
      { label: t("Restored a backup"), scope: "" },
      { ...added, ...(Object.fromEntries(chosen) as Writes) },
    );
    const counts = { games: Object.keys(added).length, others: chosen.length };
    const report = t(
      "The backup is restored. Games added: {games}. Sheets, lists and tables: {others}.",
      counts,
    );
    toast(step ? report : t("Nothing in that backup was missing."), step);
  };
  const missing = items.filter(([key]) => !state.items.has(key));
  const differing =
    items.filter(([key, value]) => !isSame(state.items.get(key), value)).length - missing.length;
  if (differing === 0) return restore(missing);
  openDialog(() => (
    <Dialog title={t("Restore this backup?")}>
      <p>
        {plural(
          differing,
          "One table, list or sheet is not the same here as in the backup.",
          "{count} tables, lists or sheets are not the same here as in the backup.",
        )}
      </p>
      <Answer onPress={() => restore(missing)}>{t("Add only what is missing")}</Answer>
      <Answer onPress={() => restore(items)}>{t("Use the backup's copies")}</Answer>
    </Dialog>
  ));
}
