// The games: those that the file holds, and the changes and additions that this browser has stored.

import { remembered, ask } from "../core/client";
import { type GameKey, type StoredGame, type Writes } from "../state/items";
import { item, itemsUnder, newId } from "../state/items";
import { state } from "../state/store";

export interface ListedGame extends StoredGame {
  key: GameKey;
  /** Its number in a link, from 1. */
  number: number;
  /** The text that the file itself has for it. */
  inFile?: string;
}

let gamesInFile: string[] = [];
let shelfName = "";

/** Release 1.1.0 named its storage by this hash, so it must not change. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `${text.length}.${hash >>> 0}`;
}

export function loadGamesInFile(json: string): void {
  gamesInFile = JSON.parse(json);
  shelfName = `${fingerprint(json)}:`;
}

/** Files with the same games share the games that are stored, and no others do. */
export function shelf(): string {
  return shelfName;
}

let listed: { items: unknown; games: ListedGame[] } | undefined;

/** A game of the file's that was removed keeps its place, so that links to the others hold. */
export function numberedGames(): ListedGame[] {
  if (listed?.items === state.items) return listed.games;
  const games = [
    ...gamesInFile.map((inFile, index) => {
      const key: GameKey = `game:${shelfName}${index}`;
      return { key, inFile, ...(item(key) ?? { text: inFile, changed: 0 }) };
    }),
    ...itemsUnder("game", `${shelfName}at`).map(([key, game]) => ({ key, ...game })),
  ].map((game, index) => ({ ...game, number: index + 1 }));
  listed = { items: state.items, games };
  return games;
}

export function allGames(): ListedGame[] {
  return numberedGames().filter(({ text }) => text);
}

export function gameAt(key: string | undefined): ListedGame | undefined {
  return numberedGames().find((game) => game.key === key);
}

/** Finds the game that has this text, or had it when it was added. */
export function gameWith(text: string): ListedGame | undefined {
  return allGames().find((game) => [game.text, game.origin, game.inFile].includes(text));
}

export const headlineOf = remembered(5000, (text) => ask("headline", { text }));

export function newGameKey(): GameKey {
  return `game:${shelfName}at${newId()}`;
}

export function textWrite(key: GameKey, text: string): Writes {
  return { [key]: { ...item(key), text, changed: Date.now() } };
}

export function removalWrite({ key, inFile }: ListedGame): Writes {
  return { [key]: inFile === undefined ? null : { text: "", changed: Date.now() } };
}

/** Adds those of the games that are not here yet. */
export function gameWrites(texts: string[], more: Partial<StoredGame> = {}): Writes {
  const known = new Set(allGames().flatMap(({ text, origin, inFile }) => [text, origin, inFile]));
  const changed = Date.now();
  return Object.fromEntries(
    texts
      .filter((text) => !known.has(text))
      .map((text) => [newGameKey(), { text, origin: text, changed, ...more }]),
  );
}

/** Joins games into the text of one file, with a blank line after each. */
export function joined(games: { text: string }[]): string {
  return games.map(({ text }) => `${text.trimEnd()}\n\n`).join("");
}
