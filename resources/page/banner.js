// The prompt, the last answer and the countdown. They stay in view however the page is scrolled.

import { byId, given, setText } from "./dom.js";

const READING_MS = 6000; // for which the others' moves leave an answer in place
const WARNING_MS = Number(given.warning) * 1000;

let answeredAt = -Infinity;
let clearing = 0;
let ticking = 0;

/** @param {string} text @param {boolean} urgent */
export function showPrompt(text, urgent) {
  setText(byId("prompt"), text);
  byId("task").classList.toggle("marked", urgent);
  setText(byId("reminder"), urgent ? text : "");
}

/** @param {string} text */
export function showAnswer(text, refused = false) {
  clearTimeout(clearing);
  answeredAt = performance.now();
  setText(byId("answer"), text);
  byId("answer").classList.toggle("refused", refused);
}

// The table has changed, so the answer goes once there has been time to read it.
export function outdateAnswer() {
  const left = answeredAt + READING_MS - performance.now();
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

// At a large size these can lie over the cards, so a tap puts them away.
for (const bubble of [byId("answer"), byId("heard")]) bubble.onclick = () => setText(bubble, "");
