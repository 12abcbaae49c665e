// Which language the page speaks, and the few words that it needs before the core has loaded.

import { speak } from "../core/client";
import { update } from "../state/store";

/** page_writer.cpp puts these into the file, ahead of the script. `noScript` is HTML. */
type EarlyWords = Record<
  "title" | "noScript" | "opening" | "cutShort" | "damaged" | "noWasm" | "tooOld" | "failed",
  string
>;

const storageKey = "kavade:language";

function allEarlyWords(): Record<string, EarlyWords> {
  return JSON.parse(document.getElementById("early-words")?.textContent ?? "{}");
}

export function earlyWords(code: string): EarlyWords {
  return allEarlyWords()[code];
}

/** Returns the language chosen here, or else the browser's, or else the one the file was written in. */
export function wantedLanguage(stored: Record<string, string>): string {
  const known = allEarlyWords();
  const wishes = [stored[storageKey]?.replace(/"/g, "") ?? "", ...navigator.languages];
  const codes = wishes.map((tag) => tag.split("-")[0].toLowerCase());
  return [...codes, document.documentElement.lang].find((code) => code in known) ?? "en";
}

export function markLanguage(code: string): void {
  document.documentElement.lang = code;
  document.title = earlyWords(code).title;
}

/** Only the first screen may call it, since the others hold on to some of the core's words. */
export function chooseLanguage(code: string): void {
  speak(code);
  markLanguage(code);
  update({ toast: undefined });
  try {
    localStorage.setItem(storageKey, JSON.stringify(code));
  } catch {
    // The language then lasts until the page is closed.
  }
}
