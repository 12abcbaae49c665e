// Loads the core's WebAssembly, and lends it a clock, Unicode's tables and a zip.

const invisible = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

/** In the order of CharacterKind, after "other". */
const kinds = [/\p{Zs}/u, invisible, /\p{Nd}/u];

/** @param {string} character */
function columnsOf(character) {
  if (/[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u.test(character)) return 0;
  return /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hira}\p{sc=Kana}\p{Emoji_Presentation}]/u.test(character) ? 2 : 1;
}

/** Letter by letter, since a whole word would get a final sigma. @param {string} text */
function folded(text) {
  const letters = [...text.normalize("NFKD")].filter((letter) => !invisible.test(letter));
  return letters.map((letter) => letter.toUpperCase().toLowerCase()).join("").normalize("NFKD");
}

/**
 * A zip, as archive.hpp wants it. `members` gives a name and a size for each. A listener hears "open"
 * with a name and pairs of attributes, "text", or "close", and says whether it wants more.
 * @typedef {(...words: string[]) => boolean} XmlListener
 * @typedef {{members: () => (string | number)[], read: (member: number) => Uint8Array | string,
 *   parseXml: (member: number, hear: XmlListener) => void}} Archive
 */

/** What the core will not accept, with the code of the finding. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Gives a function that puts a request to the core, as requests.cpp describes.
 * @param {BufferSource} wasm
 * @param {(done: number, all: number) => void} [progress] Hears how far an analysis has got.
 * @param {() => Archive | undefined} [archive] Gives the zip that a request is about.
 * @returns {Promise<(...words: (string | number | Uint8Array)[]) => any>}
 */
export async function loadCore(wasm, progress = () => {}, archive = () => undefined) {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /** The memory moves as it grows. @type {(at: number, size: number) => Uint8Array} */
  const bytesAt = (at, size) => new Uint8Array(core.memory.buffer, at, size);
  /** @param {(string | number | Uint8Array)[]} words */
  const send = (words) => {
    for (const word of words) {
      const bytes = typeof word === "object" ? word : encoder.encode(String(word));
      bytesAt(core.addWord(bytes.length), bytes.length).set(bytes);
    }
  };
  /** An exception must not pass through the core, so it becomes a 0. @param {(zip: Archive, member: number) => void} job */
  const withArchive = (job) => (/** @type {number} */ member) => {
    try {
      job(/** @type {Archive} */ (archive()), member);
      return 1;
    } catch {
      return 0;
    }
  };
  const env = {
    progress,
    listMembers: withArchive((zip) => send(zip.members())),
    readMember: withArchive((zip, member) => send([zip.read(member)])),
    parseMember: withArchive((zip, member) => zip.parseXml(member, (...words) => {
      send(words);
      return core.hearXml() !== 0;
    })),
    kindOf: (/** @type {number} */ code) =>
      1 + kinds.findIndex((kind) => kind.test(String.fromCodePoint(code))),
    columnsOf: (/** @type {number} */ code) => columnsOf(String.fromCodePoint(code)),
    /** @type {(text: number, size: number, out: number, room: number) => number} */
    fold: (text, size, out, room) => {
      const bytes = encoder.encode(folded(decoder.decode(bytesAt(text, size))));
      if (bytes.length <= room) bytesAt(out, room).set(bytes);
      return bytes.length;
    },
  };
  const notSupported = 58;
  /** @type {Record<string, Function>} */
  const system = {
    /** @type {(clock: number, precision: bigint, out: number) => number} */
    clock_time_get: (_clock, _precision, out) => {
      new DataView(core.memory.buffer).setBigUint64(out, BigInt(Math.round(1e6 * performance.now())), true);
      return 0;
    },
    /** @type {(count: number, size: number) => number} */
    environ_sizes_get: (count, size) => {
      for (const at of [count, size]) bytesAt(at, 4).fill(0);
      return 0;
    },
  };
  // The C library asks for more of a system than the core ever uses.
  const wasi = new Proxy(system, { get: (known, name) => known[String(name)] ?? (() => notSupported) });
  const { instance } = await WebAssembly.instantiate(wasm, { env, wasi_snapshot_preview1: wasi });
  /** @type {any} */
  const core = instance.exports;
  core._initialize();
  return (...words) => {
    send(words);
    const size = core.ask();
    const answer = JSON.parse(decoder.decode(bytesAt(core.answer(), size)));
    if (answer.code) throw new Refusal(answer.code, answer.message);
    return answer.value;
  };
}
