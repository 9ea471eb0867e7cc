// Turns aids on and off. The script of each is fetched only once it is wanted.

import { byId, given, targetOf } from "./dom.js";
import { amount, chosen, isOn, isUsual, prefer, reset, watch } from "./preferences.js";
import { say } from "./speech.js";

const HOLD_MS = 3000; // for which a switch is held to turn switches on
const RETRY_MS = 2000;

const ways = [...document.querySelectorAll("button")].filter((each) => each.dataset.turnsOn);
let holding = 0;

/**
 * A browser never asks again for a script that did not arrive, so the page is loaded anew.
 * @param {Promise<unknown>} script
 */
function load(script) {
  script.catch(() => setTimeout(() => location.reload(), RETRY_MS));
}

/**
 * Returns what a tile of "How I play" turns on. The first setting tells whether it is on.
 * @param {HTMLElement} way
 */
function settingsOf(way) {
  const turnsOn = JSON.parse(way.dataset.turnsOn ?? "");
  return { turnsOn, main: Object.keys(turnsOn)[0] };
}

watch(() => {
  const { classList } = document.body;
  classList.toggle("largest", amount("scale") >= 400);
  if (classList.toggle("scanning", isOn("switches"))) load(import("./switches.js"));
  if (classList.toggle("dwelling", isOn("dwell_ms"))) load(import("./dwell.js"));
  if (chosen("speech") === "voice") load(import("./voice.js"));
  if (isOn("ignore_ms")) load(import("./repeats.js"));
  for (const way of ways) way.setAttribute("aria-pressed", String(!isUsual(settingsOf(way).main)));
});

for (const way of ways) {
  const { turnsOn, main } = settingsOf(way);
  way.onclick = () => (isUsual(main) ? prefer(turnsOn) : reset(main));
  if (main === "dwell_ms") way.onpointerenter = () => load(import("./dwell.js")); // A long look turns it on.
}
byId("leave-switches").onclick = () => reset("switches");

addEventListener("gamepadconnected", () => load(import("./pads.js")));
addEventListener("keydown", (event) => {
  if (event.repeat) return;
  if (event.key === "F8") {
    const on = chosen("speech") !== "voice";
    prefer({ speech: on ? "voice" : "auto" });
    if (!on) say(given.voiceOff);
  } else if (given.stage === "joining" && [" ", "Enter"].includes(event.key) && !isOn("switches")) {
    if (targetOf(event) === document.body) event.preventDefault(); // Else the page scrolls.
    clearTimeout(holding);
    holding = setTimeout(() => prefer({ switches: 1 }), HOLD_MS);
  }
});
for (const type of ["keyup", "blur"]) addEventListener(type, () => clearTimeout(holding), true);
