// Round cards, each a list of pictures to pick from, and the time since they turned up.

import { newDial, setDial } from "./dials.js";
import {
  byId, childrenOf, described, drawButtons, drawEach, find, make, picture, portrait, setAttribute, setText,
} from "./dom.js";
import { drawLens } from "./lens.js";
import { arrange } from "./rounds_layout.js";
import { fillSpot, image } from "./spots.js";

const [table, stage] = ["round-table", "rounds"].map(byId);
const still = matchMedia("(prefers-reduced-motion: reduce)");
const clock = newDial();
const REACTION_MS = 250;
const TURN = { duration: 120, easing: "ease-out" };

stage.setAttribute("role", "group");
stage.tabIndex = -1;

let showing = "";
/** @type {number | null} */
let shownAt = null;
let replacedAt = -Infinity;

/** @param {Wire.Screen} screen */
export function drawRounds({ rounds, played }) {
  const { cards = [], aims = [], title = "", goal = "", news = "", news_picture = "" } = rounds ?? {};
  document.body.classList.toggle("rounds", Boolean(rounds));
  table.hidden = !rounds;
  setText(byId("mode"), title);
  setText(byId("goal"), goal);
  setText(byId("turn"), rounds?.turn ?? "");
  table.classList.toggle("own-turn", Boolean(rounds?.own_turn));
  drawRival(rounds?.rival ?? null);
  if (stage.getAttribute("aria-label") !== title) stage.setAttribute("aria-label", title);
  drawEach(stage, cards, newCard, fillCard);
  childrenOf(stage).forEach((card, place) => setDial(find(".dial", HTMLElement, card), cards[place].dial));
  drawEach(byId("played"), played ? [played] : [], newCard, fillCard);
  drawLens(Boolean(rounds?.magnified));
  drawButtons(byId("aims"), aims);
  drawEach(byId("found"), news ? [{ news, news_picture }] : [], () => make("span"), fillNews);
  arrange(rounds?.finest);
  startClock(rounds?.showing ?? "");
}

/**
 * The seconds from the frame that first showed these cards until an event.
 * @param {Event} event
 */
export function took(event) {
  return shownAt === null ? null : Math.max(0, event.timeStamp - shownAt) / 1000;
}

/**
 * Nobody can stop a finger that was on its way when the cards changed.
 * @param {Event} event
 */
export function meantForOldCards(event) {
  return event.timeStamp - replacedAt < REACTION_MS;
}

// Focus waits on the cards as a whole, so that a screen reader has nothing to say when they change.
export function restingPlace() {
  return stage.offsetParent ? stage : null;
}

/**
 * Returns the picture that a key goes to, if any. Arrows move only while focus is on the cards.
 * @param {string} name
 * @param {HTMLElement} target
 */
export function spotFor(name, target) {
  const card = target.closest(".round") ?? aimedCard();
  if (!card) return null;
  /** @param {Element} each */
  const spots = (each) => [...each.querySelectorAll("button")];
  const [own, cards] = [spots(card), childrenOf(stage).filter((each) => each.offsetParent)];
  if (/^\d$/.test(name)) return own.filter((spot) => !spot.matches(".crossed"))[(Number(name) + 9) % 10];
  if (!stage.contains(target)) return null;
  const place = own.findIndex((spot) => spot === target);
  const within = { ArrowDown: place + 1, ArrowUp: Math.max(place, 0) - 1, Home: 0, End: -1 }[name];
  if (within !== undefined) return own.at(within % own.length);
  const step = { ArrowRight: 1, ArrowLeft: -1 }[name];
  return step ? spots(cards[(cards.findIndex((each) => each === card) + step + cards.length) % cards.length])[0] : null;
}

/** @param {Wire.Rival | null} rival */
function drawRival(rival) {
  const parts = rival ? described(rival.spoken, make("span", "", rival.name), make("b", "", rival.figure)) : [];
  byId("rival").replaceChildren(...parts, clock);
  byId("rival").hidden = !rival;
  setDial(clock, rival?.dial ?? null);
}

function aimedCard() {
  return stage.querySelector(".aimed") ?? stage.firstElementChild;
}

/** @param {string} now */
function startClock(now) {
  if (now === showing) return;
  if (showing && now) replacedAt = performance.now();
  [showing, shownAt] = [now, null];
  if (now) requestAnimationFrame(() => now === showing && (shownAt = performance.now()));
}

function newCard() {
  const [list, label] = [make("ul", "disc"), make("div", "label")];
  list.setAttribute("role", "list");
  label.setAttribute("aria-hidden", "true");
  return make("div", "round", make("div", "pile", picture("round-back"), list, newDial()), label);
}

/** @param {HTMLElement} card @param {Wire.PageCard} round */
function fillCard(card, { label, caption, face, height, spots, aimed }) {
  const [pile, words] = childrenOf(card);
  const list = find(".disc", HTMLElement, pile);
  const pictures = spots.map((spot) => spot.key).join();
  list.setAttribute("aria-label", label);
  card.classList.toggle("aimed", aimed);
  pile.dataset.beneath = String(Math.min(2, height - 1));
  words.replaceChildren(...(face ? [portrait(face)] : []), make("b", "", label), make("span", "", caption));
  drawEach(list, spots, () => make("li"), fillSpot);
  const counted = childrenOf(list).filter((item) => !item.querySelector(".crossed")).slice(0, 10);
  for (const item of childrenOf(list)) setAttribute(item, "data-digit", counted.includes(item) ? `${(counted.indexOf(item) + 1) % 10}` : undefined);
  pile.querySelector("button")?.removeAttribute("tabindex"); // Tab stops once on a card.
  if (pictures !== card.dataset.pictures && !still.matches) pile.animate({ scale: ["0.94", "1"] }, TURN);
  card.dataset.pictures = pictures;
}

/** @param {HTMLElement} line @param {{news: string, news_picture: string}} found */
function fillNews(line, { news, news_picture: name }) {
  line.replaceChildren(...(name ? [image(name)] : []), make("span", "", news));
}
