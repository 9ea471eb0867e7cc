// The prompt, the countdown and the last answer. Their place is below the table, and its height
// depends on the screen alone, so no words can cover or move a card.

import { byId, given, picture, setAttribute, setText } from "./dom.js";

const READING_MS = 6000; // for which the others' moves leave an answer in place
const WARNING_MS = Number(given.warning) * 1000;

const banner = byId("banner");
const lines = [...banner.querySelectorAll("p")];

let answeredAt = -Infinity;
let clearing = 0;
let ticking = 0;

/** @param {string} text @param {boolean} urgent */
export function showPrompt(text, urgent) {
  setText(byId("prompt"), text);
  banner.classList.toggle("marked", urgent);
  setText(byId("reminder"), urgent ? text : "");
}

/** @param {string[]} names of the cards that are the prompt in pictures */
export function showSigns(names) {
  byId("signs").replaceChildren(...names.map(picture));
  byId("signs").hidden = !names.length;
}

/** @param {string} text */
export function showAnswer(text, refused = false) {
  clearTimeout(clearing);
  answeredAt = performance.now();
  setText(byId("answer"), text);
  byId("answer").classList.toggle("refused", refused);
  byId("answer").classList.remove("outdated");
}

// The table has changed, so the answer goes once there has been time to read it.
export function outdateAnswer() {
  const left = answeredAt + READING_MS - performance.now();
  byId("answer").classList.add("outdated");
  clearTimeout(clearing);
  if (left > 0) clearing = setTimeout(outdateAnswer, left);
  else showAnswer("");
}

// The player has gone on to something else.
export function answerWasRead() {
  answeredAt = -Infinity;
}

/**
 * Counts down the last of the `seconds` that are left of a turn. With `null`, stops.
 * @param {number | null} seconds
 */
export function countDown(seconds) {
  const end = performance.now() + (seconds ?? 0) * 1000;
  const digits = new Intl.NumberFormat(document.documentElement.lang);
  const tick = () => {
    const left = Math.max(0, end - performance.now());
    const shown = seconds !== null && left <= WARNING_MS;
    const number = shown ? digits.format(Math.ceil(left / 1000)) : "";
    setText(byId("countdown"), number);
    byId("countdown").style.setProperty("--left", `${left / WARNING_MS}`);
    byId("reminder").dataset.seconds = number;
  };
  clearInterval(ticking);
  if (seconds !== null) ticking = setInterval(tick, 100);
  tick();
}

// Where not all fits, the last move gives way, and then the words get smaller. What is still too
// long scrolls, also by key.
function fit() {
  /** @param {Element} line */
  const overflows = (line) => line.scrollHeight > line.clientHeight + 1;
  for (const line of lines) line.classList.remove("long");
  for (const room of ["enough", "short", "tight"]) {
    banner.dataset.room = room;
    if (![banner, ...lines].some(overflows)) break;
  }
  for (const line of lines) {
    const long = line.classList.toggle("long", overflows(line));
    setAttribute(line, "tabindex", long ? 0 : undefined);
    markMore(line);
  }
}

/** @param {Element} line */
function markMore(line) {
  line.classList.toggle("more", line.scrollTop + line.clientHeight + 2 < line.scrollHeight);
}

for (const line of lines) {
  line.onscroll = () => markMore(line);
  new MutationObserver(() => {
    line.scrollTop = 0;
    fit();
  }).observe(line, { childList: true });
}
new MutationObserver(fit).observe(byId("countdown"), { childList: true });
new ResizeObserver(fit).observe(banner, { box: "border-box" });

// A tap puts these away, which leaves the prompt all the room.
for (const bubble of [byId("answer"), byId("heard")]) bubble.onclick = () => setText(bubble, "");
