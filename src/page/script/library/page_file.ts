// The page as a file: what it came with, and a copy of it with the games that are here now.

import { ask } from "../core/client";
import type { GameKey } from "../state/items";
import { language } from "../text";
import { allGames, numberedGames } from "./games";
import { earlyWords } from "./language";

let untouched: Element;
let report = "";

/** It must run before the script has changed anything. */
export function rememberPage(): void {
  untouched = document.documentElement.cloneNode(true) as Element;
  untouched.removeAttribute("class");
  untouched.removeAttribute("data-theme");
  for (const link of untouched.querySelectorAll("link[data-site]")) link.remove();
  report = document.querySelector("#preview .match-report")?.innerHTML ?? "";
}

/** Returns the number of the game that the file opens on. */
export function firstGameShown(): string {
  return untouched.querySelector("#stored-games")?.getAttribute("data-opens-on") ?? "1";
}

/** Returns the HTML of the results, in a page that `kavade score --html` wrote. */
export function matchReport(): string {
  return report;
}

/** Returns the language of what shows where no script runs, and so of any results. */
export function writtenLanguage(): string {
  return untouched.getAttribute("lang") ?? "en";
}

function setStaticWords(page: Element): void {
  const words = earlyWords(language());
  const [title, notice] = [page.querySelector("title"), page.querySelector("#no-script")];
  page.setAttribute("lang", language());
  if (title) title.textContent = words.title;
  if (notice) notice.innerHTML = words.noScript;
}

/** The copy opens on the game `shown`. `leftOut` names what it does not publish. */
export function pageWithGames(shown?: GameKey): { html: string; leftOut: string } {
  const page = untouched.cloneNode(true) as Element;
  // The results link to the games by number, so there a removed game leaves its place empty.
  const whole = report ? numberedGames() : allGames();
  const { texts, leftOut } = ask("publish", { texts: whole.map(({ text }) => text) });
  const [games, preview] = [page.querySelector("#stored-games"), page.querySelector("#preview")];
  // With no "<" in it, nothing in a game can end its element or open a comment.
  if (games) games.textContent = JSON.stringify(texts).replaceAll("<", "\\u003c");
  const first = whole.findIndex(({ key }) => key === shown);
  games?.setAttribute("data-opens-on", String(Math.max(first, 0) + 1));
  if (preview && !report) {
    preview.innerHTML = ask("preview", { texts });
    setStaticWords(page);
  }
  return { html: `<!doctype html>\n${page.outerHTML}\n`, leftOut };
}

/** Returns the games of a page that any release has saved, or nothing if it is some other HTML. */
export function gamesInPage(html: string): string[] | undefined {
  const page = new DOMParser().parseFromString(html, "text/html");
  const json = page.getElementById("stored-games")?.textContent;
  return json ? JSON.parse(json) : undefined;
}
