// The cards, the faces and the built-in pictures. The page joins no table until it has them.

import { byId } from "./dom.js";

const RETRY_MS = 1000;
const STALL_MS = 20000; // without a byte, before a download is started again

let drawn = "";
/** @type {Promise<void> | null} */
let loading = null;

// Resolves once the table's art is in the page. The browser's copy is used if it is still right.
export function loadArt() {
  return (loading ??= keepTrying().finally(() => (loading = null)));
}

async function keepTrying() {
  for (;;) {
    try {
      const art = await download(`cards.svg${location.search}`);
      // eslint-disable-next-line no-restricted-properties -- This is the program's own art, and no user's.
      if (art !== drawn) byId("art").innerHTML = drawn = art;
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string} url */
async function download(url) {
  const stop = new AbortController();
  let timer = 0;
  const moved = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALL_MS);
  };
  try {
    moved();
    const { body } = await fetch(url, { signal: stop.signal });
    if (!body) throw new Error("The file is empty.");
    const reader = body.getReader();
    const pieces = [];
    for (let piece; !(piece = await reader.read()).done; moved()) pieces.push(piece.value);
    const text = await new Blob(pieces).text();
    if (!text.endsWith("</svg>")) throw new Error("The file is cut short.");
    return text;
  } finally {
    clearTimeout(timer);
  }
}
