// Taps and keys. The keys are those of the window.

import { byId, childrenOf, messageOf, targetOf } from "./dom.js";
import { gridCursor, tileBeyond } from "./grid.js";
import { stepBack } from "./history.js";
import { keyName } from "./key_names.js";
import { pressedBy } from "./lens.js";
import { isOn } from "./preferences.js";
import { meantForOldCards, spotFor, took } from "./rounds.js";
import { openSheet, sheet } from "./sheets.js";
import { play } from "./sounds.js";
import { repeat, saySpot } from "./speech.js";

const REPEAT_MS = 120; // A held key must stay within the rate that the host allows.
/** @type {Record<string, () => void>} */
const OWN_KEYS = { ",": () => stepBack(1), ".": () => stepBack(-1), M: repeat };

/** @type {(message: Wire.FromGuest) => void} */
let send;
/** @type {NonNullable<Wire.Screen["keys"]>} */
let commands = {}; // for each key, its command and whether it repeats
let commandAt = 0;
let at = 0;

/** @param {typeof send} sender */
export function listen(sender) {
  send = sender;
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("focusin", (event) => {
    const target = targetOf(event);
    if (target.parentElement?.matches("[role=toolbar]")) moveCursor(target.parentElement, target);
  });
  byId("previous-card").onclick = () => showCard(-1);
  byId("next-card").onclick = () => showCard(1);
}

/** @param {Wire.Screen} screen */
export function follow(screen) {
  at = screen.at;
  commands = screen.keys ?? commands;
}

/**
 * Tab stops once in a group, on the button that is its cursor.
 * @param {Element} group
 */
export function cursorOf(group) {
  return childrenOf(group).find((each) => each.matches("[tabindex='0']"));
}

/** @param {Element} group @param {Element | null | undefined} button */
export function moveCursor(group, button) {
  for (const each of childrenOf(group)) each.tabIndex = each === button ? 0 : -1;
}

/**
 * At the largest size only the cursor's card shows, between two arrows.
 * @param {number} step
 */
function showCard(step) {
  const cards = childrenOf(byId("hand"));
  cards.at((cards.findIndex((card) => card.tabIndex === 0) + step) % cards.length)?.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (event.detail) showKeys(false); // Any sooner, the buttons would shift under the finger.
  const button = pressedBy(event);
  const message = button && messageOf(button);
  if (!message || (button.matches(".spot") && meantForOldCards(event))) return;
  if (button.closest("#asking, #phrases")) sheet.close();
  else if (!button.matches(".spot")) button.focus({ preventScroll: true }); // Safari does not focus a button by itself.
  press(message, event);
}

/** @param {Wire.FromGuest} message @param {Event} event */
function press(message, event) {
  send(message.type === "press" ? { ...message, keyboard: usesKeys(), took: took(event) } : message);
}

export function usesKeys() {
  return document.body.classList.contains("keyboard") && isOn("single_keys");
}

/** @param {boolean} shown */
function showKeys(shown) {
  document.body.classList.toggle("keyboard", shown);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (targetOf(event).matches("input:not([type=radio], [type=checkbox])")) return;
  if (event.isTrusted) showKeys(true); // A gamepad sends keys too.
  if (event.repeat && pressesButton(event)) return event.preventDefault();
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (sheet.open || document.body.dataset.stage === "joining") return;
  const action = arrow(event) ?? onPictures(event) ?? command(event);
  if (action) {
    event.preventDefault();
    action();
  }
}

/** @param {KeyboardEvent} event */
function pressesButton(event) {
  return ["Enter", " "].includes(event.key) && targetOf(event).matches("button");
}

/** @param {KeyboardEvent} event */
function arrow(event) {
  const target = targetOf(event);
  const group = target.closest("[role=toolbar]");
  if (!group) return null;
  const buttons = childrenOf(group);
  const place = buttons.indexOf(target);
  const right = getComputedStyle(group).direction === "rtl" ? -1 : 1;
  const steps = { ArrowRight: right, ArrowLeft: -right, ArrowDown: 1, ArrowUp: -1 };
  const step = { ...steps, Home: -place, End: buttons.length - 1 - place }[event.key];
  if (step === undefined) return null;
  return () => {
    const next = buttons[place + step] ?? target;
    next.focus();
    if (next.matches(".playable")) play([["tick", 0]]);
  };
}

/** @param {KeyboardEvent} event */
function onPictures(event) {
  const name = keyName(event);
  const onRound = (name.length > 1 || isOn("single_keys")) && spotFor(name, targetOf(event));
  const spot = onRound || tileBeyond(event.key, targetOf(event));
  if (!spot) return null;
  return () => (spot === event.target ? saySpot(spot) : spot.focus());
}

/** @param {KeyboardEvent} event */
function command(event) {
  const name = keyName(event);
  if (name === "F1") return () => openSheet("learn");
  if (name === "Space" && targetOf(event).matches("button:not(.card, .tile), #history")) return null;
  if (/^(Shift\+)?.$/.test(name) && !isOn("single_keys")) return null;
  if (!(name in commands)) return OWN_KEYS[name];
  const [wanted, repeats] = commands[name];
  const card = (cursorOf(byId("hand")) ?? gridCursor())?.dataset.key ?? "";
  return () => {
    if (event.repeat && !(repeats && event.timeStamp - commandAt > REPEAT_MS)) return;
    commandAt = event.timeStamp;
    press({ type: "press", at, command: wanted, card }, event);
  };
}
