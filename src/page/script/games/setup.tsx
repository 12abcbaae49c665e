// Choosing a new game, to play or to record.

import { GameFields, useEmptyGame } from "../board/options";
import { ask } from "../core/client";
import { Screen } from "../frame/screen";
import { newGameKey, textWrite } from "../library/games";
import { openGame } from "../library/tree";
import { change } from "../state/history";
import { item, write } from "../state/items";
import { type Address, go } from "../state/navigation";
import { t, tc, today } from "../text";
import { useSetting } from "../ui/hooks";
import { Button, Select, TextField } from "../ui/widgets";

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function beginGame(text: string, isRecorded: boolean): Address {
  const key = newGameKey();
  const label = t("Began {players}", openGame(text));
  change({ label, scope: key }, textWrite(key, text, { isRecorded }));
  return { live: key };
}

export function SetupScreen({ isRecording }: { isRecording: boolean }) {
  const form = isRecording ? "record" : "setup";
  const [game, setGame] = useSetting(`${form}-game`, "singhasan");
  const [rules, setRules] = useSetting(`${form}-rules`);
  const [opponent, setOpponent] = useSetting("setup-opponent", "1");
  const [coach, setCoach] = useSetting("coach");
  const [wantedSeat, setSeat] = useSetting("setup-seat", "0");
  const sides = useEmptyGame(game, rules).empty?.seats.map(({ side }) => side) ?? [];
  const strength = isRecording || opponent === "friends" ? undefined : Number(opponent);
  const seat = Number(wantedSeat) < sides.length ? Number(wantedSeat) : 0;
  const nameKey = (at: number) =>
    `setting:${form}-name:${strength === undefined ? at : "own"}` as const;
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
    const { text } = ask("begin", { game, rules, date: today(), seed, names, strength, seat });
    go(beginGame(text, isRecording), true);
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
            label={tc("a label for the opponent", "Against")}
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
        {!isRecording && (
          <Select
            id="coach"
            label={t("After a costly move")}
            value={coach}
            onValue={setCoach}
            options={[
              ["", t("Say nothing")],
              ["on", t("Coach me")],
            ]}
          />
        )}
        {strength === undefined ? (
          sides.map((side, at) => nameField(t("Name for {side}", { side }), at))
        ) : (
          <>
            <Select
              id="seat"
              label={tc("a label for your side", "You play")}
              value={String(seat)}
              options={sides.map((side, at) => [String(at), side])}
              onValue={setSeat}
            />
            {nameField(t("Your name"), seat)}
          </>
        )}
      </GameFields>
      <Button id="begin" class="primary" disabled={sides.length === 0} onPress={begin}>
        {tc("begin the game", "Start")}
      </Button>
    </Screen>
  );
}
