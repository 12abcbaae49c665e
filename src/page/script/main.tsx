// Starts the page. This script stands before the games and the core, so that it still runs in a file
// that was cut short, and can say so.

import { render } from "preact";
import { App, followAddress, obeyKey } from "./app";
import { startCore } from "./core/client";
import { seekLastingStorage } from "./frame/lasting";
import { installSite, isSite, receiveShares } from "./hosting";
import { loadGamesInFile } from "./library/games";
import { rememberPage } from "./library/page_file";
import { takeOverReleasedStorage } from "./released";
import { loadItems } from "./state/items";
import { onNavigation } from "./state/navigation";
import { attempt, onUpdate, state, update } from "./state/store";
import { followStoredGame } from "./study/session";
import { t } from "./text";
import { watchTaps } from "./ui/shield";

// The browser opens its database while it reads the rest of the file.
const loadingItems = loadItems();

function part(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** Returns what keeps the page from starting, or nothing once it has what it needs. */
async function loadParts(): Promise<string | undefined> {
  if (!document.getElementById("licences")) {
    return t("Only a part of this file has arrived. Download it again, or ask for a new copy.");
  }
  if (!("WebAssembly" in globalThis)) {
    return t(
      "This browser has WebAssembly turned off, which this page needs. Lockdown Mode does that.",
    );
  }
  if (!("DecompressionStream" in globalThis && "findLast" in [])) {
    return t("This browser is too old for this page. It needs one from 2023 or later.");
  }
  try {
    loadGamesInFile(part("stored-games"));
    await Promise.all([startCore(part("packed-core"), part("worker-script")), loadingItems]);
  } catch (error) {
    // Damage fails the checksum, so a core that gets as far as the compiler is whole.
    return error instanceof WebAssembly.CompileError || error instanceof RangeError
      ? t("This browser could not start the page: {cause}", { cause: error.message })
      : t("This file is damaged. Download it again, or ask for a new copy.");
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
  rememberPage();
  update({ theme: isDark ? "dark" : "light" });
  render(<p class="opening">{t("Opening…")}</p>, holder);
  const failure = await loadParts();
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
  watchTaps();
  seekLastingStorage();
  addEventListener("keydown", obeyKey);
  if (!isSite()) return;
  attempt(installSite);
  if (state.address.has("shared")) attempt(receiveShares);
}

document.documentElement.className = "scripted";
addEventListener("DOMContentLoaded", start);
