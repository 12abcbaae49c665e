// One report on many games: what each player's moves cost, why, and each mistake one tap away.

import { useEffect, useRef, useState } from "preact/hooks";
import { coreVersion, think } from "../core/client";
import type { Review } from "../core/requests";
import { Screen } from "../frame/screen";
import { useHeadlines } from "../games/list";
import { type ListedGame, addressOfGame, allGames, fingerprint, gameAt } from "../library/games";
import { headlineOf, textWrite } from "../library/games";
import { change } from "../state/history";
import { type GameKey, item, tabItem, write, writeTabItem } from "../state/items";
import { go, hrefOf } from "../state/navigation";
import { state } from "../state/store";
import { language, plural, t } from "../text";
import { useThought } from "../ui/hooks";
import { Button, type Option, Select, runWithProgress } from "../ui/widgets";

/**
 * An analysis takes seconds, so its findings are kept while the game and the core stay the same. They
 * hold reasons in words, so the language must stay the same too.
 */
function markOf(text: string): string {
  return `${coreVersion()} ${language()} ${fingerprint(text)} `;
}

export function rememberReview(key: GameKey, text: string, review: string): void {
  write({ [`setting:review:${key}`]: markOf(text) + review });
}

function storedReview({ key, text }: ListedGame): string | undefined {
  const stored = item(`setting:review:${key}`);
  const mark = stored && markOf(text);
  return mark && stored.startsWith(mark) ? stored.slice(mark.length) : undefined;
}

function analyseGames(games: ListedGame[]): void {
  runWithProgress(t("Analysing"), async (signal, progress) => {
    for (const [done, { key, text }] of games.entries()) {
      const { game, review } = await think("analyse", { text, step: 0 }, signal, (share) =>
        progress((done + share) / games.length),
      );
      // They are stored game by game, so that stopping loses none.
      const now = gameAt(key);
      if (now?.text !== text) continue;
      const step = { label: t("Analysed games for the report"), scope: "", run: "review" };
      change(step, textWrite(key, game.text, { changed: now.changed || Date.now() }));
      rememberReview(key, game.text, review);
    }
  });
}

function PlayerReport({
  player,
  games,
  isOpen,
}: {
  player: Review["players"][number];
  games: ListedGame[];
  isOpen: boolean;
}) {
  const { name, marks, lost, luck, reasons, list } = player;
  const [mostReasons, mostMistakes] = [3, 200];
  const costliest = [...list].sort((one, other) => other.loss - one.loss).slice(0, mostMistakes);
  const counts = {
    games: player.games,
    doubtful: marks["?!"],
    mistakes: marks["?"],
    blunders: marks["??"],
  };
  // Back from a mistake returns to its place in the list.
  const idOfMistake = (game: number, step: number) => `${games[game].key} ${step}`;
  const [visited] = useState(() => tabItem("mistake"));
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => link.current?.scrollIntoView({ block: "center" }), []);
  const wasVisited = list.some(({ game, step }) => idOfMistake(game, step) === visited);
  return (
    <li class="panel">
      <h2>{name}</h2>
      <p>
        {t(
          "Games: {games}. Blunders: {blunders}. Mistakes: {mistakes}. Doubtful moves: {doubtful}.",
          counts,
        )}
      </p>
      <p class="soft">
        {t("In an average game, their moves gave away {lost} points.", { lost: lost.toFixed(2) })}{" "}
        {luck !== null &&
          t("Their luck with the shells was worth {luck}.", {
            luck: luck.toFixed(2).replace("-0.00", "0.00"),
          })}
      </p>
      <ul class="rules">
        {reasons.slice(0, mostReasons).map((reason) => (
          <li>{t("{title}: {count}", reason)}</li>
        ))}
      </ul>
      <details open={isOpen || wasVisited} hidden={list.length === 0}>
        <summary>{t("The marked moves, costliest first")}</summary>
        {costliest.map(({ game, step, turn, sign, text }) => (
          <a
            class="card mistake"
            ref={idOfMistake(game, step) === visited ? link : undefined}
            onClick={() => writeTabItem("mistake", idOfMistake(game, step))}
            href={hrefOf({ ...addressOfGame(games[game]), step })}
          >
            <small>
              {t("{players}, turn {turn}", { players: headlineOf(games[game].text).players, turn })}{" "}
              <b class="poor">{sign}</b>
            </small>
            <small>{headlineOf(games[game].text).occasion}</small>
            {text}
          </a>
        ))}
      </details>
    </li>
  );
}

/** A game that came from two places counts once, as it does in `analyse --summary`. */
function withoutCopies(games: ListedGame[]): ListedGame[] {
  const firstSources = new Map<string, string>();
  return games.filter(({ text, sheet, inFile, origin, key }) => {
    const { line, players, occasion, outcome } = headlineOf(text);
    const identity = [line, players, occasion, outcome].join("\n").toLowerCase();
    const source = inFile === undefined ? (sheet ?? (origin ? key : "played")) : "page";
    if (!firstSources.has(identity)) firstSources.set(identity, source);
    return firstSources.get(identity) === source;
  });
}

export function ReviewScreen() {
  const chosen = state.address.get("review") ?? "";
  const areRead = useHeadlines(allGames(), true);
  const played = (areRead ? allGames() : []).filter(({ text }) => {
    const { hasMoves, hasError, isPuzzle } = headlineOf(text);
    return hasMoves && !hasError && !isPuzzle;
  });
  const { compare } = new Intl.Collator(undefined, { sensitivity: "accent" });
  const names = played
    .flatMap(({ text }) => headlineOf(text).names)
    .sort(compare)
    .filter((name, at, all) => at === 0 || compare(name, all[at - 1]) !== 0);
  const isChosen = (name: string) => !chosen || compare(name, chosen) === 0;
  const games = withoutCopies(played).filter(
    ({ text }) => !chosen || headlineOf(text).names.some(isChosen),
  );
  const [ready, waiting] = [
    games.filter(storedReview),
    games.filter((game) => !storedReview(game)),
  ];
  const reviews = ready.flatMap((game) => storedReview(game) ?? []);
  const { answer, failure, isFresh } = useThought(
    "sumUp",
    reviews.length > 0 ? { reviews } : undefined,
  );
  const players = (isFresh && answer?.players.filter(({ name }) => isChosen(name))) || [];
  return (
    <Screen name="review" title={t("Report")} subtitle={t("Everyone's mistakes, over many games")}>
      <Select
        id="player"
        label={t("Player")}
        value={chosen}
        options={[["", t("Everyone")], ...names.map((name): Option => [name, name])]}
        onValue={(review) => go({ review }, true)}
      />
      {areRead && games.length === 0 && <p>{t("There is no game with moves yet.")}</p>}
      {waiting.length > 0 && (
        <>
          <Button id="analyse-all" class="primary" onPress={() => analyseGames(waiting)}>
            {plural(waiting.length, "Analyse one game", "Analyse {count} games")}
          </Button>
          <p class="soft">
            {t("The report has a game once it is analysed. That adds the engine's marks to it.")}
          </p>
        </>
      )}
      <p class="error">{failure}</p>
      <ol id="review" class="rows">
        {players.map((player) => (
          <PlayerReport
            key={player.name}
            player={player}
            games={ready}
            isOpen={players.length === 1 || !!chosen}
          />
        ))}
      </ol>
      {players.length > 0 && (
        <p class="soft">
          {answer?.exact
            ? t("A win is one point. The values are exact.")
            : t("A win is one point. The values are estimates.")}
        </p>
      )}
    </Screen>
  );
}
