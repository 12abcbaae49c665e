// A game's text, whether it is one of the library's or an event's table, for the screens that take
// either: a game in progress, and mending.

import { ask } from "../core/client";
import { changed, coreKey, eventAt, eventIdOf, tableTitle } from "../events/model";
import type { ShownGame } from "../frame/keep";
import { type ListedGame, addressOfGame, gameAt, headlineOf, textWrite } from "../library/games";
import { openGame } from "../library/tree";
import { change } from "../state/history";
import { type ReportKey, item } from "../state/items";
import type { Address } from "../state/navigation";
import { t } from "../text";

export interface StoredText extends ShownGame {
  title: string;
  /** It is copied from a real board, so the engine neither plays nor advises. */
  isRecorded: boolean;
  /** The address of the screen that shows it. */
  address: Address;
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
    isRecorded: true,
    address: { event: id, round: table?.round ?? "" },
    save: (text, label, run) => {
      const step = { label, scope: id, run: run && run + key };
      if (!isLive) return void change(step, { [key]: { ...stored, text } });
      const { writes, answer } = changed(id, { change: "record", report, text });
      change(step, writes);
      eventAt(id, answer.view);
    },
  };
}

/** A game that came from elsewhere shows by its Seed or its players that a program played it. */
export function isRecorded(game: ListedGame): boolean {
  const { tags, seats } = openGame(game.text);
  return game.isRecorded ?? (!tags.Seed && seats.every(({ engine }) => engine === null));
}

export function storedText(key: string, isLive = false): StoredText | undefined {
  if (/^(table|waiting):/.test(key)) return storedReport(key as ReportKey, isLive);
  const game = gameAt(key);
  return (
    game && {
      text: game.text,
      key: game.key,
      title: headlineOf(game.text).players,
      isRecorded: isRecorded(game),
      address: addressOfGame(game),
      save: (text, label, run) => change({ label, scope: key, run }, textWrite(game.key, text)),
    }
  );
}
