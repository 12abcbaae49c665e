// Small helpers. A record's text enters the page only through make(), and so only as text.

/** @param {string} id @returns {HTMLElement} */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} tag @param {string} className @param {string} [text] @returns {HTMLElement} */
export function make(tag, className, text = "") {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

/** @param {string} text @param {() => void} act @returns {HTMLElement} */
export function makeButton(text, act) {
  const button = make("button", "", text);
  button.addEventListener("click", act);
  return button;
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
