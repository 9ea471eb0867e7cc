// Square cards in rows and columns. The host says what each shows, and which can be turned.

import { byId, drawEach, make, picture, setAttribute, setVariables } from "./dom.js";
import { nameSpot } from "./speech.js";
import { inlayOf } from "./spots.js";

const [holder, grid] = ["grid-place", "grid"].map(byId);
const still = matchMedia("(prefers-reduced-motion: reduce)");
const TURN = { duration: 200, easing: "ease-out" };

let columns = 1;
let cursorKey = "0";

const tiles = () => [...grid.querySelectorAll("button")];

/** @param {Element} tile */
const isThere = (tile) => !tile.matches("[data-state=found], [data-state=faded]");

// Tab stops once on the grid, on this card.
export const gridCursor = () => tiles().find((tile) => tile.tabIndex === 0);

/** @param {string | null} key */
export const tileFor = (key) => tiles().find((tile) => tile.dataset.key === key);

/** @param {Wire.Screen} screen */
export function drawGrid({ grid: shown, fresh }) {
  const rows = (shown?.rows ?? []).map((row) => ({ row }));
  columns = rows[0]?.row.length ?? 1;
  document.body.classList.toggle("gridded", Boolean(shown));
  holder.hidden = !shown;
  setAttribute(grid, "aria-label", shown?.label);
  setVariables(holder, { columns, rows: rows.length });
  drawEach(grid, rows, () => make("div", "line"), () => {});
  rows.forEach(({ row }, place) => {
    const line = /** @type {HTMLElement} */ (grid.children[place]);
    line.setAttribute("role", "group");
    line.setAttribute("aria-label", `${row[0].place}–${row.at(-1)?.place}`);
    drawEach(line, row, () => make("button", "tile"), (tile, card) => fillTile(tile, card, fresh));
  });
  point(cursorKey);
}

/** @param {string} key */
function point(key) {
  const cursor = tileFor(key) ?? tiles()[0];
  cursorKey = cursor?.dataset.key ?? "0";
  for (const tile of tiles()) tile.tabIndex = tile === cursor ? 0 : -1;
}

/** @param {HTMLElement} tile @param {Wire.PageTile} card @param {boolean} fresh */
function fillTile(tile, { label, place, spot, state, playable, heard }, fresh) {
  const up = Boolean(spot) && state !== "recalled";
  const back = up ? [] : [picture("grid-back"), make("b", "", place)];
  tile.replaceChildren(make("span", "side", ...back, ...(spot ? [inlayOf(spot)] : [])));
  tile.firstElementChild?.setAttribute("aria-hidden", "true");
  nameSpot(tile, label, heard);
  if (!fresh && up !== tile.matches(".up") && !still.matches) tile.animate({ scale: ["0 1", "1 1"] }, TURN);
  if (state === "calling" && tile.dataset.state !== state) tile.scrollIntoView({ block: "nearest", inline: "nearest" });
  tile.dataset.state = state;
  tile.classList.toggle("up", up);
  tile.classList.toggle("playable", playable);
}

/**
 * Returns the card that a key goes to, if any. It passes over those that are taken.
 * @param {string} name
 * @param {HTMLElement} target
 */
export function tileBeyond(name, target) {
  const all = tiles();
  const here = all.findIndex((tile) => tile === target);
  const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: columns, ArrowUp: -columns, Home: 1, End: -1 }[name];
  if (here < 0 || !step) return null;
  let next = { Home: 0, End: all.length - 1 }[name] ?? here + step;
  while (all[next] && !isThere(all[next])) next += step;
  return all[next] ?? target;
}

// For a switch: each row that has cards to turn, or the cards themselves once they are few.
export function gridStops() {
  const cards = tiles().filter((tile) => tile.matches(".playable"));
  if (cards.length <= 8) return cards;
  const lines = [...new Set(cards.map((tile) => /** @type {HTMLElement} */ (tile.parentElement)))];
  return lines.map((line) => {
    const own = cards.filter((tile) => line.contains(tile));
    return own.length > 1 ? line : own[0];
  });
}

grid.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLButtonElement) point(target.dataset.key ?? "0");
});
