// The few tools of Study that stay in view, and the menu of the rest.

import { advise, showRules } from "../board/moves";
import { pictureOf } from "../board/snapshot";
import { ask } from "../core/client";
import type { GameAtStep } from "../core/requests";
import { offerEvents } from "../events/importing";
import { fileNameOfGame } from "../frame/keep";
import { undo } from "../frame/taking_back";
import { editDetails } from "../games/details";
import { beginGame, newSeed } from "../games/setup";
import { allGames, gameAt } from "../library/games";
import { copyLink, isHosted } from "../library/links";
import { lineStart, sceneAt } from "../library/tree";
import { stepToUndo } from "../state/history";
import { type GameKey, itemsUnder } from "../state/items";
import { go } from "../state/navigation";
import { openDialog } from "../state/store";
import { t, today } from "../text";
import { sharePicture } from "../ui/sending";
import { Answer, Button, Dialog } from "../ui/widgets";
import { PuzzlesDialog, analyseGame } from "./advice";
import { CommentDialog, cutLine, promoteLine, toggleDiagram } from "./editing";
import { current, dropTriedLine, isTrying, saveStudy, setStudy, studyAddress } from "./session";
import { writeAddress } from "./session";

/** Stores a game that came in a link, and returns the game's key. */
export function keepGame(): GameKey {
  if (!current().key) {
    dropTriedLine();
    saveStudy(current(), t("kept the game from a link"));
  }
  writeAddress();
  return current().key as GameKey;
}

/** Goes to a screen about this game, which leads back to the position on show. */
function goWithGame(screen: "handout" | "check"): void {
  dropTriedLine();
  go({ [screen]: keepGame(), from: current().step });
}

function here(): GameAtStep {
  const { text, step } = current();
  return { text, step };
}

export function canCost(): boolean {
  const { game, step } = current();
  const { fault, isThrow } = game.steps[step];
  return step > 0 && !isThrow && !fault && sceneAt(game, step).action !== "pass";
}

export function sayCost(): Promise<void> {
  return advise("cost", { ...here(), onlyOfPeople: false });
}

export function bringIntoEvent(): void {
  const { game, base } = current();
  offerEvents([{ name: game.players, text: base }]);
}

/** Begins a new game from the position on show, with the engine in every other seat. */
function playFromHere(): void {
  const { game, step } = current();
  const { seat, position } = sceneAt(game, step);
  const good = 2;
  const { text } = ask("begin", {
    game: game.kind,
    rules: game.rules,
    date: today(),
    seed: newSeed(),
    strength: good,
    seat,
  });
  writeAddress();
  go(beginGame(ask("retag", { text, names: ["Setup"], values: [position] }), false));
}

async function sharePosition(): Promise<void> {
  const { game, step } = current();
  const name = `${fileNameOfGame(game.text, "position")}.png`;
  if (game.board) await sharePicture(name, await pictureOf(game.board, sceneAt(game, step)));
}

type Tool = [id: string, isOffered: unknown, label: string, act: () => unknown];

function ToolGroup({ title, tools }: { title: string; tools: Tool[] }) {
  const offered = tools.filter(([, isOffered]) => isOffered);
  if (offered.length === 0) return null;
  return (
    <>
      <strong>{title}</strong>
      <div class="menu">
        {offered.map(([id, , label, act]) => (
          <Answer key={id} id={id} onPress={act}>
            {label}
          </Answer>
        ))}
      </div>
    </>
  );
}

function Menu() {
  const { game, step, key } = current();
  const { board } = game;
  const isSound = board && game.faults.length === 0;
  const isInVariation = isSound && lineStart(game, step) > 0;
  const last = key && stepToUndo(key);
  const isEdit = key && last && (last[1].before[key] !== null || gameAt(key)?.inFile);
  const diagram = game.steps[step].hasDiagram ? t("Take out of handout") : t("Add to handout");
  return (
    <Dialog title={t("More")}>
      <ToolGroup
        title={t("Ask the engine")}
        tools={[
          ["cost", board && canCost(), t("Cost of this move"), sayCost],
          ["analyse", isSound, t("Analyse the game"), analyseGame],
          [
            "play-from-here",
            board && !sceneAt(game, step).isOver,
            t("Play it from here"),
            playFromHere,
          ],
          ["explore", board, t("Explore"), () => setStudy({ isExploring: true, pen: undefined })],
          ["review", allGames().length > 1, t("Report on all games"), () => go({ review: "" })],
          ["puzzles", board && !game.isPuzzle, t("Make puzzles"), () => openDialog(PuzzlesDialog)],
        ]}
      />
      <ToolGroup
        title={t("For a lesson")}
        tools={[
          ["draw", isSound, t("Draw arrows"), () => setStudy({ pen: "G", isExploring: false })],
          ["add-to-handout", isSound, diagram, toggleDiagram],
          ["print-handout", board, t("Print handout"), () => goWithGame("handout")],
          ["picture", board, t("Share as a picture"), sharePosition],
          ["link", isHosted(), t("Link to this position"), () => copyLink(studyAddress(true))],
        ]}
      />
      <ToolGroup
        title={t("This game")}
        tools={[
          ["promote", isInVariation, t("Promote line"), promoteLine],
          ["cut", isInVariation && !isTrying(), t("Delete line"), cutLine],
          ["undo-edit", isEdit, t("Undo edit"), () => last && undo(last)],
          ["details", true, t("Details, or remove"), () => editDetails(keepGame())],
          ["study-rules", board, t("Rules"), () => showRules(game)],
          ["to-event", itemsUnder("event").length, t("Bring into an event"), bringIntoEvent],
        ]}
      />
    </Dialog>
  );
}

export function Tools() {
  const { game, step } = current();
  const isSound = game.board && game.faults.length === 0;
  const hasMove =
    game.board &&
    !game.steps[step].fault &&
    sceneAt(game, step).choices.some(({ kind }) => kind === "move");
  return (
    <div id="tools" class="bar">
      {game.board && (
        <Button id="best" disabled={!hasMove} onPress={() => advise("hint", here())}>
          {t("Best move")}
        </Button>
      )}
      {isSound ? (
        <Button id="annotate" onPress={() => openDialog(CommentDialog)}>
          {t("Comment")}
        </Button>
      ) : (
        <Button id="mend" onPress={() => goWithGame("check")}>
          {t("Mend")}
        </Button>
      )}
      {isSound &&
        !game.hasResult &&
        !game.isPuzzle &&
        lineStart(game, step) === 0 &&
        !isTrying() && (
          <Button id="go-on" onPress={() => go({ live: keepGame() })}>
            {t("Play on")}
          </Button>
        )}
      <Button id="more" aria-haspopup="dialog" onPress={() => openDialog(Menu)}>
        {t("More…")}
      </Button>
    </div>
  );
}
