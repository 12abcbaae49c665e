// Opens the files that are chosen. fflate unpacks a workbook or a zip, and the browser parses XML and
// decodes text; the core decides what it all means.

import { unzipSync } from "fflate";
import { ask, lendArchive } from "../core/client";
import { decoded } from "../core/decoding";
import type { AnswerOf, NamedText } from "../core/requests";
import { type Archive, Refusal, type XmlListener } from "../core/wasm";
import { isBackup } from "../frame/backup";
import { joined } from "../library/games";
import { gamesInPage } from "../library/page_file";
import { listOf, messageOf, plural, t } from "../text";
import { showRemarks } from "../ui/widgets";
import { askForEncoding } from "./encodings";

function walkXml(element: Element, hear: XmlListener): boolean {
  const attributes = [...element.attributes].flatMap(({ localName, value }) => [localName, value]);
  if (!hear("open", element.localName, ...attributes)) return false;
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child instanceof Text) hear("text", child.data);
    if (child instanceof Element && !walkXml(child, hear)) return false;
  }
  return hear("close", element.localName);
}

function archiveOf(zip: Uint8Array, decode: (bytes: Uint8Array) => Uint8Array | string): Archive {
  const unpack = (wanted: number): Uint8Array => {
    let member = 0;
    return Object.values(unzipSync(zip, { filter: () => member++ === wanted }))[0];
  };
  return {
    members: () => {
      const words: (string | number)[] = [];
      unzipSync(zip, { filter: ({ name, originalSize }) => !words.push(name, originalSize) });
      return words;
    },
    read: (member) => decode(unpack(member)),
    parseXml: (member, hear) => {
      const text = new TextDecoder().decode(unpack(member));
      const xml = new DOMParser().parseFromString(text, "application/xml");
      if (xml.doctype || xml.querySelector("parsererror")) throw new Error("it is not XML");
      walkXml(xml.documentElement, hear);
    },
  };
}

async function openFile(
  file: File,
  isList: boolean,
): Promise<Omit<AnswerOf<"file">, "isUndecodable">> {
  const { name } = file;
  const opening = await file.slice(0, 100).text();
  if (isBackup(opening))
    throw new Error(t("It is a backup. To open it, choose Keep, then Restore."));
  const games = /^<!doctype html>/i.test(opening) && gamesInPage(await file.text());
  if (games)
    return { texts: [{ name, text: joined(games.map((text) => ({ text }))) }], remarks: [] };

  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = ["PK\x03\x04", "PK\x05\x06"].includes(opening.slice(0, 4));
  const fields = { name, isList, isZip };
  const open = (encoding: string): AnswerOf<"file"> => {
    const decode = (some: Uint8Array) => decoded(some, encoding);
    if (!isZip) return ask("file", { ...fields, bytes: decode(bytes) });
    return lendArchive(archiveOf(bytes, decode), () => ask("file", { ...fields, bytes: "" }));
  };
  try {
    const opened = open("");
    if (!opened.isUndecodable) return opened;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "undecodable")) throw error;
  }
  const chosen = await askForEncoding(name, open);
  if (chosen) return chosen;
  throw new Error(
    t("It is not UTF-8. Save it as UTF-8, or open it again and choose its encoding."),
  );
}

/** Returns the texts of those files that could be read, and tells of any trouble. */
export async function openFiles(
  files: File[],
  isList = false,
  tell = showRemarks,
): Promise<NamedText[]> {
  const texts: NamedText[] = [];
  const notes: string[] = [];
  const failed: string[] = [];
  for (const file of files) {
    try {
      const opened = await openFile(file, isList);
      // A text area has only line feeds.
      texts.push(
        ...opened.texts.map(({ name, text }) => ({ name, text: text.replaceAll("\r\n", "\n") })),
      );
      notes.push(...opened.remarks);
    } catch (error) {
      failed.push(file.name);
      notes.push(error instanceof Error ? error.message : messageOf(error));
    }
  }
  const names = listOf(failed);
  tell(
    failed.length === 0
      ? t("About what was opened")
      : plural(failed.length, "{names} was not opened", "{names} were not opened", { names }),
    notes,
  );
  return texts;
}
