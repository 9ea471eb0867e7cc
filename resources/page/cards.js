// The middle of the table and the hand. Nothing else on the page knows how cards lie.

import { byId, childrenOf, described, drawEach, make, picture, setAttribute, setVariables } from "./dom.js";

const TARGET = 44; // the least of a card that shows, in pixels
const FLIGHT = { duration: 260, easing: "ease-out" };

const [middle, hand] = [byId("middle"), byId("hand")];
const still = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * `mover` is the seat whose turn it was, where a card that is not ours comes from.
 * @param {Wire.Screen} screen
 * @param {Element | null} mover
 */
export function drawCards(screen, mover) {
  const before = new Map([...hand.children].map((card) => [card, card.getBoundingClientRect()]));
  const pictures = childrenOf(middle).map((part) => part.dataset.picture);
  drawEach(middle, screen.middle, newPart, fillPart);
  drawEach(hand, screen.hand, newCard, fillCard);
  arrange();
  if (screen.fresh || still.matches) return;

  const played = [...before].find(([card]) => !card.isConnected)?.[1];
  childrenOf(middle).forEach((part, place) => {
    if (part.dataset.colour || part.dataset.picture === pictures[place]) return;
    fly(part.querySelector("svg"), played ?? mover?.getBoundingClientRect());
  });
  const stock = middle.querySelector("button svg")?.getBoundingClientRect();
  for (const card of hand.children) if (!before.has(card)) fly(card.firstElementChild, stock);
}

/** @param {string | null} key */
export const cardFor = (key) => childrenOf(hand).find((card) => card.dataset.key === key);

/** @param {Wire.Control} item */
function newPart(item) {
  return make("li", "", make(item.send ? "button" : "div", "part"));
}

/** @param {HTMLElement} part @param {Wire.Control} item */
function fillPart(part, item) {
  const face = item.picture ? make("span", "face", picture(item.picture)) : make("span", "face");
  part.children[0].replaceChildren(...described(item.label, face, make("span", "caption", item.caption ?? "")));
  setAttribute(part, "data-colour", item.colour);
  setAttribute(part, "data-picture", item.picture);
  setAttribute(part, "data-kind", item.kind);
  part.classList.toggle("winning", Boolean(item.marked));
}

/** @param {Wire.Control} item */
function newCard(item) {
  return make("button", "card", picture(item.picture));
}

/** @param {HTMLElement} card @param {Wire.Control} item */
function fillCard(card, item) {
  card.setAttribute("aria-label", item.label);
  card.querySelector("use")?.setAttribute("href", `#art-${item.picture}`);
  card.classList.toggle("playable", Boolean(item.marked));
  setAttribute(card, "data-chosen", item.chosen);
}

// Cards overlap until too little of each would show, and then take more rows.
function arrange() {
  const count = hand.children.length;
  const em = parseFloat(getComputedStyle(hand).fontSize);
  const room = byId("hand-place").clientWidth;
  const apart = document.body.classList.contains("dwelling"); // A look needs whole cards, with gaps.
  /** @param {number} wide */
  const fit = (wide) => Math.max(1, Math.floor((room - wide) / (apart ? wide + em : Math.max(TARGET, wide * 0.55))) + 1);
  let width = Math.max(3 * em, Math.min(room / 4.5, 9 * em, Math.max(innerHeight / 6.5, 3.8 * em)));
  const inOneRow = room - (count - 1) * TARGET;
  if (count > fit(width)) width = Math.min(width * (count > 2 * fit(width) ? 0.66 : 0.8), 5 * em);
  if (!apart && count > fit(width) && inOneRow >= 3.4 * em) width = Math.min(width, inOneRow);
  width = Math.max(3 * em, width);
  const columns = Math.ceil(count / Math.ceil(count / fit(width))) || 1;
  const step = Math.min(width + (apart ? 1.5 * em : em / 2), columns > 1 ? (room - width) / (columns - 1) : width);
  setVariables(hand, { width: Math.floor(width), step: Math.floor(step) }, "px");
  setVariables(hand, { columns });
  childrenOf(hand).forEach((card, place) => {
    card.classList.toggle("covered", (place + 1) % columns > 0 && place + 1 < count);
  });
}

/** @param {Element | null} element @param {DOMRect | undefined} from */
function fly(element, from) {
  const to = element?.getBoundingClientRect();
  if (!element || !from || !to?.width) return;
  const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y - to.y];
  element.animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [0.7, 1] }, FLIGHT);
}

new ResizeObserver(() => requestAnimationFrame(arrange)).observe(byId("table"));
