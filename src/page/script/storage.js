// What outlasts a reload. Where the browser will not store it, it is held here and the page says so.

import { part } from "./dom.js";

/** @type {Map<string, string>} */
const held = new Map();

/** @param {string} key @returns {any} Undefined if nothing is stored. */
export function recall(key) {
  try {
    return JSON.parse(held.get(key) ?? localStorage.getItem(`kavade:${key}`) ?? "");
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value Null to forget it. */
export function remember(key, value) {
  held.delete(key);
  try {
    if (value === null) localStorage.removeItem(`kavade:${key}`);
    else localStorage.setItem(`kavade:${key}`, JSON.stringify(value));
  } catch {
    held.set(key, JSON.stringify(value));
  }
  part("no-storage").hidden = held.size === 0;
}

/** @param {string} prefix @returns {string[]} Each without the prefix. */
export function keysUnder(prefix) {
  try {
    const whole = `kavade:${prefix}`;
    return Object.keys(localStorage).filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
  } catch {
    return [];
  }
}
