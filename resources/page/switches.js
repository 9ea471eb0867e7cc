// One or two switches. Each is a key, a button of a mouse or a gamepad, or the screen itself.

import { focused, TEXT_FIELD } from "./controls.js";
import { byId, find, given, targetOf } from "./dom.js";
import { switchName } from "./key_names.js";
import { amount, chosen, isOn, prefer, watch } from "./preferences.js";
import { tooSoon } from "./repeats.js";
import { choose, isIdle, isInGroup, settle, step } from "./scanner.js";
import { sheet } from "./sheets.js";
import { hush, isSpeaking, say } from "./speech.js";

const HELPER_MS = 5000; // for which the scan waits after any other key or tap
const LEARNING_MS = 10000;
const LETTER_MS = 45; // that a screen reader needs
const SWITCHES = ["first_switch", "second_switch"];
const MOUSE_BUTTONS = ["left", "middle", "right"];

/** @type {Record<string, string>} */
const names = JSON.parse(given.switchNames);
let [stepping, holding, givingUp] = [0, 0, 0];
let learning = ""; // the setting whose switch is about to be pressed
let wasIdle = true;
let pointerTaken = false; // What follows of this press is the switch's too.
let helperHasSheet = sheet.open;
let helperUntil = 0;

// Gives the stop that has focus its full time.
function restart(extra = 0) {
  clearTimeout(stepping);
  if (amount("switches") === 1) stepping = setTimeout(stepByItself, amount("step_ms") + extra);
}

// A helper has pressed something else. For a while the scan waits, and they can type a space.
function makeWay() {
  helperUntil = performance.now() + HELPER_MS;
  restart(HELPER_MS);
}

function stepByItself() {
  restart();
  if (!(learning || isSpeaking() || document.hidden || (isIdle() && !isInGroup()))) step();
}

/**
 * Handles a press, and tells whether it was of a switch. It counts once it has been held long enough.
 * @param {string} id
 */
function take(id) {
  if (!isOn("switches")) return false;
  if (learning) {
    learn(id);
    return true;
  }
  const place = SWITCHES.map(chosen).indexOf(id);
  if (place < 0) return false;
  restart(amount("hold_ms")); // The scan stays where the press began.
  clearTimeout(holding);
  if (isOn("hold_ms")) holding = setTimeout(count, amount("hold_ms"), place);
  else count(place);
  return true;
}

/** @param {number} place */
function count(place) {
  if (tooSoon(SWITCHES[place])) return;
  document.body.classList.remove("keyboard");
  helperUntil = 0;
  hush();
  if (amount("switches") === 2 && place === 0) step();
  else choose();
  restart();
}

/** @param {string} id */
function learn(id) {
  const other = SWITCHES[1 - SWITCHES.indexOf(learning)];
  prefer({ [learning]: id, ...(chosen(other) === id ? { [other]: chosen(learning) } : {}) });
  stopLearning(nameOfSwitch(id));
}

/** @param {string} outcome */
function stopLearning(outcome) {
  learning = "";
  clearTimeout(givingUp);
  byId("learning").hidden = true;
  say(outcome);
}

/** @param {string} id */
const nameOfSwitch = (id) => names[id] ?? id.slice(id.indexOf(":") + 1);

/** @param {string} setting */
const learner = (setting) => find(`[data-learns=${setting}]`, HTMLElement);

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const id = switchName(event);
  const typing = focused().matches(TEXT_FIELD) && performance.now() < helperUntil;
  const isSwitch = isOn("switches") && !typing && SWITCHES.map(chosen).includes(id);
  if (!event.isTrusted) return;
  if (event.type === "keyup" && isSwitch) clearTimeout(holding);
  if (event.type === "keyup" || event.repeat) return void (isSwitch && swallow(event));
  if (!typing && take(id)) swallow(event);
  else if (!SWITCHES.map(chosen).includes(id)) makeWay();
}

/**
 * A helper keeps one button, and any sheet that they have opened. With two switches, each has half of the screen.
 * @param {PointerEvent} event
 */
function onPointer(event) {
  const helpers = !learning && (helperHasSheet || targetOf(event).closest("#dock button"));
  const half = chosen(SWITCHES[event.clientX < innerWidth / 2 ? 0 : 1]);
  const id = isOn("touch_switch") && !learning ? half : `mouse:${MOUSE_BUTTONS[event.button] ?? event.button + 1}`;
  pointerTaken = !helpers && take(id);
  if (pointerTaken) swallow(event);
  else makeWay();
}

for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, onKey, true);
addEventListener("pointerdown", onPointer, true);
for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => clearTimeout(holding));
for (const type of /** @type {const} */ (["mousedown", "click", "auxclick", "contextmenu"])) {
  addEventListener(type, (event) => {
    if (pointerTaken && event.isTrusted && (event.detail || type === "contextmenu")) swallow(event);
  }, true);
}
addEventListener("pad", (event) => {
  const { name, down } = /** @type {CustomEvent} */ (event).detail;
  if (!down) clearTimeout(holding);
  else if (take(`pad:${name}`)) event.preventDefault();
});
byId("bar").addEventListener("click", (event) => (helperHasSheet = event.isTrusted));

sheet.addEventListener("close", () => {
  helperHasSheet = false;
  if (isOn("switches") && settle()) restart();
});
new MutationObserver(() => isOn("switches") && given.stage === "joining" && settle())
  .observe(document.body, { attributeFilter: ["data-stage"] });
document.addEventListener("drawn", (event) => {
  if (!isOn("switches") || sheet.open) return;
  const { say: said, rounds } = /** @type {CustomEvent<Wire.Screen>} */ (event).detail;
  // A race waits for no reader.
  if (settle(wasIdle && !isIdle())) restart(rounds ? 0 : LETTER_MS * said.length);
  wasIdle = isIdle();
});

for (const setting of SWITCHES) {
  learner(setting).onclick = () => {
    learning = setting;
    byId("learning").hidden = false;
    say(byId("learning").textContent);
    givingUp = setTimeout(stopLearning, LEARNING_MS, given.notLearnt);
  };
}

watch(() => {
  for (const setting of SWITCHES) find("b", HTMLElement, learner(setting)).textContent = nameOfSwitch(chosen(setting));
  document.body.classList.toggle("touching", isOn("switches") && isOn("touch_switch"));
  document.body.classList.toggle("halves", amount("switches") === 2 && isOn("touch_switch"));
  restart(helperHasSheet ? HELPER_MS : 0);
  if (isOn("switches") && !sheet.open) settle();
});
