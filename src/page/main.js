// Starts the page, and shows the screen that the address names.

import { setUpAdvice } from "./script/advice.js";
import { startCore } from "./script/asking.js";
import { watchBoard } from "./script/board.js";
import { attempt, closeDialog, counted, make, part, showHeading, watchButtons } from "./script/dom.js";
import { setUpEditing } from "./script/editing.js";
import { setUpEvent } from "./script/event.js";
import { mendOnSheets } from "./script/exchange.js";
import { setUpFindings } from "./script/findings.js";
import { setUpGameList, showGameList } from "./script/games.js";
import { setUpHandout } from "./script/handout.js";
import { copyText, offerKeeping, rememberPage } from "./script/keep.js";
import { library, loadLibrary } from "./script/library.js";
import { enterLive, lastLive, leaveLive, live, resumeLive, setUpLive } from "./script/live.js";
import { enterSetup, setUpSetup, showRulesOf } from "./script/setup.js";
import { enterSheets, setUpSheets, typedFiles } from "./script/sheets.js";
import { recall, remember } from "./script/storage.js";
import { enterStudy, leaveStudy, setUpStudy, stepBy, study, studyKeys } from "./script/study.js";

/** @param {string} screen @param {string} id Of its part. */
function showScreen(screen, id = screen) {
  const isNew = document.body.dataset.screen !== screen;
  document.body.dataset.screen = screen;
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== id;
  part("home-link").hidden = screen === "home";
  part("report-link").hidden = screen === "report" || !hasReport();
  part("show-games").hidden = screen !== "study" || library.length < 2;
  if (screen !== "study") showGameList(false);
  if (isNew) scrollTo(0, 0);
  return isNew;
}

/** The page of a match has its results in it. */
function hasReport() {
  return document.getElementById("report-screen") !== null;
}

function enterHome() {
  const last = lastLive();
  showScreen("home");
  showHeading("Kavade", "Four board games of South Asia");
  part("resume").hidden = !last || last.game.hasResult;
  part("resume-text").textContent = last ? `${last.game.players} · ${last.game.occasion}` : "";
  part("my-games").hidden = library.length === 0;
  part("my-games-text").textContent = counted(library.length, "game");
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const whole = (/** @type {string} */ name) => Math.max(0, parseInt(wanted.get(name) ?? "", 10) || 0);
  const opensOnGames = !location.hash && library.some(({ id }) => !id.startsWith("at"));
  const last = wanted.has("live") ? lastLive() : undefined;
  closeDialog();
  leaveStudy();
  leaveLive();
  if (hasReport() && (!location.hash || wanted.has("results"))) {
    showScreen("report", "report-screen");
    showHeading("Results", "A match between engines");
  } else if ((wanted.has("game") || wanted.has("step") || opensOnGames) && library.length > 0) {
    enterStudy(Math.min(Math.max(whole("game"), 1), library.length) - 1, whole("step"), wanted.has("guess"), showScreen("study", "viewer"));
  } else if (last) {
    showScreen("live", "viewer");
    enterLive(last);
  } else if (wanted.has("play") || wanted.has("record")) {
    showScreen("setup");
    enterSetup(wanted.has("record"));
  } else if (wanted.has("check")) {
    showScreen("check");
    enterSheets();
  } else {
    enterHome();
  }
}

/** @param {string} screen */
function isOn(screen) {
  return document.body.dataset.screen === screen;
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  remember("theme", (dataset.theme = dataset.theme === "dark" ? "light" : "dark"));
}

/** @param {KeyboardEvent} event */
function obeyKey(event) {
  const { target, key } = event;
  const isTaken = target instanceof Element && target.closest(`input, textarea, select, dialog${key === " " ? ", button, summary" : ""}`);
  /** @type {Record<string, () => void>} */
  const keys = { t: toggleTheme, ...isOn("study") ? studyKeys : {} };
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, key)) return;
  event.preventDefault();
  attempt(keys[key]);
}

function watchFrame() {
  watchButtons({
    theme: toggleTheme,
    "show-keep": () => offerKeeping(isOn("study") ? study.kept : isOn("live") ? live.kept : undefined, typedFiles()),
    "show-rules": () => showRulesOf(live.game.kind),
    "study-rules": () => showRulesOf(study.game.kind),
    mend: () => mendOnSheets(study.kept),
    "go-on": () => resumeLive(study.kept),
  });
  part("link").addEventListener("click", (event) => {
    event.preventDefault();
    copyText(/** @type {HTMLAnchorElement} */ (part("link")).href);
  });
  watchBoard((direction) => isOn("study") && stepBy(direction));
  document.addEventListener("keydown", obeyKey);
  addEventListener("hashchange", followAddress);
}

rememberPage();
document.documentElement.dataset.theme = recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
part("no-script").replaceChildren(make("p", "soft", "Opening…"));
startCore().then(() => {
  loadLibrary();
  // To learn at once whether this browser stores anything.
  remember("opened", true);
  for (const setUp of [setUpGameList, setUpStudy, setUpEditing, setUpAdvice, setUpHandout, setUpSetup, setUpLive, setUpSheets, setUpFindings, setUpEvent]) setUp();
  watchFrame();
  part("no-script").hidden = true;
  document.querySelector("header")?.removeAttribute("hidden");
  followAddress();
}, () => part("no-script").replaceChildren(make("p", "", "This browser is too old for this page. It needs one from 2023 or later.")));
