// Draws a screen that the host has sent, and keeps focus where the player is.

import { countDown, outdateAnswer, showAnswer, showPrompt, showSigns } from "./banner.js";
import { cardFor, drawCards } from "./cards.js";
import { drawChat } from "./chat.js";
import { byId, childrenOf, drawButtons, drawLines, find, given, setText } from "./dom.js";
import { drawGrid, gridCursor, tileFor } from "./grid.js";
import { addHistory } from "./history.js";
import { cursorOf, moveCursor } from "./input.js";
import { drawRounds, restingPlace } from "./rounds.js";
import { drawSeats } from "./seats.js";
import { drawLearn, sheet } from "./sheets.js";
import { play } from "./sounds.js";
import { keepNews, readings, say } from "./speech.js";

const [hand, choice, title, buttons] = ["hand", "choice", "title", "buttons"].map(byId);

/** @param {Wire.Screen} screen */
export function drawScreen(screen) {
  const place = childrenOf(hand).findIndex((card) => card === cursorOf(hand));
  const asked = choice.children.length > 0;
  const mover = byId("seats").querySelector(".marked");
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const newStage = given.stage !== screen.stage;

  given.stage = screen.stage;
  title.textContent = screen.title || document.title;
  title.classList.toggle("unseen", !screen.title);
  drawSeats(screen);
  drawLines(byId("notes"), screen.notes);
  drawButtons(choice, screen.choice);
  drawButtons(buttons, screen.buttons);
  drawButtons(byId("questions"), screen.questions);
  find("[data-opens=asking]", HTMLElement).hidden = !screen.questions.length;
  setText(byId("parting"), screen.parting);
  drawCards(screen, mover);
  drawRounds(screen);
  drawGrid(screen);
  addHistory(screen);
  drawChat(screen);
  drawBanner(screen);
  if (screen.learn) drawLearn(screen.learn);

  const wanted = cardFor(screen.cursor);
  moveCursor(hand, wanted ?? cursorOf(hand) ?? hand.children[Math.max(0, place)] ?? hand.lastElementChild);
  moveCursor(choice, cursorOf(choice) ?? choice.firstElementChild);
  if (newStage) byId("table").scrollTo(0, 0);
  if (!sheet.open) restFocus(focused, { wanted: wanted ?? tileFor(screen.cursor), newStage, newChoice: !asked });
  play(screen.cues);
  Object.assign(readings, screen.readings);
  keepNews(screen.news);
  document.dispatchEvent(new CustomEvent("drawn", { detail: screen })); // for the aids that are on
  say(screen.say, screen.script);
}

/** @param {Wire.Screen} screen */
function drawBanner(screen) {
  showPrompt(screen.prompt, screen.urgent);
  showSigns(screen.signs);
  countDown(screen.seconds);
  // An answer that begins with the prompt need not show it twice.
  const answer = screen.answer.startsWith(screen.prompt) ? screen.answer.slice(screen.prompt.length) : screen.answer;
  if (answer) showAnswer(answer.trim(), screen.refused);
  else outdateAnswer();
}

/**
 * @param {HTMLElement} focused
 * @param {{wanted?: HTMLElement, newStage: boolean, newChoice: boolean}} change
 */
function restFocus(focused, { wanted, newStage, newChoice }) {
  const lost = newStage || !focused.isConnected || !focused.offsetParent || focused === title;
  if (choice.children.length && (lost || newChoice)) {
    cursorOf(choice)?.focus({ preventScroll: true });
    choice.scrollIntoView({ block: "nearest" });
  } else if (wanted) {
    wanted.focus();
  } else {
    const marked = childrenOf(buttons).find((button) => button.matches(".marked"));
    const home = cursorOf(hand) ?? gridCursor() ?? restingPlace() ?? marked ?? title;
    (lost ? home : focused).focus({ preventScroll: true });
  }
}
