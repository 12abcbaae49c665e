// The screen on which one game is studied.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Choice } from "../core/requests";
import { PlayingBoard } from "../games/board";
import { allGames } from "../games/library";
import { GameList, subtitleOf } from "../games/list";
import { Ask, FeedbackLine, MoveList, Seats } from "../games/moves";
import { type Game, lineStart, nextStep, openGame, sceneAt, siblingsOf } from "../games/tree";
import { itemsUnder } from "../state/items";
import { state, update } from "../state/store";
import { sentence, t } from "../text";
import { Screen } from "../ui/screen";
import { Button, Icon, Toggle } from "../ui/widgets";
import { Explorer } from "./advice";
import { PenPanel, draw } from "./editing";
import { Graph } from "./graph";
import { GuessPanel, guess, isQuestion, shownPosition } from "./guessing";
import { type Study, backToTheGame, goToEnd, goToStart, goToStep, setStudy } from "./session";
import { stepBy, toggleAutoplay, toggleGuessing, tryMoves, writeAddress } from "./session";
import { Tools, bringIntoEvent, canCost, keepGame, sayCost } from "./tools";

export function hasRoomForList(): boolean {
  return matchMedia("(min-width: 1101px)").matches;
}

function useAutoplay({ isPlaying, text, step }: Study): void {
  const pauseMilliseconds = 900;
  useEffect(() => {
    if (!isPlaying) return;
    if (nextStep(openGame(text), step) === undefined) return setStudy({ isPlaying: false });
    const timer = setTimeout(() => state.study?.isPlaying && stepBy(1), pauseMilliseconds);
    return () => clearTimeout(timer);
  }, [isPlaying, text, step]);
}

/**
 * The address is written at once, so that a reload finds the same place. Safari refuses more than 100
 * changes in ten seconds, so under a held key it waits for a pause.
 */
function useAddress(study: Study): void {
  const [mostAtOnce, spanMilliseconds, pauseMilliseconds] = [25, 10_000, 150];
  const writes = useRef<number[]>([]);
  useLayoutEffect(() => {
    const before = location.hash;
    const write = (): void => {
      writes.current.push(performance.now());
      if (location.hash === before) writeAddress();
    };
    writes.current = writes.current.filter((time) => time > performance.now() - spanMilliseconds);
    if (writes.current.length < mostAtOnce) return write();
    const timer = setTimeout(write, pauseMilliseconds);
    return () => clearTimeout(timer);
  }, [study]);
}

function Controls({ study }: { study: Study }) {
  const steps: [string, string, string, () => void][] = [
    ["first", t("Start"), "M7 5v14M18 5l-8 7 8 7z", goToStart],
    ["back", t("Back"), "M16 5l-9 7 9 7z", () => stepBy(-1)],
    ["forward", t("Forward"), "M8 5l9 7-9 7z", () => stepBy(1)],
    ["last", t("End"), "M17 5v14M6 5l8 7-8 7z", goToEnd],
  ];
  return (
    <div id="controls" class="bar">
      {steps.map(([id, label, path, act]) => (
        <Button id={id} aria-label={label} title={label} repeats onPress={act}>
          <Icon path={path} />
        </Button>
      ))}
      <Toggle
        id="autoplay"
        isOn={study.isPlaying}
        disabled={!!study.guessing}
        onPress={toggleAutoplay}
      >
        {t("Auto")}
      </Toggle>
      <Toggle id="guess" isOn={!!study.guessing} onPress={toggleGuessing}>
        {t("Guess")}
      </Toggle>
    </div>
  );
}

function Remarks({ game, step }: { game: Game; step: number }) {
  const { fault, sign, comments } = game.steps[step];
  const scene = game.board && !fault ? sceneAt(game, step) : undefined;
  const isDecided = step === game.mainEnd && (game.hasResult || "Ruling" in game.tags);
  // An error in a tag or in the result has no move to stand at.
  const homeless = game.faults.filter(({ after, instead }) => (after ?? instead) === undefined);
  return (
    <div id="remarks" aria-live="polite">
      {fault && <strong class="error">{t("{typed} cannot be played here.", fault)}</strong>}
      {fault && <p class="error">{sentence(fault.message)}</p>}
      {scene?.caption && (
        <strong>
          {scene.caption} <span class={sign.startsWith("?") ? "poor" : "good"}>{sign}</span>
        </strong>
      )}
      {comments.map((comment) => (
        <p>{comment}</p>
      ))}
      <p class="soft">{scene?.engine}</p>
      <p class="error">{scene?.complaint && sentence(scene.complaint)}</p>
      {isDecided && !scene?.isOver && <p>{sentence(game.outcome)}</p>}
      {isDecided && step === 0 && <p>{t("No moves were recorded.")}</p>}
      {(step === 0 || step === game.mainEnd) &&
        homeless.map(({ message }) => <p class="error">{sentence(message)}</p>)}
    </div>
  );
}

/** The other actions that the game has in place of this one. */
function Alternatives({ game, step }: { game: Game; step: number }) {
  const wordsFor = (other: number): string => {
    const { isBetter, fault, text, isThrow, opensLine } = game.steps[other];
    const label = fault ? text : (sceneAt(game, other).label ?? "");
    const move = isThrow ? t("a throw of {count}", { count: label }) : label;
    if (isBetter) return t("Better: {move}", { move });
    return opensLine ? t("Or: {move}", { move }) : t("Main line: {move}", { move });
  };
  return (
    <div id="options" class="chips">
      {siblingsOf(game, step)
        .filter((other) => other !== step)
        .map((other) => (
          <Button
            class={game.steps[other].isBetter ? "primary" : ""}
            onPress={() => goToStep(other)}
          >
            {wordsFor(other)}
          </Button>
        ))}
    </div>
  );
}

function tryChoice({ text }: Choice): unknown {
  tryMoves(text);
  return canCost() && !state.study?.isExploring && sayCost();
}

function Notes({ study, hasBoard }: { study: Study; hasBoard: boolean }) {
  const game = openGame(study.text);
  const { step } = study;
  const scene = hasBoard ? sceneAt(game, step) : undefined;
  return (
    <>
      {study.pen && <PenPanel pen={study.pen} />}
      {study.isExploring && scene && <Explorer game={game} scene={scene} />}
      <div id="now">
        {lineStart(game, step) > 0 && (
          <p id="side-line">
            {study.text === study.base
              ? t("You are in a side line.")
              : t("This line is not stored.")}
            <Button id="leave" onPress={backToTheGame}>
              {t("Back to the game")}
            </Button>
          </p>
        )}
        <Remarks game={game} step={step} />
        <FeedbackLine />
        <Alternatives game={game} step={step} />
        {scene && !game.steps[step].fault && <Ask game={game} scene={scene} onChoice={tryChoice} />}
        <p class="soft">{scene?.note}</p>
      </div>
      <Tools />
      <Graph game={game} step={step} go={goToStep} />
      <MoveList game={game} current={step} go={goToStep} />
    </>
  );
}

function LinkedGameNotice() {
  return (
    <p class="notice">
      {t("This copy of the game is not among your games.")}
      <Button onPress={keepGame}>{t("Add it")}</Button>
      {itemsUnder("event").length > 0 && (
        <Button onPress={bringIntoEvent}>{t("Bring into an event")}</Button>
      )}
    </p>
  );
}

export function StudyScreen({ study }: { study: Study }) {
  const game = openGame(study.text);
  const shown = shownPosition(study);
  const board = game.steps.length === 1 && game.hasResult ? undefined : game.board;
  const hasList = allGames().length > 1;
  const showList = (isShown: boolean): void => update({ showsGameList: isShown });
  const takesGuess = isQuestion(game, study.step) ? guess : undefined;
  const takesMove = game.steps[study.step].fault ? undefined : tryChoice;
  useAutoplay(study);
  useAddress(study);
  return (
    <Screen
      name="study"
      title={game.players}
      subtitle={subtitleOf(study.guessing ? { ...game, outcome: "" } : game)}
      game={study.base}
      notice={!study.key && <LinkedGameNotice />}
      buttons={
        hasList && (
          <Button
            id="show-games"
            aria-expanded={state.showsGameList}
            onPress={() => showList(!state.showsGameList)}
          >
            {t("Games")}
          </Button>
        )
      }
      aside={
        hasList &&
        state.showsGameList && (
          <nav id="games" aria-label={t("Games")}>
            <GameList
              games={allGames()}
              current={study.key}
              isNumbered
              onChoose={() => setTimeout(() => showList(hasRoomForList()))}
            />
          </nav>
        )
      }
    >
      {board && (
        <section id="table" aria-label={t("Board")}>
          <PlayingBoard
            game={openGame(shown.text)}
            board={board}
            step={shown.step}
            onMove={study.guessing ? takesGuess : takesMove}
            onDraw={study.pen ? draw : undefined}
            onSwipe={stepBy}
          />
          <Controls study={study} />
        </section>
      )}
      <section id="notes" aria-label={t("The game")}>
        {study.guessing && board ? (
          <GuessPanel study={study} />
        ) : (
          <Notes study={study} hasBoard={!!board} />
        )}
        <Seats game={game} />
        <p id="keys" class="soft">
          {t("← → step · ↓ ↑ side lines · n, p change game")}
        </p>
      </section>
    </Screen>
  );
}
