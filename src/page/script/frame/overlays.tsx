// What is drawn over a screen: the dialog that is open, and the toast.

import type { ComponentChild } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { item } from "../state/items";
import { letBackCloseDialog } from "../state/navigation";
import { closeDialog, state, update } from "../state/store";
import { messageOf, t } from "../text";
import { Shield } from "../ui/shield";
import { Button, Dialog } from "../ui/widgets";
import { offerToTakeBack } from "./taking_back";

function Toast() {
  const { toast } = state;
  useEffect(() => {
    if (!toast) return;
    const milliseconds = 4000 + 40 * toast.text.length;
    const timer = setTimeout(() => update({ toast: undefined }), milliseconds);
    return () => clearTimeout(timer);
  }, [toast]);
  const undoes = toast?.undoes;
  return (
    <div id="toast" role="status">
      {toast && <span>{toast.text}</span>}
      {undoes && (
        <Button onPress={() => offerToTakeBack(undoes)}>
          {item(undoes)?.undid ? t("Redo") : t("Undo")}
        </Button>
      )}
    </div>
  );
}

/** A phone's keyboard would hide the dialog, so there only a field that asks for it gets the focus. */
function focusFirstField(dialog: HTMLDialogElement): void {
  const hasKeys = matchMedia("(pointer: fine)").matches;
  const fields = hasKeys ? "input:not([type=date]), textarea" : "[autofocus]";
  const field = dialog.querySelector<HTMLInputElement>(fields);
  dialog.querySelector("button")?.focus();
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(field.value.length, field.value.length);
}

/** In a text area, Enter alone begins a new line. */
function saveOnControlEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  document.querySelector<HTMLElement>("dialog [type=submit]")?.click();
}

function OpenDialog({ Content }: { Content: () => ComponentChild }) {
  const element = useRef<HTMLDialogElement>(null);
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, document.activeElement];
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(() => void (element.current && focusFirstField(element.current)), [Content]);
  useLayoutEffect(letBackCloseDialog, [Content, state.address]);
  // Nothing outside a modal dialog takes a tap, so the toast and the shield are inside it.
  return (
    <dialog
      id="dialog"
      ref={element}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onKeyDown={saveOnControlEnter}
    >
      {error ? <Dialog title={t("This cannot be shown")}>{messageOf(error)}</Dialog> : <Content />}
      <Toast />
      <Shield />
    </dialog>
  );
}

export function Overlays() {
  if (state.dialog) return <OpenDialog Content={state.dialog} />;
  return (
    <>
      <Toast />
      <Shield />
    </>
  );
}
