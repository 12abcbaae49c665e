// Adds the games of the sheets to the library. One that is corrected in its sheet keeps its key, and
// where a change may be a correction or another game, it asks. It removes only a faulty copy.

import { ask } from "../core/client";
import type { AnswerOf } from "../core/requests";
import { type ListedGame, addressOfGame, allGames, gameWith, headlineOf } from "../library/games";
import { newGameKey, shelf, textWrite, unknownGames } from "../library/games";
import { change } from "../state/history";
import { type Key, type Writes, item } from "../state/items";
import { go } from "../state/navigation";
import { openDialog, toast } from "../state/store";
import { plural, t } from "../text";
import { Answer, Dialog } from "../ui/widgets";

interface KeyedSheet {
  key: string;
  text: string;
}

/** A game of a sheet's that is new here. */
interface Arrival {
  sheet: string;
  text: string;
  /** The game that it may be a correction of. */
  earlier?: ListedGame;
}

/** It holds the sheet's text as that was when its games were last added. */
export function studiedKey(sheet: string): Key<"setting"> {
  return `setting:studied-text:${shelf()}${sheet}`;
}

function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}-]+/gu) ?? [];
}

/** Says whether so few words have gone from a sheet that the games which held them may have stayed. */
function isSmallEdit(before: string, after: string, games: ListedGame[]): boolean {
  const counts = new Map<string, number>();
  for (const word of wordsIn(before)) counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const word of wordsIn(after)) counts.set(word, (counts.get(word) ?? 0) - 1);
  const removed = [...counts.values()].reduce((sum, count) => sum + Math.max(count, 0), 0);
  const allowed = ({ text }: ListedGame): number => Math.max(2, wordsIn(text).length / 20);
  return removed <= games.reduce((sum, game) => sum + allowed(game), 0);
}

function haveSameHeading(one: string, other: string): boolean {
  const [first, second] = [headlineOf(one), headlineOf(other)];
  return first.players === second.players && first.start === second.start;
}

/** `departed` has the games that came from the sheet, and that it no longer holds as they were. */
function arrivalsIn({ key, text }: KeyedSheet, texts: string[], departed: ListedGame[]): Arrival[] {
  const arrivals: Arrival[] = unknownGames(texts).map((text) => ({ sheet: key, text }));
  const studied = item(studiedKey(key));
  if (studied === undefined || !isSmallEdit(studied, text, departed)) return arrivals;
  departed.forEach((game, at) => {
    const match =
      arrivals.length === departed.length
        ? arrivals[at]
        : arrivals.find(({ text, earlier }) => !earlier && haveSameHeading(text, game.text));
    // A text with an error cannot take over the notes of a game that someone has worked on.
    if (match && (game.text === game.origin || !headlineOf(match.text).hasError))
      match.earlier = game;
  });
  return arrivals;
}

/** The game had an error, has kept its players, and has not been changed anywhere else. */
function isPlainlyMended({ text, earlier }: Arrival): boolean {
  if (!earlier || earlier.text !== earlier.origin || !headlineOf(earlier.text).hasError)
    return false;
  return !headlineOf(earlier.text).start || haveSameHeading(text, earlier.text);
}

/** An untouched game with an error, whose sheet now has it mended as a game that is here already. */
function isMendedTwice(game: ListedGame, texts: string[], arrivals: Arrival[]): boolean {
  const isMended = (text: string) => !headlineOf(text).hasError && haveSameHeading(text, game.text);
  return (
    game.text === game.origin &&
    headlineOf(game.text).hasError &&
    !arrivals.some(({ text, earlier }) => earlier === game || haveSameHeading(text, game.text)) &&
    texts.some(isMended)
  );
}

/** Adds the games of the sheet on show, and of any other that has changed since it was studied. */
export function studySheets(
  sheets: KeyedSheet[],
  shown: string,
  { games, sheetsOfGames }: AnswerOf<"check">,
): void {
  const notes: Writes = {};
  const arrivals = sheets.flatMap((sheet, index) => {
    if (sheet.key !== shown && item(studiedKey(sheet.key)) === sheet.text) return [];
    const texts = games.filter((_, at) => sheetsOfGames[at] === index);
    const held = new Set(texts);
    const departed = allGames().filter(
      (game) => game.sheet === sheet.key && !held.has(game.origin ?? ""),
    );
    notes[studiedKey(sheet.key)] = sheet.text;
    for (const { key, text, changed } of departed)
      Object.assign(notes, textWrite(key, text, { changed, sheet: undefined }));
    const arrivals = arrivalsIn(sheet, texts, departed);
    if (!isSmallEdit(item(studiedKey(sheet.key)) ?? "", sheet.text, departed)) return arrivals;
    for (const game of departed) if (isMendedTwice(game, texts, arrivals)) notes[game.key] = null;
    return arrivals;
  });
  const store = (areCorrections: boolean): void => {
    const writes = { ...notes };
    let corrected = 0;
    for (const arrival of arrivals) {
      const { sheet, text, earlier } = arrival;
      const corrects = earlier && (areCorrections || isPlainlyMended(arrival));
      corrected += corrects ? 1 : 0;
      const isWorkedOn = corrects && earlier.text !== earlier.origin;
      const whole = isWorkedOn
        ? ask("takeNotes", { text, step: 0, earlier: earlier.text, origin: earlier.origin ?? text })
            .text
        : text;
      Object.assign(
        writes,
        textWrite(corrects ? earlier.key : newGameKey(), whole, { origin: text, sheet }),
      );
    }
    const step = change({ label: t("Added the games of the sheets"), scope: "" }, writes);
    const own = games.filter((_, at) => sheets[sheetsOfGames[at]].key === shown);
    const news = arrivals.find(({ sheet }) => sheet === shown)?.text;
    const first = gameWith(news ?? own[0] ?? games[0]) ?? allGames().at(-1);
    if (first) go(addressOfGame(first));
    if (corrected > 0)
      toast(plural(corrected, "One game is corrected.", "{count} games are corrected."), step);
  };
  const doubtful = arrivals.flatMap((each) => (isPlainlyMended(each) ? [] : (each.earlier ?? [])));
  if (doubtful.length === 0) return store(false);
  openDialog(() => (
    <Dialog title={t("A correction, or another game?")} closing={t("Cancel")}>
      <p>{t("Very little has changed in the sheet since it gave you this:")}</p>
      <ul>
        {doubtful.map(({ text }) => (
          <li>{headlineOf(text).players}</li>
        ))}
      </ul>
      <Answer onPress={() => store(true)}>{t("A correction: keep my notes on it")}</Answer>
      <Answer onPress={() => store(false)}>{t("Another game: keep both")}</Answer>
    </Dialog>
  ));
}
