// The ways in which text comes and goes: as a file, on the clipboard, or through another app.

import { openDialog, toast } from "../state/store";
import { t } from "../text";
import { Answer, Dialog } from "./widgets";

export function chooseFiles(multiple: boolean): Promise<File[]> {
  // Safari tells of no choice in a field that is outside the document.
  document.getElementById("file-chooser")?.remove();
  const properties = { id: "file-chooser", type: "file", hidden: true, multiple };
  const chooser = document.body.appendChild(
    Object.assign(document.createElement("input"), properties),
  );
  return new Promise((resolve) => {
    chooser.onchange = () => resolve([...(chooser.files ?? [])]);
    chooser.click();
  });
}

export function download(name: string, contents: string | Blob): void {
  // A phone adds an ending of its own to a name that does not fit the type.
  const type = name.endsWith(".html") ? "text/html" : "application/octet-stream";
  const href = URL.createObjectURL(
    typeof contents === "string" ? new Blob([contents], { type }) : contents,
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where there is no clipboard, the text is shown, to be copied by hand. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("It is copied."));
  } catch {
    openDialog(() => (
      <Dialog title={t("Copy this by hand")}>
        <textarea readOnly rows={6} aria-label={t("The text to copy")} value={text} />
      </Dialog>
    ));
  }
}

export function canShare(): boolean {
  return "share" in navigator;
}

export function shareFile(name: string, text: string): Promise<void> {
  // Browsers share only a few types of file, and KGN is not one of them.
  const file = name.endsWith(".html")
    ? new File([text], name, { type: "text/html" })
    : new File([text], `${name}.txt`, { type: "text/plain" });
  return navigator.share(navigator.canShare?.({ files: [file] }) ? { files: [file] } : { text });
}

/** Where no app can be given the picture, it is saved. */
export async function sharePicture(name: string, png: Blob): Promise<void> {
  const files = [new File([png], name, { type: png.type })];
  if (navigator.canShare?.({ files })) await navigator.share({ files });
  else download(name, png);
}

export function WaysToSend(props: { heading: string; name: string; text: () => string }) {
  const { heading, name, text } = props;
  return (
    <>
      <strong>{heading}</strong>
      <div class="bar" role="group" aria-label={heading}>
        <Answer onPress={() => download(name, text())}>{t("Download KGN")}</Answer>
        <Answer onPress={() => copyText(text())}>{t("Copy")}</Answer>
        {canShare() && <Answer onPress={() => shareFile(name, text())}>{t("Share")}</Answer>}
      </div>
    </>
  );
}
