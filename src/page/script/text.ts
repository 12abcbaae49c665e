// Everything that a person reads passes through `t`, as a whole phrase or sentence with named
// arguments. src/languages/update extracts the literals, and the core has their translations. The
// language can change, so no translation may be made as a module loads.

type Names<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;
type Values<Name extends string> = [Name] extends [never] ? [] : [Record<Name, string | number>];

/** A message with a `count` has the plural `other`. `names` are those of its arguments. */
export interface Wording {
  message: string;
  context?: string;
  other?: string;
  count?: number;
  names: string[];
}

let code = "en";
let lookUp = ({ message }: Wording): string => message;
const translations = new Map<string, string>();
const argument = /\{(\w+)\}/g;

/** Returns the code of the language in which everything is now said. */
export function language(): string {
  return code;
}

export function setCatalogue(newCode: string, newLookUp: typeof lookUp): void {
  [code, lookUp] = [newCode, newLookUp];
  translations.clear();
}

function translated(wording: Omit<Wording, "names">, values: object = {}): string {
  const { message, context, other, count } = wording;
  const key = `${context} ${count} ${message}`;
  let template = translations.get(key);
  if (template === undefined) {
    const names = [...(other ?? message).matchAll(argument)].map(([, name]) => name);
    translations.set(key, (template = lookUp({ ...wording, names })));
  }
  return template.replace(argument, (_, name: string) => String(Reflect.get(values, name)));
}

export function t<Template extends string>(
  message: Template,
  ...[values]: Values<Names<Template>>
): string {
  return translated({ message }, values);
}

/** Like `t`, for a short message. The context tells a translator which of its meanings it has. */
export function tc<Template extends string>(
  context: string,
  message: Template,
  ...[values]: Values<Names<Template>>
): string {
  return translated({ context, message }, values);
}

/** Chooses between two templates by `count`, which is also an argument of both. */
export function plural<Template extends string>(
  count: number,
  one: string,
  other: Template,
  ...[values]: Values<Exclude<Names<Template>, "count">>
): string {
  return translated({ message: one, other, count }, { ...(values as object), count });
}

/** Marks a message that is stored in English. Pass it to `t` where it is shown. */
export function translatable<Template extends string>(message: Template): Template {
  return message;
}

/** The core marks a warning for the terminal, in the same translation as this. */
function withoutWarningMark(message: string): string {
  const [before, after] = t("warning: {message}", { message: "\0" }).split("\0");
  const isMarked = message.startsWith(before) && message.endsWith(after);
  return isMarked ? message.slice(before.length, message.length - after.length) : message;
}

/** Makes a sentence of one of the core's messages, which have no capital and no full stop. */
export function sentence(message: string): string {
  const text = withoutWarningMark(message);
  // In the other languages, a Latin letter at the start is part of a name or of notation.
  const keepsCase = code !== "en" || /^[a-z]\d/.test(text);
  const words = keepsCase ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.?!।]$|^$/.test(words)
    ? words
    : tc("the full stop that ends a sentence", "{words}.", { words });
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** The pseudo-language borrows the lists and dates of a language that has its letters. */
function locale(): string {
  return { en: "en-GB", qps: "ru" }[code] ?? code;
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat(locale()).format(names);
}

export function percent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** Returns the date by the device's own clock, as "2026-12-25". */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

let browserLocale: string | undefined;

export function dateAndTime(milliseconds: number): string {
  // The browser's own locale also knows the country's way with dates.
  browserLocale ??= new Intl.DateTimeFormat().resolvedOptions().locale;
  const suitsBrowser = browserLocale.split("-")[0] === code;
  return new Date(milliseconds).toLocaleString(suitsBrowser ? undefined : locale(), {
    numberingSystem: "latn",
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** Says whether the text has every word of a search, in any case. */
export function matchesSearch(text: string, search: string): boolean {
  const plain = (each: string): string => each.normalize("NFKC").toLowerCase();
  return plain(search)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
}
