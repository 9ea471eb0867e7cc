// How large the round cards are, and how they lie. What is said below them never moves them.

import { byId, setVariables } from "./dom.js";

const TARGET = 2.75; // ems across the smallest picture: 44 pixels at the usual size
const WATCHED = 5.5; // ems across the smallest card that is only looked at
const LARGEST = 34; // ems across a card
const BELOW = 3.6; // ems for the seats
const LABEL = 2.4; // ems under a card in a row
const TILE_LABEL = 1.6; // ems above a panel of tiles
const CORNER = 5; // ems beside a card in a pair, for its label
const FIRST = 1.35; // times as wide as each of several cards that lie beside it
const AIMS = 3.4; // ems for the buttons that choose a card
const LEAST_TILE = 44; // pixels
const [TILE_EDGES, TILE_GAP] = [6, 2]; // pixels, as in rounds.css

const [table, stage] = ["round-table", "rounds"].map(byId);
let finest = 1;
let words = false; // They take all the height, to be read. Cards that turn down keep their place.

// All the cards lie in rows if they fit, and else only two. Two that do not fit side by side lie
// corner to corner. Where two cannot be seen at once, their pictures are tiles.
export function arrange(share = finest) {
  finest = share;
  words = !table.hidden && (words || Boolean(stage.querySelector(".word")));
  if (table.hidden) return;
  const em = parseFloat(getComputedStyle(stage).fontSize);
  const picks = Boolean(stage.querySelector(".aimed")); // An onlooker needs no targets, and sees every card.
  const [count, gap, least] = [stage.children.length, 0.8 * em, picks ? (TARGET * em) / finest + 3 : WATCHED * em];
  const width = table.clientWidth;
  const inView = byId("table").clientHeight - (stage.offsetTop - table.offsetTop) - gap / 2;
  const underBar = inView - byId("bar").offsetHeight - gap / 2;
  const height = underBar - BELOW * em;
  const grid = bestGrid(count - 1, width, height, gap, LABEL * em);
  const two = count > 2 && grid.size < least;
  const tall = height - (two ? AIMS * em : 0);
  const paired = Math.min(width - CORNER * em, cornerToCorner(width, Math.max(tall, least)) - gap / 2);
  const abreast = Math.min(2, count);

  if (document.body.classList.contains("largest")) return fillScreen(count, width, em);
  if (!picks && count > 2) return layOutAll(count, width, height, gap, em);
  let [form, size] = ["rows", Math.min((width + gap) / abreast - gap - 1, tall - LABEL * em)];
  if (count > 2 && !two) size = grid.size;
  else if (count > 1 && width < 2 * Math.max(least, paired * 0.85) + gap + 2) [form, size] = ["pair", paired];
  size = Math.floor(Math.min(LARGEST * em, width, Math.max(size, least)));
  const across = Math.min(width - size, size + gap);
  const down = Math.sqrt(Math.max(0, (size + gap / 2) ** 2 - across ** 2));
  const needed = form === "pair" ? size + down : size;
  if (width < least || needed > inView) form = "tiles";
  table.classList.toggle("first", form === "tiles" ? words : needed + (two ? AIMS * em : 0) > underBar);
  table.dataset.form = form;
  table.classList.toggle("two", two);
  table.classList.toggle("cramped", form === "pair" && across < CORNER * em);
  const first = Math.max(size, Math.min(FIRST * size, tall - LABEL * em));
  const panel = words ? inView / abreast - TILE_LABEL * em : tall / abreast - LABEL * em;
  setVariables(stage, { columns: grid.columns, rows: grid.rows, tiles: tilesAcross(width, panel, em) });
  setVariables(stage, { size, first, across, down, height: tall }, "px");
}

/**
 * At 400%, two panels fill the screen, beside or above each other, whichever makes their pictures larger.
 * @param {number} count
 * @param {number} width
 * @param {number} em
 */
function fillScreen(count, width, em) {
  const two = count > 2 && Boolean(stage.querySelector(".aimed"));
  table.dataset.form = "tiles";
  table.classList.remove("first", "cramped");
  table.classList.toggle("two", two);
  const height = byId("table").clientHeight - byId("aims").offsetHeight - 0.6 * em;
  const label = stage.querySelector(".label")?.clientHeight ?? 0;
  const pictures = stage.querySelector(".disc:has(li)")?.children.length ?? 1;
  let best = { wide: width, tall: 0, picture: 0 };
  for (const abreast of [2, 1]) {
    const [wide, tall] = [width / abreast - 0.1 * em, (height * abreast) / 2 - label - 0.15 * em];
    for (let columns = 1; columns <= pictures; columns++) {
      const side = Math.min((wide - 2 * TILE_EDGES) / columns, (tall - 2 * TILE_EDGES) / Math.ceil(pictures / columns));
      if (side - TILE_GAP > best.picture) best = { wide, tall, picture: Math.floor(side - TILE_GAP) };
    }
  }
  setVariables(stage, { ...best, picture: Math.max(best.picture, LEAST_TILE) }, "px");
}

/**
 * Lays out cards of one size, as large as lets all be seen at once.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} gap
 * @param {number} em
 */
function layOutAll(count, width, height, gap, em) {
  /** @param {number} columns */
  const sizeIn = (columns) =>
    Math.min((width + gap) / columns - gap - 1, (height + gap) / Math.ceil(count / columns) - gap - LABEL * em);
  const size = Math.max(WATCHED * em, ...Array.from({ length: count }, (_, less) => sizeIn(less + 1)));
  table.classList.remove("first", "two", "cramped");
  table.dataset.form = "all";
  setVariables(stage, { size: Math.floor(size), height: 0 }, "px");
}

/**
 * The rows and columns in which so many cards are largest, beside the first.
 * @param {number} cards
 * @param {number} width
 * @param {number} height
 * @param {number} gap
 * @param {number} label
 */
function bestGrid(cards, width, height, gap, label) {
  let best = { size: 0, columns: 1, rows: 1 };
  for (let columns = 1; columns <= cards; columns++) {
    const rows = Math.ceil(cards / columns);
    const size = Math.min((width - columns * gap) / (columns + FIRST), (height + gap) / rows - gap - label);
    if (size > best.size) best = { size, columns, rows };
  }
  return best;
}

/**
 * The fewest tiles to a row with which a card fits a box, or else the most that can be hit.
 * @param {number} width
 * @param {number} height
 * @param {number} em
 */
function tilesAcross(width, height, em) {
  const pictures = stage.querySelector(".disc:has(li)")?.children.length ?? 1;
  const least = (words ? 4 : TARGET) * em;
  const most = Math.max(1, Math.floor((width - TILE_EDGES) / (least + TILE_GAP)));
  let across = 1;
  while (across < most && (Math.ceil(pictures / across) * width) / across > height) across++;
  return across;
}

/**
 * The width of two equal circles that touch, in opposite corners of a box.
 * @param {number} width
 * @param {number} height
 */
function cornerToCorner(width, height) {
  return width + height - Math.sqrt(2 * width * height);
}

const observer = new ResizeObserver(() => requestAnimationFrame(() => arrange()));
for (const id of ["table", "bar"]) observer.observe(byId(id));
