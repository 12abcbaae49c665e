// A game's text, whether it is one of the library's or an event's table, for the screens that take
// either: a game in progress, and mending.

import { eventIdOf, tableTitle } from "../events/model";
import { type GameKey, type TableKey, change, item } from "../state/items";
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

export function storedText(key: string): StoredText | undefined {
  const table = key.startsWith("table:") ? item(key as TableKey) : undefined;
  if (table) {
    const event = eventIdOf(key);
    const facts = ask("table", { text: table.text });
    return {
      text: table.text,
      title: facts ? tableTitle(facts) : t("A table"),
      isTable: true,
      href: hrefOf({ event, round: facts?.round }),
      save: (text, label, run) =>
        change({ label, scope: event, run: run && run + key }, { [key]: { ...table, text } }),
    };
  }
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
