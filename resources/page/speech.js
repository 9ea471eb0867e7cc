// What a screen reader is told.

import { byId, make } from "./dom.js";

const region = byId("speech");
let news = "";

/** @param {string | null | undefined} text */
export function say(text) {
  if (text) region.append(make("p", "", text));
  while (region.children.length > 5) region.firstChild?.remove();
}

/** @param {string} text */
export function keepNews(text) {
  news = text || news;
}

export function repeat() {
  say(news || region.lastChild?.textContent);
}
