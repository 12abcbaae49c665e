// Everything that a person reads passes through `t`, as a whole phrase or sentence with named
// arguments. A translation would be a table from these English templates to others.

type Names<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;
type Values<Name extends string> = [Name] extends [never] ? [] : [Record<Name, string | number>];

function fill(template: string, values: Record<string, string | number> = {}): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function t<Template extends string>(
  template: Template,
  ...[values]: Values<Names<Template>>
): string {
  return fill(template, values);
}

/** Chooses between two templates by `count`, which is also an argument of both. */
export function plural<Template extends string>(
  count: number,
  one: string,
  other: Template,
  ...[values]: Values<Exclude<Names<Template>, "count">>
): string {
  return fill(count === 1 ? one : other, { ...(values as object), count });
}

/** Makes a sentence of one of the core's messages, which have no capital and no full stop. */
export function sentence(message: string): string {
  const text = message.replace(/^warning: /, "");
  const startsWithCell = /^[a-z]\d/.test(text);
  const opened = startsWithCell ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.?!]$|^$/.test(opened) ? opened : `${opened}.`;
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export function percent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** Returns the date by the device's own clock, as "2026-12-25". */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, {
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
