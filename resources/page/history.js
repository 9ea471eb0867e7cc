// The moves so far, the newest first.

import { byId, childrenOf, given, make, setText } from "./dom.js";
import { say } from "./speech.js";

const MOST = 200;

const list = byId("history");
let place = 0; // of the line that the keys have reached

/** @param {Wire.Screen} screen */
export function addHistory({ lines, fresh }) {
  if (fresh) list.replaceChildren();
  if (fresh || lines.length) place = 0;
  list.prepend(...lines.slice(-MOST).reverse().map((line) => make("li", "", line)));
  while (list.children.length > MOST) list.lastChild?.remove();
  setText(byId("latest"), list.firstChild?.textContent ?? "");
  markPlace();
}

/**
 * Reads an earlier line, or with a `step` of -1 a later one.
 * @param {number} step
 */
export function stepBack(step) {
  if (list.children[place + step]) place += step;
  else say(step > 0 ? given.firstLine : given.lastLine);
  const line = markPlace();
  list.scrollTop = line ? line.offsetTop - list.clientHeight / 3 : 0;
  say(line?.textContent);
}

function markPlace() {
  list.querySelector(".current")?.classList.remove("current");
  list.children[place]?.classList.add("current");
  return childrenOf(list).at(place);
}
