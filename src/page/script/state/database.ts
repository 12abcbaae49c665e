// The items in the browser's IndexedDB, and the messages by which open tabs follow each other.

import { type IDBPDatabase, openDB } from "idb";

type Entry = [key: string, value: unknown];

let database: IDBPDatabase;
let channel: BroadcastChannel;
let writesBegun = 0;
const knownKeys = new Set<string>();

/** Without `keys`, it reads them all, and gives undefined for each that has been removed. */
export async function readItems(keys?: string[]): Promise<Entry[]> {
  const writesBefore = writesBegun;
  const { store } = database.transaction("items");
  const [found, values] = await Promise.all(
    keys
      ? [keys, Promise.all(keys.map((key) => store.get(key)))]
      : [store.getAllKeys() as Promise<string[]>, store.getAll()],
  );
  // What was read may be older than what this tab has written meanwhile.
  if (writesBegun !== writesBefore) return readItems(keys);
  const entries = new Map<string, unknown>(keys ? [] : [...knownKeys].map((key) => [key, null]));
  found.forEach((key, at) => {
    entries.set(key, values[at]);
    knownKeys.add(key);
  });
  return [...entries];
}

/** Writes all or nothing, and returns what was there. */
export async function writeItems(changes: Entry[]): Promise<Entry[]> {
  writesBegun++;
  const transaction = database.transaction("items", "readwrite");
  const { store } = transaction;
  const reads = changes.map(([key]) => store.get(key));
  const writes = changes.map(([key, value]) =>
    value == null ? store.delete(key) : store.put(value, key),
  );
  // Otherwise it would wait for this page's next turn, which a reload can take away.
  transaction.commit();
  const [replaced] = await Promise.all([Promise.all(reads), Promise.all(writes), transaction.done]);
  const keys = changes.map(([key]) => key);
  for (const key of keys) knownKeys.add(key);
  channel.postMessage(keys);
  return keys.map((key, at) => [key, replaced[at]]);
}

export async function openDatabase(follow: (changes: Entry[]) => void): Promise<void> {
  database = await openDB("kavade", 1, {
    upgrade: (empty) => void empty.createObjectStore("items"),
  });
  channel = new BroadcastChannel("kavade");
  channel.onmessage = async ({ data }) => follow(await readItems(data));
  // A phone freezes a tab that is out of sight, and it may then miss messages.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) follow(await readItems());
  });
}
