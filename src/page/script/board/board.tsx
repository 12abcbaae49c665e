// Shows a board, and turns taps and drags into moves. The drawing is the core's, and holds no
// user's text.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask } from "../core/client";
import type { Board, Box, Choice, Scene } from "../core/requests";
import { type Game, sceneAt, soundStep } from "../library/tree";
import { attempt, openDialog, update } from "../state/store";
import { sentence, t } from "../text";
import { shieldLastTap } from "../ui/shield";
import { Answer, Dialog } from "../ui/widgets";

/** A cell, or one of the pieces that share it. */
interface Spot {
  cell: number;
  piece?: string;
}

export function boxAttributes([x, y, width, height]: Box) {
  return { x, y, width, height, rx: 5 };
}

/** A board that only shows a position. With no `label`, it is decoration. */
export function Picture(props: {
  board: Board;
  scene: Scene;
  label?: string;
  children?: ComponentChildren;
}) {
  const { board, scene, label } = props;
  const viewBox = `0 0 ${board.width} ${board.height}`;
  return (
    <svg class="picture" viewBox={viewBox} role="img" aria-label={label} aria-hidden={!label}>
      <g dangerouslySetInnerHTML={{ __html: board.background + scene.figures }} />
      {props.children}
    </svg>
  );
}

function movesFrom(scene: Scene, { cell, piece }: Spot): Choice[] {
  return scene.choices.filter((move) => move.from === cell && (piece ?? move.piece) === move.piece);
}

/** A piece is a target by itself only if a finger can hit it. Otherwise its cell stands for it. */
function targetsOn(board: Board, scene: Scene): (Spot & { box: Box })[] {
  const leastShare = 0.6;
  const side = Math.min(...board.cells.map(({ box }) => Math.min(box[2], box[3])));
  return [
    ...board.cells.map(({ box }, cell) => ({ cell, box })),
    ...scene.pieces.flatMap(({ cell, piece, box }) =>
      box && Math.min(box[2], box[3]) >= leastShare * side ? [{ cell, piece, box }] : [],
    ),
  ];
}

function isSameSpot(one: Spot, other: Spot | undefined): boolean {
  return one.cell === other?.cell && one.piece === other.piece;
}

interface BoardProps {
  game: Game;
  board: Board;
  step: number;
  /** It takes a legal move. Without it, the board takes none. */
  onMove?: (move: Choice) => unknown;
  /** What a tap is told while the board takes no move. */
  refusal?: string;
  /** The author's arrows would give a quiz away. */
  hidesDrawings?: boolean;
  /** With it, any two cells can be joined, and no move is made. */
  onDraw?: (from: number, to: number) => unknown;
  onSwipe?: (direction: number) => void;
}

/** Acts on a tap, or on the end of a drag, and returns the spot that is chosen after it. */
function touchSpot(props: BoardProps, spot: Spot, chosen: Spot | undefined): Spot | undefined {
  const { game, board, step, onMove, onDraw } = props;
  const scene = sceneAt(game, step);
  const say = (text: string): undefined => void update({ feedback: { text } });
  update({ feedback: undefined });
  if (onDraw)
    return chosen ? void attempt(() => onDraw(chosen.cell, spot.cell)) : { cell: spot.cell };
  if (!onMove) return say(props.refusal ?? "");
  if (isSameSpot(spot, chosen)) return undefined;

  // A piece that comes from the hand needs no choosing, but a tap on a piece that can move means that one.
  const hand = scene.choices.find(
    ({ from }) => from !== undefined && !board.cells[from].name,
  )?.from;
  const meansHand = hand !== undefined && movesFrom(scene, spot).length === 0;
  const origin = chosen ?? (meansHand ? { cell: hand } : undefined);
  const landing = origin ? movesFrom(scene, origin).filter(({ to }) => to === spot.cell) : [];
  if (landing.length > 0) {
    shieldLastTap();
    if (landing.length === 1) return void attempt(() => onMove(landing[0]));
    return void openDialog(() => (
      <Dialog title={t("Which one?")}>
        {landing.map((move) => (
          <Answer onPress={() => onMove(move)}>{move.label}</Answer>
        ))}
      </Dialog>
    ));
  }
  if (movesFrom(scene, spot).length > 0) return spot;
  if (!scene.choices.some(({ kind }) => kind === "move")) return say(sentence(scene.status));
  if (origin) {
    const piece = origin.piece ?? scene.pieces.findLast(({ cell }) => cell === origin.cell)?.piece;
    const move = { from: origin.cell, to: spot.cell, piece: piece ?? "" };
    return say(sentence(ask("explain", { text: game.text, step: soundStep(game, step), ...move })));
  }
  if (!scene.pieces.some(({ cell }) => cell === spot.cell)) {
    return say(t("Tap one of the marked pieces, and then where it goes."));
  }
  say(t("This piece has no move now. Tap a square to see why."));
  return spot;
}

/** Says whether this step has just followed the one before it, so that it can be animated. */
function useFollowsOn(game: Game, step: number): boolean {
  const shown = useRef<number>(undefined);
  return useMemo(() => {
    const before = shown.current;
    shown.current = step;
    return step > 0 && before === game.steps[step].parent;
  }, [step]);
}

export function PlayingBoard(props: BoardProps) {
  const { game, board, step, onMove, onDraw, onSwipe } = props;
  const scene = sceneAt(game, step, props.hidesDrawings);
  const targets = useMemo(() => targetsOn(board, scene), [board, scene]);
  const [choice, setChoice] = useState<{ scene: Scene; spot?: Spot }>();
  const [ghost, setGhost] = useState<DOMPoint>();
  const press = useRef<{ x: number; y: number; held?: Spot; hasMoved?: boolean }>(undefined);
  const svg = useRef<SVGSVGElement>(null);
  const chosen = choice?.scene === scene ? choice.spot : undefined;
  const reach = chosen && !onDraw ? movesFrom(scene, chosen).map(({ to }) => to) : [];
  const isOwn = (spot: Spot): boolean => scene.pieces.some(({ cell }) => cell === spot.cell);
  const canMove = (spot: Spot): boolean => !!onMove && !onDraw && movesFrom(scene, spot).length > 0;

  // Rather than shrink past what a finger can hit, a long board scrolls.
  const isWide = board.columns > 10;
  const leastCellPixels = 40;
  const focus = reach[0] ?? scene.focus;
  useLayoutEffect(() => {
    const frame = svg.current?.parentElement;
    const cell = svg.current?.querySelector("#targets")?.children[focus];
    if (!isWide || !frame || !cell) return;
    const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
    frame.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }, [isWide, focus]);

  const pointOf = ({ clientX, clientY }: MouseEvent): DOMPoint =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
  const spotUnder = (event: MouseEvent): Spot | undefined => {
    const { x, y } = pointOf(event);
    return targets.findLast(
      ({ box: [left, top, width, height] }) =>
        x >= left && x <= left + width && y >= top && y <= top + height,
    );
  };
  const begin = (event: PointerEvent): void => {
    const spot = spotUnder(event);
    // Where a finger can swipe, it drags only a piece that it has chosen.
    const swipes = onSwipe && event.pointerType !== "mouse" && spot?.cell !== chosen?.cell;
    const held = spot && (onDraw || (onMove && isOwn(spot) && !swipes)) ? spot : undefined;
    press.current = { x: event.clientX, y: event.clientY, held };
    if (held) svg.current?.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent): void => {
    const leastDragPixels = 14;
    const start = press.current;
    if (!start || event.buttons === 0) return;
    start.hasMoved ||=
      Math.hypot(event.clientX - start.x, event.clientY - start.y) > leastDragPixels;
    if (!start.held || !start.hasMoved) return;
    setChoice({ scene, spot: start.held });
    setGhost(pointOf(event));
  };
  const release = (event: PointerEvent): void => {
    const leastSwipePixels = 40;
    const start = press.current;
    const spot = spotUnder(event);
    setGhost(undefined);
    if (!start?.hasMoved) return;
    if (start.held) {
      if (spot?.cell === start.held.cell) return;
      setChoice({ scene, spot: spot && touchSpot(props, spot, start.held) });
    } else if (Math.abs(start.x - event.clientX) >= leastSwipePixels) {
      onSwipe?.(Math.sign(start.x - event.clientX));
    }
  };
  const tap = (event: MouseEvent): void => {
    const spot = spotUnder(event);
    if (spot && !press.current?.hasMoved)
      setChoice({ scene, spot: touchSpot(props, spot, chosen) });
  };
  const classOf = (spot: Spot): string | undefined => {
    if (isSameSpot(spot, chosen)) return "chosen";
    if (chosen) return !spot.piece && reach.includes(spot.cell) ? "offered" : undefined;
    const isSplit = !spot.piece && targets.some(({ cell, piece }) => piece && cell === spot.cell);
    return !isSplit && canMove(spot) ? "movable" : undefined;
  };

  const motion = useFollowsOn(game, step) ? (game.steps[step].isThrow ? "tumbles" : "glides") : "";
  const words = [scene.caption, sentence(scene.status), ...scene.drawings.map(sentence)];
  return (
    <div id="board-frame" class={isWide ? "wide" : undefined} tabIndex={isWide ? 0 : undefined}>
      <svg
        id="board"
        ref={svg}
        role="img"
        aria-label={t("The board. {position}", { position: words.filter(Boolean).join(" ") })}
        viewBox={`0 0 ${board.width} ${board.height}`}
        style={isWide ? { minWidth: `${leastCellPixels * board.columns}px` } : undefined}
        onPointerDown={begin}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={() => setGhost(undefined)}
        onTouchMove={(event) => press.current?.held && event.preventDefault()}
        onClick={tap}
      >
        <g dangerouslySetInnerHTML={{ __html: board.background }} />
        <g class={motion} dangerouslySetInnerHTML={{ __html: scene.figures }} />
        <g id="targets">
          {targets.map((spot) => (
            <rect
              {...boxAttributes(spot.box)}
              class={classOf(spot)}
              data-name={spot.piece ? undefined : board.cells[spot.cell].name}
              data-piece={spot.piece}
            />
          ))}
        </g>
        {ghost && (
          <circle
            class="ghost"
            cx={ghost.x}
            cy={ghost.y}
            r={22}
            fill={game.seats[scene.seat].colour}
          />
        )}
      </svg>
    </div>
  );
}
