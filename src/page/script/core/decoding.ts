// Turns a file's bytes into text with the browser's own decoder.

/** The encoding that a byte-order mark declares, or else the one that is named. */
function encodingOf([first, second, third]: Uint8Array, named: string): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "" : named;
}

/** UTF-8 stays as bytes, so that the core can tell a picture or a PDF file by its first ones. */
export function decoded(bytes: Uint8Array, named = ""): Uint8Array | string {
  const encoding = encodingOf(bytes, named);
  return encoding ? new TextDecoder(encoding).decode(bytes) : bytes;
}
