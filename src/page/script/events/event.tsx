// The screen of one event, with its tabs.

import { Screen } from "../frame/screen";
import { undo } from "../frame/taking_back";
import { stepToUndo } from "../state/history";
import { go, numberInAddress } from "../state/navigation";
import { state } from "../state/store";
import { t } from "../text";
import { Button, Toggle } from "../ui/widgets";
import { EntrantsTab } from "./entrants";
import { SettingsTab, subtitleOf } from "./events";
import { type Event, eventNow, eventTitle } from "./model";
import { ExportDialog, PrintedRound, StandingsTab } from "./publishing";
import { RoundsTab } from "./round";

export function EventScreen({ event }: { event: Event }) {
  const { id } = event;
  const tabs = [
    { name: "entrants", label: t("Entrants"), Content: EntrantsTab },
    { name: "rounds", label: t("Rounds"), Content: RoundsTab },
    { name: "standings", label: t("Standings"), Content: StandingsTab },
    { name: "settings", label: t("Settings"), Content: SettingsTab },
  ];
  const hasBegun = event.tables.length > 0 || state.address.has("round");
  const tab = tabs.find(({ name }) => name === state.address.get("tab")) ?? tabs[hasBegun ? 1 : 0];
  const printed = numberInAddress("print");
  const last = stepToUndo(id);
  const wouldRemoveEvent = last?.[1].before[`event:${id}`] === null;
  return (
    <Screen
      name={printed ? "printed-round" : "event"}
      title={eventTitle(event)}
      subtitle={subtitleOf(event)}
      up={
        printed
          ? { address: { event: id, round: printed }, label: t("Back to the round") }
          : { address: { events: "" }, label: t("All events") }
      }
      keeping={() => <ExportDialog event={eventNow(id)} />}
      buttons={
        <Button id="undo" disabled={!last || wouldRemoveEvent} onPress={() => last && undo(last)}>
          {t("Undo")}
        </Button>
      }
    >
      {printed ? (
        <PrintedRound event={event} round={printed} />
      ) : (
        <>
          <nav id="tabs" class="bar" aria-label={t("The event")}>
            {tabs.map(({ name, label }) => (
              <Toggle isOn={name === tab.name} onPress={() => go({ event: id, tab: name }, true)}>
                {label}
              </Toggle>
            ))}
          </nav>
          <tab.Content key={id} event={event} />
        </>
      )}
    </Screen>
  );
}
