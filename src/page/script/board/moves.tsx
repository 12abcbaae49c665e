// What stands beside a board: the seats, whose turn it is, the legal actions, and advice.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { think } from "../core/client";
import type { Choice, FieldsOf, Scene } from "../core/requests";
import type { Game } from "../library/tree";
import { openDialog, state, update } from "../state/store";
import { t } from "../text";
import { Button, Dialog, Swatch } from "../ui/widgets";

export function Seats({ game }: { game: Game }) {
  return (
    <ul id="seats">
      {game.seats.map(({ player, side, colour }) => (
        <li>
          <Swatch colour={colour} />
          {player === side ? side : t("{side}: {player}", { side, player })}
        </li>
      ))}
    </ul>
  );
}

interface AskProps {
  game: Game;
  scene: Scene;
  /** It stands in place of whose turn it is. */
  status?: string;
  /** With it, each legal action has a button. */
  onChoice?: (choice: Choice) => unknown;
  /** The program makes the throws, so they have no buttons. */
  hidesThrows?: boolean;
  children?: ComponentChildren;
}

export function Ask({ game, scene, status, onChoice, hidesThrows, children }: AskProps) {
  const holder = useRef<HTMLDivElement>(null);
  // The next Tab then reaches the new choices, and a held key cannot make one.
  const keepFocus = () => holder.current?.focus({ preventScroll: true });
  const choices = scene.choices.filter(({ kind }) => !hidesThrows || kind === "move");
  const hasManyThrows = choices.filter(({ kind }) => kind === "throw").length > 6;
  return (
    <div id="ask" ref={holder} tabIndex={-1}>
      <p id="status">
        {!status && !scene.isOver && <Swatch colour={game.seats[scene.seat].colour} />}
        {status ?? scene.status}
      </p>
      <div
        id="choices"
        class={hasManyThrows ? "chips many-throws" : "chips"}
        role="group"
        aria-labelledby="status"
        onClickCapture={keepFocus}
      >
        {children}
        {onChoice &&
          choices.map((choice) => (
            <Button
              key={choice.text}
              class={choice.kind}
              data-action={choice.text}
              aria-label={
                choice.kind === "throw" ? t("Throw {value}", { value: choice.label }) : undefined
              }
              onPress={() => onChoice(choice)}
            >
              {choice.label}
            </Button>
          ))}
      </div>
    </div>
  );
}

export function FeedbackLine() {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (state.feedback) line.current?.scrollIntoView({ block: "nearest" });
  }, [state.feedback]);
  return (
    <p ref={line} id="feedback" role="status" class={state.feedback?.tone}>
      {state.feedback?.text}
    </p>
  );
}

let adviser: AbortController | undefined;

/** Shows the engine's remark under the board, unless the position has changed meanwhile. */
export async function advise<Name extends "hint" | "cost">(name: Name, fields: FieldsOf<Name>) {
  const waiting = { text: t("Thinking…") };
  adviser?.abort();
  adviser = new AbortController();
  update({ feedback: waiting });
  const text: string = await think(name, fields, adviser.signal);
  if (state.feedback === waiting) update({ feedback: { text } });
}

export function RulesList({ game }: { game: Game }) {
  return (
    <ul class="rules">
      {game.rulesInForce.map((rule) => (
        <li>{rule}</li>
      ))}
    </ul>
  );
}

export function showRules(game: Game): void {
  openDialog(() => (
    <Dialog title={game.name}>
      <RulesList game={game} />
      <strong>{t("On the screen")}</strong>
      <p>
        {t(
          "Tap a marked piece and then a green square, or drag the piece there. To place a piece from your hand, tap where it goes. Every legal move also has a button under the board.",
        )}
      </p>
    </Dialog>
  ));
}
