// The page's address, and the browser's Back. An open dialog has an entry of its own in the browser's
// history, so that Back closes it. No entry can be removed, so that one stays when the dialog is
// closed in some other way, and Back then passes over the entry under it.

import { closeDialog, state } from "./store";

export type Address = Record<string, string | number | undefined>;

/** A dialog's entry and the one under it have the same number. */
interface Entry {
  ofDialog?: number;
  underDialog?: number;
}

let shown: { entry: Entry; href: string } = { entry: {}, href: "" };
let showAddress = (): void => {};

function setEntry(how: "pushState" | "replaceState", entry: Entry, href = location.href): void {
  history[how](entry, "", href);
  shown = { entry, href: location.href };
}

/** An empty value gives the bare name, as in "#check". */
export function hrefOf(address: Address): string {
  const parts = Object.entries(address)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === "" ? name : new URLSearchParams({ [name]: `${value}` })));
  return `#${parts.join("&")}`;
}

/** Writes the address of what is on show already. */
export function replaceAddress(address: Address): void {
  setEntry("replaceState", shown.entry, hrefOf(address));
}

/** Shows another screen at once. With `replaces`, Back does not return to this one. */
export function go(address: Address, replaces = false): void {
  if (replaces) replaceAddress(address);
  else setEntry("pushState", {}, hrefOf(address));
  showAddress();
}

export function letBackCloseDialog(): void {
  if (shown.entry.ofDialog) return;
  const number = Date.now();
  setEntry("replaceState", { underDialog: number });
  setEntry("pushState", { ofDialog: number });
}

/** Calls `listener` now, and whenever the address asks for another screen. */
export function onNavigation(listener: () => void): void {
  showAddress = listener;
  const arrive = (): void => {
    shown = { entry: history.state ?? {}, href: location.href };
    listener();
  };
  addEventListener("popstate", () => {
    const { ofDialog } = shown.entry;
    if (!ofDialog || history.state?.underDialog !== ofDialog) return arrive();
    setEntry("replaceState", history.state, shown.href);
    if (state.dialog) closeDialog();
    else history.back();
  });
  arrive();
}

export function numberInAddress(name: string): number {
  return Math.max(0, parseInt(state.address.get(name) ?? "", 10) || 0);
}
