// Look to choose: the pointer rests on something until its ring is full. In a hand and on a round
// card, where one must search, that only selects, and a second target confirms.

import { goTo, isShown, press, surface } from "./controls.js";
import { byId, find, given, nameOf, setVariables, targetOf } from "./dom.js";
import { amount, isOn, watch } from "./preferences.js";
import { hush, say } from "./speech.js";

const GRACE_MS = 400; // that the pointer may be away
const WOBBLE = 36; // pixels beyond a target that still count as on it
const TURNING_ON_MS = 3000;
const SEARCHED = ".card, .spot, .tile";
const LOCKS_OUT = ".dwelling :is([data-way=dwell], label:has([name=dwell_ms][value='0']))"; // It needs a second look too.

const [ring, rest, confirm, up, down] = ["ring", "rest", "confirm", "scroll-up", "scroll-down"].map(byId);

/** @typedef {{x: number, y: number} | null} Point */
/** @type {Point} */
let pointer = null;
/** @type {Map<HTMLElement, {on: number, away: number}>} */
const looks = new Map(); // milliseconds at each target that has not been left for good
/** @type {{holds: () => boolean, away: number} | null} */
let spent = null; // the place of the last choice, which the pointer must leave
/** @type {HTMLElement | null} */
let selected = null;
/** @type {{point: Point, target: HTMLElement | null}} */
let last = { point: null, target: null };
let resting = false;
let before = 0;
let running = false;

/** @param {DOMRect} box */
function isNear({ left, right, top, bottom }) {
  if (!pointer) return false;
  return Math.max(left - pointer.x, pointer.x - right, top - pointer.y, pointer.y - bottom) <= WOBBLE;
}

// While dwell is off, only its own tile answers a look.
/** @param {Point} point */
function targetAt(point) {
  const targets = isOn("dwell_ms") ? (resting ? "#rest" : "button, label, summary, #message") : "[data-way=dwell]";
  const found = point && document.elementFromPoint(point.x, point.y)?.closest(targets);
  return found instanceof HTMLElement && !found.matches("[aria-disabled]") ? found : null;
}

/**
 * Whatever comes to lie where a button was must not be chosen by the same look.
 * @param {HTMLElement} target
 */
function spend(target) {
  const box = target.getBoundingClientRect();
  const holds = target.matches(SEARCHED) ? () => targetAt(pointer) === target : () => isNear(box);
  looks.clear();
  spent = target === up || target === down ? null : { holds, away: 0 };
}

/** @param {number} passed */
function follow(passed) {
  // A target counts only if the pointer has come to it, and not if it has come to the pointer.
  const arrived = targetAt(last.point);
  if (arrived && arrived !== last.target) spend(arrived);
  last = { point: pointer, target: targetAt(pointer) };
  const stays = spent?.holds();
  if (spent) spent.away = stays ? 0 : spent.away + passed;
  if (spent && spent.away > GRACE_MS) spent = null;
  const near = () => [...looks.keys()].find((each) => isNear(each.getBoundingClientRect()));
  const target = stays ? null : (last.target ?? near());
  for (const [each, look] of looks) {
    if (each === target) [look.on, look.away] = [look.on + passed, 0];
    else [look.on, look.away] = [Math.max(0, look.on - passed), look.away + passed];
    if (look.away > GRACE_MS || !isShown(each)) looks.delete(each);
  }
  const isNew = target && target !== selected && !looks.has(target);
  if (isNew && isShown(target)) looks.set(target, { on: 0, away: 0 });
}

function tick() {
  const now = performance.now();
  const passed = now - before;
  before = now;
  follow(passed);
  const [longest] = [...looks].sort(([, one], [, other]) => other.on - one.on);
  const share = longest ? longest[1].on / (amount("dwell_ms") || TURNING_ON_MS) : 0;
  if (share >= 1) choose(longest[0]);
  drawRing(share > 0 && share < 1 ? longest[0] : null, share);
  if (selected && !(isShown(selected) && surface().contains(selected))) select(null);
  markScrolling();
  running = pointer !== null && (isOn("dwell_ms") || looks.size > 0 || spent !== null);
  if (running) requestAnimationFrame(tick);
}

/** @param {HTMLElement} target */
function choose(target) {
  spend(target);
  hush();
  if (!target.closest("#dock, label")) goTo(target);
  if (target.matches(`${SEARCHED}, ${LOCKS_OUT}`)) select(target);
  else press(target);
}

/** @param {HTMLElement | null} target */
function select(target) {
  selected?.classList.remove("selected");
  selected = target;
  selected?.classList.add("selected");
  const copy = [...(target?.matches(SEARCHED) ? target.children : [])].map((each) => each.cloneNode(true));
  find(".shown", HTMLElement, confirm).replaceChildren(...copy);
  find(".name", HTMLElement, confirm).textContent = target && nameOf(target);
  confirm.classList.toggle("marked", Boolean(target));
  enable(confirm, Boolean(target));
}

/** @param {HTMLElement} button @param {boolean} enabled */
function enable(button, enabled) {
  if (enabled) button.removeAttribute("aria-disabled");
  else if (!button.hasAttribute("aria-disabled")) button.setAttribute("aria-disabled", "true");
}

function markScrolling() {
  const { scrollTop, scrollHeight, clientHeight } = surface();
  enable(up, scrollTop > 1);
  enable(down, scrollTop + clientHeight + 1 < scrollHeight);
}

/**
 * It lies round a picture, and in the middle of anything else, where it holds the gaze.
 * @param {HTMLElement | null} target
 * @param {number} share
 */
function drawRing(target, share) {
  ring.hidden = !target;
  if (!target) return;
  const { x, y, width, height } = target.getBoundingClientRect();
  const across = target.matches(".spot") ? width + 20 : Math.min(width, height, 120) + 12;
  setVariables(ring, { x: x + width / 2, y: y + height / 2, across }, "px");
  setVariables(ring, { share });
}

/** @param {boolean} wanted */
function setResting(wanted) {
  resting = wanted;
  document.body.classList.toggle("resting", resting);
}

function forget() {
  pointer = last.point = null;
  looks.clear();
}

rest.onclick = () => {
  setResting(!resting);
  say(resting ? given.resting : given.woken);
};
confirm.onclick = () => {
  const target = selected;
  if (!isOn("confirm")) select(null);
  target?.focus({ preventScroll: true });
  target?.click();
};
up.onclick = () => surface().scrollBy(0, -0.6 * surface().clientHeight);
down.onclick = () => surface().scrollBy(0, 0.6 * surface().clientHeight);

addEventListener("pointermove", (event) => {
  if (event.pointerType === "touch") return;
  pointer = { x: event.clientX, y: event.clientY };
  if (running) return;
  before = performance.now();
  tick();
});
// A helper's click is a choice too.
addEventListener("click", (event) => {
  const target = targetOf(event).closest("button, label, summary");
  if (event.detail && target instanceof HTMLElement) spend(target);
}, true);
document.documentElement.addEventListener("pointerleave", forget);
document.addEventListener("visibilitychange", forget);

watch(() => {
  if (isOn("dwell_ms")) return markScrolling();
  select(null);
  setResting(false);
});
