// What a screen reader is told.

import { byId, make } from "./dom.js";

const region = byId("speech");

export function say(text) {
  if (text) region.append(make("p", "", text));
  while (region.children.length > 5) region.firstChild.remove();
}

export function repeat() {
  say(region.lastChild?.textContent);
}
