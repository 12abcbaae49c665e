// The engine's help with the game that is being studied: analysis, puzzles and the explorer.

import { useLayoutEffect, useRef } from "preact/hooks";
import { think } from "../core/client";
import type { AnalysisSummary, Scene } from "../core/requests";
import { type ListedGame, additionWrites, addressOfGame, allGames, gameAt } from "../library/games";
import { gameWith, headlineOf, unknownGames } from "../library/games";
import type { Game } from "../library/tree";
import { change } from "../state/history";
import type { GameKey } from "../state/items";
import { go } from "../state/navigation";
import { openDialog, toast } from "../state/store";
import { percent, plural, t, tc } from "../text";
import { useThought } from "../ui/hooks";
import { Answer, Button, Dialog, runWithProgress } from "../ui/widgets";
import { rememberReview } from "./review";
import { current, dropTriedLine, placeToEdit, saveStudy, setStudy, tryMoves } from "./session";

function Summary({ players, certainty }: AnalysisSummary) {
  const hasLuck = players[0].luck !== null;
  return (
    <Dialog title={t("The analysis")}>
      <table>
        <tr>
          {[t("Player"), t("Cost"), "?!", "?", "??", ...(hasLuck ? [t("Luck")] : [])].map(
            (heading) => (
              <th>{heading}</th>
            ),
          )}
        </tr>
        {players.map(({ player, cost, luck, mistakes }) => (
          <tr>
            {[
              player,
              percent(cost, 1),
              ...mistakes,
              ...(luck === null ? [] : [percent(luck, 1)]),
            ].map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </table>
      <p class="soft">
        {t("?! marks a doubtful move, ? a mistake, and ?? a blunder.")}{" "}
        {t("Cost is how much of the expected score an average move gave away.")}{" "}
        {hasLuck && t("Luck is how much an average throw added.")} {certainty}
      </p>
    </Dialog>
  );
}

export function analyseGame(): void {
  dropTriedLine();
  const at = placeToEdit();
  runWithProgress(t("Analysing"), async (signal, progress) => {
    const { game, summary, review } = await think("analyse", at, signal, progress);
    if (current().text !== at.text)
      throw new Error(t("The game was changed meanwhile. Try again."));
    saveStudy(game, t("analysed the game"));
    rememberReview(current().key as GameKey, game.text, review);
    openDialog(() => <Summary {...summary} />);
  });
}

function findPuzzles(games: Pick<ListedGame, "text" | "number">[]): void {
  // One puzzle for each position, however many games missed a move there.
  const known = allGames().filter(({ text }) => headlineOf(text).isPuzzle);
  const byStart = new Map(known.map(({ text }) => [headlineOf(text).start, text]));
  runWithProgress(t("Looking for missed moves"), async (signal, progress) => {
    const found = new Set<string>();
    for (const [done, { text, number }] of games.entries()) {
      progress(done / games.length);
      // It goes into a tag, which is the same in every language.
      const source = `Game ${number}`;
      for (const puzzle of await think("puzzles", { text, step: 0, source }, signal)) {
        const { start } = headlineOf(puzzle);
        byStart.set(start, byStart.get(start) ?? puzzle);
        found.add(byStart.get(start) ?? puzzle);
      }
      // They are stored game by game, so that stopping a long search loses none.
      change(
        { label: t("Made puzzles"), scope: "", run: "puzzles" },
        additionWrites(unknownGames([...found])),
      );
    }
    if (found.size === 0) return toast(t("Nobody missed a move that was clearly the best."));
    const first = gameWith([...found][0]);
    if (first) go(addressOfGame(first));
    toast(plural(found.size, "One puzzle was found.", "{count} puzzles were found."));
  });
}

export function PuzzlesDialog() {
  const { key, base } = current();
  const played = (): ListedGame[] =>
    allGames().filter(({ text }) => headlineOf(text).start && !headlineOf(text).isPuzzle);
  return (
    <Dialog title={t("Puzzles from missed moves")}>
      <Answer onPress={() => findPuzzles([gameAt(key) ?? { text: base, number: 1 }])}>
        {t("From this game")}
      </Answer>
      {allGames().length > 1 && (
        <Answer onPress={() => findPuzzles(played())}>{t("From all the games")}</Answer>
      )}
    </Dialog>
  );
}

interface Book {
  game: string;
  rules: string;
  moves: { move: string; count: number; score: number | null }[];
}

export function Explorer({ game, scene }: { game: Game; scene: Scene }) {
  const texts = allGames().map(({ text }) => text);
  const { answer, failure, isFresh } = useThought("explore", { position: scene.position, texts });
  const books = (answer ?? "")
    .split("\n")
    .flatMap((line): Book[] => (line ? [JSON.parse(line)] : []));
  const moves = books.find((book) => book.game === game.kind && book.rules === game.rules)?.moves;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);
  const close = (): void => {
    dropTriedLine();
    setStudy({ isExploring: false });
  };
  const note = isFresh
    ? t("No game's main line goes on from here.")
    : t("Looking through the games…");
  return (
    <div id="explorer" class="panel" ref={panel}>
      <p class="row">
        <strong>{t("What was played here")}</strong>
        <Button onPress={close}>{t("Close")}</Button>
      </p>
      {isFresh && moves?.length ? (
        <table>
          <tr>
            <th>{tc("a column", "Move")}</th>
            <th>{t("Games")}</th>
            <th>{t("Score for {side}", game.seats[scene.seat])}</th>
          </tr>
          {moves.map(({ move, count, score }) => (
            <tr>
              <td>
                <Button onPress={() => tryMoves(move)}>
                  {scene.choices.find(({ text }) => text === move)?.label ?? move}
                </Button>
              </td>
              <td>{count}</td>
              <td>{score === null ? "–" : percent(score)}</td>
            </tr>
          ))}
        </table>
      ) : (
        <p class="soft">{failure ?? note}</p>
      )}
    </div>
  );
}
