// A browser may delete what a page has stored, unless it has promised not to. This asks for the
// promise, and says what to do without it.

import { useEffect } from "preact/hooks";
import { isHosted } from "../library/links";
import { state, update } from "../state/store";
import { t } from "../text";
import { useSetting } from "../ui/hooks";
import { Button } from "../ui/widgets";
import { downloadBackup } from "./backup";

async function noteAnswer(answer: Promise<boolean> | undefined): Promise<void> {
  // Android gives a file a new address, and so new storage, when it is opened again.
  update({ isLasting: location.protocol !== "content:" && !!(await answer?.catch(() => false)) });
}

function askForLastingStorage(): void {
  if (!state.isLasting) noteAnswer(navigator.storage?.persist?.());
}

export function seekLastingStorage(): void {
  noteAnswer(navigator.storage?.persisted?.());
  // Firefox asks the person, which makes more sense once they have begun to use the page.
  addEventListener("click", askForLastingStorage, { once: true });
}

/** An iPad says that it is a Mac, but only Apple's browsers have `standalone`. */
function isUninstalledOnIos(): boolean {
  const { standalone, userAgent, maxTouchPoints } = navigator as Navigator & {
    standalone?: boolean;
  };
  const isIos = /iPhone|iPad/.test(userAgent) || (standalone === false && maxTouchPoints > 1);
  return isIos && !standalone && isHosted();
}

export function InstallFirst() {
  return (
    isUninstalledOnIos() && (
      <p id="install-first" class="notice">
        {t(
          "Install this page before you start: tap Share, then Add to Home Screen. The installed app starts empty, and Safari deletes what is here after seven days without a visit.",
        )}
      </p>
    )
  );
}

/** It stands where an event is started. */
export function StorageWarning() {
  useEffect(askForLastingStorage, []);
  if (isUninstalledOnIos()) return <InstallFirst />;
  return (
    !state.isLasting &&
    !state.cannotStore && (
      <p id="may-be-dropped" class="notice">
        {t(
          "This browser has not promised to keep your work, and may delete it. Save a backup after each round: the page will offer one.",
        )}
      </p>
    )
  );
}

export function BackupOffer({ event, round }: { event: string; round: number }) {
  const [saved, setSaved] = useSetting(`backed-up:${event}`);
  if ((state.isLasting && !state.cannotStore) || saved === String(round)) return null;
  const backUp = (): void => {
    downloadBackup();
    setSaved(String(round));
  };
  return (
    <p id="backup-offer" class="notice">
      {t("Round {round} is complete. This browser may delete your work, so save it now.", {
        round,
      })}
      <Button onPress={backUp}>{t("Save a backup")}</Button>
    </p>
  );
}
