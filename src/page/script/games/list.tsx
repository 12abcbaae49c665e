// A list of games, with a search. It reads a game only when that is to be shown or searched.

import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Headline } from "../core/requests";
import { type ListedGame, headlineOf, numberedGames } from "../library/games";
import { change } from "../state/history";
import { type Address, hrefOf } from "../state/navigation";
import { toast } from "../state/store";
import { dateAndTime, matchesSearch, plural, t } from "../text";
import { Button, SearchField, scrollToCurrent } from "../ui/widgets";

export function subtitleOf({ outcome, occasion }: Headline): string {
  return [outcome, occasion].filter(Boolean).join(" · ");
}

/** Says whether all the games have been read. It reads a few at a time, between taps. */
export function useHeadlines(games: ListedGame[], areWanted: boolean): boolean {
  const [, redraw] = useState({});
  const unread = areWanted ? games.filter(({ text }) => !headlineOf.knows(text)) : [];
  useEffect(() => {
    if (unread.length === 0) return;
    const timer = setTimeout(() => {
      for (const { text } of unread.slice(0, 40)) headlineOf(text);
      redraw({});
    });
    return () => clearTimeout(timer);
  });
  return unread.length === 0;
}

interface GameListProps {
  games: ListedGame[];
  current?: string;
  isNumbered?: boolean;
  /** Where a tap on a game leads. */
  addressOf: (game: ListedGame) => Address;
  onChoose?: () => void;
  /** It draws a control at the end of a game's row. */
  tool?: (game: ListedGame) => ComponentChild;
}

export function GameList({ games, current, isNumbered, addressOf, onChoose, tool }: GameListProps) {
  const pageSize = 24;
  const [search, setSearch] = useState("");
  const [reach, setReach] = useState(pageSize);
  const isWhole = useHeadlines(games, search !== "");
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => scrollToCurrent(list.current), [current]);
  const matches = ({ text }: ListedGame): boolean => {
    if (!headlineOf.knows(text)) return false;
    return matchesSearch(`${headlineOf(text).players} ${subtitleOf(headlineOf(text))}`, search);
  };
  const found = search ? games.filter(matches) : games;
  const middle = found.findIndex(({ key }) => key === current);
  const first = Math.max(0, middle - reach / 2);
  const showMore = (
    <li>
      <Button onPress={() => setReach(4 * reach)}>{t("Show more games")}</Button>
    </li>
  );
  return (
    <>
      {games.length > 6 && (
        <SearchField id="search" label={t("Find a game")} value={search} onValue={setSearch} />
      )}
      {isWhole && found.length === 0 && <p id="no-match">{t("No game matches.")}</p>}
      <ol id="game-list" ref={list}>
        {first > 0 && showMore}
        {found.slice(first, first + reach).map((game) => (
          <li key={game.key}>
            <a
              href={hrefOf(addressOf(game))}
              aria-current={game.key === current || undefined}
              onClick={onChoose}
            >
              {isNumbered && `${game.number}. `}
              {headlineOf(game.text).players}
              <small>{subtitleOf(headlineOf(game.text))}</small>
              {!isNumbered && (
                <small>
                  {game.changed > 0
                    ? t("Changed on {time}", { time: dateAndTime(game.changed) })
                    : t("From a backup")}
                </small>
              )}
            </a>
            {tool?.(game)}
          </li>
        ))}
        {found.length > first + reach && showMore}
      </ol>
    </>
  );
}

/** A removal is stored by the browser, so it holds for a fresh copy of the same file too. */
export function RemovedGames() {
  const removed = numberedGames().filter(({ text, inFile }) => inFile && !text);
  const restore = (): void => {
    const writes = Object.fromEntries(removed.map(({ key }) => [key, null]));
    const label = t("Restored the games that came with this file");
    toast(t("The file has all its games again."), change({ label, scope: "" }, writes));
  };
  if (removed.length === 0) return null;
  return (
    <p class="notice">
      {plural(
        removed.length,
        "One game that came with this file was removed here.",
        "{count} games that came with this file were removed here.",
      )}
      <Button onPress={restore}>{t("Restore")}</Button>
    </p>
  );
}
