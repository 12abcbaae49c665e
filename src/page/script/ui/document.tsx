// Shows a page that the core has written, with the ways to print it and to send it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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

/**
 * While it is on show, the document is all that the browser prints. Chrome on Android prints the top
 * document and never a frame, so the top document gets a copy, with the copy's styles alone.
 */
function usePrinted(html: string): void {
  useLayoutEffect(() => {
    const copy = new DOMParser().parseFromString(html, "text/html");
    const [own, title] = [document.querySelector("style"), document.title];
    const styles = [...copy.querySelectorAll("style")];
    styles.push(
      Object.assign(copy.createElement("style"), { textContent: "#app { display: none }" }),
    );
    for (const style of styles) style.media = "print";
    document.head.append(...styles);
    const holder = Object.assign(document.createElement("div"), { id: "printed" });
    holder.append(...copy.body.childNodes);
    document.body.append(holder);
    own?.setAttribute("media", "screen");
    document.title = copy.title || title;
    return () => {
      for (const element of [holder, ...styles]) element.remove();
      own?.removeAttribute("media");
      document.title = title;
    };
  }, [html]);
}

export function Document({ title, fileName, html, isFresh, children }: DocumentProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  usePrinted(html);
  // The frame grows to its page, so that a phone has only one thing to scroll.
  const fit = (): void => {
    const root = frame.current?.contentDocument?.documentElement;
    if (frame.current && root) frame.current.style.height = `${root.offsetHeight + 32}px`;
  };
  return (
    <>
      <fieldset class="chips" disabled={!isFresh}>
        <Button class="primary" onPress={() => print()}>
          {t("Print")}
        </Button>
        <Button onPress={() => download(fileName, html)}>{t("Save as a page")}</Button>
        {canShare() && <Button onPress={() => shareFile(fileName, html)}>{t("Share")}</Button>}
        {children}
      </fieldset>
      {/* A frame that is given a second page would add a step to the browser's Back. Without a base,
          a link within it would load the whole app there. */}
      <iframe
        key={html}
        ref={frame}
        id="document"
        title={title}
        sandbox="allow-same-origin"
        srcdoc={html.replace("<head>", '<head><base href="about:srcdoc">')}
        onLoad={fit}
      />
    </>
  );
}
