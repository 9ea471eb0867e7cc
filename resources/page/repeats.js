// "Ignore repeats": the same key, or a click, counts only once within a time.

import { targetOf } from "./dom.js";
import { amount } from "./preferences.js";

let last = { what: "", at: -Infinity };

/** @param {string} what */
export function tooSoon(what) {
  const now = performance.now();
  if (what === last.what && now - last.at < amount("ignore_ms")) return true;
  last = { what, at: now };
  return false;
}

/** @param {Event} event @param {string} what */
function filter(event, what) {
  if (!event.isTrusted || !tooSoon(what)) return;
  event.preventDefault();
  event.stopPropagation();
}

// A label's click is followed by one on its field.
document.addEventListener("click", (event) => {
  if (event.detail && !targetOf(event).matches("input")) filter(event, "click");
}, true);
document.addEventListener("keydown", (event) => filter(event, event.code), true);
