// The frame round every screen: the header, and the notices under it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { matchReport } from "../library/page_file";
import { type Address, hrefOf } from "../state/navigation";
import { openDialog, state, update } from "../state/store";
import { t, tc } from "../text";
import { Button, Icon } from "../ui/widgets";
import { type ShownGame, offerKeeping } from "./keep";

export function toggleTheme(): void {
  const theme = state.theme === "dark" ? "light" : "dark";
  update({ theme });
  try {
    localStorage.setItem("kavade:theme", JSON.stringify(theme));
  } catch {
    // The theme then lasts until the page is closed.
  }
}

interface ScreenProps {
  name: string;
  title: string;
  subtitle?: string;
  /** Where the first button leads, if not to the first screen. */
  up?: { address: Address; label: string };
  game?: ShownGame;
  /** It draws the dialog that Keep opens, where the usual one does not serve. */
  keeping?: () => ComponentChildren;
  buttons?: ComponentChildren;
  notice?: ComponentChildren;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen(props: ScreenProps) {
  const { name, up, keeping } = props;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.documentElement.classList.toggle("with-board", name === "study" || name === "live");
    // The control that had the focus went with the last screen.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [name]);
  return (
    <>
      <header class={name === "event" ? "sticky" : undefined}>
        {name !== "home" && (
          <a
            id="home-link"
            class="button"
            href={hrefOf(up?.address ?? { home: "" })}
            aria-label={up?.label ?? t("The first screen")}
          >
            <Icon path={up ? "M14 5l-7 7 7 7" : "M3 11 12 3l9 8M6 9v11h12V9"} />
          </a>
        )}
        <div id="heading">
          <h1 id="players">{props.title}</h1>
          <p id="occasion">{props.subtitle}</p>
        </div>
        {name !== "report" && matchReport() && (
          <a class="button" href="#results">
            {t("Results")}
          </a>
        )}
        {props.buttons}
        <Button
          id="show-keep"
          onPress={() => (keeping ? openDialog(keeping) : offerKeeping(props.game))}
        >
          {tc("save or send your work", "Keep")}
        </Button>
        <Button
          id="theme"
          class={props.buttons ? "wide-only" : undefined}
          aria-label={t("Light or dark")}
          onPress={toggleTheme}
        >
          <Icon path="M12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 8v8" />
        </Button>
      </header>
      <div id="notices" role="status">
        {state.cannotStore && (
          <p id="no-storage">
            {t("This browser will not store your work, so a reload loses it. Use Keep to save it.")}
          </p>
        )}
        {state.hasUpdate && (
          <p class="notice">
            {t("A new version of Kavade is ready. Your work is stored.")}
            <Button onPress={() => location.reload()}>{t("Update")}</Button>
          </p>
        )}
        {props.notice}
      </div>
      {props.aside}
      <main key={name} ref={main} tabIndex={-1} data-screen={name}>
        {props.children}
      </main>
    </>
  );
}
