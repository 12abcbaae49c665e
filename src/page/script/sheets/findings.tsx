// What is wrong with a sheet, in its text and on the board, and how to mend it.

import { Picture, boxAttributes } from "../board/board";
import type { Finding, Repair, TextPlace } from "../core/requests";
import { openGame, sceneAt } from "../library/tree";
import { sentence, t } from "../text";
import { Button } from "../ui/widgets";

/** Returns where a line and a column are in a text. A column counts characters. */
export function offsetOf(text: string, { line, column }: TextPlace): number {
  const lines = text.split("\n", line);
  const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  return lines.reduce((sum, each) => sum + each.length + 1, before.length);
}

function repaired(text: string, repair: Repair): string {
  const start = offsetOf(text, repair);
  if (!text.startsWith(repair.typed, start)) throw new Error(t("That has to be changed by hand."));
  return text.slice(0, start) + repair.mended + text.slice(start + repair.typed.length);
}

function Excerpt(props: { text: string; finding: Finding; onPress: () => void }) {
  const { text, finding, onPress } = props;
  const around = 30;
  const start = offsetOf(text, finding);
  const marked = finding.typed.split("\n")[0].slice(0, 2 * around);
  const end = start + marked.length;
  return (
    <Button class="excerpt" title={t("Show it in the sheet")} onPress={onPress}>
      {text
        .slice(Math.max(0, start - around), start)
        .split("\n")
        .pop()}
      <mark>{marked}</mark>
      {text.slice(end, end + around).split("\n")[0]}
    </Button>
  );
}

/** The position in which the faulty move was made, with the squares that it names. */
function FaultyPosition({ text, finding }: { text: string; finding: Finding }) {
  const game = openGame(text);
  const step = game.steps.findIndex(
    ({ fault }) => fault && fault === game.faults[finding.fault ?? 0],
  );
  if (!game.board || step < 0) return null;
  const typed = finding.typed.includes(":") ? "" : finding.typed;
  const named = game.board.cells.filter(
    ({ name }) => name && new RegExp(`(^|\\D|\\d(?=\\D))${name}(?!\\d)`, "i").test(typed),
  );
  const scene = sceneAt(game, step);
  return (
    <Picture board={game.board} scene={scene} label={scene.status}>
      {named.map(({ box }) => (
        <rect class="at-fault" {...boxAttributes(box)} />
      ))}
    </Picture>
  );
}

interface FindingProps {
  finding: Finding;
  sheet: { name: string; text: string };
  /** The text of the game by itself, if its board is to be shown. */
  game?: string;
  onShow: () => void;
  onRepair: (text: string) => void;
}

export function FindingItem({ finding, sheet, game, onShow, onRepair }: FindingProps) {
  const { line, column, code, isError, isDoubt, legal, repairs } = finding;
  const message = sentence(finding.message);
  const lesser = isDoubt
    ? t("Doubt: {message}", { message })
    : t("Warning: {message}", { message });
  return (
    <li class="panel" data-line={line} data-column={column} data-code={code}>
      <small>{t("{name}, line {line}, column {column}", { name: sheet.name, line, column })}</small>
      <p class={isError || isDoubt ? "error" : ""}>{isError ? message : lesser}</p>
      <Excerpt text={sheet.text} finding={finding} onPress={onShow} />
      {legal.length > 0 && (
        <p class="soft">{t("Legal here: {moves}", { moves: legal.join(", ") })}</p>
      )}
      <div class="chips">
        {repairs.map((repair) => {
          const words = { line: repair.line, change: repair.change };
          return (
            <Button onPress={() => onRepair(repaired(sheet.text, repair))}>
              {repair.mendsAll
                ? t("Line {line}: {change}", words)
                : t("Line {line}: {change} (a later error remains)", words)}
            </Button>
          );
        })}
      </div>
      {game && <FaultyPosition text={game} finding={finding} />}
    </li>
  );
}
