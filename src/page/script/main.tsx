// Starts the page. This script stands before the games and the core, so that it still runs in a file
// that was cut short, and can say so.

import { render } from "preact";
import { App, followAddress, obeyKey } from "./app";
import { speak, startCore } from "./core/client";
import { seekLastingStorage } from "./frame/lasting";
import { installSite, isSite, receiveShares } from "./hosting";
import { offerEarlierChanges } from "./library/earlier_page";
import { loadGamesInFile } from "./library/games";
import { earlyWords, markLanguage, wantedLanguage } from "./library/language";
import { rememberPage } from "./library/page_file";
import { takeOverReleasedStorage } from "./released";
import { loadItems } from "./state/items";
import { onNavigation } from "./state/navigation";
import { attempt, onUpdate, state, update } from "./state/store";
import { followStoredGame } from "./study/session";
import { watchTaps } from "./ui/shield";

// The browser opens its database while it reads the rest of the file.
const loadingItems = loadItems();

function part(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** Returns what keeps the page from starting, or nothing once it has what it needs. */
async function loadParts(code: string): Promise<string | undefined> {
  const words = earlyWords(code);
  if (!document.getElementById("licences")) return words.cutShort;
  if (!("WebAssembly" in globalThis)) return words.noWasm;
  if (!("DecompressionStream" in globalThis && "findLast" in [])) return words.tooOld;
  try {
    loadGamesInFile(part("stored-games"));
    await Promise.all([startCore(part("packed-core"), part("worker-script")), loadingItems]);
    speak(code);
  } catch (error) {
    // Damage fails the checksum, so a core that gets as far as the compiler is whole.
    return error instanceof WebAssembly.CompileError || error instanceof RangeError
      ? words.failed.replace("{cause}", () => error.message)
      : words.damaged;
  }
}

function readLocalStorage(): Record<string, string> {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

async function start(): Promise<void> {
  const holder = document.getElementById("app") as HTMLElement;
  const stored = readLocalStorage();
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = (stored["kavade:theme"] ?? (prefersDark ? "dark" : "")).includes("dark");
  const code = wantedLanguage(stored);
  rememberPage();
  markLanguage(code);
  update({ theme: isDark ? "dark" : "light" });
  render(<p class="opening">{earlyWords(code).opening}</p>, holder);
  const failure = await loadParts(code);
  if (failure) {
    document.documentElement.className = "failed";
    return render(
      <p class="opening" role="alert">
        {failure}
      </p>,
      holder,
    );
  }
  for (const id of ["no-script", "preview"]) document.getElementById(id)?.remove();
  onUpdate(() => {
    followStoredGame();
    render(<App />, holder);
  });
  attempt(() => takeOverReleasedStorage(stored));
  const { toast } = state;
  onNavigation(followAddress);
  if (toast) update({ toast });
  attempt(offerEarlierChanges);
  watchTaps();
  seekLastingStorage();
  addEventListener("keydown", obeyKey);
  if (!isSite()) return;
  attempt(installSite);
  if (state.address.has("shared")) attempt(receiveShares);
}

document.documentElement.className = "scripted";
addEventListener("DOMContentLoaded", start);
