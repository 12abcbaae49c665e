// The core as WebAssembly and the command line, for the tests that compare them.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const page = new URL("../../src/page/", import.meta.url).pathname;
const bundle = spawnSync(`${page}node_modules/.bin/esbuild`, [
  `${page}script/core/wasm.ts`,
  "--format=esm",
]).stdout;
const { loadCore } = await import(`data:text/javascript;base64,${bundle.toString("base64")}`);

export const ask = await loadCore(readFileSync(process.env.KAVADE_WASM));
export const run = (program, words, input = "") =>
  spawnSync(program, words, { input, encoding: "utf8", maxBuffer: 1e8 });
export const commandLine = (...words) => run(process.env.KAVADE, words).stdout;
export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
