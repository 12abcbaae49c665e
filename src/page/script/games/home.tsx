// The first screen.

import { InstallFirst } from "../frame/lasting";
import { Screen } from "../frame/screen";
import { type ListedGame, addressOfGame, allGames, headlineOf } from "../library/games";
import { chooseLanguage } from "../library/language";
import { itemsUnder } from "../state/items";
import { hrefOf } from "../state/navigation";
import { language, plural, t, tc } from "../text";
import { Button, Icon } from "../ui/widgets";
import { editDetails } from "./details";
import { GameList, RemovedGames, subtitleOf } from "./list";
import { lastLiveGame } from "./live";
import { isRecorded } from "./stored_text";

function Card(props: { href: string; icon: string; title: string; words: string }) {
  return (
    <a class="card large" href={props.href}>
      <Icon path={props.icon} />
      <strong>{props.title}</strong>
      <span>{props.words}</span>
    </a>
  );
}

/** It comes first, since whoever needs it cannot read the rest. */
function LanguageMenu() {
  const ownNames = { en: "English", kn: "ಕನ್ನಡ", hi: "हिन्दी" };
  return (
    <div id="languages">
      <label>
        {t("Language")}
        <select
          id="language"
          value={language()}
          onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
        >
          {Object.entries(ownNames).map(([code, name]) => (
            <option value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {language() !== "en" && (
        <details id="translation-note" class="soft">
          <summary>
            {t("This is a machine translation, and no native speaker has checked it.")}
          </summary>
          {t(
            "To correct it, edit {file} in the project's source with Poedit, or quote the words in an issue on the project's repository.",
            { file: `src/languages/${language()}.po` },
          )}
        </details>
      )}
    </div>
  );
}

/** Says whether a game is one to go on with. An unfinished one from a sheet is there to be studied. */
function isInProgress(game: ListedGame): boolean {
  const { hasResult, hasError, isPuzzle } = headlineOf(game.text);
  return !hasResult && !hasError && !isPuzzle && (game.origin === undefined || !isRecorded(game));
}

export function HomeScreen() {
  const live = lastLiveGame();
  const last = live && headlineOf(live.text);
  const received = allGames().filter(({ inFile }) => inFile);
  const own = allGames()
    .filter((game) => game.inFile === undefined)
    .sort((one, other) => other.changed - one.changed || other.number - one.number);
  const events = itemsUnder("event").length;
  return (
    <Screen
      name="home"
      title={t("Kavade")}
      subtitle={t("Four board games of South Asia")}
      notice={
        <>
          <InstallFirst />
          <RemovedGames />
        </>
      }
    >
      <LanguageMenu />
      {last && !last.hasResult && !last.hasError && (
        <a id="resume" class="card" href={hrefOf({ live: live.key })}>
          <strong>{t("Go on")}</strong>
          <span>{`${last.players} · ${last.occasion || subtitleOf(last)}`}</span>
        </a>
      )}
      {received.length > 0 && (
        <a id="received" class="card" href={hrefOf(addressOfGame(received[0]))}>
          <strong>{t("Study")}</strong>
          <span>
            {plural(received.length, "The game in this file", "The {count} games in this file")}
          </span>
        </a>
      )}
      <Card
        href="#play"
        icon="M7 4v16l13-8z"
        title={tc("a button", "Play")}
        words={t("The engine, or a friend")}
      />
      <Card
        href="#record"
        icon="m4 20 1-5L16 4l4 4L9 19zM14 6l4 4"
        title={tc("a button", "Record")}
        words={t("A game on a real board")}
      />
      <Card
        href="#check"
        icon="M3 19V5h6l2 3h10v11z"
        title={tc("a button", "Open")}
        words={t("Check score sheets, and study games")}
      />
      <Card
        href="#events"
        icon="M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 4 4M17 6h3v1a4 4 0 0 1-4 4M12 14v6M8 20h8"
        title={t("Events")}
        words={
          events === 0
            ? t("Pair rounds, and publish the standings")
            : plural(events, "Your event, or a new one", "Your {count} events, or a new one")
        }
      />
      {allGames().length > 1 && (
        <a id="to-review" class="card" href="#review">
          <strong>{t("Report")}</strong>
          <span>{t("Everyone's mistakes, over many games")}</span>
        </a>
      )}
      {own.length > 0 && (
        <section id="my-games" aria-labelledby="my-games-title">
          <h2 id="my-games-title">{t("My games")}</h2>
          <GameList
            games={own}
            addressOf={(game) => (isInProgress(game) ? { live: game.key } : addressOfGame(game))}
            tool={({ key }) => <Button onPress={() => editDetails(key)}>{t("Details")}</Button>}
          />
        </section>
      )}
      <p class="soft footer">{t("Nothing leaves this device unless you send it.")}</p>
    </Screen>
  );
}
