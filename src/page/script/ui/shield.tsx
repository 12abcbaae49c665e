// Makes a double tap count once. After a tap that changes the screen, whatever is now under the
// finger takes no tap for a moment. A quick tap anywhere else still counts.

import { useLayoutEffect } from "preact/hooks";
import { state, update } from "../state/store";

const doubleTapMilliseconds = 350;

let lastTap: { x: number; y: number } | undefined;

export function watchTaps(): void {
  addEventListener("pointerup", ({ x, y }) => (lastTap = { x, y }), true);
  addEventListener("keydown", () => (lastTap = undefined), true);
}

export function shieldLastTap(): void {
  if (lastTap) update({ shield: lastTap });
  lastTap = undefined;
}

export function Shield() {
  const { shield } = state;
  useLayoutEffect(() => {
    if (!shield) return;
    const timer = setTimeout(() => update({ shield: undefined }), doubleTapMilliseconds);
    return () => clearTimeout(timer);
  }, [shield]);
  return shield && <div id="shield" style={{ left: `${shield.x}px`, top: `${shield.y}px` }} />;
}
