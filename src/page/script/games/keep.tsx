// The dialog from which games, sheets and backups are saved to the device, or sent from it.

import { chooseFiles } from "../core/files";
import { downloadBackup, restoreBackup } from "../state/backup";
import { itemsUnder } from "../state/items";
import { go, openDialog, toast } from "../state/store";
import { plural, t, today } from "../text";
import { WaysToSend, canShare, download } from "../ui/sending";
import { Answer, Button, Dialog } from "../ui/widgets";
import { allGames, headlineOf, joined } from "./library";
import { copyLink, isHosted, linkTo, packGame } from "./links";
import { pageWithGames } from "./page_file";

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

function LinkButtons({ game }: { game: string }) {
  const address = () => ({ kgn: packGame(game) });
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

export function offerKeeping(game?: string): void {
  const games = allGames();
  const sheets = itemsUnder("sheet").flatMap(([, sheet]) => (sheet.text.trim() ? [sheet] : []));
  const savePage = (): void => {
    const { html, leftOut } = pageWithGames(game);
    download(games.length > 0 ? `kavade-games-${today()}.html` : "kavade.html", html);
    if (leftOut)
      toast(
        t(
          "The saved page is for passing round, so it leaves out: {leftOut}. KGN and backups keep all.",
          { leftOut },
        ),
      );
  };
  openDialog(() => (
    <Dialog title={t("Keep")}>
      {game && (
        <WaysToSend
          heading={t("This game")}
          name={`${fileNameFor(headlineOf(game).players, "game")}.kgn`}
          text={() => game}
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
