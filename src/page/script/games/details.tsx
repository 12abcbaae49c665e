// The dialog in which a game's names, event and date are corrected, or the game is removed.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import { gameAt, headlineOf, removalWrite, textWrite } from "../library/games";
import { openGame } from "../library/tree";
import { change } from "../state/history";
import type { GameKey } from "../state/items";
import { openDialog, toast } from "../state/store";
import { messageOf, t } from "../text";
import { Answer, Dialog, TextField } from "../ui/widgets";
import { isRecorded } from "./stored_text";

function removeGame(key: GameKey): void {
  const game = gameAt(key);
  if (!game) return;
  const label = t("Removed the game {players}", { players: headlineOf(game.text).players });
  toast(t("The game is removed."), change({ label, scope: key }, removalWrite(game)));
}

export function editDetails(key: GameKey): void {
  const opened = gameAt(key);
  if (!opened) return;
  const { tags, seats } = openGame(opened.text);
  // An engine is known by its name, so that cannot be changed.
  const people = seats.flatMap(({ side, engine }, seat) =>
    engine === null || isRecorded(opened)
      ? [[`Player${seat + 1}`, t("Name for {side}", { side })]]
      : [],
  );
  const fields = [...people, ["Event", t("Event")], ["Date", t("Date")]];
  const hasPlainDate = /^(\d{4}-\d\d-\d\d)?$/.test(tags.Date ?? "");
  const storeTag = (name: string, value: string): void => {
    const game = gameAt(key);
    if (!game) return;
    const text = ask("retag", { text: game.text, names: [name], values: [value] });
    const label = t("{players}: changed the details", headlineOf(text));
    change({ label, scope: key, run: name }, textWrite(key, text));
  };
  openDialog(function Details() {
    const [typed, setTyped] = useState(tags);
    const [faults, setFaults] = useState<Record<string, string>>({});
    const setTag = (name: string, value: string): void => {
      setTyped({ ...typed, [name]: value });
      try {
        storeTag(name, value);
        setFaults({ ...faults, [name]: "" });
      } catch (error) {
        setFaults({ ...faults, [name]: messageOf(error) });
        // What was typed on the way to a value that is refused must not stay.
        storeTag(name, tags[name] ?? "");
      }
    };
    return (
      <Dialog title={t("Details")} storesAtOnce>
        {seats.length > 0 &&
          fields.map(([name, label]) => (
            <>
              <TextField
                label={label}
                type={name === "Date" && hasPlainDate ? "date" : "text"}
                value={typed[name] ?? ""}
                onValue={(value) => setTag(name, value)}
              />
              <p class="error" role="alert">
                {faults[name]}
              </p>
            </>
          ))}
        <Answer class="error" onPress={() => removeGame(key)}>
          {t("Remove this game")}
        </Answer>
      </Dialog>
    );
  });
}
