// Asks for the encoding of a file that is not UTF-8, and shows how its letters then come out. The
// answer is for that file alone, since it would garble the next one in silence.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { NamedText } from "../core/requests";
import { openDialog } from "../state/store";
import { messageOf, t } from "../text";
import { Answer, Dialog, type Option, Select } from "../ui/widgets";

function encodings(): Option[] {
  return [
    ["windows-1252", t("Western European (Windows-1252)")],
    ["windows-1250", t("Central European (Windows-1250)")],
    ["windows-1251", t("Cyrillic (Windows-1251)")],
    ["windows-1253", t("Greek (Windows-1253)")],
    ["windows-1254", t("Turkish (Windows-1254)")],
    ["windows-1255", t("Hebrew (Windows-1255)")],
    ["windows-1256", t("Arabic (Windows-1256)")],
    ["windows-1257", t("Baltic (Windows-1257)")],
    ["windows-1258", t("Vietnamese (Windows-1258)")],
    ["windows-874", t("Thai (Windows-874)")],
    ["shift_jis", t("Japanese (Shift JIS)")],
    ["gb18030", t("Simplified Chinese (GB 18030)")],
    ["big5", t("Traditional Chinese (Big5)")],
    ["euc-kr", t("Korean (EUC-KR)")],
    ["macintosh", t("Western European (Mac)")],
    ["utf-16le", t("UTF-16, little-endian")],
    ["utf-16be", t("UTF-16, big-endian")],
    ["", t("UTF-8, with an error at each lost letter")],
  ];
}

/** Only the lines that are not plain ASCII can tell one encoding from another. */
function tellingLines(texts: NamedText[]): string[] {
  const [mostLines, longest] = [5, 120];
  const lines = texts.flatMap(({ text }) => text.split("\n"));
  const telling = lines.filter((line) => /[^\t-~]/.test(line));
  return (telling.length > 0 ? telling : lines)
    .slice(0, mostLines)
    .map((line) => line.slice(0, longest));
}

/** Gives the file as `open` reads it in the chosen encoding, or nothing if none is chosen. */
export function askForEncoding<Opened extends { texts: NamedText[] }>(
  name: string,
  open: (encoding: string) => Opened,
): Promise<Opened | undefined> {
  return new Promise((resolve) =>
    openDialog(function EncodingDialog() {
      const [encoding, setEncoding] = useState("windows-1252");
      const { opened, failure } = useMemo((): { opened?: Opened; failure?: string } => {
        try {
          return { opened: open(encoding) };
        } catch (error) {
          return { failure: messageOf(error) };
        }
      }, [encoding]);
      useLayoutEffect(() => () => resolve(undefined), []);
      return (
        <Dialog title={t("Which encoding?")} closing={t("Cancel")}>
          <p>
            {t("{name} is not UTF-8. Choose the encoding in which these lines look right.", {
              name,
            })}
          </p>
          <div class="fields wide">
            <Select
              id="encoding"
              label={t("Encoding")}
              value={encoding}
              options={encodings()}
              onValue={setEncoding}
            />
          </div>
          <div id="encoding-sample" role="status">
            {failure && <p class="error">{failure}</p>}
            {tellingLines(opened?.texts ?? []).map((line) => (
              <p>{line}</p>
            ))}
          </div>
          <Answer
            type="submit"
            id="use-encoding"
            class="primary"
            disabled={!opened}
            onPress={() => resolve(opened)}
          >
            {t("Open the file")}
          </Answer>
        </Dialog>
      );
    }),
  );
}
