// The screen on which one game is studied.

import { useLayoutEffect, useRef } from "preact/hooks";
import { PlayingBoard } from "../board/board";
import { MoveList } from "../board/move_list";
import { Ask, FeedbackLine, Seats } from "../board/moves";
import type { Choice } from "../core/requests";
import { Screen } from "../frame/screen";
import { GameList, RemovedGames, subtitleOf } from "../games/list";
import { addressOfGame, allGames } from "../library/games";
import { type Game, isQuestion, lineStart, nextStep, openGame } from "../library/tree";
import { recentCaptions, sceneAt, siblingsOf } from "../library/tree";
import { itemsUnder } from "../state/items";
import { state } from "../state/store";
import { sentence, t, tc } from "../text";
import { Button, Icon, Toggle } from "../ui/widgets";
import { Explorer } from "./advice";
import { PenPanel, draw } from "./editing";
import { Graph } from "./graph";
import { guess, shownPosition } from "./guessing";
import { type Study, current, goToStep, hasRoomForList, keepTriedLine, setStudy } from "./session";
import { tryMoves, writeAddress } from "./session";
import { backToTheGame, changeGameBy, goToEnd, goToStart, neighbour, stepBy } from "./stepping";
import { toggleAutoplay, toggleGuessing } from "./stepping";
import { Tools, bringIntoEvent, canCost, keepGame, sayCost } from "./tools";

function useAutoplay({ isPlaying, text, step }: Study): void {
  const pauseMilliseconds = 900;
  useLayoutEffect(() => {
    if (!isPlaying) return;
    if (state.dialog || nextStep(openGame(text), step) === undefined)
      return setStudy({ isPlaying: false });
    const timer = setTimeout(() => stepBy(1), pauseMilliseconds);
    return () => clearTimeout(timer);
  }, [isPlaying, text, step, state.dialog]);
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
    ["first", tc("go to the first position", "Start"), "M7 5v14M18 5l-8 7 8 7z", goToStart],
    ["back", tc("go one move back", "Back"), "M16 5l-9 7 9 7z", () => stepBy(-1)],
    ["forward", tc("go one move forward", "Forward"), "M8 5l9 7-9 7z", () => stepBy(1)],
    ["last", tc("go to the last position", "End"), "M17 5v14M6 5l8 7-8 7z", goToEnd],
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
        {tc("play through the moves", "Auto")}
      </Toggle>
      <Toggle id="guess" isOn={!!study.guessing} onPress={toggleGuessing}>
        {tc("a button", "Guess")}
      </Toggle>
    </div>
  );
}

function Remarks({ game, step }: { game: Game; step: number }) {
  const { fault, sign, comments, reason } = game.steps[step];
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
      <p id="reason">{reason}</p>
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
    const move = fault ? text : (sceneAt(game, other).label ?? "");
    if (isThrow && isBetter) return t("Better: a throw of {value}", { value: move });
    if (isThrow)
      return opensLine
        ? t("Or: a throw of {value}", { value: move })
        : t("Main line: a throw of {value}", { value: move });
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

/** On a phone, the button that was tapped may be a long way under its answer. */
function showTopOfNotes(): void {
  document.getElementById("notes")?.scrollTo(0, 0);
}

function tryChoice({ text }: Choice): unknown {
  showTopOfNotes();
  tryMoves(text);
  return canCost() && !current().isExploring && sayCost();
}

function Notes({ study, hasBoard }: { study: Study; hasBoard: boolean }) {
  const game = openGame(study.text);
  const { step } = study;
  const hasTriedLine = study.text !== study.base;
  useLayoutEffect(showTopOfNotes, [!study.pen]);
  const scene = hasBoard ? sceneAt(game, step) : undefined;
  return (
    <>
      {study.pen && <PenPanel pen={study.pen} />}
      {study.isExploring && scene && <Explorer game={game} scene={scene} />}
      <div id="now">
        {(hasTriedLine || lineStart(game, step) > 0) && (
          <p id="variation">
            <span>
              {hasTriedLine
                ? t("The line that you tried is not stored.")
                : t("You are in a variation.")}
            </span>
            {hasTriedLine && (
              <Button id="keep-line" onPress={keepTriedLine}>
                {t("Keep the line")}
              </Button>
            )}
            <Button id="leave" onPress={backToTheGame}>
              {t("Back to the game")}
            </Button>
          </p>
        )}
        <Remarks game={game} step={step} />
        <FeedbackLine />
        <Alternatives game={game} step={step} />
        <p class="soft">{!game.steps[step].fault && scene?.engine}</p>
        {scene && !game.steps[step].fault && <Ask game={game} scene={scene} onChoice={tryChoice} />}
        <p class="soft">{scene?.note}</p>
      </div>
      <Tools />
      <Graph game={game} step={step} go={goToStep} />
      <MoveList game={game} current={step} go={goToStep} />
    </>
  );
}

/** It shows no comment, since one may name the answer. */
function GuessPanel({ study }: { study: Study }) {
  const game = openGame(study.text);
  const shown = shownPosition(study);
  const isOpen = isQuestion(game, study.step);
  const answers = Object.values(study.guessing?.answers ?? {});
  const score = { right: answers.filter(Boolean).length, all: answers.length };
  const question = game.isPuzzle ? t("What is best?") : t("What was played here?");
  return (
    <div id="now">
      <FeedbackLine />
      <p id="question">
        <strong>{isOpen ? question : t("That is the end.")}</strong>{" "}
        {answers.length > 0 && t("You have {right} of {all} at the first try.", score)}
      </p>
      <Ask
        game={game}
        scene={sceneAt(openGame(shown.text), shown.step)}
        onChoice={isOpen ? guess : undefined}
      >
        {!isOpen && <Button onPress={toggleGuessing}>{t("Show the moves")}</Button>}
        {!isOpen && neighbour(1) && (
          <Button class="primary" onPress={() => changeGameBy(1)}>
            {t("Next")}
          </Button>
        )}
      </Ask>
      <p id="remarks" class="soft">
        {recentCaptions(game, study.step)}
      </p>
    </div>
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
  const showList = (isShown: boolean): void => setStudy({ showsGameList: isShown });
  const takesGuess = isQuestion(game, study.step) ? guess : undefined;
  const takesMove = game.steps[study.step].fault ? undefined : tryChoice;
  useAutoplay(study);
  useAddress(study);
  return (
    <Screen
      name="study"
      title={game.players}
      subtitle={subtitleOf(study.guessing ? { ...game, outcome: "" } : game)}
      game={{ text: study.base, key: study.key }}
      notice={study.key ? <RemovedGames /> : <LinkedGameNotice />}
      buttons={
        hasList && (
          <Button
            id="show-games"
            aria-expanded={study.showsGameList}
            onPress={() => showList(!study.showsGameList)}
          >
            {t("Games")}
          </Button>
        )
      }
      aside={
        hasList &&
        study.showsGameList && (
          <nav id="games" aria-label={t("Games")}>
            <GameList
              games={allGames()}
              current={study.key}
              isNumbered
              addressOf={addressOfGame}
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
            onSwipe={study.guessing ? undefined : stepBy}
            hidesDrawings={!!study.guessing}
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
          {t("← → step · ↓ ↑ variations · n, p change game")}
        </p>
      </section>
    </Screen>
  );
}
