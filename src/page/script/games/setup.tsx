// Choosing a new game, to play or to record.

import { ask } from "../core/client";
import { type Writes, change, item, write } from "../state/items";
import { go } from "../state/store";
import { t, today } from "../text";
import { useSetting } from "../ui/hooks";
import { Screen } from "../ui/screen";
import { Button, Select, TextField } from "../ui/widgets";
import { type ListedGame, allGames, newGameKey, removalWrite, textWrite } from "./library";
import { GameFields, useEmptyGame } from "./options";
import { openGame } from "./tree";

/** Says whether a game was begun here, and left before its first action. */
export function isAbandoned({ text, inFile, origin }: ListedGame): boolean {
  const longestEmptyGame = 500;
  if ((inFile ?? origin) !== undefined || text.length > longestEmptyGame || text.includes("{"))
    return false;
  const { steps, hasResult, hasError, tags } = openGame(text);
  return steps.length === 1 && !hasResult && !hasError && !tags.Event;
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function beginGame(text: string, replacesScreen: boolean): void {
  const key = newGameKey();
  const tidying: Writes[] = allGames().filter(isAbandoned).map(removalWrite);
  const writes = Object.assign(textWrite(key, text), ...tidying);
  change({ label: t("Began {players}", openGame(text)), scope: key }, writes);
  go({ live: key }, replacesScreen);
}

export function SetupScreen({ isRecording }: { isRecording: boolean }) {
  const [game, setGame] = useSetting("setup-game", "singhasan");
  const [rules, setRules] = useSetting("setup-rules");
  const [opponent, setOpponent] = useSetting("setup-opponent", "1");
  const [wantedSeat, setSeat] = useSetting("setup-seat", "0");
  const sides = useEmptyGame(game, rules).empty?.seats.map(({ side }) => side) ?? [];
  const strength = isRecording || opponent === "friends" ? undefined : Number(opponent);
  const seat = Number(wantedSeat) < sides.length ? Number(wantedSeat) : 0;
  const nameKey = (at: number) =>
    `setting:setup-name:${strength === undefined ? at : "own"}` as const;
  const names = sides.map((_, at) => item(nameKey(at)) ?? "");
  const nameField = (label: string, at: number) => (
    <TextField
      class="name"
      label={label}
      value={names[at] ?? ""}
      onValue={(name) => write({ [nameKey(at)]: name })}
    />
  );
  const begin = (): void => {
    const seed = isRecording ? undefined : newSeed();
    beginGame(ask("begin", { game, rules, date: today(), seed, names, strength, seat }).text, true);
  };
  return (
    <Screen name="setup" title={isRecording ? t("Record a game") : t("Play a game")}>
      <GameFields
        game={game}
        rules={rules}
        onChange={(game, rules) => {
          setGame(game);
          setRules(rules);
        }}
      >
        {!isRecording && (
          <Select
            id="opponent"
            label={t("Against")}
            value={opponent}
            onValue={setOpponent}
            options={[
              ["0", t("Engine: Random")],
              ["1", t("Engine: Easy")],
              ["2", t("Engine: Good")],
              ["3", t("Engine: Best")],
              ["friends", t("Friends, here")],
            ]}
          />
        )}
        {strength === undefined ? (
          sides.map((side, at) => nameField(t("Name for {side}", { side }), at))
        ) : (
          <>
            <Select
              id="seat"
              label={t("You play")}
              value={String(seat)}
              options={sides.map((side, at) => [String(at), side])}
              onValue={setSeat}
            />
            {nameField(t("Your name"), seat)}
          </>
        )}
      </GameFields>
      <Button id="begin" class="primary" disabled={sides.length === 0} onPress={begin}>
        {t("Start")}
      </Button>
    </Screen>
  );
}
