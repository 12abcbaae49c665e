// Shows a page that the core has written, with the ways to print it and to send it.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../text";
import { canShare, download, shareFile } from "./sending";
import { Button } from "./widgets";

interface DocumentProps {
  title: string;
  fileName: string;
  html: string;
  /** While a newer page is on its way, this one cannot be printed or saved. */
  isFresh: boolean;
  children?: ComponentChildren;
}

export function Document({ title, fileName, html, isFresh, children }: DocumentProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  // The frame grows to its page, so that a phone has only one thing to scroll.
  const fit = (): void => {
    const root = frame.current?.contentDocument?.documentElement;
    if (frame.current && root) frame.current.style.height = `${root.offsetHeight + 32}px`;
  };
  return (
    <>
      <fieldset class="chips" disabled={!isFresh}>
        <Button class="primary" onPress={() => frame.current?.contentWindow?.print()}>
          {t("Print")}
        </Button>
        <Button onPress={() => download(fileName, html)}>{t("Save as a page")}</Button>
        {canShare() && <Button onPress={() => shareFile(fileName, html)}>{t("Share")}</Button>}
        {children}
      </fieldset>
      {/* A frame that is given a second page would add a step to the browser's Back. */}
      <iframe
        key={html}
        ref={frame}
        id="document"
        title={title}
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
        onLoad={fit}
      />
    </>
  );
}
