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

/** A game takes the place of its original if that is here and unchanged. Any other is added. */
function writesFor(games: ChangedGame[]): Writes {
  const unchanged = numberedGames().filter(({ text, inFile }) => text === inFile);
  const places = new Map(unchanged.map((game) => [fingerprintInFile(game), game.key]));
  const writes: Writes = {};
  for (const [game, original] of games) {
    writes[places.get(original) ?? newGameKey()] = game;
    places.delete(original);
  }
  return writes;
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
    toast(label, change({ label, scope: "" }, writesFor(games)));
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
      </ul>
      <Answer class="primary" onPress={bring}>
        {t("Bring my changes here")}
      </Answer>
      <Answer onPress={forget}>{t("Leave them out")}</Answer>
    </Dialog>
  ));
}
