// Chooses the screen that the address names.

import type { ComponentChild } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { EventScreen } from "./events/event";
import { EventsScreen, NewEventScreen } from "./events/events";
import { eventAt } from "./events/model";
import { SeasonScreen } from "./events/season";
import { HistoryScreen } from "./frame/history";
import { Overlays } from "./frame/overlays";
import { Screen, toggleTheme } from "./frame/screen";
import { HomeScreen } from "./games/home";
import { RemovedGames } from "./games/list";
import { LiveScreen } from "./games/live";
import { SetupScreen } from "./games/setup";
import { storedText } from "./games/stored_text";
import { allGames, gameNamed } from "./library/games";
import { firstGameShown, matchReport, writtenLanguage } from "./library/page_file";
import { openGame } from "./library/tree";
import { CheckScreen } from "./sheets/check";
import { item } from "./state/items";
import { go } from "./state/navigation";
import { attempt, state, update } from "./state/store";
import { HandoutScreen } from "./study/handout";
import { ReviewScreen } from "./study/review";
import { openStudy, openedStudy } from "./study/session";
import { studyKeys } from "./study/stepping";
import { StudyScreen } from "./study/study";
import { messageOf, t } from "./text";
import { Button } from "./ui/widgets";

export function followAddress(): void {
  const address = new URLSearchParams(location.hash.slice(1));
  const received = allGames().find(({ inFile }) => inFile);
  const opensOnGames = !location.hash && !matchReport() && received;
  if (opensOnGames) address.set("game", String((gameNamed(firstGameShown()) ?? received).number));
  else if (address.has("step") && !address.has("game") && !address.has("kgn"))
    address.set("game", "1");
  update({ address, dialog: undefined, feedback: undefined, toast: undefined });
  attempt(() => openStudy(address));
}

export function obeyKey(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  const takers = `input, textarea, select, dialog${key === " " ? ", button, summary" : ""}`;
  const keys: Record<string, () => void> = { t: toggleTheme, ...(openedStudy() && studyKeys()) };
  if (target instanceof Element && target.closest(takers)) return;
  if (state.dialog || ctrlKey || metaKey || altKey || !Object.hasOwn(keys, key)) return;
  event.preventDefault();
  attempt(keys[key]);
}

function ReportScreen() {
  return (
    <Screen name="report" title={t("Results")} subtitle={t("A match between engines")}>
      <div
        class="match-report"
        lang={writtenLanguage()}
        dangerouslySetInnerHTML={{ __html: matchReport() }}
      />
    </Screen>
  );
}

function MissingGameScreen() {
  return (
    <Screen name="failure" title={t("That game is not here")} notice={<RemovedGames />}>
      <p>
        {t(
          "It has been removed, or it is stored in another browser. History can bring back a game that was removed here.",
        )}
      </p>
      <Button onPress={() => go({ history: "" })}>{t("History")}</Button>
    </Screen>
  );
}

function CurrentScreen(): ComponentChild {
  const [{ address }, study] = [state, openedStudy()];
  if (study) return <StudyScreen study={study} />;
  if (matchReport() && (address.has("results") || address.toString() === ""))
    return <ReportScreen />;
  if (address.has("live")) {
    const key = address.get("live") ?? "";
    const stored = storedText(key, true);
    if (stored && openGame(stored.text).board)
      return <LiveScreen key={key} liveKey={key} stored={stored} />;
  }
  if (address.has("game") || address.has("live")) return <MissingGameScreen />;
  if (address.has("play") || address.has("record"))
    return <SetupScreen isRecording={address.has("record")} />;
  if (address.has("check")) return <CheckScreen />;
  if (address.has("handout")) return <HandoutScreen />;
  if (address.has("review")) return <ReviewScreen />;
  if (address.has("history")) return <HistoryScreen />;
  if (address.get("event") === "new") return <NewEventScreen />;
  const event = eventAt(address.get("event") ?? "");
  if (event) return <EventScreen event={event} />;
  const seasonId = address.get("season") ?? "";
  const season = item(`season:${seasonId}`);
  if (season) return <SeasonScreen key={seasonId} id={seasonId} season={season} />;
  return ["event", "events", "season"].some((name) => address.has(name)) ? (
    <EventsScreen />
  ) : (
    <HomeScreen />
  );
}

/** Whatever goes wrong on one screen, the way to the others and to a backup stays open. */
function GuardedScreen() {
  const [error, reset] = useErrorBoundary(reportError);
  useLayoutEffect(() => (error ? reset() : undefined), [state.address]);
  if (!error) return <CurrentScreen />;
  return (
    <Screen name="failure" title={t("This screen cannot be shown")}>
      <p class="error">{messageOf(error)}</p>
      <p>{t("Nothing has been lost. Keep has a backup, and the history of your changes.")}</p>
    </Screen>
  );
}

export function App() {
  const { theme } = state;
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return (
    <>
      <GuardedScreen />
      <Overlays />
    </>
  );
}
