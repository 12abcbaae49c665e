// A game's text, whether it is one of the library's or an event's table, for the screens that take
// either: a game in progress, and mending.

import { changed, coreKey, eventAt, eventIdOf, tableTitle } from "../events/model";
import { type GameKey, type ReportKey, change, item } from "../state/items";
import { hrefOf } from "../state/store";
import { ask } from "../core/client";
import { t } from "../text";
import { gameAt, headlineOf, textWrite } from "./library";

export interface StoredText {
  text: string;
  title: string;
  isTable: boolean;
  /** The address of the screen that shows it. */
  href: string;
  /** `run` is as for a step of the history. */
  save(text: string, label: string, run?: string): void;
}

/** A game that is being recorded is shown without its ruling, which no move can take away. */
function storedReport(key: ReportKey, isLive: boolean): StoredText | undefined {
  const [id, report, stored] = [eventIdOf(key), coreKey(key), item(key)];
  if (!stored) return undefined;
  const table = eventAt(id)?.tables.find((each) => each.sheet === report || each.id === report);
  const title = table ? tableTitle(table) : t("A sheet");
  const hidesRuling = isLive && table?.ruling;
  return {
    text: hidesRuling
      ? ask("retag", { text: stored.text, names: ["Ruling", "Appeal"], values: ["", ""] })
      : stored.text,
    title: hidesRuling
      ? t("{title}. By a ruling: {outcome}", { title, outcome: table.outcome })
      : title,
    isTable: true,
    href: hrefOf({ event: id, round: table?.round ?? "" }),
    save: (text, label, run) =>
      change(
        { label, scope: id, run: run && run + key },
        isLive
          ? changed(id, { change: "record", report, text }).writes
          : { [key]: { ...stored, text } },
      ),
  };
}

export function storedText(key: string, isLive = false): StoredText | undefined {
  if (/^(table|waiting):/.test(key)) return storedReport(key as ReportKey, isLive);
  const game = gameAt(key);
  return (
    game && {
      text: game.text,
      title: game.text ? headlineOf(game.text).players : t("Game {number}", game),
      isTable: false,
      href: hrefOf({ game: game.number }),
      save: (text, label, run) =>
        change({ label, scope: key, run }, textWrite(key as GameKey, text)),
    }
  );
}
