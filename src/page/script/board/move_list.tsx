// The list of a game's moves, with its comments, its variations and its errors.

import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Game, siblingsOf } from "../library/tree";
import { t } from "../text";
import { scrollToCurrent } from "../ui/widgets";

function entriesOf(game: Game): ComponentChild[] {
  const buttonFor = (step: number): ComponentChild => {
    const { text, isThrow, sign, fault } = game.steps[step];
    const tone = fault ? "error" : sign.startsWith("?") ? "poor" : "";
    return (
      <button class={`${tone} ${isThrow ? "throw" : ""}`} data-step={step}>
        {text}
      </button>
    );
  };
  const notesOn = (step: number): ComponentChild[] => {
    const { comments, reason, children, hasDiagram } = game.steps[step];
    const notes: ComponentChild[] = comments.map((comment) => <p class="comment">{comment}</p>);
    if (reason) notes.push(<p class="reason">{reason}</p>);
    if (hasDiagram) notes.unshift(<small class="diagram-mark">{t("(diagram)")}</small>);
    for (const other of game.faults.length > 0 ? [...children, ...siblingsOf(game, step)] : []) {
      const { fault } = game.steps[other];
      if (!fault || (fault.after ?? fault.instead) !== step) continue;
      const faulty = [buttonFor(other), <p class="error">{fault.message}</p>];
      notes.push(fault.after === undefined ? <div class="variation">{faulty}</div> : faulty);
    }
    return notes;
  };
  const lines = [notesOn(0)];
  for (const { depth, opensLine, number, first, end } of game.rows) {
    if (depth > 0 && opensLine) {
      lines[depth - 1].push(<div class="variation">{(lines[depth] = [])}</div>);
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
  return lines[0];
}

export function MoveList(props: { game: Game; current: number; go: (step: number) => void }) {
  const { game, current, go } = props;
  const list = useRef<HTMLDivElement>(null);
  // A long game has a thousand buttons, which are too many to draw again at each step.
  const entries = useMemo(() => <div>{entriesOf(game)}</div>, [game]);
  useLayoutEffect(() => {
    const button = list.current?.querySelector(`[data-step="${current}"]`);
    button?.setAttribute("aria-current", "true");
    scrollToCurrent(list.current);
    return () => button?.removeAttribute("aria-current");
  }, [game, current]);
  const tap = ({ target }: MouseEvent): void => {
    const { step } = (target as HTMLElement).dataset;
    if (step) go(Number(step));
  };
  return (
    <div id="moves" ref={list} hidden={game.steps.length === 1} onClick={tap}>
      {entries}
    </div>
  );
}
