// The chat's sheet, and the bubble that shows a new line over the table.

import { byId, drawButtons, drawLines, find, given, setText } from "./dom.js";
import { say } from "./speech.js";

const BUBBLE_MS = 8000;

const [opener, field, said] = [find("[data-opens=chat]", HTMLElement), find("#message", HTMLInputElement), byId("said")];
let fading = 0;
let unconfirmed = ""; // the last line typed, which the host may refuse

/** @param {Wire.Screen} screen */
export function drawChat({ chat, heard, learn }) {
  if (learn) opener.hidden = !chat; // The first screen tells whether this table has a chat.
  if (!chat) return;
  drawLines(said, chat.lines);
  drawButtons(byId("phrases"), chat.phrases);
  drawButtons(byId("mutes"), chat.mutes);
  byId("unsaid").hidden = chat.lines.length > 0;
  byId("typing").hidden = !chat.typing;
  said.scrollTop = said.scrollHeight;
  if (!heard) return;
  setText(byId("heard"), heard);
  clearTimeout(fading);
  fading = setTimeout(() => setText(byId("heard"), ""), BUBBLE_MS);
}

/**
 * Shows why a line was not sent, and gives its text back.
 * @param {string} why
 */
export function chatRefused(why) {
  if (!unconfirmed) return;
  field.value ||= unconfirmed;
  setText(byId("chat-trouble"), why);
}

/** @param {(message: Wire.FromGuest) => void} send */
export function listenToChat(send) {
  opener.addEventListener("click", () => (said.scrollTop = said.scrollHeight));
  byId("sheet").addEventListener("close", () => (unconfirmed = ""));
  byId("typing").onsubmit = (event) => {
    event.preventDefault();
    [unconfirmed, field.value] = [field.value.trim(), ""];
    setText(byId("chat-trouble"), "");
    if ([...unconfirmed].length > Number(given.longestChat)) {
      chatRefused(given.longChat);
      say(given.longChat);
    } else if (unconfirmed) {
      send({ type: "chat", text: unconfirmed });
    }
  };
}
