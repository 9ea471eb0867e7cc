// Drops taps and keys that were meant for the screen before: nobody can stop a finger on its way.

import { targetOf } from "./dom.js";

const REACTION_MS = 400;
const SURPRISE_MS = 1000; // when the table goes away under someone who is still playing
const DOUBLE_MS = 500;
const NEAR_PIXELS = 32;

/** @type {WeakMap<Element, number>} */
const tappableAt = new WeakMap();
let keysWorkAt = 0;
let lastTap = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
/** @type {number | null} */
let touchedAt = null;

/**
 * Changes the page. For a moment after, a button that has appeared or moved takes no tap, and one
 * that was given focus takes no key. `asked` is a button that the player has asked to go to.
 * @param {() => void} change
 * @param {{surprise: boolean, asked?: Element}} how
 */
export function guard(change, { surprise, asked }) {
  const [before, focused] = [places(), document.activeElement];
  change();
  const ready = performance.now() + (surprise ? SURPRISE_MS : REACTION_MS);
  for (const [button, { x, y }] of places()) {
    const old = before.get(button);
    if (!old || Math.hypot(x - old.x, y - old.y) >= NEAR_PIXELS) holdBack(button, ready);
  }
  if (document.activeElement !== focused && document.activeElement !== asked) keysWorkAt = ready;
}

/** @param {Element} button */
export const readyAt = (button) => tappableAt.get(button) ?? 0;

/** @param {Element} button @param {number} until */
function holdBack(button, until) {
  tappableAt.set(button, Math.max(readyAt(button), until));
}

// A round card's pictures are raced for, so rounds.js gives them a shorter wait of their own.
function places() {
  const shown = [...document.querySelectorAll("button:not(.spot)")].filter((each) => each.getClientRects().length);
  return new Map(shown.map((button) => [button, button.getBoundingClientRect()]));
}

/** @param {MouseEvent} event */
function isSecondTap(event) {
  const { timeStamp, clientX, clientY } = lastTap;
  lastTap = event;
  const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) < NEAR_PIXELS;
  return near && event.timeStamp - timeStamp < DOUBLE_MS;
}

/**
 * A slow press counts from when the finger came down. Presses in a run are all as late as its first.
 * @param {MouseEvent} event
 */
function isLate(event) {
  const button = targetOf(event).closest("button");
  if (!button) return false;
  const byKey = !event.detail;
  const late = byKey ? event.timeStamp < keysWorkAt : (touchedAt ?? event.timeStamp) < readyAt(button);
  if (late && byKey) keysWorkAt = Math.max(keysWorkAt, event.timeStamp + REACTION_MS);
  else if (late) holdBack(button, event.timeStamp + REACTION_MS);
  return late;
}

document.addEventListener("click", (event) => {
  if (targetOf(event).matches("input")) return; // a label's own click
  if ((event.detail && isSecondTap(event)) || isLate(event)) {
    event.preventDefault();
    event.stopPropagation();
  }
  touchedAt = null;
}, true);
document.addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp));
document.addEventListener("pointercancel", () => (touchedAt = null));
// Whoever moves focus or types has seen the new screen.
for (const type of ["focusin", "input"]) document.addEventListener(type, () => (keysWorkAt = 0));
