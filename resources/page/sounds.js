// The window's sounds, those of the pictures, and a buzz when one's turn comes.

import { attachedRecording } from "./attachments.js";
import { byId, given, targetOf } from "./dom.js";
import { isOn } from "./preferences.js";

const BUZZ_MS = [90, 60, 90];
const GAP = 0.04; // seconds between the sounds of one move
const RATE = 22050; // of a recording

/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const buffers = new Map();
/** @type {AudioContext | null} */
let audio = null;
/** @type {Set<string>} */
const deck = new Set(); // the built-in pictures' sounds, which most tables never need
/** @type {AudioBufferSourceNode | null} */
let recited = null;

/**
 * Plays pairs of a name and a pan, one after another.
 * @param {Wire.Screen["cues"]} cues
 */
export async function play(cues) {
  if (cues.some(([name]) => name === "turn")) buzz();
  if (!isOn("sound") || !audio) return;
  const sounds = await Promise.all(cues.map(([name]) => load(name)));
  let start = audio.currentTime;
  for (const [place, buffer] of sounds.entries()) {
    if (!buffer) continue;
    sourceOf(audio, buffer, cues[place][1]).start(start);
    start += buffer.duration + GAP;
  }
}

export function audible() {
  return isOn("sound") && audio?.state === "running";
}

/**
 * Returns a picture's sound, if it can be had.
 * @param {string} name
 */
export async function soundOf(name) {
  const bytes = attachedRecording(name);
  if (!bytes) {
    if (deck.has(name)) deck.forEach(load); // One alone would tell the network what is on a card.
    return load(name);
  }
  const buffer = new AudioBuffer({ length: bytes.length / 2, sampleRate: RATE });
  buffer.copyToChannel(Float32Array.from(new Int16Array(bytes.buffer), (sample) => sample / 32768), 0);
  return buffer;
}

/**
 * Plays it in place of the last one, and returns the seconds until the next.
 * @param {AudioBuffer} buffer
 */
export function recite(buffer, pan = 0) {
  cutOff();
  recited = audio && sourceOf(audio, buffer, pan);
  recited?.start();
  return buffer.duration + GAP;
}

export function cutOff() {
  recited?.stop();
}

/**
 * Has a button play a built-in picture's sound, even while sounds are off.
 * @param {HTMLElement} button
 * @param {string} name
 */
export function offerSound(button, name) {
  deck.add(name);
  button.onclick = async () => {
    startAudio();
    const buffer = await soundOf(name);
    if (buffer) recite(buffer);
  };
}

/** @param {AudioContext} context @param {AudioBuffer} buffer @param {number} pan */
function sourceOf(context, buffer, pan) {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  return source;
}

function buzz() {
  // A browser refuses until the page has been touched.
  if (isOn("buzz") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/**
 * A sound that cannot be fetched now is left out, and tried again the next time.
 * @param {string} name
 */
function load(name) {
  if (!buffers.has(name)) {
    const bytes = fetch(`sounds/${name}.wav`).then((response) => response.arrayBuffer());
    buffers.set(name, bytes.then((data) => audio?.decodeAudioData(data)).catch(() => void buffers.delete(name)));
  }
  return buffers.get(name);
}

// An iPhone whose switch is on silent plays a page's sounds only as "playback".
function startAudio() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (/** @type {unknown} */ (navigator));
  if (audioSession) audioSession.type = "playback";
  (audio ??= new AudioContext()).resume();
}

// A browser lets sound begin only with a tap or a key.
// All are fetched at once, since asking for one when it is played would tell the network the move.
function wake() {
  if (!isOn("sound")) return;
  startAudio();
  given.sounds.split(" ").forEach(load);
}

for (const type of ["click", "keydown"]) document.addEventListener(type, wake, true);
byId("settings").addEventListener("change", (event) => {
  wake();
  if (targetOf(event).matches("[name=sound]")) play([["right", 0]]);
  if (targetOf(event).matches("[name=buzz]")) buzz();
});
