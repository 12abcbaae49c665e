// Requests to the core: quick ones here, and slow ones in a worker, so that the page never freezes.

import { loadCore } from "../wasm/core.js";
import { part } from "./dom.js";

/** @typedef {(string | number | Uint8Array)[]} Words */

/** @type {ArrayBuffer} */
let coreBytes;

/** @type {(...words: Words) => any} */
export let ask;

/** @type {import("../wasm/core.js").Archive | undefined} */
let lentArchive;

/** The core may read the archive during the request. @template T @param {import("../wasm/core.js").Archive} archive @param {() => T} request */
export function lendArchive(archive, request) {
  lentArchive = archive;
  try {
    return request();
  } finally {
    lentArchive = undefined;
  }
}

export async function startCore() {
  const text = atob(part("packed-core").textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  coreBytes = await new Response(unpacked).arrayBuffer();
  ask = await loadCore(coreBytes, undefined, () => lentArchive);
}

/** Thinks about one thing at a time. A new question takes the place of one that is unanswered. */
export class Thinker {
  /** @type {Worker | undefined} */
  worker;
  /** @type {((reason: Error) => void) | undefined} */
  giveUp;

  /** @param {Words} words @param {(share: number) => void} [progress] @returns {Promise<any>} */
  think(words, progress) {
    this.stop();
    if (!this.worker) {
      const script = new Blob([part("worker-script").textContent ?? ""], { type: "text/javascript" });
      this.worker = new Worker(URL.createObjectURL(script));
      this.worker.postMessage(coreBytes);
    }
    const { worker } = this;
    return new Promise((resolve, reject) => {
      this.giveUp = reject;
      worker.onerror = () => reject(new Error("this browser will not let the engine think"));
      worker.onmessage = ({ data }) => {
        if ("done" in data) return progress?.(data.done / data.all);
        this.giveUp = undefined;
        return "failure" in data ? reject(new Error(data.failure)) : resolve(data.value);
      };
      worker.postMessage(words);
    });
  }

  stop() {
    if (!this.giveUp) return;
    this.worker?.terminate();
    this.giveUp(new DOMException("stopped", "AbortError"));
    this.worker = this.giveUp = undefined;
  }
}
