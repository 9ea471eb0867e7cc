// Steps through what can be done now. A step moves real focus, so it is shown and spoken.

import { focused, goTo, isPlaying, isShown, offered, press, surface } from "./controls.js";
import { byId, given, nameOf } from "./dom.js";
import { gridStops } from "./grid.js";
import { isOn } from "./preferences.js";
import { sheet } from "./sheets.js";
import { say } from "./speech.js";

// Each of these is one stop, and its own are stepped through once it is chosen.
const GROUPS = "#bar, .disc, #grid .line, .ways, #keyboard [role=group], #phrases";
// Nobody is to lock themselves out by a slip.
const NOT_BY_SWITCH = "[name=switches], [name=touch_switch], [data-learns], #joining [data-way=switch]";
const CONTROLS = "button, summary, input:not([type=radio]), fieldset, #learn li:not(.sound)";
const UNDER_MORE = ":is([data-scan=more], .rounds button)"; // A race waits for no button.

const more = byId("bar");
/** @type {HTMLElement | null} */
let group = null;

/** @param {HTMLElement} parent */
function membersOf(parent) {
  const own = offered("button:not(.crossed, .tile:not(.playable))", parent).filter((each) => !each.matches(NOT_BY_SWITCH));
  return parent === more ? [...offered(`#buttons ${UNDER_MORE}`), ...own] : own;
}

/** @param {HTMLElement} parent */
function controlsOf(parent) {
  const controls = offered(CONTROLS, parent).filter((each) => !(each.querySelector("input") ?? each).matches(NOT_BY_SWITCH));
  return [...new Set(controls.map((each) => /** @type {HTMLElement} */ (each.closest(GROUPS) ?? each)))];
}

function cardsThatFit() {
  /** @param {Element} card */
  const look = (card) => card.querySelector("use")?.getAttribute("href");
  return offered("#hand .playable").filter((card, place, all) => all.map(look).indexOf(look(card)) === place);
}

// Among several round cards, the card is chosen first.
function pictures() {
  const cards = offered("#rounds .round:not(:first-child) .disc").filter((each) => membersOf(each).length);
  return cards.length > 1 ? cards : cards.flatMap(membersOf);
}

/** @returns {HTMLElement[]} */
function outerStops() {
  if (sheet.open) return [...controlsOf(surface()).slice(1), byId("close")];
  if (given.stage === "joining") return [...controlsOf(byId("joining")), ...membersOf(more)];
  const choice = offered("#choice button");
  if (isPlaying() && choice.length) return [...choice, more];
  const first = offered("#buttons [data-scan=first]");
  const last = offered(`#buttons button:not([data-scan], ${UNDER_MORE})`);
  const cards = [...cardsThatFit(), ...pictures(), ...gridStops()];
  return [...first, ...cards, ...(cards.length ? offered("#aims [aria-pressed=false]") : []), ...last, ...choice, more];
}

function stops() {
  if (group && !(isShown(group) && membersOf(group).includes(focused()))) group = null;
  return group ? membersOf(group) : outerStops();
}

/** @param {HTMLElement} stop */
const hasFocus = (stop) => stop.contains(focused()) || (stop === more && membersOf(more).includes(focused()));

// The others are playing, so there is nothing to choose between.
export const isIdle = () => isPlaying() && outerStops().length === 1;

export const isInGroup = () => stops() && group !== null;

/** @param {HTMLElement} stop */
function visit(stop) {
  document.querySelector(".stop")?.classList.remove("stop");
  stop.classList.add("stop");
  goTo(stop);
}

// After the last stop of a group comes the group itself.
export function step() {
  const all = stops();
  const next = all[(all.findIndex(hasFocus) + 1) % all.length];
  if (group && next === all[0]) visit(group);
  else if (next === focused()) say(nameOf(next));
  else visit(next);
}

// Chooses the stop that has focus. If none has, goes to the first.
export function choose() {
  const stop = stops().find((each) => each === focused());
  if (!stop) return step();
  if (enterGroup()) return;
  if (!(isOn("confirm") && stop.matches(".spot, .tile"))) group = null;
  if (stop.matches("fieldset")) nextValue(stop);
  else press(stop);
  settle();
}

// Tells whether focus was on a group.
export function enterGroup() {
  const first = focused().matches(GROUPS) && membersOf(focused())[0];
  if (!first) return false;
  group = focused();
  visit(first);
  return true;
}

export function leaveGroup() {
  group = null;
}

/** @param {HTMLElement} fieldset */
function nextValue(fieldset) {
  const values = [...fieldset.querySelectorAll("input")];
  values[(values.findIndex((each) => each.checked) + 1) % values.length].click();
}

/**
 * Puts the scan on a stop after the page has changed, and tells whether it has had to move.
 * @param {boolean} afresh
 */
export function settle(afresh = false) {
  if (afresh) group = null;
  const [all, before] = [stops(), document.querySelector(".stop")];
  if (isIdle() && !all.some(hasFocus)) {
    before?.classList.remove("stop");
    return false;
  }
  const stop = (afresh ? null : all.find(hasFocus)) ?? all[0];
  if (stop !== before || stop !== focused()) visit(stop);
  return afresh || stop !== before;
}
