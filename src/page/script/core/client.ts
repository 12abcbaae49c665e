// Puts requests to the core: quick ones here, and slow ones in a worker, so that the page never
// freezes.

import { language, setCatalogue, t } from "../text";
import type { AnswerOf, Ask, FieldsOf, RequestName } from "./requests";
import { type Archive, loadCore } from "./wasm";

let core: { ask: Ask; bytes: ArrayBuffer; workerAddress: string; version: string };
let lentArchive: Archive | undefined;
const idleWorkers: Worker[] = [];

export async function startCore(packed: string, workerScript: string): Promise<void> {
  const text = atob(packed);
  const gzip = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) gzip[at] = text.charCodeAt(at);
  const unpacked = new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(unpacked).arrayBuffer();
  core = {
    ask: await loadCore(bytes, { archive: () => lentArchive }),
    bytes,
    // The last bytes of a gzip file are its checksum and its size.
    version: gzip.subarray(-8).join("."),
    workerAddress: URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" })),
  };
}

/** It differs between any two builds of the core. */
export function coreVersion(): string {
  return core.version;
}

export const ask: Ask = (name, fields) => core.ask(name, fields);

/** Sets the language of the core's answers, and of the script's own words. */
export function speak(code: string): void {
  ask("language", { code });
  setCatalogue(code, (wording) => ask("translate", wording));
}

/** It is for what must be the same in every language, such as the name of a file. */
export const askInEnglish: Ask = (name, fields) => {
  ask("language", { code: "en" });
  try {
    return ask(name, fields);
  } finally {
    ask("language", { code: language() });
  }
};

/** The core may read the archive during the request. */
export function lendArchive<Answer>(archive: Archive, request: () => Answer): Answer {
  lentArchive = archive;
  try {
    return request();
  } finally {
    lentArchive = undefined;
  }
}

function newWorker(): Worker {
  const worker = new Worker(core.workerAddress);
  worker.postMessage(core.bytes);
  return worker;
}

export function think<Name extends RequestName>(
  name: Name,
  fields: FieldsOf<Name>,
  signal: AbortSignal,
  progress?: (share: number) => void,
): Promise<AnswerOf<Name>> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return reject(new DOMException("stopped", "AbortError"));
    const worker = idleWorkers.pop() ?? newWorker();
    const stop = (): void => {
      worker.terminate();
      reject(new DOMException("stopped", "AbortError"));
    };
    signal.addEventListener("abort", stop);
    worker.onerror = () => reject(new Error(t("This browser will not let the engine think.")));
    worker.onmessage = ({ data }) => {
      if ("share" in data) return progress?.(data.share);
      signal.removeEventListener("abort", stop);
      idleWorkers.push(worker);
      return "failure" in data ? reject(new Error(data.failure)) : resolve(data.value);
    };
    worker.postMessage({ name, fields, language: language() });
  });
}

export function wasStopped(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Remembers the latest answers of a function of a text, since every redraw asks again. */
export function remembered<Answer>(most: number, answer: (text: string) => Answer) {
  const known = new Map<string, Answer>();
  let spoken = language();
  const inThisLanguage = (): typeof known => {
    if (spoken !== language()) known.clear();
    spoken = language();
    return known;
  };
  const recall = (text: string): Answer => {
    const answers = inThisLanguage();
    if (!answers.has(text)) {
      if (answers.size >= most) answers.delete(answers.keys().next().value ?? "");
      answers.set(text, answer(text));
    }
    return answers.get(text) as Answer;
  };
  return Object.assign(recall, { knows: (text: string): boolean => inThisLanguage().has(text) });
}
