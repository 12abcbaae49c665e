// The dialog in which a game's names, event and date are corrected, or the game is removed.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import { type GameKey, change } from "../state/items";
import { openDialog, toast } from "../state/store";
import { t } from "../text";
import { Answer, Dialog, TextField } from "../ui/widgets";
import { gameAt, headlineOf, removalWrite, textWrite } from "./library";
import { openGame } from "./tree";

function removeGame(key: GameKey): void {
  const game = gameAt(key);
  if (!game) return;
  const label = t("Removed the game {players}", { players: headlineOf(game.text).players });
  toast(t("The game is removed."), change({ label, scope: key }, removalWrite(game)));
}

export function editDetails(key: GameKey): void {
  const { tags, seats } = openGame(gameAt(key)?.text ?? "");
  // An engine is known by its name, so that cannot be changed.
  const people = seats.flatMap(({ side, engine }, seat) =>
    engine === null ? [[`Player${seat + 1}`, t("Name for {side}", { side })]] : [],
  );
  const fields = [...people, ["Event", t("Event")], ["Date", t("Date")]];
  const hasPlainDate = /^(\d{4}-\d\d-\d\d)?$/.test(tags.Date ?? "");
  openDialog(function Details() {
    const [typed, setTyped] = useState(tags);
    const setTag = (name: string, value: string): void => {
      setTyped({ ...typed, [name]: value });
      const game = gameAt(key);
      if (!game) return;
      const text = ask("retag", { text: game.text, names: [name], values: [value] });
      const label = t("{players}: changed the details", headlineOf(text));
      change({ label, scope: key, run: name }, textWrite(key, text));
    };
    return (
      <Dialog title={t("Details")} closing={t("Done")}>
        {seats.length > 0 &&
          fields.map(([name, label]) => (
            <TextField
              label={label}
              type={name === "Date" && hasPlainDate ? "date" : "text"}
              value={typed[name] ?? ""}
              onValue={(value) => setTag(name, value)}
            />
          ))}
        <Answer class="error" onPress={() => removeGame(key)}>
          {t("Remove this game")}
        </Answer>
      </Dialog>
    );
  });
}
