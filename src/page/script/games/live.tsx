// A game in progress: against the engine, between friends, or copied from a real board. The core
// says what is awaited next; this screen only asks for it.

import { useEffect, useMemo } from "preact/hooks";
import { ask, think } from "../core/client";
import type { Choice, GameAtStep } from "../core/requests";
import { item, write } from "../state/items";
import { attempt, go, openDialog, state, update } from "../state/store";
import { t } from "../text";
import { Screen } from "../ui/screen";
import { Answer, Button, Dialog } from "../ui/widgets";
import { PlayingBoard } from "./board";
import { fingerprint, shelf } from "./library";
import { Ask, FeedbackLine, MoveList, Seats, advise, showRules } from "./moves";
import { type StoredText, storedText } from "./stored_text";
import { type Game, openGame, recentCaptions, sceneAt } from "./tree";

/** Returns the key of the game that was last in progress here. */
export function lastLiveKey(): string {
  return item(`setting:live:${shelf()}`) ?? "";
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

function offerEndings(key: string, game: Game): void {
  const at = { text: game.text, step: game.mainEnd };
  const { isRepeated, playing } = sceneAt(game, game.mainEnd);
  const hasEngine = playing.some((seat) => game.seats[seat].engine !== null);
  const hasPerson = playing.some((seat) => game.seats[seat].engine === null);
  const drawWords = isRepeated ? t("A draw by repetition") : t("A draw by agreement");
  openDialog(() => (
    <Dialog title={t("End the game")}>
      {playing.map((seat) => {
        const { player, engine } = game.seats[seat];
        return (
          engine === null && (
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
function advanceFields(game: Game) {
  return {
    text: game.text,
    step: game.mainEnd,
    seed: Number(fingerprint(game.text).split(".")[1]),
  };
}

export function LiveScreen({ liveKey: key, stored }: { liveKey: string; stored: StoredText }) {
  const game = openGame(stored.text);
  const { text, mainEnd: step, board } = game;
  const at = { text, step };
  const scene = sceneAt(game, step);
  const playsOn = state.playsOnFrom === text;
  const awaited = useMemo(() => ask("awaited", { ...at, playsOn }), [text, playsOn]);
  const isRecording = !game.tags.Seed;
  const save = (after: GameAtStep): void => saveLive(key, text, after);

  useEffect(() => {
    if (!stored.isTable) write({ [`setting:live:${shelf()}`]: key });
  }, [key]);
  const isPaused = state.dialog !== undefined;
  useEffect(() => {
    if (awaited !== "advance" || isPaused) return;
    const stopper = new AbortController();
    const advance = async () => save(await think("advance", advanceFields(game), stopper.signal));
    // The pause lets each action be seen. Someone who records a game must keep up with it.
    const timer = setTimeout(() => attempt(advance), isRecording ? 0 : 500);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [text, awaited, isPaused]);

  const play = ({ text: action }: Choice): void => save(ask("play", { ...at, action }));
  const onChoice = awaited === "choice" ? play : undefined;
  const studyAt = (step: number): void => void (location.hash = `${stored.href}&step=${step}`);
  const status = { nothing: game.outcome, decision: scene.finish || scene.caption };
  return (
    <Screen
      name="live"
      title={game.players}
      subtitle={stored.isTable ? stored.title : game.occasion}
      up={stored.isTable ? { href: stored.href, label: t("Back to the round") } : undefined}
      game={text}
    >
      <section id="table" aria-label={t("Board")}>
        {board && <PlayingBoard game={game} board={board} step={step} onMove={onChoice} />}
      </section>
      <section id="notes" aria-label={t("The game")}>
        <div id="now" data-awaited={awaited}>
          <Ask
            game={game}
            scene={scene}
            status={awaited === "nothing" || awaited === "decision" ? status[awaited] : undefined}
            onChoice={onChoice}
          >
            {awaited === "shake" && (
              <Button
                class="primary throw"
                onPress={() => save(ask("advance", advanceFields(game)))}
              >
                {t("Throw the shells")}
              </Button>
            )}
            {awaited === "decision" && (
              <>
                <Button class="primary" onPress={() => update({ playsOnFrom: text })}>
                  {t("Let the others play on")}
                </Button>
                <Button onPress={() => save(ask("draw", at))}>
                  {t("Stop here: the others tie")}
                </Button>
              </>
            )}
            {awaited === "nothing" && (
              <>
                <Button class="primary" onPress={() => (location.hash = stored.href)}>
                  {stored.isTable ? t("Back to the round") : t("Study it")}
                </Button>
                {!stored.isTable && (
                  <Button onPress={() => go({ [isRecording ? "record" : "play"]: "" })}>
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
        <div id="live-tools" class="bar">
          <Button id="undo" onPress={() => saveLive(key, text, ask("undo", at), true)}>
            {t("Undo")}
          </Button>
          {!isRecording && (
            <>
              <Button id="hint" disabled={awaited !== "choice"} onPress={() => advise("hint", at)}>
                {t("Hint")}
              </Button>
              <Button id="last-cost" onPress={() => advise("cost", { ...at, onlyOfPeople: true })}>
                {t("Cost")}
              </Button>
            </>
          )}
          <Button id="end" disabled={awaited === "nothing"} onPress={() => offerEndings(key, game)}>
            {t("End")}
          </Button>
          <Button id="show-rules" onPress={() => showRules(game)}>
            {t("Rules")}
          </Button>
          {!stored.isTable && <Button onPress={() => studyAt(step)}>{t("Study")}</Button>}
        </div>
        <MoveList game={game} current={step} go={(step) => stored.isTable || studyAt(step)} />
        <Seats game={game} />
      </section>
    </Screen>
  );
}
