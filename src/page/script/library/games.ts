// The games: those that the file holds, and the changes and additions that this browser has stored.
// A game's key never changes, and nothing but its key says which game it is.

import { ask, remembered } from "../core/client";
import { type GameKey, type StoredGame, type Writes, item, itemsUnder } from "../state/items";
import { newId } from "../state/items";
import type { Address } from "../state/navigation";
import { state } from "../state/store";

export interface ListedGame extends StoredGame {
  key: GameKey;
  /** Its place in the list, from 1. Only for a game of the file's own does that stay the same. */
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
  const games: ListedGame[] = gamesInFile.map((inFile, index) => {
    const key: GameKey = `game:${shelfName}${index}`;
    return { key, number: index + 1, inFile, text: inFile, changed: 0, ...item(key) };
  });
  for (const [key, game] of itemsUnder("game", `${shelfName}at`))
    games.push({ key, number: games.length + 1, ...game });
  listed = { items: state.items, games };
  return games;
}

export function allGames(): ListedGame[] {
  return numberedGames().filter(({ text }) => text);
}

/** It gives nothing for a game that has been removed. */
export function gameAt(key: string | undefined): ListedGame | undefined {
  return numberedGames().find((game) => game.key === key && game.text);
}

/** Returns the id that a game has in a backup, and so in every browser and every copy of the page. */
export function idOf(key: GameKey): string {
  const [, file, name] = key.split(":");
  return name.startsWith("at") ? name : `at0-${file}-${name.padStart(6, "0")}`;
}

/** Returns the key that the game with this id has here, or would have. */
export function keyOf(id: string): GameKey {
  const [, file, index] = id.split("-");
  return `game:${shelfName}${`${file}:` === shelfName ? Number(index) : id}`;
}

/** A game of the file's own goes by its number, as in a link to it. Any other goes by its id. */
export function addressOfGame({ key, number, inFile }: ListedGame): Address {
  return { game: inFile === undefined ? idOf(key) : number };
}

export function gameNamed(name: string): ListedGame | undefined {
  return gameAt(/^\d+$/.test(name) ? numberedGames()[Number(name) - 1]?.key : keyOf(name));
}

/** Finds a game that has this text, or had it when it was added, so that it is not added twice. */
export function gameWith(text: string): ListedGame | undefined {
  return allGames().find((game) => [game.text, game.origin, game.inFile].includes(text));
}

export const headlineOf = remembered(5000, (text) => ask("headline", { text }));

export function newGameKey(): GameKey {
  return keyOf(`at${newId()}`);
}

export function textWrite(key: GameKey, text: string, more: Partial<StoredGame> = {}): Writes {
  const original = gamesInFile[Number(key.split(":")[2])];
  return { [key]: { ...item(key), text, changed: Date.now(), original, ...more } };
}

export function removalWrite({ key, inFile }: ListedGame): Writes {
  return {
    [key]: inFile === undefined ? null : { text: "", changed: Date.now(), original: inFile },
  };
}

/** Returns those of the texts that no game here has, or had when it was added. */
export function unknownGames(texts: string[]): string[] {
  const known = new Set(allGames().flatMap(({ text, origin, inFile }) => [text, origin, inFile]));
  return [...new Set(texts)].filter((text) => !known.has(text));
}

export function additionWrites(texts: string[]): Writes {
  const changed = Date.now();
  return Object.fromEntries(texts.map((text) => [newGameKey(), { text, origin: text, changed }]));
}

/** Joins games into the text of one file, with a blank line after each. */
export function joined(games: { text: string }[]): string {
  return games.map(({ text }) => `${text.trimEnd()}\n\n`).join("");
}
