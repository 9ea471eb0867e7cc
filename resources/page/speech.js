// What a screen reader or the page's own voice is told, and the sounds that are played in place of pictures' names.

import { byId, make } from "./dom.js";
import { audible, cutOff, recite, soundOf } from "./sounds.js";

const JAPANESE = /([\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}ー]+)/u;
const hasKanji = /^(ja|zh)/.test(document.documentElement.lang);

const region = byId("speech");
let [news, latest] = ["", ""];
/** @type {Wire.PagePart[]} */
let queue = []; // The first is being heard. Each reading has an array of its own.
/** @type {WeakMap<Element, Wire.PagePart>} */
const spots = new WeakMap();
/** @typedef {{speak: (text: string) => Promise<boolean>, stop: () => void}} Voice */
/** @type {Voice | null} */
let voice = null;
/** @type {Record<string, string>} */
export const readings = {}; // in kana, of what screens have shown, for that voice

/**
 * From now on, a screen reader gets only what this voice could not say.
 * @param {Voice | null} wanted
 */
export function speakWith(wanted) {
  hush();
  voice = wanted;
}

export const isSpeaking = () => voice !== null && queue.length > 0;

/** @param {Element} button */
export const hasSound = (button) => spots.has(button) && audible();

/**
 * Says a text; or, if it has sounds and they can be played, goes through its `script`.
 * @param {string | null | undefined} text
 * @param {Wire.PagePart[]} script
 */
export function say(text, script = []) {
  if (!text) return;
  latest = text;
  const parts = script.length && audible() ? script : [{ text, seconds: 0, sound: "", pan: 0 }];
  if (!queue.length) return void goThrough((queue = [...parts]));
  // What is left to play on the same side is of a card that has gone.
  const isStale = (/** @type {Wire.PagePart} */ old) => old.sound && parts.some((it) => it.sound && it.pan === old.pan);
  queue.splice(1, Infinity, ...queue.slice(1).filter((old) => !isStale(old)), ...parts);
}

/** @param {string} text */
export function keepNews(text) {
  news = text || news;
}

export function repeat() {
  say(news || latest);
}

/**
 * Names a picture's button, and has it play its sound when focus comes to it.
 * @param {HTMLElement} button
 * @param {string} label
 * @param {Wire.PagePart | null} part
 */
export function nameSpot(button, label, part) {
  button.setAttribute("aria-label", label);
  if (!hasKanji && JAPANESE.test(label)) button.lang = "ja";
  spots.delete(button);
  button.onfocus = null;
  if (!part) return;
  spots.set(button, part);
  button.onfocus = () => audible() && !queue.length && say(label, [part]);
}

/** @param {Element} button */
export function saySpot(button) {
  const part = spots.get(button);
  say(button.getAttribute("aria-label"), part ? [part] : []);
}

/**
 * A reader never tells when it has finished, so the host has estimated the time of its words.
 * @param {Wire.PagePart[]} parts
 */
async function goThrough(parts) {
  while (parts.length) {
    const { text, seconds, sound, pan } = parts[0];
    const buffer = sound ? await soundOf(sound) : null;
    const voiced = !buffer && parts === queue && voice && (await voice.speak(text));
    if (parts !== queue) return;
    if (!buffer && !voiced) announce(text);
    const wait = buffer ? recite(buffer, pan) : voiced ? 0 : seconds;
    if (wait) await new Promise((resume) => setTimeout(resume, 1000 * wait));
    parts.shift();
  }
}

/**
 * Marks any Japanese, so that a reader changes to a voice for it.
 * @param {string} text
 */
function announce(text) {
  const pieces = (hasKanji ? [text] : text.split(JAPANESE)).map((piece, place) =>
    place % 2 ? Object.assign(make("span", "", piece), { lang: "ja" }) : piece);
  region.append(make("p", "", ...pieces));
  while (region.children.length > 5) region.firstChild?.remove();
}

// A key or a tap cuts the sounds off, as it does a reader.
export function hush() {
  if (queue.length) voice?.stop();
  queue = [];
  cutOff();
}

for (const type of ["keydown", "click"]) document.addEventListener(type, hush, true);
