// A game in progress: against the engine, between friends, or copied from a real board. The core
// says what is awaited next; this screen only asks for it.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { PlayingBoard } from "../board/board";
import { MoveList } from "../board/move_list";
import { Ask, FeedbackLine, Seats, advise, showRules } from "../board/moves";
import { ask, think } from "../core/client";
import type { Choice, GameAtStep } from "../core/requests";
import { Screen } from "../frame/screen";
import { type ListedGame, fingerprint, gameAt, shelf } from "../library/games";
import { type Game, openGame, recentCaptions, sceneAt } from "../library/tree";
import { item, tabItem, write, writeTabItem } from "../state/items";
import { go } from "../state/navigation";
import { attempt, openDialog, state, update } from "../state/store";
import { t, tc } from "../text";
import { useSetting, useThought } from "../ui/hooks";
import { Answer, Button, Dialog } from "../ui/widgets";
import { type StoredText, storedText } from "./stored_text";

/** Returns the game that this tab last had in progress, or else the one that any tab had. */
export function lastLiveGame(): ListedGame | undefined {
  return gameAt(tabItem(`live:${shelf()}`) ?? item(`setting:live:${shelf()}`));
}

/** Stores a change, unless the game has changed in some other way since `before` was read. */
function saveLive(key: string, before: string, after: GameAtStep, takesBack = false): void {
  const stored = storedText(key, true);
  if (stored?.text !== before) return;
  const game = stored.title;
  if (takesBack) stored.save(after.text, t("{game}: undid an action", { game }));
  else stored.save(after.text, t("{game}: played on", { game }), "play");
  update({ feedback: undefined });
}

function offerEndings(key: string, game: Game, at: GameAtStep): void {
  const isPerson = (seat: number) => at.isRecorded || game.seats[seat].engine === null;
  const { isRepeated, playing } = sceneAt(game, game.mainEnd);
  const hasEngine = !playing.every(isPerson);
  const hasPerson = playing.some(isPerson);
  const drawWords = isRepeated ? t("A draw by repetition") : t("A draw by agreement");
  openDialog(() => (
    <Dialog title={t("End the game")}>
      {playing.map((seat) => {
        const { player } = game.seats[seat];
        return (
          isPerson(seat) && (
            <Answer onPress={() => saveLive(key, game.text, ask("resign", { ...at, seat }))}>
              {playing.length > 2
                ? t("{player} leaves, and the others play on", { player })
                : t("{player} resigns", { player })}
            </Answer>
          )
        );
      })}
      {(!hasEngine || !hasPerson || isRepeated) && (
        <Answer onPress={() => saveLive(key, game.text, ask("draw", at))}>
          {game.seats.length > 2 ? t("Stop here: those still playing tie") : drawWords}
        </Answer>
      )}
    </Dialog>
  ));
}

/** The seed depends on the game alone, so that two tabs make the same move. */
function advanceFields(at: GameAtStep) {
  return { ...at, seed: Number(fingerprint(at.text).split(".")[1]) };
}

function CoachPanel(props: { text: string; onTakeBack: () => void; onPlayOn: () => void }) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div id="coaching" class="panel" role="alert" ref={panel}>
      <p>{props.text}</p>
      <div class="bar">
        <Button class="primary" onPress={props.onTakeBack}>
          {t("Take it back")}
        </Button>
        <Button onPress={props.onPlayOn}>{t("Play on")}</Button>
      </div>
    </div>
  );
}

export function LiveScreen({ liveKey: key, stored }: { liveKey: string; stored: StoredText }) {
  const game = openGame(stored.text);
  const { text, mainEnd: step, board } = game;
  const { isRecorded, address } = stored;
  const isTable = !stored.key;
  const at = { text, step, isRecorded };
  const scene = sceneAt(game, step);
  const [playsOnFrom, setPlaysOnFrom] = useState("");
  const playsOn = playsOnFrom === text;
  const awaited = useMemo(() => ask("awaited", { ...at, playsOn }), [text, playsOn]);
  const save = (after: GameAtStep): void => saveLive(key, text, after);

  useLayoutEffect(() => {
    if (!isTable) write({ [`setting:live:${shelf()}`]: writeTabItem(`live:${shelf()}`, key) });
  }, [key]);
  // The coach looks at the game as each of a person's moves leaves it, and the engine waits for that.
  const [isCoached] = useSetting("coach");
  const [coachedText, setCoachedText] = useState("");
  const awaitsCoach = !!isCoached && !isRecorded && coachedText === text;
  const { answer, isFresh } = useThought("coach", awaitsCoach ? at : undefined);
  const coaching = awaitsCoach && isFresh ? answer : undefined;
  const isPaused = state.dialog !== undefined || (awaitsCoach && (!isFresh || !!answer));
  useEffect(() => {
    if (awaited !== "advance" || isPaused) return;
    const stopper = new AbortController();
    const advance = async () => save(await think("advance", advanceFields(at), stopper.signal));
    // The pause lets each action be seen. Someone who records a game must keep up with it.
    const timer = setTimeout(() => attempt(advance), isRecorded ? 0 : 500);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [text, awaited, isPaused]);

  const play = ({ text: action }: Choice): void => {
    const after = ask("play", { ...at, action });
    save(after);
    setCoachedText(after.text);
  };
  const undoFrom = (first: number): void => {
    let undone = ask("undo", at);
    while (undone.step > first) undone = ask("undo", { ...undone, isRecorded });
    saveLive(key, text, undone, true);
  };
  // A throw may be spent before the next one that is owed.
  const onChoice = awaited === "choice" || awaited === "shake" ? play : undefined;
  const refusal = {
    nothing: t("The game is over."),
    decision: t("Say first whether the others play on."),
    advance: coaching
      ? t("Take your move back, or play on.")
      : t("Wait a moment: it is not your move yet."),
  };
  const studyAt = (step: number): void => go({ ...address, step });
  const status = { nothing: game.outcome, decision: scene.finish || scene.caption };
  return (
    <Screen
      name="live"
      title={game.players}
      subtitle={isTable ? stored.title : game.occasion}
      up={isTable ? { address, label: t("Back to the round") } : undefined}
      game={stored}
    >
      <section id="table" aria-label={t("Board")}>
        {board && (
          <PlayingBoard
            game={game}
            board={board}
            step={step}
            onMove={onChoice}
            refusal={refusal[awaited as keyof typeof refusal]}
          />
        )}
        <div id="live-tools" class="bar">
          <Button id="undo" onPress={() => undoFrom(step)}>
            {t("Undo")}
          </Button>
          {!isRecorded && (
            <>
              <Button id="hint" disabled={awaited !== "choice"} onPress={() => advise("hint", at)}>
                {t("Hint")}
              </Button>
              <Button id="last-cost" onPress={() => advise("cost", { ...at, onlyOfPeople: true })}>
                {t("Cost")}
              </Button>
            </>
          )}
          <Button
            id="end"
            disabled={awaited === "nothing"}
            onPress={() => offerEndings(key, game, at)}
          >
            {tc("end the game", "End")}
          </Button>
          <Button id="show-rules" onPress={() => showRules(game)}>
            {t("Rules")}
          </Button>
          {!isTable && <Button onPress={() => studyAt(step)}>{t("Study")}</Button>}
        </div>
      </section>
      <section id="notes" aria-label={t("The game")}>
        {coaching && (
          <CoachPanel
            text={coaching.text}
            onTakeBack={() => undoFrom(coaching.before)}
            onPlayOn={() => setCoachedText("")}
          />
        )}
        <div id="now" data-awaited={awaited}>
          <Ask
            game={game}
            scene={scene}
            status={awaited === "nothing" || awaited === "decision" ? status[awaited] : undefined}
            onChoice={onChoice}
            hidesThrows={awaited === "shake"}
          >
            {awaited === "shake" && (
              <Button class="primary throw" onPress={() => save(ask("advance", advanceFields(at)))}>
                {t("Throw the shells")}
              </Button>
            )}
            {awaited === "decision" && (
              <>
                <Button class="primary" onPress={() => setPlaysOnFrom(text)}>
                  {t("Let the others play on")}
                </Button>
                <Button onPress={() => save(ask("draw", at))}>
                  {t("Stop here: the others tie")}
                </Button>
              </>
            )}
            {awaited === "nothing" && (
              <>
                <Button class="primary" onPress={() => go(address)}>
                  {isTable ? t("Back to the round") : t("Study it")}
                </Button>
                {!isTable && (
                  <Button onPress={() => go({ [isRecorded ? "record" : "play"]: "" })}>
                    {t("New game")}
                  </Button>
                )}
              </>
            )}
          </Ask>
          <FeedbackLine />
          <div id="remarks" aria-live="polite">
            <p>{recentCaptions(game, step)}</p>
            <p>{awaited !== "nothing" && scene.note}</p>
            {scene.isRepeated && awaited === "choice" && (
              <p>{t("This position has occurred three times. End claims a draw.")}</p>
            )}
          </div>
        </div>
        <MoveList game={game} current={step} go={(step) => isTable || studyAt(step)} />
        <Seats game={game} />
      </section>
    </Screen>
  );
}
