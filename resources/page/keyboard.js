// A keyboard on the screen, for a switch, a gamepad or a look. It has the window's keys.

import { byId, find, make, nameOf } from "./dom.js";
import { openSheet, sheet } from "./sheets.js";

/**
 * @typedef {object} Keys
 * @property {Record<string, {name: string, rows: [string, string[]][]}>} layouts Each row has its name.
 * @property {Record<string, string>} names
 * @property {Record<string, string>} forms What the key that alters a kana makes of each.
 * @property {string} alter
 */

const section = byId("keyboard");
const typed = find("#typed", HTMLOutputElement);
/** @type {Keys} */
const { layouts, names, forms, alter } = JSON.parse(section.dataset.keys ?? "");

/** @type {HTMLInputElement} */
let field;
let layout = "";

/** @param {HTMLInputElement} wanted */
export function openKeyboard(wanted) {
  field = wanted;
  typed.value = field.value;
  layOut(field.inputMode === "numeric" ? "digits" : "hiragana" in layouts ? "hiragana" : "letters");
  openSheet("keyboard", nameOf(field));
}

/** @param {string} wanted */
function layOut(wanted) {
  layout = wanted;
  const rows = layouts[layout].rows.map(([name, keys]) => {
    const row = make("div", "buttons", ...keys.map((key) => button(key, () => type(key), names[key])));
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", name);
    return row;
  });
  byId("key-rows").replaceChildren(...rows);
}

/** @param {string} text @param {() => void} action @param {string} [name] */
function button(text, action, name) {
  const made = make("button", "", make("span", "", text));
  if (name) made.setAttribute("aria-label", name);
  made.onclick = action;
  return made;
}

/** @param {string} key */
function type(key) {
  const text = [...field.value];
  const last = text.at(-1) ?? " ";
  if (key === "delete") text.pop();
  else if (key === "clear") text.length = 0;
  else if (key === alter) text.push(...text.splice(-1).map((kana) => forms[kana] ?? kana));
  else text.push(layout === "letters" && !" -".includes(last) ? key.toLowerCase() : key);
  if (field.maxLength < 0 || text.length <= field.maxLength) typed.value = field.value = text.join("");
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
}

byId("editing").append(...["delete", " ", "clear"].map((key) => button(names[key], () => type(key))));
byId("layouts").append(...Object.entries(layouts).map(([key, { name }]) => button(name, () => layOut(key))));
byId("typed-all").onclick = () => {
  const home = field.closest("section");
  if (home) openSheet(home.id);
  else sheet.close();
  if (field.form) find("button.marked", HTMLElement, field.form).focus();
};
