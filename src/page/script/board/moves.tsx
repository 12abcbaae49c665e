// What stands beside a board: the moves, the seats, whose turn it is, and the legal actions.

import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { think } from "../core/client";
import type { Choice, FieldsOf, Scene } from "../core/requests";
import { type Game, siblingsOf } from "../library/tree";
import { openDialog, state, update } from "../state/store";
import { t } from "../text";
import { Button, Dialog, Swatch } from "../ui/widgets";

/** Scrolls a list, and not the page, so that its current item shows, or else its top. */
export function useCurrentInView<List extends HTMLElement>(...changing: unknown[]) {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current) return;
    if (!item) return void (list.current.scrollTop = 0);
    const { scrollTop, clientHeight } = list.current;
    const { offsetTop, offsetHeight } = item;
    if (offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight) return;
    list.current.scrollTop = offsetTop - clientHeight / 2;
  }, changing);
  return list;
}

export function MoveList(props: { game: Game; current: number; go: (step: number) => void }) {
  const { game, current, go } = props;
  const list = useCurrentInView<HTMLDivElement>(current, game);
  const buttonFor = (step: number): ComponentChild => {
    const { text, isThrow, sign, fault } = game.steps[step];
    const tone = fault ? "error" : sign.startsWith("?") ? "poor" : "";
    return (
      <button
        class={`${tone} ${isThrow ? "throw" : ""}`}
        aria-current={step === current || undefined}
        onClick={() => go(step)}
      >
        {text}
      </button>
    );
  };
  const notesOn = (step: number): ComponentChild[] => {
    const { comments, children, hasDiagram } = game.steps[step];
    const notes: ComponentChild[] = comments.map((comment) => <p class="comment">{comment}</p>);
    if (hasDiagram) notes.unshift(<small class="diagram-mark">{t("(diagram)")}</small>);
    for (const other of game.faults.length > 0 ? [...children, ...siblingsOf(game, step)] : []) {
      const { fault } = game.steps[other];
      if (!fault || (fault.after ?? fault.instead) !== step) continue;
      const faulty = [buttonFor(other), <p class="error">{fault.message}</p>];
      notes.push(fault.after === undefined ? <div class="side-line">{faulty}</div> : faulty);
    }
    return notes;
  };
  const lines = [notesOn(0)];
  for (const { depth, opensLine, number, first, end } of game.rows) {
    if (depth > 0 && opensLine) {
      lines[depth - 1].push(<div class="side-line">{(lines[depth] = [])}</div>);
    }
    const steps = Array.from({ length: end - first }, (_, at) => first + at);
    const shown = steps.filter((step) => !game.steps[step].isHidden);
    // A turn is parted wherever one of its actions has a note.
    let turn: ComponentChild[] | undefined;
    for (const step of shown) {
      if (!turn) {
        turn = step === shown[0] ? [<span class="number">{number}</span>] : [];
        lines[depth].push(<span class="turn">{turn}</span>);
      }
      const notes = notesOn(step);
      turn.push(buttonFor(step));
      lines[depth].push(...notes);
      if (notes.length > 0) turn = undefined;
    }
  }
  return (
    <div id="moves" ref={list} hidden={game.steps.length === 1}>
      {lines[0]}
    </div>
  );
}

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
  return (
    <div id="ask" ref={holder} tabIndex={-1}>
      <p id="status">
        {!status && !scene.isOver && <Swatch colour={game.seats[scene.seat].colour} />}
        {status ?? scene.status}
      </p>
      <div
        id="choices"
        class="chips"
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
                choice.kind === "throw" ? t("Throw {count}", { count: choice.label }) : undefined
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
          "Tap a marked piece and then a green square, or drag the piece there. To place a piece from your hand, tap an empty point. Every legal move also has a button under the board.",
        )}
      </p>
    </Dialog>
  ));
}
