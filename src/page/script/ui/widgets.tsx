// The small controls that every screen uses.

import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt, closeDialog, openDialog, state } from "../state/store";
import { messageOf, sentence, t } from "../text";
import { shieldLastTap } from "./shield";

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  onPress: () => unknown;
  /** It is meant to be tapped quickly, so a double tap counts twice. */
  repeats?: boolean;
};

export function Button({ onPress, repeats, ...rest }: ButtonProps) {
  const press = (click: MouseEvent): void => {
    // Enter in one of a dialog's fields clicks its button of the type "submit".
    click.preventDefault();
    if (!repeats) shieldLastTap();
    attempt(onPress);
  };
  return <button type="button" onClick={press} {...rest} />;
}

/** A button that closes its dialog, unless it fails or opens another. */
export function Answer({ onPress, ...rest }: ButtonProps) {
  const press = (): unknown => {
    const { dialog } = state;
    const outcome = onPress();
    if (state.dialog === dialog) closeDialog();
    return outcome;
  };
  return <Button onPress={press} {...rest} />;
}

interface DialogProps {
  title: string;
  closing?: string;
  /** It stores each change at once, so that closing it is the way to save. */
  storesAtOnce?: boolean;
  children: ComponentChildren;
}

/** The contents of a dialog. overlays.tsx draws the dialog itself. */
export function Dialog({ title, closing = t("Close"), storesAtOnce, children }: DialogProps) {
  return (
    <form noValidate onSubmit={(event) => event.preventDefault()}>
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <Button id="close-dialog" type={storesAtOnce ? "submit" : "button"} onPress={closeDialog}>
          {storesAtOnce ? t("Done") : closing}
        </Button>
      </div>
      <div id="dialog-body">{children}</div>
    </form>
  );
}

export function showRemarks(title: string, remarks: string[]): void {
  if (remarks.length === 0) return;
  openDialog(() => (
    <Dialog title={title}>
      {remarks.map((remark) => (
        <p>{sentence(remark)}</p>
      ))}
    </Dialog>
  ));
}

type Job = (signal: AbortSignal, progress: (share: number) => void) => Promise<void>;

/** Runs a slow job behind a dialog. Closing the dialog stops the job. */
export function runWithProgress(title: string, job: Job): void {
  function Progress() {
    const [share, setShare] = useState<number>();
    const [failure, setFailure] = useState("");
    useEffect(() => {
      const stopper = new AbortController();
      job(stopper.signal, setShare).then(
        () => state.dialog === Progress && closeDialog(),
        (error) => setFailure(messageOf(error)),
      );
      return () => stopper.abort();
    }, []);
    return (
      <Dialog title={title} closing={failure ? undefined : t("Stop")}>
        {failure ? <p class="error">{failure}</p> : <progress aria-label={title} value={share} />}
      </Dialog>
    );
  }
  openDialog(Progress);
}

interface FieldProps {
  label: string;
  value: string;
  onValue: (value: string) => unknown;
  id?: string;
}

interface TextFieldProps extends FieldProps {
  type?: "text" | "date";
  class?: string;
  list?: string;
  placeholder?: string;
  autocapitalize?: "off";
}

export function TextField(props: TextFieldProps) {
  const { label, onValue, ...rest } = props;
  return (
    <label>
      {label}
      <input
        {...(rest as InputHTMLAttributes<HTMLInputElement>)}
        onInput={({ currentTarget }) => attempt(() => onValue(currentTarget.value))}
      />
    </label>
  );
}

export function TextArea(
  props: FieldProps & { placeholder?: string; rows: number; autofocus?: boolean },
) {
  const { label, onValue, ...rest } = props;
  return (
    <label>
      {label}
      <textarea
        {...rest}
        spellcheck={false}
        onInput={({ currentTarget }) => attempt(() => onValue(currentTarget.value))}
      />
    </label>
  );
}

export function SearchField({ label, value, onValue, id }: FieldProps) {
  return (
    <input
      id={id}
      type="search"
      placeholder={label}
      aria-label={label}
      value={value}
      onInput={({ currentTarget }) => onValue(currentTarget.value)}
    />
  );
}

export type Option = [value: string, label: string];

export function Select(props: FieldProps & { options: Option[]; disabled?: boolean }) {
  const { label, onValue, options, ...rest } = props;
  return (
    <label>
      {label}
      <select
        {...rest}
        onChange={({ currentTarget }) => attempt(() => onValue(currentTarget.value))}
      >
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle({ isOn, ...rest }: ButtonProps & { isOn: boolean }) {
  return <Button aria-pressed={isOn} {...rest} />;
}

export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Swatch({ colour }: { colour: string }) {
  return <span class="swatch" style={{ background: colour }} />;
}

/** Returns the list with the value added at its end, or taken out if it was there. */
export function toggled<Value>(values: Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
}

/** Scrolls a list, and not the page, so that its current item shows, or else its top. */
export function scrollToCurrent(list: HTMLElement | null): void {
  if (!list) return;
  const { offsetTop = 0, offsetHeight = 0 } =
    list.querySelector<HTMLElement>("[aria-current]") ?? {};
  const { scrollTop, clientHeight } = list;
  if (offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight) return;
  list.scrollTop = offsetTop - clientHeight / 2;
}
