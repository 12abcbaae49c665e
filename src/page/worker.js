// A second copy of the core, for whatever takes time. Its first message is the WebAssembly.

import { loadCore } from "./wasm/core.js";

/** @type {ReturnType<typeof loadCore> | undefined} */
let loading;

addEventListener("message", async ({ data }) => {
  if (!loading) {
    loading = loadCore(data, (done, all) => postMessage({ done, all }));
    return;
  }
  try {
    postMessage({ value: (await loading)(...data) });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
});
