// The screen on which sheets are opened, typed and checked, and on which a faulty game is mended.

import { useLayoutEffect, useState } from "preact/hooks";
import { sheetGameOptions } from "../board/options";
import type { AnswerOf, Finding, NamedText } from "../core/requests";
import { offerEvents, sheetFields } from "../events/importing";
import { ForgetMeanings } from "../files/meanings";
import { openFiles } from "../files/opening";
import { Screen } from "../frame/screen";
import { type StoredText, storedText } from "../games/stored_text";
import { headlineOf } from "../library/games";
import { change, typingRun } from "../state/history";
import { type Key, itemsUnder, newId } from "../state/items";
import { go, numberInAddress } from "../state/navigation";
import { state, toast } from "../state/store";
import { t } from "../text";
import { type Thought, useSetting, useThought } from "../ui/hooks";
import { chooseFiles } from "../ui/sending";
import { Button, Select } from "../ui/widgets";
import { addSheets, unusedSheetName } from "./adding";
import { FindingItem, offsetOf } from "./findings";
import { studiedKey, studySheets } from "./studying";

interface OpenSheet extends NamedText {
  key: string;
  save(text: string, run?: string): void;
}

function useCheck(sheets: NamedText[], game: string): Thought<AnswerOf<"check">> {
  const typingPauseMilliseconds = 250;
  const fields = { game, ...sheetFields(sheets) };
  const hasText = sheets.some(({ text }) => text.trim());
  return useThought("check", hasText ? fields : undefined, typingPauseMilliseconds);
}

function SheetText({ sheet }: { sheet: OpenSheet }) {
  return (
    <textarea
      id="sheet"
      spellcheck={false}
      autocapitalize="off"
      wrap="off"
      aria-label={t("The sheet's text")}
      placeholder={t("Or paste score sheets here: KGN, a chat, or a spreadsheet's cells")}
      value={sheet.text}
      onInput={({ currentTarget: { value } }) =>
        sheet.save(value, typingRun(sheet.key, sheet.text, value))
      }
    />
  );
}

function Summary({ check, hasText }: { check: Thought<AnswerOf<"check">>; hasText: boolean }) {
  return (
    <p id="summary" role="status">
      {hasText && (check.isFresh ? (check.failure ?? check.answer?.summary) : t("Checking…"))}
    </p>
  );
}

interface FindingsProps {
  sheets: OpenSheet[];
  /** The findings of this sheet come first. */
  shown: OpenSheet;
  check: Thought<AnswerOf<"check">>;
}

function Findings({ sheets, shown, check }: FindingsProps) {
  const [mostShown, mostBoards] = [500, 20];
  const [selected, select] = useState<{ finding: Finding; text: string }>();
  useLayoutEffect(() => {
    const area = document.querySelector("textarea");
    if (!selected || !area) return;
    const start = offsetOf(selected.text, selected.finding);
    area.focus();
    area.setSelectionRange(start, start + selected.finding.typed.length);
    area.scrollTop = (selected.finding.line - 3) * parseFloat(getComputedStyle(area).lineHeight);
  }, [selected]);
  if (!check.isFresh || !check.answer) return null;
  const { games } = check.answer;
  const rank = ({ sheet }: Finding): number => (sheets[sheet] === shown ? 0 : 1);
  const findings = [...check.answer.findings].sort((one, other) => rank(one) - rank(other));
  return (
    <>
      <ol id="findings">
        {findings.slice(0, mostShown).map((finding, index) => {
          const sheet = sheets[finding.sheet];
          const show = () => sheet === shown || go({ check: sheet.key }, true);
          return (
            <FindingItem
              finding={finding}
              sheet={sheet}
              game={index < mostBoards ? games[finding.game ?? -1] : undefined}
              onShow={() => {
                show();
                // The other sheet's text must be on show first.
                queueMicrotask(() => select({ finding, text: sheet.text }));
              }}
              onRepair={(text) => {
                sheet.save(text);
                show();
              }}
            />
          );
        })}
      </ol>
      {findings.length > mostShown && (
        <p>{t("Only the first {count} findings are shown.", { count: mostShown })}</p>
      )}
    </>
  );
}

function MendScreen({ storedKey, stored }: { storedKey: string; stored: StoredText }) {
  const [{ title: name, text: opened }] = useState(stored);
  // A text that is no game any more stays here, and does not replace the game.
  const [draft, setDraft] = useState<string>();
  const text = draft ?? stored.text;
  const address = { ...stored.address, step: stored.key && numberInAddress("from") };
  const save = (typed: string, run?: string): void => {
    const label = t("{name}: mended its text", { name });
    const isGame = typed.trim() && (headlineOf(typed).start || !headlineOf(opened).start);
    setDraft(isGame ? undefined : typed);
    if (isGame) stored.save(typed, label, run);
    // It may have been deleted letter by letter.
    else if (stored.text.length < opened.length / 2) stored.save(opened, label);
  };
  const sheet = { key: storedKey, name, text, save };
  const check = useCheck([sheet], "");
  return (
    <Screen
      name="check"
      title={t("Mend")}
      subtitle={name}
      up={{ address, label: t("Back") }}
      game={stored}
    >
      <section aria-label={t("The text")}>
        <SheetText sheet={sheet} />
      </section>
      <section aria-label={t("Findings")}>
        {draft !== undefined && (
          <p id="no-game" class="error" role="alert">
            {t("This text is not a game, so it has not replaced the game that is stored.")}
          </p>
        )}
        <Summary check={check} hasText={text.trim() !== ""} />
        {(check.answer?.games.length ?? 0) > 1 && (
          <p class="error">
            {t("This text should hold one game. Only the first is shown elsewhere.")}
          </p>
        )}
        <Button id="mended" class="primary" onPress={() => go(address)}>
          {t("Done")}
        </Button>
        <Findings sheets={[sheet]} shown={sheet} check={check} />
      </section>
    </Screen>
  );
}

function openSheet(key: Key<"sheet">, { name, text }: NamedText): OpenSheet {
  const label = t("Changed {name}", { name });
  const save = (text: string, run?: string) =>
    change({ label, scope: "sheets", run }, { [key]: { name, text } });
  return { key, name, text, save };
}

function removeSheet({ key, name }: OpenSheet): void {
  const label = t("Removed {name}", { name });
  toast(
    t("{name} is removed.", { name }),
    change({ label, scope: "sheets" }, { [key]: null, [studiedKey(key)]: null }),
  );
}

function SheetsScreen() {
  const [game, setGame] = useSetting("sheet-game");
  const stored = itemsUnder("sheet").map(([key, sheet]) => openSheet(key, sheet));
  const blank = () => openSheet(`sheet:${newId()}`, { name: unusedSheetName(), text: "" });
  const sheets = stored.length > 0 ? stored : [blank()];
  const shown = sheets.find(({ key }) => key === state.address.get("check")) ?? sheets[0];
  const check = useCheck(sheets, game);
  const games = (check.isFresh && check.answer?.games) || [];
  const filled = sheets.filter(({ text }) => text.trim());
  return (
    <Screen name="check" title={t("Open and check")}>
      <section aria-label={t("Sheets")}>
        <div class="chips">
          <Button
            id="open-files"
            class="primary"
            onPress={async () => addSheets(await openFiles(await chooseFiles(true)))}
          >
            {t("Choose files")}
          </Button>
          <Button id="new-sheet" onPress={() => addSheets([{ name: unusedSheetName(), text: "" }])}>
            {t("New sheet")}
          </Button>
          <Button id="drop-sheet" disabled={stored.length === 0} onPress={() => removeSheet(shown)}>
            {t("Remove")}
          </Button>
          <ForgetMeanings />
        </div>
        <div class="fields">
          <Select
            id="sheet-names"
            label={t("Sheet")}
            value={shown.key}
            options={sheets.map(({ key, name }) => [key, name])}
            onValue={(check) => go({ check }, true)}
          />
          <Select
            id="sheet-game"
            label={t("Game, if a sheet names none")}
            value={game}
            options={sheetGameOptions()}
            onValue={setGame}
          />
        </div>
        <SheetText sheet={shown} />
      </section>
      <section aria-label={t("Findings")}>
        <Summary check={check} hasText={filled.length > 0} />
        <div class="bar">
          <Button
            id="study-sheets"
            class="primary"
            disabled={games.length === 0}
            onPress={() => check.answer && studySheets(sheets, shown.key, check.answer)}
          >
            {t("Study")}
          </Button>
          <Button
            id="to-event"
            disabled={filled.length === 0}
            onPress={() => offerEvents(filled, game)}
          >
            {t("Bring into an event")}
          </Button>
        </div>
        <Findings sheets={sheets} shown={shown} check={check} />
      </section>
    </Screen>
  );
}

export function CheckScreen() {
  const key = state.address.get("check") ?? "";
  const stored = storedText(key);
  return stored ? <MendScreen key={key} storedKey={key} stored={stored} /> : <SheetsScreen />;
}
