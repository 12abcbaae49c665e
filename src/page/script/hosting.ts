// What only the hosted page does: it keeps itself for use offline, hears of updates, and receives
// what other apps share with it.

import { openFiles } from "./files/opening";
import { addSheets, unusedSheetName } from "./sheets/adding";
import { go } from "./state/navigation";
import { update } from "./state/store";

export function isSite(): boolean {
  return "serviceWorker" in navigator && document.querySelector("link[data-site]") !== null;
}

export async function installSite(): Promise<void> {
  const { serviceWorker } = navigator;
  let hadWorker = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    update({ hasUpdate: hadWorker });
    hadWorker = true;
  });
  const registration = await serviceWorker.register("kavade-service-worker.js");
  // An installed app may stay open for days. With no network, the check fails, and that is fine.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

/** The service worker has put each share into a cache, as the form that it was sent in. */
export async function receiveShares(): Promise<void> {
  const cache = await caches.open(`kavade-shared:${new URL(".", location.href)}`);
  go({ check: "" }, true);
  for (const request of await cache.keys()) {
    const form = (await (await cache.match(request))?.formData()) ?? new FormData();
    const text = [form.get("text"), form.get("url")].filter(Boolean).join("\n");
    const files = form.getAll("files").filter((file) => file instanceof File);
    const [, link] = /#((?:own=\d+&)?kgn=\S+)/.exec(text) ?? [];
    // An app sends a caption with a file, and that is no sheet.
    if (files.length > 0) addSheets(await openFiles(files));
    else if (link) location.replace(`#${link}`);
    else if (text) addSheets([{ name: unusedSheetName(), text }]);
    await cache.delete(request);
  }
}
