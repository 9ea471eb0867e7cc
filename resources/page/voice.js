// The page's own voice, which is the browser's speech. It says the news, and what has focus.

import { showAnswer } from "./banner.js";
import { byId, given, nameOf, targetOf } from "./dom.js";
import { amount, chosen, watch } from "./preferences.js";
import { hasSound, readings, say, speakWith } from "./speech.js";

const PLACES = "#hand, #grid, #choice, .disc, fieldset, dialog"; // Each is named as focus comes into it.
const CUT_OFF = ["interrupted", "canceled"];
const [BEGINNING_MS, LETTER_MS] = [2000, 400]; // the longest that a voice takes, in case it never tells its end

const language = document.documentElement.lang;
/** @type {Record<string, string>} */
const ownReadings = JSON.parse(given.readings);
/** @type {Element | null} */
let named = null;
let [on, failed, woken] = [false, false, false];

// A voice on the network would be sent the players' names.
function localVoice() {
  const local = speechSynthesis.getVoices().filter((each) => each.localService);
  /** @param {SpeechSynthesisVoice} voice */
  const tag = (voice) => voice.lang.replace("_", "-");
  const fitting = local.filter((each) => tag(each).split("-")[0] === language.split("-")[0]);
  const usual = fitting.find((each) => each.default) ?? fitting.find((each) => tag(each) === navigator.language);
  return usual ?? fitting.at(0) ?? local.find((each) => each.default) ?? local.at(0);
}

/**
 * Resolves to whether the text was said. If not, a screen reader gets it.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
function speak(text) {
  const voice = window.speechSynthesis && localVoice();
  if (!window.speechSynthesis || (!voice && speechSynthesis.getVoices().length)) return Promise.resolve(fail());
  const utterance = new SpeechSynthesisUtterance(inKana(text));
  Object.assign(utterance, { lang: voice?.lang ?? language, voice: voice ?? null, rate: 1 + amount("rate") / 100 });
  return new Promise((resolve) => {
    utterance.onend = () => resolve(!(failed = false));
    // A browser lets speech begin only after a tap or a key.
    utterance.onerror = ({ error }) => resolve(CUT_OFF.includes(error) || (error !== "not-allowed" && fail()));
    setTimeout(resolve, BEGINNING_MS + LETTER_MS * text.length, true);
    speechSynthesis.speak(utterance);
  });
}

function fail() {
  if (!failed) showAnswer(given.noVoice);
  if (!failed && given.stage === "joining") byId("trouble").textContent = given.noVoice;
  failed = true;
  return false;
}

/** @param {string} text */
function inKana(text) {
  const known = chosen("kana") === "on" ? { ...ownReadings, ...readings } : readings;
  return text.split("\n").map((line) => (Object.hasOwn(known, line) ? known[line] : line)).join("\n");
}

/** @param {Element} control */
function stateOf(control) {
  if (control.matches("fieldset")) return [...control.querySelectorAll(":checked")].map(nameOf);
  if (control.matches("[aria-disabled]")) return [given.unavailable];
  if (control.matches("[aria-pressed], [type=checkbox]")) {
    return [control.matches(":checked, [aria-pressed=true]") ? given.on : given.off];
  }
  if (control instanceof HTMLInputElement && control.type !== "radio") return [control.value];
  return [];
}

/**
 * Returns the text that belongs to a heading or a point of the rules, which a voice alone cannot move to.
 * @param {Element} element
 */
function textOf(element) {
  const chapter = element.matches("#learn [open] summary") && element.parentElement;
  const parts = (chapter || (element.matches("li") && element) || null)?.querySelectorAll("h4, p, kbd, .sound") ?? [];
  return [...parts].map((each) => each.textContent);
}

/** @param {(string | null)[]} lines */
function tell(...lines) {
  if (on && !failed) say(lines.filter(Boolean).join("\n"));
}

// The news that has moved focus comes first, and a place that focus only passes is left out.
async function sayFocus() {
  await Promise.resolve();
  const [now, before] = [document.activeElement, named];
  if (!now || now === before || now.matches("body, #rounds, #title")) return;
  named = now;
  const places = [...document.querySelectorAll(PLACES)]
    .filter((each) => each !== now && each.contains(now) && !each.contains(before));
  const entered = places.flatMap((each) => [nameOf(each), each.querySelector(":not([hidden]) > #parting")?.textContent ?? ""]);
  const name = now.matches("#sheet-title, li") || hasSound(now) ? "" : nameOf(now);
  tell(...new Set([...entered, name, ...stateOf(now), ...textOf(now)]));
}

document.addEventListener("focusin", sayFocus);
document.addEventListener("change", (event) => {
  const field = targetOf(event);
  if (field.matches("[type=checkbox]")) tell(...stateOf(field));
  else if (field.matches("[type=radio]:not(:focus)")) tell(nameOf(field));
});
document.addEventListener("input", (event) => {
  const field = targetOf(event);
  if (event instanceof InputEvent && field instanceof HTMLInputElement) tell(event.data ?? field.value);
});
document.addEventListener("click", (event) => {
  const way = targetOf(event).closest(".ways button");
  if (way) tell(...stateOf(way));
});
byId("learn").addEventListener("toggle", () => document.activeElement && tell(...textOf(document.activeElement)), true);
// Safari speaks by itself only once it has spoken in answer to a tap.
addEventListener("touchend", () => {
  if (on && !woken) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  woken ||= on;
}, true);

watch(() => {
  if (on === (chosen("speech") === "voice")) return;
  on = !on;
  failed = false;
  speakWith(on ? { speak, stop: () => window.speechSynthesis?.cancel() } : null);
  tell(given.voiceOn);
});
