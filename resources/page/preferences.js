// This browser's aids and other settings: one map, by the keys of the window's settings.
// The host has written the defaults and the fields.

import { byId, given } from "./dom.js";
import { keep, kept } from "./kept.js";

/** @typedef {string | number | boolean} Value */

/** @type {Record<string, Value>} */
const defaults = JSON.parse(given.defaults);
const values = { ...defaults };
const fields = [...byId("settings").querySelectorAll("input")];
/** @type {Set<() => void>} */
const watchers = new Set();

/** @param {string} name */
export const isOn = (name) => Boolean(values[name]);
/** @param {string} name */
export const chosen = (name) => String(values[name]);
/** @param {string} name */
export const amount = (name) => Number(values[name]);
/** @param {string} name */
export const isUsual = (name) => values[name] === defaults[name];
export const allAids = () => ({ ...values });

/**
 * Calls a function now, and after each change.
 * @param {() => void} watcher
 */
export function watch(watcher) {
  watchers.add(watcher);
  watcher();
}

/** @param {Record<string, unknown>} changes */
export function prefer(changes) {
  keep({ preferences: { ...kept.preferences, ...take(changes) } });
  for (const watcher of watchers) watcher();
}

/** @param {string} name */
export function reset(name) {
  prefer({ [name]: defaults[name] });
}

/**
 * Takes the values that are of their default's type, and returns them. A field gives a number as text.
 * @param {Record<string, unknown>} changes
 */
function take(changes) {
  const taken = Object.entries(changes)
    .map(([name, value]) => [name, typeof values[name] === "number" ? Number(value) : value])
    .filter(([name, value]) => typeof value === typeof values[String(name)] && !Number.isNaN(value));
  Object.assign(values, Object.fromEntries(taken));
  return Object.fromEntries(taken);
}

function apply() {
  for (const field of fields) {
    field.checked = field.type === "checkbox" ? isOn(field.name) : field.value === chosen(field.name);
  }
  const root = document.documentElement;
  root.dataset.theme = chosen("theme");
  root.dataset.singleKeys = chosen("single_keys");
  root.dataset.highlight = chosen("highlight_colour");
  root.style.setProperty("--scale", `${chosen("scale")}%`);
  root.style.setProperty("--highlight-width", `${chosen("highlight_width")}px`);
  // The host writes the page in one language and script, so another needs it anew.
  const [address, query] = [new URL(location.href), new URLSearchParams()];
  if (isOn("language")) query.set("language", chosen("language"));
  if (isOn("kana_shown")) query.set("kana", "shown");
  if (["language", "kana"].some((name) => query.get(name) !== (address.searchParams.get(name) || null))) {
    address.search = String(query);
    location.replace(address);
  }
}

const asked = new URLSearchParams(location.search);
take({ language: asked.get("language"), kana_shown: asked.has("kana"), ...kept.preferences });
for (const field of fields) {
  field.onchange = () => prefer({ [field.name]: field.type === "checkbox" ? field.checked : field.value });
  if (field.name === "buzz" && !navigator.vibrate) field.closest("label")?.remove();
}
watch(apply);
