// While "Enlarge" is on, the picture that a finger or a key goes to lies large over its card.
// A tap on the large picture picks it, and one anywhere else puts it back.

import { byId, make, targetOf } from "./dom.js";

const stage = byId("rounds");
const lens = make("div", "lens");
lens.setAttribute("aria-hidden", "true");

let on = false;
/** @type {HTMLElement | null} */
let enlarged = null;

/** @param {boolean} wanted */
export function drawLens(wanted) {
  const begins = wanted && !on;
  on = wanted;
  if (begins) show(stage.querySelector(".spot:focus") ?? stage.querySelector(".aimed .spot"));
  else if (!on || !enlarged?.isConnected) show(null);
}

/**
 * Returns the button that a click presses: none if it only enlarges, and through the lens its picture.
 * @param {MouseEvent} event
 */
export function pressedBy(event) {
  const target = targetOf(event);
  const [button, through] = [target.closest("button"), target.closest(".lens .spot") && enlarged];
  if (!on || !event.detail) return button;
  show(button?.matches(".spot") ? button : null);
  return through ?? (enlarged ? null : button);
}

/** @param {HTMLElement | null} spot */
function show(spot) {
  enlarged = spot;
  lens.remove();
  if (!spot) return;
  lens.replaceChildren(make("span", spot.className, ...spot.cloneNode(true).childNodes), make("span", "shut", "×"));
  spot.closest(".pile")?.append(lens);
}

stage.addEventListener("focusin", (event) => {
  if (on && targetOf(event).matches(".spot:focus-visible")) show(targetOf(event));
});
stage.addEventListener("focusout", () => {
  if (document.body.classList.contains("keyboard")) show(null);
});
