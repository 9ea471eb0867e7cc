// Draws a screen that the host has sent, and keeps focus where the player is.

import { countDown, outdateAnswer, showAnswer, showPrompt } from "./banner.js";
import { drawCards } from "./cards.js";
import { drawChat } from "./chat.js";
import { byId, drawButtons, drawLines, given, setText } from "./dom.js";
import { addHistory } from "./history.js";
import { cursorOf, moveCursor } from "./input.js";
import { drawRounds, restingPlace } from "./rounds.js";
import { drawSeats } from "./seats.js";
import { drawLearn } from "./sheets.js";
import { play } from "./sounds.js";
import { keepNews, say } from "./speech.js";

const [hand, choice, title, buttons] = ["hand", "choice", "title", "buttons"].map(byId);

export function drawScreen(screen) {
  const place = [...hand.children].indexOf(cursorOf(hand));
  const asked = choice.children.length > 0;
  const mover = byId("seats").querySelector(".marked");
  const focused = document.activeElement;
  const newStage = given.stage !== screen.stage;

  given.stage = screen.stage;
  title.textContent = screen.title || document.title;
  title.classList.toggle("unseen", !screen.title);
  drawSeats(screen);
  drawBanner(screen);
  drawLines(byId("notes"), screen.notes);
  for (const id of ["choice", "buttons", "questions"]) drawButtons(byId(id), screen[id]);
  document.querySelector("[data-opens=asking]").hidden = !screen.questions.length;
  setText(byId("parting"), screen.parting);
  drawCards(screen, mover);
  drawRounds(screen);
  addHistory(screen);
  drawChat(screen);
  if (screen.learn) drawLearn(screen.learn);

  const wanted = [...hand.children].find((card) => card.dataset.key === screen.cursor);
  moveCursor(hand, wanted ?? cursorOf(hand) ?? hand.children[Math.max(0, place)] ?? hand.lastChild);
  moveCursor(choice, cursorOf(choice) ?? choice.firstChild);
  if (newStage) scrollTo(0, 0);
  if (!byId("sheet").open) restFocus(focused, { wanted, newStage, newChoice: !asked });
  play(screen.cues);
  keepNews(screen.news);
  say(screen.say);
}

function drawBanner(screen) {
  showPrompt(screen.prompt, screen.urgent);
  countDown(screen.seconds);
  if (screen.answer) showAnswer(screen.answer, screen.refused);
  else outdateAnswer();
}

function restFocus(focused, { wanted, newStage, newChoice }) {
  const lost = newStage || !focused.isConnected || !focused.offsetParent || focused === title;
  if (choice.children.length && (lost || newChoice)) {
    cursorOf(choice).focus({ preventScroll: true });
    choice.scrollIntoView({ block: "nearest" });
  } else if (wanted) {
    wanted.focus();
  } else {
    const home = cursorOf(hand) ?? restingPlace() ?? buttons.querySelector(".marked") ?? title;
    (lost ? home : focused).focus({ preventScroll: true });
  }
}
