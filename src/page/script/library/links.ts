// Links that carry a whole game. It is packed after the "#", so no server ever sees it.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { ask, remembered } from "../core/client";
import { type GameKey, item, newId, write } from "../state/items";
import { type Address, hrefOf } from "../state/navigation";
import { t } from "../text";
import { copyText } from "../ui/sending";
import { type ListedGame, allGames, fingerprint, gameWith } from "./games";

const mostGameBytes = 1_000_000;

const published = remembered(5, (text) => ask("publish", { texts: [text] }).texts[0]);

/** A link to a file would open on this device alone. */
export function isHosted(): boolean {
  return /^https?:$/.test(location.protocol);
}

/** Packs what may be published of a game with raw deflate, and writes that in base64url. */
function packGame(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(published(text))), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpackGame(packed: string): string {
  let bytes;
  try {
    const deflated = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    bytes = inflateSync(deflated, { out: new Uint8Array(mostGameBytes) });
  } catch {
    bytes = new Uint8Array();
  }
  if (bytes.length > 0 && bytes.length < mostGameBytes) return strFromU8(bytes);
  throw new Error(t("The game in this link is damaged or cut short. Ask for it again, as a file."));
}

/** It means nothing in any other browser, where the link has to show the copy that it carries. */
function ownersMark(key: GameKey): string {
  if (!item("setting:browser")) write({ "setting:browser": newId() });
  return fingerprint(`${item("setting:browser")}${key}`).split(".")[1];
}

/** With the game's key, the link leads this browser back to the game itself. */
export function addressWithGame(text: string, key?: GameKey): Address {
  return { own: key && ownersMark(key), kgn: packGame(text) };
}

/** Returns the game that an address carries, and the stored game that it is, if there is one. */
export function gameInLink(address: URLSearchParams): { text: string; stored?: ListedGame } {
  const [text, mark] = [unpackGame(address.get("kgn") ?? ""), address.get("own")];
  const own = mark ? allGames().find(({ key }) => ownersMark(key) === mark) : undefined;
  return { text, stored: own ?? gameWith(text) };
}

export function linkTo(address: Address): string {
  return location.href.split("#")[0] + hrefOf(address);
}

export function copyLink(address: Address): Promise<void> {
  const longestLink = 30_000;
  const link = linkTo(address);
  if (link.length > longestLink)
    throw new Error(t("This game is too long for a link. Send its KGN."));
  return copyText(link);
}
