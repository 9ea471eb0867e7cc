// Taps and keys. One gesture is one press, and the keys are those of the window.

import { byId } from "./dom.js";
import { stepBack } from "./history.js";
import { preference } from "./preferences.js";
import { meantForOldCards, spotFor, took } from "./rounds.js";
import { openSheet } from "./sheets.js";
import { play } from "./sounds.js";
import { repeat, say } from "./speech.js";

const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 32;
const REPEAT_MS = 120; // A held key must stay within the rate that the host allows.
const KEY_NAMES = { " ": "Space", Escape: "Esc", "、": ",", "。": "." };
const OWN_KEYS = { ",": () => stepBack(1), ".": () => stepBack(-1), M: repeat };

let send = null;
let commands = {}; // for each key, its command and whether it repeats
let lastClick = { timeStamp: -Infinity };
let commandAt = 0;
let at = 0;

// `sender` takes each message, and whether a key made it.
export function listen(sender) {
  send = sender;
  document.addEventListener("click", dropSecondTap, true);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", () => showKeys(false));
  document.addEventListener("focusin", ({ target }) => {
    if (target.parentElement?.matches("[role=toolbar]")) moveCursor(target.parentElement, target);
  });
}

export function follow(screen) {
  at = screen.at;
  commands = screen.keys ?? commands;
}

// Tab stops once in a group, on the button that is its cursor.
export const cursorOf = (group) => group.querySelector("[tabindex='0']");

export function moveCursor(group, button) {
  for (const each of group.children) each.tabIndex = each === button ? 0 : -1;
}

// Whatever has come under the finger meanwhile was not aimed at.
function dropSecondTap(event) {
  if (!event.detail || event.target.matches("input")) return; // a key, or a label's own click
  const { timeStamp, clientX, clientY } = lastClick;
  const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_PIXELS;
  lastClick = event;
  if (near && event.timeStamp - timeStamp < DOUBLE_MS) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function onClick(event) {
  const button = event.target.closest("button");
  const message = (button?.entry ?? button?.parentElement.entry)?.send;
  if (!message || (button.matches(".spot") && meantForOldCards(event))) return;
  if (button.closest("#asking, #phrases")) byId("sheet").close();
  else if (!button.matches(".spot")) button.focus({ preventScroll: true }); // Safari does not focus a button by itself.
  press(message, event);
}

function press(message, event) {
  const keyboard = document.body.classList.contains("keyboard") && preference("single_keys");
  send(message.type === "press" ? { ...message, keyboard, took: took(event) } : message);
}

function showKeys(shown) {
  document.body.classList.toggle("keyboard", shown);
}

function onKey(event) {
  const { target } = event;
  if (target.matches("input:not([type=radio], [type=checkbox])")) return;
  showKeys(true);
  if (event.repeat && pressesButton(event)) return event.preventDefault();
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (byId("sheet").open || document.body.dataset.stage === "joining") return;
  const action = arrow(event) ?? onRoundCards(event) ?? command(event);
  if (action) {
    event.preventDefault();
    action();
  }
}

function pressesButton({ key, target }) {
  return ["Enter", " "].includes(key) && target.matches("button");
}

function arrow({ key, target }) {
  const group = target.closest("[role=toolbar]");
  if (!group) return null;
  const buttons = [...group.children];
  const place = buttons.indexOf(target);
  const right = getComputedStyle(group).direction === "rtl" ? -1 : 1;
  const steps = { ArrowRight: right, ArrowLeft: -right, ArrowDown: 1, ArrowUp: -1 };
  const step = { ...steps, Home: -place, End: buttons.length - 1 - place }[key];
  if (step === undefined) return null;
  return () => {
    const next = buttons[place + step] ?? target;
    next.focus();
    if (next.matches(".playable")) play([["tick", 0]]);
  };
}

function onRoundCards(event) {
  const name = nameOf(event);
  const spot = (name.length > 1 || preference("single_keys")) && spotFor(name, event.target);
  if (!spot) return null;
  return () => (spot === event.target ? say(spot.getAttribute("aria-label")) : spot.focus());
}

function command(event) {
  const name = nameOf(event);
  if (name === "F1") return () => openSheet("learn");
  if (name === "Space" && event.target.matches("button:not(.card), #history")) return null;
  if (/^(Shift\+)?.$/.test(name) && !preference("single_keys")) return null;
  if (!(name in commands)) return OWN_KEYS[name];
  const [command, repeats] = commands[name];
  const card = cursorOf(byId("hand"))?.dataset.key ?? "";
  return () => {
    if (event.repeat && !(repeats && event.timeStamp - commandAt > REPEAT_MS)) return;
    commandAt = event.timeStamp;
    press({ type: "press", at, command, card }, event);
  };
}

// Names a key as the window does. On a layout without Latin letters, its place counts.
function nameOf({ key, code, shiftKey }) {
  const [, place] = /^(?:Key|Digit)(.)$/.exec(code) ?? [];
  const name = KEY_NAMES[key] ?? (/^[a-z\d,.]$/i.test(key) ? key.toUpperCase() : (place ?? key));
  return shiftKey && /^[A-Z]$/.test(name) ? `Shift+${name}` : name;
}
