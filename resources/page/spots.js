// One picture of a round card, with any word under it. The host says how they share the circle.

import { attachedImage } from "./attachments.js";
import { make, picture, setAttribute, setVariables } from "./dom.js";
import { nameSpot } from "./speech.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {HTMLElement} item @param {Wire.PageSpot} shown */
export function fillSpot(item, shown) {
  const { label, send, x, y, radius, mark, heard } = shown;
  const spot = make(send ? "button" : "span", `spot ${mark}`, inlayOf(shown));
  nameSpot(spot, label, heard);
  if (send) spot.tabIndex = -1;
  else spot.setAttribute("role", "img");
  setVariables(item, { x, y, radius });
  item.replaceChildren(spot);
}

/** @param {Wire.PageSpot} spot */
export function inlayOf({ picture: name, angle, word, language, inlay }) {
  const { reach, down, lines, size, top } = inlay;
  const inside = make("span", word ? "inlay plate" : "inlay");
  setVariables(inside, { angle, reach, down, letters: size, top });
  if (name) inside.append(make("span", "drawn", image(name)));
  if (word) {
    const written = make("span", "word", ...lines.map(([text, most]) => line(text, most / size)));
    setAttribute(written, "lang", language.replace("_", "-"));
    inside.append(written);
  }
  return inside;
}

/** @param {string} name */
export function image(name) {
  const own = attachedImage(name);
  return own ? Object.assign(own.cloneNode(), { alt: "", draggable: false }) : picture(name);
}

/**
 * A line that is narrowed, if this device's font is wider than the `most` ems that it may take.
 * @param {string} text
 * @param {number} most
 */
function line(text, most) {
  ruler.font = "bold 100px system-ui, sans-serif";
  const written = make("span", "", text);
  written.style.scale = `${Math.min(1, (100 * most) / ruler.measureText(text).width)} 1`;
  return written;
}
