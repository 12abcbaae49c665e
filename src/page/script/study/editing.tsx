// Comments, marks, drawings and changes to the variations of the game that is being studied.

import { useRef, useState } from "preact/hooks";
import { ask } from "../core/client";
import type { GameAtStep } from "../core/requests";
import { lineStart, openGame, outerStep, sceneAt } from "../library/tree";
import { typingRun } from "../state/history";
import { openDialog, toast } from "../state/store";
import { t, tc } from "../text";
import { Answer, Button, Dialog, Swatch, TextArea, Toggle } from "../ui/widgets";
import { current, isTrying, placeToEdit, saveStudy, setStudy } from "./session";

/** Each change is stored at once, so that no way of closing the dialog loses it. */
export function CommentDialog() {
  const { game, step } = current();
  const scene = sceneAt(game, step);
  const [typed, setTyped] = useState(scene.comment);
  const last = useRef<{ before: GameAtStep; after: string }>(undefined);
  const [known, setKnown] = useState(scene.comment);
  const setComment = (comment: string): void => {
    setTyped(comment);
    // The core keeps a comment's commands, so one that was typed here must not be there already.
    const before = last.current?.after === current().base ? last.current.before : placeToEdit();
    const after = ask("comment", { ...before, comment });
    last.current = { before, after: after.text };
    setKnown(sceneAt(openGame(after.text), after.step).comment);
    const run = typingRun(`comment ${step}`, typed, comment);
    saveStudy(
      after,
      step > 0
        ? t("changed the comment on {move}", { move: game.steps[step].text })
        : t("changed the first comment"),
      run,
    );
  };
  const signs = {
    "!!": tc("a move", "Brilliant"),
    "!": tc("a move", "Good"),
    "!?": tc("a move", "Interesting"),
    "?!": tc("a move", "Doubtful"),
    "?": t("Mistake"),
    "??": t("Blunder"),
  };
  return (
    <Dialog title={scene.caption ?? t("The start")} storesAtOnce>
      <TextArea label={t("Comment")} rows={4} autofocus value={typed} onValue={setComment} />
      {scene.comment !== known && (
        <p class="error" role="alert">
          {t("Another tab has changed this comment. It now says: {comment}", scene)}{" "}
          <Button onPress={() => setComment(typed)}>{t("Store mine instead")}</Button>
        </p>
      )}
      {isTrying() && (
        <p class="soft">{t("A comment or a mark here keeps the line that you tried.")}</p>
      )}
      <div class="chips" hidden={step === 0}>
        {Object.entries(signs).map(([sign, meaning]) => (
          <Toggle
            isOn={sign === game.steps[step].sign}
            onPress={() => saveStudy(ask("sign", { ...placeToEdit(), sign }), t("marked a move"))}
          >
            {`${sign} ${meaning}`}
          </Toggle>
        ))}
      </div>
    </Dialog>
  );
}

export function promoteLine(): void {
  const { game, step } = current();
  const promote = (): void =>
    toast(
      t("The line is promoted."),
      saveStudy(ask("promote", placeToEdit()), t("promoted a line")),
    );
  if (!game.hasResult || lineStart(game, outerStep(game, step)) > 0) return promote();
  openDialog(() => (
    <Dialog title={t("Make this line the game?")}>
      <p>
        {t("The moves that were played become a variation, and their result becomes a comment.")}
      </p>
      <p>{game.outcome}</p>
      <Answer onPress={promote}>{t("Yes, promote it")}</Answer>
    </Dialog>
  ));
}

export function cutLine(): void {
  toast(
    t("The line is deleted from here."),
    saveStudy(ask("cut", placeToEdit()), t("deleted a line")),
  );
}

export function toggleDiagram(): void {
  const { game, step } = current();
  const hadOne = game.steps[step].hasDiagram;
  const past = saveStudy(ask("diagram", placeToEdit()), t("changed the handout"));
  toast(
    hadOne ? t("This diagram is out of the handout.") : t("The handout has a diagram here."),
    past,
  );
}

export function draw(from: number, to: number): void {
  saveStudy(
    ask("drawing", { ...placeToEdit(), colour: current().pen, from, to }),
    t("drew on the board"),
  );
}

export function PenPanel({ pen }: { pen: string }) {
  const colours = [
    ["G", "#15781b", tc("the colour of a pen", "Green")],
    ["R", "#c22", tc("the colour of a pen", "Red")],
    ["Y", "#e68f00", tc("the colour of a pen", "Yellow")],
    ["B", "#1a4fc4", tc("the colour of a pen", "Blue")],
  ];
  const clear = () => saveStudy(ask("drawing", placeToEdit()), t("cleared the drawings"));
  return (
    <div id="pen" class="panel">
      <div class="bar">
        {colours.map(([letter, colour, name]) => (
          <Toggle isOn={pen === letter} onPress={() => setStudy({ pen: letter })}>
            <Swatch colour={colour} />
            {name}
          </Toggle>
        ))}
      </div>
      <p class="soft">
        {t(
          "Drag, or tap two squares, for an arrow. Tap one square twice to highlight it. Do the same again to rub it out.",
        )}
      </p>
      <div class="bar">
        <Button onPress={clear}>{t("Clear all")}</Button>
        <Button class="primary" onPress={() => setStudy({ pen: undefined })}>
          {t("Done")}
        </Button>
      </div>
    </div>
  );
}
