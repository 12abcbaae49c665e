// The expected score along the main line: seat 1's in a game for two, otherwise each seat's.

import { useMemo } from "preact/hooks";
import type { Game } from "../library/tree";
import { t, tc } from "../text";

/** Both coordinates run from 0 to 100. */
function graphX(game: Game, step: number): number {
  return 1 + (98 * step) / Math.max(game.mainEnd, 1);
}

function graphY(score: number): number {
  return 5 + 90 * (1 - score);
}

function plotOf(game: Game) {
  const forTwo = game.seats.length === 2;
  const curves: number[][][] = game.seats.map(() => []);
  const mistakes: { step: number; x: number; y: number; radius: number }[] = [];
  game.steps.slice(0, game.mainEnd + 1).forEach(({ score, loss, seat, sign }, step) => {
    if (score === null) return;
    const curve = curves[forTwo ? 0 : seat];
    // An analysis may not have scored the throw before a mistake, but the loss tells what it gave.
    if (loss && game.steps[step - 1]?.score === null) {
      curve.push([
        graphX(game, step - 1),
        graphY(forTwo && seat === 1 ? score - loss : score + loss),
      ]);
    }
    const [x, y] = [graphX(game, step), graphY(score)];
    curve.push([x, y]);
    if (sign.startsWith("?")) mistakes.push({ step, x, y, radius: sign === "??" ? 5.5 : 3.5 });
  });
  return { forTwo, curves, mistakes };
}

export function Graph(props: { game: Game; step: number; go: (step: number) => void }) {
  const { game, step, go } = props;
  const { forTwo, curves, mistakes } = useMemo(() => plotOf(game), [game]);
  if (curves.every((points) => points.length < 2)) return null;

  // In a long game a step is narrower than a finger, so a tap near a dot means that dot.
  const tap = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const reachPixels = 18;
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const distance = ({ x, y }: { x: number; y: number }): number =>
      Math.hypot(left + (x * width) / 100 - clientX, top + (y * height) / 100 - clientY);
    const [nearest] = [...mistakes].sort((one, other) => distance(one) - distance(other));
    if (nearest && distance(nearest) <= reachPixels) return go(nearest.step);
    const share = ((100 * (clientX - left)) / width - 1) / 98;
    go(Math.round(game.mainEnd * Math.min(Math.max(share, 0), 1)));
  };
  const labels = forTwo
    ? game.seats.map((seat) => t("{player} ahead", seat))
    : [tc("a place in a game", "First"), tc("a place in a game", "Last")];
  return (
    <svg id="graph" role="img" aria-label={t("The expected score, move by move")} onClick={tap}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="even" d="M0 50H100" />
        {forTwo && <path class="area" d={`M${curves[0][0][0]} 50 ${curves[0].join(" ")}V50Z`} />}
        {curves.map(
          (points, seat) =>
            points.length > 0 && (
              <path
                class="curve"
                d={`M${points.join(" ")}`}
                style={forTwo ? undefined : { stroke: game.seats[seat].colour }}
              />
            ),
        )}
        {step <= game.mainEnd && <path class="cursor" d={`M${graphX(game, step)} 0V100`} />}
      </svg>
      {mistakes.map(({ step, x, y, radius }) => (
        <circle class="mistake" data-step={step} cx={`${x}%`} cy={`${y}%`} r={radius} />
      ))}
      {labels.map((label, place) => (
        <text x={6} y={place === 0 ? "14%" : "94%"}>
          {label}
        </text>
      ))}
    </svg>
  );
}
