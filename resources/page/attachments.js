// The table's own pictures and recordings. They come before a seat does, and are kept only in memory.

import { fromBase64 } from "./channel.js";

let key = ""; // of those that are here in full
let offer = { key, count: 0 };
/** @type {string[]} */
let urls = [];
/** @type {HTMLImageElement[]} */
let images = []; // held, so that the browser keeps them decoded
/** @type {Map<unknown, Uint8Array>} */
const recordings = new Map();

/**
 * Takes a message about them, and returns the answer that the host waits for, if any.
 * @param {Wire.Attached | Wire.Attachment} message
 * @returns {Wire.Fetch | null}
 */
export function receive(message) {
  if (message.type === "attached") {
    if (message.key === key) return { type: "fetch", has: true };
    urls.forEach((url) => URL.revokeObjectURL(url));
    recordings.clear();
    [key, offer, urls] = ["", message, []];
    return { type: "fetch" };
  }
  urls.push(URL.createObjectURL(new Blob([fromBase64(message.picture)], { type: "image/webp" })));
  const { recording, recording_key } = message.about;
  if (recording) recordings.set(recording_key, fromBase64(String(recording)));
  if (urls.length < offer.count) return null;
  images = urls.map((src) => Object.assign(new Image(), { src }));
  key = offer.key;
  return { type: "fetch", has: true };
}

/** @param {string} name @returns {HTMLImageElement | undefined} */
export function attachedImage(name) {
  return images[Number(/^attached-(\d+)$/.exec(name)?.[1])];
}

/** @param {string} name */
export function attachedRecording(name) {
  return recordings.get(name);
}
