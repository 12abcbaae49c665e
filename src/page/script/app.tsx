// Chooses the screen that the address names, and draws the dialog and the toast over it.

import type { ComponentChild } from "preact";
import { useErrorBoundary, useLayoutEffect, useEffect, useRef } from "preact/hooks";
import { EventScreen } from "./events/event";
import { EventsScreen, NewEventScreen } from "./events/events";
import { eventAt } from "./events/model";
import { HomeScreen } from "./games/home";
import { allGames, numberedGames } from "./games/library";
import { LiveScreen, lastLiveKey } from "./games/live";
import { firstGameShown, matchReport } from "./games/page_file";
import { SetupScreen } from "./games/setup";
import { storedText } from "./games/stored_text";
import { openGame } from "./games/tree";
import { CheckScreen } from "./sheets/check";
import { HistoryScreen, offerToTakeBack } from "./state/history";
import { item } from "./state/items";
import { attempt, closeDialog, state, update } from "./state/store";
import { HandoutScreen } from "./study/handout";
import { studyAt, studyKeys } from "./study/session";
import { StudyScreen, hasRoomForList } from "./study/study";
import { messageOf, t } from "./text";
import { Screen, toggleTheme } from "./ui/screen";
import { Shield } from "./ui/shield";
import { Button, Dialog } from "./ui/widgets";

export function followAddress(): void {
  const address = new URLSearchParams(location.hash.slice(1));
  const opensOnGames = !location.hash && !matchReport() && allGames().some(({ inFile }) => inFile);
  const wantsStudy = opensOnGames || ["game", "step", "kgn"].some((name) => address.has(name));
  if (opensOnGames && numberedGames()[Number(firstGameShown()) - 1]?.text)
    address.set("game", firstGameShown());
  const showsGameList = state.study ? state.showsGameList : hasRoomForList();
  update({
    address,
    showsGameList,
    dialog: undefined,
    feedback: undefined,
    toast: undefined,
    study: undefined,
  });
  if (wantsStudy) attempt(() => update({ study: studyAt(address) }));
}

export function obeyKey(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  const takers = `input, textarea, select, dialog${key === " " ? ", button, summary" : ""}`;
  const keys: Record<string, () => void> = { t: toggleTheme, ...(state.study && studyKeys()) };
  if (target instanceof Element && target.closest(takers)) return;
  if (state.dialog || ctrlKey || metaKey || altKey || !Object.hasOwn(keys, key)) return;
  event.preventDefault();
  attempt(keys[key]);
}

function ReportScreen() {
  return (
    <Screen name="report" title={t("Results")} subtitle={t("A match between engines")}>
      <div class="match-report" dangerouslySetInnerHTML={{ __html: matchReport() }} />
    </Screen>
  );
}

function CurrentScreen(): ComponentChild {
  const { address, study } = state;
  if (study) return <StudyScreen study={study} />;
  if (matchReport() && (address.has("results") || address.toString() === ""))
    return <ReportScreen />;
  if (address.has("live")) {
    const key = address.get("live") || lastLiveKey();
    const stored = storedText(key, true);
    if (stored && openGame(stored.text).board)
      return <LiveScreen key={key} liveKey={key} stored={stored} />;
  }
  if (address.has("play") || address.has("record"))
    return <SetupScreen isRecording={address.has("record")} />;
  if (address.has("check")) return <CheckScreen />;
  if (address.has("handout")) return <HandoutScreen />;
  if (address.has("history")) return <HistoryScreen />;
  if (address.get("event") === "new") return <NewEventScreen />;
  const event = eventAt(address.get("event") ?? "");
  if (event) return <EventScreen event={event} />;
  return address.has("event") || address.has("events") ? <EventsScreen /> : <HomeScreen />;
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

function Toast() {
  const { toast } = state;
  useEffect(() => {
    if (!toast) return;
    const milliseconds = 4000 + 40 * toast.text.length;
    const timer = setTimeout(() => update({ toast: undefined }), milliseconds);
    return () => clearTimeout(timer);
  }, [toast]);
  const undoes = toast?.undoes;
  return (
    <div id="toast" role="status">
      {toast && <span>{toast.text}</span>}
      {undoes && (
        <Button onPress={() => offerToTakeBack(undoes)}>
          {item(undoes)?.undid ? t("Redo") : t("Undo")}
        </Button>
      )}
    </div>
  );
}

function OpenDialog({ Content }: { Content: () => ComponentChild }) {
  const element = useRef<HTMLDialogElement>(null);
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, document.activeElement];
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  // Nothing outside a modal dialog takes a tap, so the toast and the shield are inside it.
  return (
    <dialog id="dialog" ref={element} aria-labelledby="dialog-title" onCancel={closeDialog}>
      {error ? <Dialog title={t("This cannot be shown")}>{messageOf(error)}</Dialog> : <Content />}
      <Toast />
      <Shield />
    </dialog>
  );
}

export function App() {
  const { dialog, theme } = state;
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return (
    <>
      <GuardedScreen />
      {dialog ? (
        <OpenDialog Content={dialog} />
      ) : (
        <>
          <Toast />
          <Shield />
        </>
      )}
    </>
  );
}
