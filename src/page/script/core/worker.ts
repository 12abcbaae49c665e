// A second copy of the core, for whatever takes time. Its first message is the WebAssembly.

import type { Ask } from "./requests";
import { loadCore } from "./wasm";

let loading: Promise<Ask> | undefined;

addEventListener("message", async ({ data }) => {
  if (!loading) {
    loading = loadCore(data, { progress: (done, all) => postMessage({ share: done / all }) });
    return;
  }
  try {
    const ask = await loading;
    ask("language", { code: data.language });
    postMessage({ value: ask(data.name, data.fields) });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
});
