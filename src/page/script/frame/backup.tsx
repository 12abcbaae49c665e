// One file with everything that this browser has stored, and the way back from it.

import type { Headline } from "../core/requests";
import { allGames, fingerprint, gameAt, headlineOf, idOf, keyOf } from "../library/games";
import { newGameKey } from "../library/games";
import { openGame } from "../library/tree";
import { change } from "../state/history";
import { type Key, type StoredGame, isSame, item, itemsUnder } from "../state/items";
import { openDialog, state, toast } from "../state/store";
import { plural, t, today } from "../text";
import { download } from "../ui/sending";
import { Answer, Dialog } from "../ui/widgets";

const format = "kavade-backup";

type SavedGame = StoredGame & { id: string };
type SavedItem = [key: string, value: unknown];

/** The texts that an item of each kind must have. The history and the settings are left out. */
const textFields: Record<string, string[]> = {
  sheet: ["name", "text"],
  event: ["name", "game", "rules", "system", "apart", "teams", "best", "tieBreaks"],
  season: ["name", "awards", "best", "by", "teams"],
  entries: [],
  seen: [],
  paired: [],
  table: ["text"],
  waiting: ["text", "source"],
};

function kindOf(key: string): string {
  return key.slice(0, key.indexOf(":"));
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === "string");
}

function isSoundItem([key, value]: SavedItem): boolean {
  const kind = kindOf(key);
  if (["entries", "seen", "paired"].includes(kind)) return typeof value === "string";
  const fields = Object(value) as Record<string, unknown>;
  if (!Object.hasOwn(textFields, kind) || !isTexts(fields.shown ?? [])) return false;
  if (kind === "season" && !isTexts(fields.events)) return false;
  if ((kind === "table" || kind === "waiting") && !isTexts(fields.doubts)) return false;
  return isTexts(textFields[kind].map((name) => fields[name]));
}

function isSoundGame(game: unknown): boolean {
  const { id, text, changed, origin = "", sheet = "" } = Object(game);
  return isTexts([id, text, origin, sheet]) && /^at[\w.-]+$/.test(id) && Number.isFinite(changed);
}

function saved(id: string, { text, changed, origin, sheet, isRecorded }: StoredGame): SavedGame {
  return { id, text, changed, origin, sheet, isRecorded };
}

function gamesToSave(): SavedGame[] {
  const games = new Map(allGames().map((game) => [idOf(game.key), saved(idOf(game.key), game)]));
  for (const [key, game] of itemsUnder("game")) {
    // A restored game may be stored for two copies of the page, and have changed in one.
    const twin = games.get(idOf(key));
    const id = twin ? `${twin.id.replaceAll("-", ".")}.${fingerprint(game.text)}` : idOf(key);
    if (game.text && twin?.text !== game.text) games.set(id, saved(id, game));
  }
  return [...games.values()];
}

export function downloadBackup(): void {
  const items = Object.fromEntries([...state.items].filter(([key]) => kindOf(key) in textFields));
  const backup = { format, version: 2, games: gamesToSave(), items };
  download(`kavade-backup-${today()}.json`, JSON.stringify(backup, null, 1));
}

export function isBackup(text: string): boolean {
  return text.slice(0, 100).includes(`"${format}"`);
}

/** Version 1 has only a text for each game. It gets the same id each time that it is restored. */
function gameOfVersion1(text: unknown, index: number): unknown {
  const id = `at0.${String(index).padStart(6, "0")}.${fingerprint(String(text))}`;
  return { id, text, origin: text, changed: 0 };
}

function readBackup(text: string): { games: SavedGame[]; items: SavedItem[] } {
  if (!isBackup(text)) throw new Error(t("That file is not a backup of Kavade."));
  const damaged = new Error(t("That backup is damaged, so nothing was restored."));
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (![1, 2].includes(backup.version))
    throw new Error(t("That backup needs a later version of Kavade."));
  if (!Array.isArray(backup.games)) throw damaged;
  const games = backup.version === 1 ? backup.games.map(gameOfVersion1) : backup.games;
  const items = Object.entries(Object(backup.items));
  if (!games.every(isSoundGame) || !items.every(isSoundItem)) throw damaged;
  return { games, items };
}

/** Sorts the games into those that are not here, and those that are here with another text. */
function compareGames(games: SavedGame[]): Record<"missing" | "differing", SavedGame[]> {
  const here = new Map(allGames().map(({ key, text }) => [key, text]));
  const differing = games.filter(({ id, text }) => (here.get(keyOf(id)) ?? text) !== text);
  const absent = games.filter(({ id }) => !here.delete(keyOf(id)));
  // Two browsers that opened the same sheet have given its games different ids.
  const others = new Set(here.values());
  return { missing: absent.filter(({ text }) => !others.delete(text)), differing };
}

function differenceFrom({ id, text, changed }: SavedGame): string {
  const here = gameAt(keyOf(id)) ?? { text, changed };
  const more = openGame(here.text).mainEnd - openGame(text).mainEnd;
  if (more > 0) return t("It has more moves here than in the backup.");
  if (more < 0) return t("It has more moves in the backup than here.");
  return here.changed >= changed
    ? t("The copy here is the newer one. Its moves, comments or names differ.")
    : t("The backup's copy is the newer one. Its moves, comments or names differ.");
}

type BothCopies = [here: Headline, saved: Headline];

/** It gives nothing unless the item is a table that is here too. */
function bothCopiesOf([key, value]: SavedItem): BothCopies | undefined {
  const here = kindOf(key) === "table" && item(key as Key<"table">);
  return here ? [headlineOf(here.text), headlineOf(Object(value).text)] : undefined;
}

/** Returns the tables that have another result in the backup, those with one here first. */
function differingResults(items: SavedItem[]): BothCopies[] {
  return items
    .map(bothCopiesOf)
    .filter((copies): copies is BothCopies => copies !== undefined)
    .filter(([here, saved]) => here.outcome !== saved.outcome)
    .sort(([one], [other]) => Number(other.hasResult) - Number(one.hasResult));
}

/** A result is missing here too if its table is here with the same players, and has nothing yet. */
function fillsBlankTable(savedItem: SavedItem): boolean {
  const copies = bothCopiesOf(savedItem);
  if (!copies) return false;
  const [here, saved] = copies;
  return !here.outcome && !here.hasMoves && !!saved.outcome && here.players === saved.players;
}

/**
 * Returns the ids of the events that have seen all the reports which their copies in the backup have.
 * A report that waits only in the backup is then not missing: the director has settled it.
 */
function eventsSettledSince(items: SavedItem[]): Set<string> {
  const hasSeenAll = ([key, saved]: SavedItem): boolean => {
    const here = new Set(item(key as Key<"seen">)?.split(" "));
    return String(saved)
      .split(" ")
      .every((hash) => here.has(hash));
  };
  const seen = items.filter((each) => kindOf(each[0]) === "seen" && hasSeenAll(each));
  return new Set(seen.map(([key]) => key.split(":")[1]));
}

function store(games: SavedGame[], items: SavedItem[]): void {
  const writes = [...games.map(({ id, ...game }) => [keyOf(id), game]), ...items];
  const step = change({ label: t("Restored a backup"), scope: "" }, Object.fromEntries(writes));
  const report = t("The backup is restored. Games: {games}. Sheets, lists and tables: {others}.", {
    games: games.length,
    others: items.length,
  });
  toast(step ? report : t("Nothing in that backup was missing."), step);
}

/** It removes nothing, and asks before it replaces anything. */
export function restoreBackup(text: string): void {
  const { games, items } = readBackup(text);
  const { missing, differing } = compareGames(games);
  const settled = eventsSettledSince(items);
  const isSettled = (key: string) => kindOf(key) === "waiting" && settled.has(key.split(":")[1]);
  const missingItems = items.filter(([key]) => !state.items.has(key) && !isSettled(key));
  const unlikeItems = items.filter(([key, value]) => !isSame(state.items.get(key), value));
  const otherChanges = unlikeItems.length - missingItems.length;
  if (differing.length + otherChanges === 0) return store(missing, missingItems);
  const copies = () =>
    differing.map((game) => ({ ...game, id: idOf(newGameKey()), sheet: undefined }));
  const results = differingResults(unlikeItems);
  missingItems.push(...unlikeItems.filter(fillsBlankTable));
  const mostNamed = 5;
  openDialog(() => (
    <Dialog title={t("Restore this backup?")} closing={t("Cancel")}>
      <p hidden={differing.length === 0}>
        {plural(
          differing.length,
          "One game is not the same here as in the backup.",
          "{count} games are not the same here as in the backup.",
        )}
      </p>
      <ul>
        {differing.slice(0, mostNamed).map((game) => (
          <li>
            <strong>{headlineOf(game.text).players}</strong>
            <br />
            {differenceFrom(game)}
          </li>
        ))}
      </ul>
      <p hidden={otherChanges === 0}>
        {plural(
          otherChanges,
          "One table, list or sheet is not the same here as in the backup.",
          "{count} tables, lists or sheets are not the same here as in the backup.",
        )}
      </p>
      <ul id="differing-results">
        {results.slice(0, mostNamed).map(([here, saved]) => (
          <li>
            <strong>{here.players}</strong> <small>{here.occasion}</small>
            <br />
            {t("Here: {result}", { result: here.outcome || t("No result yet") })}
            <br />
            {t("In the backup: {result}", { result: saved.outcome || t("No result yet") })}
          </li>
        ))}
        {results.length > mostNamed && <li>…</li>}
      </ul>
      <Answer onPress={() => store(missing, missingItems)}>{t("Add only what is missing")}</Answer>
      <Answer onPress={() => store([...missing, ...differing], unlikeItems)}>
        {t("Use the backup's copies")}
      </Answer>
      {differing.length > 0 && (
        <Answer onPress={() => store([...missing, ...copies()], missingItems)}>
          {t("Keep both copies of each game")}
        </Answer>
      )}
    </Dialog>
  ));
}
