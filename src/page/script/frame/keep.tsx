// The dialog from which games, sheets and backups are saved to the device, or sent from it.

import { askInEnglish } from "../core/client";
import { allGames, joined } from "../library/games";
import { addressWithGame, copyLink, isHosted, linkTo } from "../library/links";
import { pageWithGames } from "../library/page_file";
import { type GameKey, itemsUnder } from "../state/items";
import { go } from "../state/navigation";
import { openDialog, toast } from "../state/store";
import { plural, t, tc, today } from "../text";
import { WaysToSend, canShare, chooseFiles, download } from "../ui/sending";
import { Answer, Button, Dialog } from "../ui/widgets";
import { downloadBackup, restoreBackup } from "./backup";

export function BackupButtons({ scope }: { scope?: string }) {
  const restore = async (): Promise<void> => {
    for (const file of await chooseFiles(false)) restoreBackup(await file.text());
  };
  return (
    <>
      <strong>{t("Everything in this browser")}</strong>
      <div class="bar">
        <Answer onPress={downloadBackup}>{t("Back up")}</Answer>
        <Answer onPress={restore}>{t("Restore")}</Answer>
        <Answer onPress={() => go({ history: scope ?? "" })}>{t("History")}</Answer>
      </div>
    </>
  );
}

/** Makes a name for a file from a title, with no character that a system would refuse. */
export function fileNameFor(title: string, usual: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [usual];
  return [...words.join("-")].slice(0, 60).join("");
}

export function fileNameOfGame(text: string, usual: string): string {
  return fileNameFor(askInEnglish("headline", { text }).players, usual);
}

/** A game from a link, or a table of an event, has no key among the games. */
export interface ShownGame {
  text: string;
  key?: GameKey;
}

function LinkButtons({ game }: { game: ShownGame }) {
  const address = () => addressWithGame(game.text, game.key);
  return (
    <div class="bar">
      <Answer onPress={() => copyLink(address())}>{t("Copy it as a link")}</Answer>
      {canShare() && (
        <Answer onPress={() => navigator.share({ url: linkTo(address()) })}>
          {t("Share it as a link")}
        </Answer>
      )}
    </div>
  );
}

export function offerKeeping(game?: ShownGame): void {
  const games = allGames();
  const sheets = itemsUnder("sheet").flatMap(([, sheet]) => (sheet.text.trim() ? [sheet] : []));
  const savePage = (): void => {
    const { html, leftOut } = pageWithGames(game?.key);
    download(games.length > 0 ? `kavade-games-${today()}.html` : "kavade.html", html);
    if (leftOut)
      toast(
        t(
          "The saved page is for passing round, so it leaves out: {tags}. KGN and backups keep all.",
          { tags: leftOut },
        ),
      );
  };
  openDialog(() => (
    <Dialog title={tc("save or send your work", "Keep")}>
      {game && (
        <WaysToSend
          heading={t("This game")}
          name={`${fileNameOfGame(game.text, "game")}.kgn`}
          text={() => game.text}
        />
      )}
      {game && isHosted() && <LinkButtons game={game} />}
      {games.length > (game ? 1 : 0) && (
        <WaysToSend
          heading={plural(games.length, "All games: there is one", "All {count} games")}
          name="games.kgn"
          text={() => joined(games)}
        />
      )}
      {sheets.length > 0 && (
        <>
          <strong>{t("Sheets, which a saved page leaves out")}</strong>
          <div class="chips">
            {sheets.map(({ name, text }) => {
              const fileName = /\.(kgn|txt|csv|tsv|jsonl?)$/i.test(name) ? name : `${name}.txt`;
              return <Button onPress={() => download(fileName, text)}>{fileName}</Button>;
            })}
          </div>
        </>
      )}
      <strong>{t("This page")}</strong>
      <Answer onPress={savePage}>
        {games.length > 0 ? t("Save it with its games") : t("Save it")}
      </Answer>
      <BackupButtons />
    </Dialog>
  ));
}
