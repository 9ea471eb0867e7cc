// The window's sounds, and a buzz when one's turn comes.

import { byId, given, targetOf } from "./dom.js";
import { isOn } from "./preferences.js";

const BUZZ_MS = [90, 60, 90];
const GAP = 0.04; // seconds between the sounds of one move

/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const buffers = new Map();
/** @type {AudioContext | null} */
let audio = null;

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
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(new StereoPannerNode(audio, { pan: cues[place][1] })).connect(audio.destination);
    source.start(start);
    start += buffer.duration + GAP;
  }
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

// A browser lets sound begin only with a tap or a key.
// All are fetched at once, since asking for one when it is played would tell the network the move.
function wake() {
  if (!isOn("sound")) return;
  (audio ??= new AudioContext()).resume();
  given.sounds.split(" ").forEach(load);
}

for (const type of ["click", "keydown"]) document.addEventListener(type, wake, true);
byId("settings").addEventListener("change", (event) => {
  wake();
  if (targetOf(event).matches("[name=sound]")) play([["right", 0]]);
  if (targetOf(event).matches("[name=buzz]")) buzz();
});
