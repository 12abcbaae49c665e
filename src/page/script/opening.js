// Opens the files that are chosen. fflate unpacks a workbook or a zip, and the browser parses XML and
// decodes text; the core decides what it all means.

import { ask, lendArchive } from "./asking.js";
import { field, make, sentence, showDialog } from "./dom.js";

/** @typedef {{name: string, text: string}} OpenedText */

/** @param {Element} element @param {import("../wasm/core.js").XmlListener} hear @returns {boolean} */
function walkXml(element, hear) {
  if (!hear("open", element.localName, ...[...element.attributes].flatMap(({ localName, value }) => [localName, value]))) return false;
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child instanceof Text) hear("text", child.data);
    if (child instanceof Element && !walkXml(child, hear)) return false;
  }
  return hear("close", element.localName);
}

/** @param {Uint8Array} zip @param {(bytes: Uint8Array) => Uint8Array | string} decode @returns {import("../wasm/core.js").Archive} */
function archiveOf(zip, decode) {
  /** @type {{unzipSync: (zip: Uint8Array, options: {filter: (member: {name: string, originalSize: number}) => boolean}) => Record<string, Uint8Array>}} */
  const fflate = Reflect.get(globalThis, "fflate");
  if (!fflate) throw new Error("this page was built without its library for workbooks and zips");
  const unpack = (/** @type {number} */ wanted) => {
    let member = 0;
    return Object.values(fflate.unzipSync(zip, { filter: () => member++ === wanted }))[0];
  };
  return {
    members: () => {
      /** @type {(string | number)[]} */
      const words = [];
      fflate.unzipSync(zip, { filter: ({ name, originalSize }) => !words.push(name, originalSize) });
      return words;
    },
    read: (member) => decode(unpack(member)),
    parseXml: (member, hear) => {
      const xml = new DOMParser().parseFromString(new TextDecoder().decode(unpack(member)), "application/xml");
      if (xml.doctype || xml.querySelector("parsererror")) throw new Error("it is not the XML of a workbook");
      walkXml(xml.documentElement, hear);
    },
  };
}

/** @param {File} file @param {"sheets" | "list"} use @returns {Promise<{texts: OpenedText[], remarks: string[]}>} */
async function openFile(file, use) {
  const encoding = field("encoding").value.trim();
  const decode = (/** @type {Uint8Array} */ bytes) => (encoding ? new TextDecoder(encoding).decode(bytes) : bytes);
  try {
    decode(new Uint8Array());
  } catch {
    throw new Error(`this browser knows no encoding called "${encoding}"`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = ["PK\x03\x04", "PK\x05\x06"].includes(String.fromCharCode(...bytes.subarray(0, 4)));
  const words = ["file", use, file.name, encoding && "UTF-8"];
  return isZip ? lendArchive(archiveOf(bytes, decode), () => ask(...words, "zip")) : ask(...words, "bytes", decode(bytes));
}

/** @param {"sheets" | "list"} use @param {(texts: OpenedText[]) => void} take It is given each file's texts. */
export function chooseFiles(use, take) {
  const chooser = field("file-chooser");
  chooser.multiple = use === "sheets";
  chooser.value = "";
  chooser.onchange = async () => {
    const notes = [];
    const failed = [];
    for (const file of [...chooser.files ?? []]) {
      try {
        const { texts, remarks } = await openFile(file, use);
        take(texts);
        notes.push(...remarks.map((remark) => `${remark.replace("with --encoding", "under Encoding, and choose it again")}.`));
      } catch (error) {
        failed.push(file.name);
        const message = error instanceof Error ? error.message : "";
        notes.push(message.startsWith(file.name) ? `${message}.` : sentence(message));
      }
    }
    const title = failed.length > 0 ? `${failed.join(", ")} ${failed.length > 1 ? "were" : "was"} not opened` : "About what was opened";
    if (notes.length > 0) showDialog(title, ...notes.map((note) => make("p", "", note)));
  };
  chooser.click();
}
