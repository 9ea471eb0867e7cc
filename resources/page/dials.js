// A wait that is drawn as it passes: until the cards turn up, or until the deck scores.

import { make, setText, setVariables } from "./dom.js";

const LAST_SECONDS = 3; // as in table/round_cards.py
const TICK_MS = 100;

const digits = new Intl.NumberFormat(document.documentElement.lang);
/** @type {Map<HTMLElement, {end: number, whole: number}>} */
const running = new Map();
let ticking = 0;

export function newDial() {
  const dial = make("b", "dial");
  dial.setAttribute("aria-hidden", "true");
  dial.hidden = true;
  return dial;
}

/**
 * Starts a dial. With `null`, hides it.
 * @param {HTMLElement} dial
 * @param {Wire.Dial | null} wait
 */
export function setDial(dial, wait) {
  if (wait) running.set(dial, { end: performance.now() + wait.seconds * 1000, whole: wait.whole });
  else running.delete(dial);
  dial.hidden = !wait;
  dial.classList.toggle("locked", Boolean(wait?.locked));
  tick();
}

// A wait cannot be trusted while the line is cut.
export function stopDials() {
  for (const dial of running.keys()) setDial(dial, null);
}

function tick() {
  for (const [dial, { end, whole }] of running) {
    const left = Math.max(0, end - performance.now()) / 1000;
    setText(dial, digits.format(Math.max(1, Math.ceil(left))));
    setVariables(dial, { passed: 1 - left / whole });
    dial.classList.toggle("last", left <= LAST_SECONDS);
    if (!left) running.delete(dial);
  }
  clearTimeout(ticking);
  if (running.size) ticking = setTimeout(tick, TICK_MS);
}
