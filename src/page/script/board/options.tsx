// The fields with which a game and its options are chosen, for one game or for an event.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../core/client";
import type { Kind } from "../core/requests";
import { type Game, openGame, sceneAt } from "../library/tree";
import { messageOf, t } from "../text";
import { type Option, Select } from "../ui/widgets";
import { Picture } from "./board";
import { RulesList } from "./moves";

export function allKinds(): Kind[] {
  return ask("catalogue", {});
}

/** The choices of a game for the sheets that name none. */
export function sheetGameOptions(): Option[] {
  return [["", t("None")], ...allKinds().map(({ id, name }): Option => [id, name])];
}

/** Gives the game with no moves, or else says why the options do not go together. */
export function useEmptyGame(game: string, rules: string): { empty?: Game; fault?: string } {
  return useMemo(() => {
    try {
      return { empty: openGame(ask("begin", { game, rules }).text) };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }, [game, rules]);
}

function KindCard(props: { kind: Kind; isChosen: boolean; onChoose: () => void }) {
  const { kind, isChosen, onChoose } = props;
  const { empty } = useEmptyGame(kind.id, "");
  return (
    <label class={isChosen ? "card chosen" : "card"}>
      {empty?.board && <Picture board={empty.board} scene={sceneAt(empty, 0)} />}
      <strong>{kind.name}</strong>
      <span>{kind.summary}</span>
      <input type="radio" name="kind" value={kind.id} checked={isChosen} onChange={onChoose} />
    </label>
  );
}

interface GameFieldsProps {
  game: string;
  /** The options that differ from the usual ones, as in a Rules tag. */
  rules: string;
  onChange: (game: string, rules: string) => void;
  playersLabel?: string;
  /** Fields that stand between the game and its options. */
  children?: ComponentChildren;
}

export function GameFields({ game, rules, onChange, playersLabel, children }: GameFieldsProps) {
  const kinds = useMemo(allKinds, []);
  const { empty, fault } = useEmptyGame(game, rules);
  const options = kinds.find(({ id }) => id === game)?.options ?? [];
  const given = new Map(rules.split(" ").map((pair) => pair.split("=") as [string, string]));
  const setOption = (name: string, value: string): void => {
    given.set(name, value);
    const unusual = options.filter(({ name, usual }) => (given.get(name) ?? usual) !== usual);
    onChange(game, unusual.map(({ name }) => `${name}=${given.get(name)}`).join(" "));
  };
  const chosen = options.flatMap(({ name, meaning, usual, values }) => {
    const value = values.find(({ value }) => value === given.get(name) && value !== usual);
    return value && name !== "players"
      ? t("{option}: {value}", { option: meaning, value: value.meaning })
      : [];
  });
  const fieldFor = ({ name, meaning, usual, values }: Kind["options"][number]) => (
    <Select
      key={name}
      id={`option-${name}`}
      label={(name === "players" && playersLabel) || meaning}
      value={given.get(name) ?? usual}
      options={values.map(({ value, meaning }) => [value, meaning])}
      onValue={(value) => setOption(name, value)}
    />
  );
  return (
    <>
      <fieldset id="kinds">
        <legend>{t("Game")}</legend>
        {kinds.map((kind) => (
          <KindCard
            kind={kind}
            isChosen={kind.id === game}
            onChoose={() => onChange(kind.id, "")}
          />
        ))}
      </fieldset>
      <div class="fields">
        {options.filter(({ name }) => name === "players").map(fieldFor)}
        {children}
      </div>
      <details>
        <summary>{t("Options")}</summary>
        <div class="fields wide">
          {options.filter(({ name }) => name !== "players").map(fieldFor)}
        </div>
      </details>
      <ul id="chosen-options" class="rules" aria-label={t("Options that are not the usual ones")}>
        {chosen.map((option) => (
          <li>{option}</li>
        ))}
      </ul>
      <details>
        <summary>{t("Rules in brief")}</summary>
        {empty && <RulesList game={empty} />}
      </details>
      <p class="error" role="alert">
        {fault}
      </p>
    </>
  );
}
