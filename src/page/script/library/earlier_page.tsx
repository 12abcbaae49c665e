// A page that is made again from other games has a shelf of its own. This offers it the changes
// that were made in the page which stood at the same address before.

import { ask } from "../core/client";
import { change } from "../state/history";
import { type Key, type StoredGame, type Writes, item, itemsUnder, write } from "../state/items";
import { openDialog, toast } from "../state/store";
import { plural, t } from "../text";
import { Answer, Dialog } from "../ui/widgets";
import { type ListedGame, fingerprint, headlineOf, newGameKey, numberedGames } from "./games";
import { shelf, textWrite, unknownGames } from "./games";
import { nextStep, openGame } from "./tree";

interface PlacedGame {
  game: StoredGame;
  /** With none, the game is added. */
  place?: ListedGame;
}

const pagePrefix = (): string => `page:${fingerprint(location.pathname)}:`;

/** Returns the games that were changed, added or removed there, and are not here in that form. */
function gamesChangedIn(page: Key<"setting">): StoredGame[] {
  const stored = itemsUnder("game", page.slice(`setting:${pagePrefix()}`.length))
    .map(([, game]) => game)
    .filter(({ text, original }) => text !== (original ?? ""));
  // A page that was saved over the earlier one has the games as they are published.
  const { texts } = ask("publish", { texts: stored.map(({ text }) => text) });
  const unknown = new Set(unknownGames([...texts, ...stored.map(({ text }) => text)]));
  return stored.filter(({ text }, at) => !text || (unknown.has(text) && unknown.has(texts[at])));
}

/**
 * Finds each game's place here: its original's, or else that of the one new game which looks like a
 * correction of it. `originals` has the fingerprints of all the earlier pages' games.
 */
function withPlaces(games: StoredGame[], originals: Set<string>): PlacedGame[] {
  const free = new Set(numberedGames().filter(({ text, inFile }) => text === inFile));
  const newcomers = [...free].filter(({ text }) => !originals.has(fingerprint(text)));
  return games.flatMap((game): PlacedGame[] => {
    const first = game.original ?? game.text;
    const heirs = () =>
      newcomers.filter((each) => free.has(each) && mayBeSameGame(each.text, first));
    const same = [...free].find(({ text }) => text === game.original);
    const [place, rival] = same ? [same] : heirs();
    if (!place || rival) return game.text ? [{ game }] : [];
    free.delete(place);
    return [{ game, place }];
  });
}

function writeOf({ game, place }: PlacedGame): Writes {
  const { text: earlier, original, changed } = game;
  if (!place) return { [newGameKey()]: { ...game, original: undefined } };
  if (!earlier || place.text === original) return textWrite(place.key, earlier, { changed });
  const origin = original ?? game.origin ?? earlier;
  const { text } = ask("takeNotes", { text: place.text, step: 0, earlier, origin });
  return textWrite(place.key, text, { changed });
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
  // Other pupils may have played the same short game.
  const hasName = (name: string) =>
    second.names.some((each) => each.toLowerCase() === name.toLowerCase());
  if (first.line === second.line) return second.names.length === 0 || first.names.some(hasName);
  if ((["players", "occasion", "start"] as const).some((part) => first[part] !== second[part]))
    return false;
  const [moves, others] = [mainLineOf(one), mainLineOf(other)];
  const shared = moves.filter((move, at) => move === others[at]).length;
  return 4 * shared >= 3 * Math.max(moves.length, others.length);
}

/** It asks again at each start until it is answered. */
export function offerEarlierChanges(): void {
  const own: Key<"setting"> = `setting:${pagePrefix()}${shelf()}`;
  const fingerprints = () =>
    numberedGames().flatMap(({ inFile }) => (inFile ? fingerprint(inFile) : []));
  if (item(own) === undefined) write({ [own]: fingerprints().join(" ") });
  const earlier = itemsUnder("setting", pagePrefix()).filter(([key]) => key !== own);
  const forget = (): void => write(Object.fromEntries(earlier.map(([key]) => [key, null])));
  const originals = new Set(earlier.flatMap(([, theirs]) => theirs.split(" ")));
  const changes = () =>
    withPlaces(
      earlier.flatMap(([key]) => gamesChangedIn(key)),
      originals,
    );
  const games = earlier.length > 0 ? changes() : [];
  if (games.length === 0) return forget();
  const bring = (): void => {
    const label = t("Brought over the changes from the earlier page");
    // Another tab may have changed a game while the dialog was open.
    const placed = changes();
    const step = change({ label, scope: "" }, Object.assign({}, ...placed.map(writeOf)));
    const added = placed.filter(({ place }) => !place).length;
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
        {games.slice(0, mostNamed).map(({ game, place }) => (
          <li>{headlineOf(place?.text ?? game.text).players}</li>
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
