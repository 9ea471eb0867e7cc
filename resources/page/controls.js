// What the aids have in common: finding the page's controls, naming them and pressing them.

import { byId, given } from "./dom.js";
import { openKeyboard } from "./keyboard.js";
import { sheet } from "./sheets.js";

export const TEXT_FIELD = "input:not([type=radio], [type=checkbox])";

/** @param {Element} element */
export const isShown = (element) => element.getClientRects().length > 0;

export const focused = () => /** @type {HTMLElement} */ (document.activeElement);

/**
 * Lists what is shown and not greyed out.
 * @param {string} css
 * @param {ParentNode} within
 */
export function offered(css, within = document) {
  const found = /** @type {HTMLElement[]} */ ([...within.querySelectorAll(css)]);
  return found.filter((each) => isShown(each) && !each.matches("[aria-disabled]"));
}

// The part of the page that can be used now, which is also what scrolls.
export const surface = () => byId(sheet.open ? "leaf" : "table");

export const isPlaying = () => given.stage === "playing" && !sheet.open;

/**
 * Brings focus to a control or a group of them, and that into view.
 * @param {HTMLElement} element
 */
export function goTo(element) {
  if (!element.matches("button, input, summary, [tabindex]")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  (element.closest("label") ?? element).scrollIntoView({ block: "nearest" });
}

/**
 * Presses a control. A field of text gets the keyboard on the screen.
 * @param {HTMLElement} control
 */
export function press(control) {
  const field = control instanceof HTMLLabelElement ? control.control : control;
  if (field instanceof HTMLInputElement && field.matches(TEXT_FIELD)) openKeyboard(field);
  else field?.click();
}
