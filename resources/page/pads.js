// Gamepads, with the window's buttons. Each press is first offered to the switches, as the event "pad".

import { focused, goTo, isPlaying, offered, press, surface } from "./controls.js";
import { byId, given } from "./dom.js";
import { isOn, prefer } from "./preferences.js";
import { enterGroup, leaveGroup, step } from "./scanner.js";
import { openSheet, sheet } from "./sheets.js";
import { hush } from "./speech.js";

// In the order of the browsers' standard layout, by the names that the window has for them.
const BUTTONS = "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick up down left right"
  .split(" ");
// The buttons of a pad whose layout is unknown have numbers, usually in this order.
const NUMBERED = "a b x y leftshoulder rightshoulder back start".split(" ");
const STICK = [["left", "right"], ["up", "down"]];
// A stick is let go at less than it is pressed at, so that a tremor is one press.
const [PRESSED, LET_GO] = [0.6, 0.36];
const [DELAY_MS, REPEAT_MS] = [500, 160];

/** @type {Record<string, () => void>} */
const ACTIONS = {
  a: () => (focused().matches("button, summary, input") ? press(focused()) : nextThing()),
  b: () => (sheet.open ? sheet.close() : type("Escape")),
  x: () => type(" "),
  y: nextThing,
  leftshoulder: () => nextControl(-1),
  rightshoulder: () => nextControl(1),
  start: () => sheet.open || goTo(offered("#bar button")[0]),
  back: () => given.stage === "joining" || openSheet("learn"),
  left: () => move("ArrowLeft", -1),
  right: () => move("ArrowRight", 1),
  up: () => move("ArrowUp", -1),
  down: () => move("ArrowDown", 1),
};

/** @type {Set<string>} */
let down = new Set();
/** @type {Set<string>} */
const centred = new Set(); // An axis that has only ever rested at one end is no held direction.
let repeating = 0;
let polling = false;

/** @param {string} key @param {Element} target */
function type(key, target = document.body) {
  target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

function nextThing() {
  leaveGroup();
  step();
  enterGroup();
}

/** @param {number} way */
function nextControl(way) {
  const all = offered("button:not([tabindex='-1']), summary, input, #learn li:not(.sound)", surface());
  const side = way > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const beyond = all.filter((each) => focused().compareDocumentPosition(each) & side);
  goTo((beyond.length ? beyond : all).at(way > 0 ? 0 : -1) ?? focused());
}

/**
 * Moves among cards or pictures as the arrow key does. Up and down leave a hand at its ends.
 * @param {string} key
 * @param {number} way
 */
function move(key, way) {
  const before = focused();
  if (isPlaying()) type(key, before);
  if (focused() === before && !byId("rounds").contains(before)) nextControl(way);
}

/** @param {Gamepad} pad */
function* pressesOf(pad) {
  for (const [place, { pressed }] of pad.buttons.entries()) {
    if (pressed) yield (pad.mapping === "standard" && BUTTONS[place]) || String(place + 1);
  }
  for (const [axis, ends] of STICK.entries()) {
    const [tilt, id] = [pad.axes[axis] ?? 0, `${pad.index} ${pad.id} ${axis}`];
    const name = ends[tilt < 0 ? 0 : 1];
    if (Math.abs(tilt) < LET_GO) centred.add(id);
    else if (centred.has(id) && (Math.abs(tilt) > PRESSED || down.has(name))) yield name;
  }
}

/** @param {string} name @param {number} delay */
function act(name, delay) {
  document.body.classList.add("padded");
  document.body.classList.remove("keyboard");
  hush();
  ACTIONS[NUMBERED[Number(name) - 1] ?? name]?.();
  if (STICK.flat().includes(name) && !document.hidden) repeating = setTimeout(act, delay, name, REPEAT_MS);
}

/** @param {string} name @param {boolean} isDown */
function changed(name, isDown) {
  clearTimeout(repeating);
  const free = dispatchEvent(new CustomEvent("pad", { detail: { name, down: isDown }, cancelable: true }));
  if (!(isDown && free)) return;
  if (isOn("gamepad")) act(name, DELAY_MS);
  else if (name === "start") prefer({ gamepad: true });
}

// A browser shows a gamepad only once it is pressed, and that press is to play no card.
function poll() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const before = down;
  down = new Set(pads.flatMap((pad) => [...pressesOf(pad)]));
  for (const name of before) if (!down.has(name)) changed(name, false);
  for (const name of down) if (polling && !before.has(name)) changed(name, true);
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
}

addEventListener("gamepadconnected", () => polling || poll());
addEventListener("pointerdown", () => document.body.classList.remove("padded"));
poll();
