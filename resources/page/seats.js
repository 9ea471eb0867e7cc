// The players: tiles during a round, and rows before and after it.

import { byId, described, drawEach, make, picture, portrait } from "./dom.js";

const FAN = 7; // the most backs in a fan

/** @param {Wire.Screen} screen */
export function drawSeats(screen) {
  drawEach(byId("seats"), screen.seats, () => make("li"), fillSeat);
  drawEach(byId("shown"), screen.shown, () => make("li"), fillSeat);
  byId("seats").classList.toggle("backwards", screen.backwards);
}

/** @param {HTMLElement} tile @param {Wire.SeatLine} seat */
function fillSeat(tile, seat) {
  const notes = seat.notes.map((note) => make("span", "", note));
  /** @type {Element[]} */
  const parts = [make("span", "who", make("b", "", seat.name), ...notes)];
  if (seat.face) parts.unshift(portrait(seat.face));
  if (seat.cards) parts.push(fan(Math.min(seat.cards, FAN)));
  if (seat.pictures.length || seat.note) {
    parts.push(make("span", "held", ...seat.pictures.map(picture), make("span", "", seat.note)));
  }
  tile.replaceChildren(...described(seat.spoken, ...parts));
  tile.classList.toggle("marked", seat.marked);
}

/** @param {number} count */
function fan(count) {
  const backs = Array.from({ length: count }, (_, place) => {
    const card = picture("back");
    card.style.rotate = `${(place - (count - 1) / 2) * 7}deg`;
    return card;
  });
  return make("span", "fan", ...backs);
}
