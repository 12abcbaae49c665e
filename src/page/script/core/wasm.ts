// Loads the core's WebAssembly, and lends it a clock, Unicode's tables and a zip.

import type { Ask } from "./requests";

type Word = string | number | boolean | Uint8Array;

/** It hears "open" with a name and attributes, "text" or "close", and says if it wants more. */
export type XmlListener = (...words: string[]) => boolean;

/** A zip, as archive.hpp wants it. */
export interface Archive {
  /** Gives a name and a size for each member. */
  members(): Word[];
  read(member: number): Uint8Array | string;
  parseXml(member: number, hear: XmlListener): void;
}

/** What the core will not accept, with the code of the finding. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  addWord(size: number): number;
  hearXml(): number;
  ask(): number;
  answer(): number;
}

const invisible = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

/** These are in the order of CharacterKind, after "other". */
const characterKinds = [/\p{Zs}/u, invisible, /\p{Nd}/u];

function columnsOf(character: string): number {
  if (/[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u.test(character)) return 0;
  const wide = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hira}\p{sc=Kana}\p{Emoji_Presentation}]/u;
  return wide.test(character) ? 2 : 1;
}

/** Folds the case letter by letter, since a whole word would get a final sigma. */
function folded(text: string): string {
  return [...text.normalize("NFKD")]
    .filter((letter) => !invisible.test(letter))
    .map((letter) => letter.toUpperCase().toLowerCase())
    .join("")
    .normalize("NFKD");
}

/**
 * A list becomes a field that is given several times, and an empty field is left out. The fields of
 * an object in a list get names such as "events.0.name".
 */
function wordsOf(fields: object, prefix = "", words: Word[] = []): Word[] {
  for (const [name, value] of Object.entries(fields)) {
    (Array.isArray(value) ? value : [value]).forEach((each, at) => {
      if (each?.constructor === Object) wordsOf(each, `${prefix}${name}.${at}.`, words);
      else if (each != null) words.push(prefix + name, each);
    });
  }
  return words;
}

interface Host {
  /** Hears how far an analysis has got. */
  progress?(done: number, all: number): void;
  /** Gives the zip that a request is about. */
  archive?(): Archive | undefined;
}

export async function loadCore(wasm: BufferSource, host: Host = {}): Promise<Ask> {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  // The memory moves as it grows, so no view of it is kept.
  const bytesAt = (at: number, size: number): Uint8Array =>
    new Uint8Array(core.memory.buffer, at, size);
  // An event is thousands of short words, most of which the last request had too.
  const encoded = new Map<string, Uint8Array>();
  const bytesOf = (word: string): Uint8Array => {
    const [longest, most] = [1000, 10_000];
    const bytes = encoded.get(word) ?? encoder.encode(word);
    if (encoded.size >= most) encoded.clear();
    if (word.length <= longest) encoded.set(word, bytes);
    return bytes;
  };
  const send = (words: Word[]): void => {
    for (const word of words) {
      const bytes = typeof word === "object" ? word : bytesOf(String(word));
      bytesAt(core.addWord(bytes.length), bytes.length).set(bytes);
    }
  };
  // An exception must not pass through the core, so it becomes a 0.
  const withArchive = (job: (zip: Archive, member: number) => void) => (member: number) => {
    try {
      const zip = host.archive?.();
      if (zip) job(zip, member);
      return zip ? 1 : 0;
    } catch {
      return 0;
    }
  };
  const env = {
    progress: (done: number, all: number) => host.progress?.(done, all),
    listMembers: withArchive((zip) => send(zip.members())),
    readMember: withArchive((zip, member) => send([zip.read(member)])),
    parseMember: withArchive((zip, member) =>
      zip.parseXml(member, (...words) => {
        send(words);
        return core.hearXml() !== 0;
      }),
    ),
    kindOf: (code: number) =>
      1 + characterKinds.findIndex((kind) => kind.test(String.fromCodePoint(code))),
    columnsOf: (code: number) => columnsOf(String.fromCodePoint(code)),
    fold: (text: number, size: number, out: number, room: number) => {
      const bytes = encoder.encode(folded(decoder.decode(bytesAt(text, size))));
      if (bytes.length <= room) bytesAt(out, room).set(bytes);
      return bytes.length;
    },
  };
  const system: WebAssembly.ModuleImports = {
    clock_time_get: (_clock: number, _precision: bigint, out: number) => {
      const nanoseconds = BigInt(Math.round(1e6 * performance.now()));
      new DataView(core.memory.buffer).setBigUint64(out, nanoseconds, true);
      return 0;
    },
    environ_sizes_get: (count: number, size: number) => {
      for (const at of [count, size]) bytesAt(at, 4).fill(0);
      return 0;
    },
  };
  // The C library asks for more of a system than the core ever uses.
  const notSupported = 58;
  const wasi = new Proxy(system, {
    get: (known, name) => known[String(name)] ?? (() => notSupported),
  });
  const { instance } = await WebAssembly.instantiate(wasm, { env, wasi_snapshot_preview1: wasi });
  const core = instance.exports as unknown as Exports;
  core._initialize();
  return (name, fields) => {
    send(wordsOf(fields, "", [name]));
    const size = core.ask();
    const answer = JSON.parse(decoder.decode(bytesAt(core.answer(), size)));
    if (answer.code) throw new Refusal(answer.code, answer.message);
    return answer.value;
  };
}
