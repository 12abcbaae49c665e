// Small helpers. A user's text enters the page only as an element's text.

/** @param {string} id @returns {HTMLElement} */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** An input, a select or a text area. @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (part(id));
}

/** @param {string} tag @param {string} className @param {...(string | Node)} contents */
export function make(tag, className, ...contents) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...contents);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function makeShape(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

/** @param {string} text @param {() => unknown} act @param {string} [className] */
export function makeButton(text, act, className = "") {
  const button = make("button", className, text);
  button.addEventListener("click", () => attempt(act));
  return button;
}

/** @param {string[]} headings @param {(string | Node)[][]} rows */
export function makeTable(headings, rows) {
  return make("table", "", make("tr", "", ...headings.map((text) => make("th", "", text))),
    ...rows.map((cells) => make("tr", "", ...cells.map((cell) => make("td", "", cell)))));
}

/** @param {Record<string, () => unknown>} actions By the buttons' ids. */
export function watchButtons(actions) {
  for (const [id, act] of Object.entries(actions)) part(id).addEventListener("click", () => attempt(act));
}

/** The core's messages are clauses. @param {string} clause */
export function sentence(clause) {
  const isName = /^[a-z]\d/.test(clause);
  return (isName ? clause : clause.charAt(0).toUpperCase() + clause.slice(1)) + (/[.?]$/.test(clause) ? "" : ".");
}

/** "1 game", "2 games" @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  part("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => part("toast").replaceChildren(), 2500 + 40 * text.length);
}

/** Whatever goes wrong is said. @param {() => unknown} act */
export async function attempt(act) {
  try {
    await act();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name !== "AbortError") toast(sentence(error.message));
    if (error instanceof TypeError || error instanceof ReferenceError) throw error;
  }
}

/** @param {string} title @param {...Node} contents */
export function showDialog(title, ...contents) {
  const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
  part("dialog-title").textContent = title;
  part("dialog-body").replaceChildren(...contents);
  if (!dialog.open) dialog.showModal();
}

export function closeDialog() {
  /** @type {HTMLDialogElement} */ (part("dialog")).close();
}

/** A button that closes its dialog. @param {string} text @param {() => unknown} act */
export function makeAnswer(text, act) {
  return makeButton(text, () => {
    closeDialog();
    return act();
  });
}

/** @param {string} title @param {string} [subtitle] */
export function showHeading(title, subtitle = "") {
  document.title = part("players").textContent = title;
  part("occasion").textContent = subtitle;
}

/**
 * Marks one element of a scrolling list as current, and shows it without moving the page.
 * @param {HTMLElement} list @param {HTMLElement | undefined} item
 */
export function markCurrent(list, item) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!item) {
    list.scrollTop = 0;
    return;
  }
  item.setAttribute("aria-current", "true");
  const inner = item.getBoundingClientRect();
  const outer = list.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    list.scrollTop += inner.top - outer.top - outer.height / 3;
  }
}
