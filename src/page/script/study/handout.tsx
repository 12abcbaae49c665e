// The handout: the booklet that `kavade convert --to booklet` writes, of one game or of several.

import { Screen } from "../frame/screen";
import { type ListedGame, addressOfGame, allGames, gameAt, headlineOf } from "../library/games";
import { go, numberInAddress } from "../state/navigation";
import { state } from "../state/store";
import { t } from "../text";
import { Document } from "../ui/document";
import { useThought } from "../ui/hooks";
import { Select } from "../ui/widgets";

export function HandoutScreen() {
  const handout = state.address.get("handout") ?? "";
  const game = gameAt(handout);
  const contents = state.address.get("of") ?? "game";
  const isWanted: Record<string, (game: ListedGame) => boolean> = {
    game: ({ key }) => key === handout,
    marked: ({ text }) => text.includes("[#]"),
    puzzles: ({ text }) => headlineOf(text).isPuzzle,
  };
  const texts = allGames()
    .filter(Object.hasOwn(isWanted, contents) ? isWanted[contents] : Boolean)
    .map(({ text }) => text);
  const { answer, failure, isFresh } = useThought(
    "booklet",
    texts.length > 0 ? { texts } : undefined,
  );
  const from = numberInAddress("from");
  const up = game && {
    address: { ...addressOfGame(game), step: from },
    label: t("Back to the game"),
  };
  return (
    <Screen name="handout" title={t("Handout")} up={up}>
      <div class="fields">
        <Select
          id="contents"
          label={t("What to print")}
          value={contents}
          onValue={(of) => go({ handout, of, from }, true)}
          options={[
            ["game", t("This game")],
            ["marked", t("Every game with a diagram")],
            ["puzzles", t("The puzzles")],
            ["all", t("All games and puzzles")],
          ]}
        />
      </div>
      <p class="error">{failure}</p>
      {texts.length === 0 && <p>{t("There is no such game yet.")}</p>}
      {answer && (
        <Document title={t("Handout")} fileName="handout.html" html={answer} isFresh={isFresh} />
      )}
    </Screen>
  );
}
