// A page that is made again from other games has a shelf of its own. This offers it the changes
// that were made in the page which stood at the same address before.

import { ask } from "../core/client";
import { change } from "../state/history";
import { type Key, type StoredGame, type Writes, item, itemsUnder, write } from "../state/items";
import { openDialog, toast } from "../state/store";
import { plural, t } from "../text";
import { Answer, Dialog } from "../ui/widgets";
import { type ListedGame, fingerprint, headlineOf, newGameKey, numberedGames } from "./games";
import { shelf, unknownGames } from "./games";
import { nextStep, openGame } from "./tree";

/** `original` is the fingerprint of the text that the earlier page came with, if it had the game. */
type ChangedGame = [game: StoredGame, original?: string];

const pagePrefix = (): string => `page:${fingerprint(location.pathname)}:`;

function fingerprintInFile({ inFile }: ListedGame): string | undefined {
  return inFile === undefined ? undefined : fingerprint(inFile);
}

/** Returns the games that were changed or added there, and are not here in that form. */
function gamesChangedIn([key, originals]: [Key<"setting">, string]): ChangedGame[] {
  const itsShelf = key.slice(`setting:${pagePrefix()}`.length);
  const fingerprints = originals.split(" ");
  const stored = itemsUnder("game", itsShelf).filter(([, { text }]) => text);
  // A page that was saved over the earlier one has the games as they are published.
  const { texts } = ask("publish", { texts: stored.map(([, { text }]) => text) });
  const unknown = new Set(unknownGames([...texts, ...stored.map(([, { text }]) => text)]));
  return stored
    .filter(([, { text }], at) => unknown.has(text) && unknown.has(texts[at]))
    .map(([key, game]): ChangedGame => [game, fingerprints[Number(key.split(":")[2])]])
    .filter(([{ text }, original]) => fingerprint(text) !== original);
}

/**
 * A game takes the place of its original. If that was corrected, the one new game that is like it
 * takes its notes. Any other game is added. `originals` are all those of the earlier pages.
 */
function writesFor(games: ChangedGame[], originals: Set<string | undefined>): Writes {
  const unchanged = numberedGames().filter(({ text, inFile }) => text === inFile);
  const places = new Map(unchanged.map((game) => [fingerprintInFile(game), game.key]));
  const newcomers = unchanged.filter((game) => !originals.has(fingerprintInFile(game)));
  const writes: Writes = {};
  for (const [game, original] of games) {
    const place = places.get(original);
    places.delete(original);
    const heirs = place
      ? []
      : newcomers.filter(({ key, text }) => !(key in writes) && mayBeSameGame(text, game.text));
    if (heirs.length === 1) {
      const [{ key, text }] = heirs;
      const noted = ask("takeNotes", { text, step: 0, earlier: game.text, origin: game.text });
      writes[key] = { text: noted.text, changed: game.changed };
    } else writes[place ?? newGameKey()] = game;
  }
  return writes;
}

function mainLineOf(text: string): string[] {
  const game = openGame(text);
  const moves: string[] = [];
  for (let step = nextStep(game, 0); step; step = nextStep(game, step))
    moves.push(game.steps[step].text);
  return moves;
}

/** A correction changes either the headings or a few of the moves. */
function mayBeSameGame(one: string, other: string): boolean {
  const [first, second] = [headlineOf(one), headlineOf(other)];
  if (!first.hasMoves || first.hasError || second.hasError) return false;
  if (first.line === second.line) return true;
  if ((["players", "occasion", "start"] as const).some((part) => first[part] !== second[part]))
    return false;
  const [moves, others] = [mainLineOf(one), mainLineOf(other)];
  const shared = moves.filter((move, at) => move === others[at]).length;
  return 4 * shared >= 3 * Math.max(moves.length, others.length);
}

/** It asks again at each start until it is answered. */
export function offerEarlierChanges(): void {
  const own: Key<"setting"> = `setting:${pagePrefix()}${shelf()}`;
  if (item(own) === undefined)
    write({
      [own]: numberedGames()
        .flatMap((game) => fingerprintInFile(game) ?? [])
        .join(" "),
    });
  const earlier = itemsUnder("setting", pagePrefix()).filter(([key]) => key !== own);
  const forget = (): void => write(Object.fromEntries(earlier.map(([key]) => [key, null])));
  const games = earlier.flatMap(gamesChangedIn);
  if (games.length === 0) return forget();
  const bring = (): void => {
    const label = t("Brought over the changes from the earlier page");
    const originals = new Set(earlier.flatMap(([, fingerprints]) => fingerprints.split(" ")));
    const count = numberedGames().length;
    const step = change({ label, scope: "" }, writesFor(games, originals));
    const added = numberedGames().length - count;
    const report = plural(
      added,
      "One game is not in this page, so it is added at the end.",
      "{count} games are not in this page, so they are added at the end.",
    );
    toast(added > 0 ? report : label, step);
    forget();
  };
  const mostNamed = 5;
  openDialog(() => (
    <Dialog title={t("This page has been made again")} closing={t("Later")}>
      <p>
        {plural(
          games.length,
          "You changed or added one game in the earlier page.",
          "You changed or added {count} games in the earlier page.",
        )}
      </p>
      <ul>
        {games.slice(0, mostNamed).map(([{ text }]) => (
          <li>{headlineOf(text).players}</li>
        ))}
        {games.length > mostNamed && <li>…</li>}
      </ul>
      <Answer class="primary" onPress={bring}>
        {t("Bring my changes here")}
      </Answer>
      <Answer onPress={forget}>{t("Leave them out")}</Answer>
    </Dialog>
  ));
}
