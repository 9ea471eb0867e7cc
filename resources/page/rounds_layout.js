// How large the round cards are, and how they lie. What is said below them never moves them.

import { byId, setVariables } from "./dom.js";

const TARGET = 2.75; // ems across the smallest picture: 44 pixels at the usual size
const LARGEST = 34; // ems across a card
const BELOW = 3.6; // ems for the seats
const LABEL = 2.4; // ems under a card in a row
const CORNER = 5; // ems beside a card in a pair, for its label
const FIRST = 1.35; // times as wide as each of several cards that lie beside it
const AIMS = 3.4; // ems for the buttons that choose a card
const [TILE_EDGES, TILE_GAP] = [6, 2]; // pixels, as in rounds.css

const [table, stage] = ["round-table", "rounds"].map(byId);
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
let finest = 1;

// All the cards lie in rows if they fit, and else only two. Two that do not fit side by side lie
// corner to corner. Where two cannot be seen at once, their pictures are tiles.
export function arrange(share = finest) {
  finest = share;
  if (table.hidden) return;
  const em = parseFloat(getComputedStyle(stage).fontSize);
  const [count, gap, least] = [stage.children.length, 0.8 * em, (TARGET * em) / finest + 3];
  const width = table.clientWidth;
  const inView = byId("table").clientHeight - (stage.offsetTop - table.offsetTop) - gap / 2;
  const underBar = inView - byId("bar").offsetHeight - gap / 2;
  const height = underBar - BELOW * em;
  const grid = bestGrid(count - 1, width, height, gap, LABEL * em);
  const two = count > 2 && grid.size < least;
  const tall = height - (two ? AIMS * em : 0);
  const paired = Math.min(width - CORNER * em, cornerToCorner(width, Math.max(tall, least)) - gap / 2);
  const abreast = Math.min(2, count);

  let [form, size] = ["rows", Math.min((width + gap) / abreast - gap - 1, tall - LABEL * em)];
  if (count > 2 && !two) size = grid.size;
  else if (count > 1 && width < 2 * Math.max(least, paired * 0.85) + gap + 2) [form, size] = ["pair", paired];
  size = Math.floor(Math.min(LARGEST * em, width, Math.max(size, least)));
  const across = Math.min(width - size, size + gap);
  const down = Math.sqrt(Math.max(0, (size + gap / 2) ** 2 - across ** 2));
  const needed = form === "pair" ? size + down : size;
  if (width < least || needed > inView) form = "tiles";
  table.classList.toggle("first", form !== "tiles" && needed > underBar);
  table.dataset.form = form;
  table.classList.toggle("two", two);
  table.classList.toggle("cramped", form === "pair" && across < CORNER * em);
  const first = Math.max(size, Math.min(FIRST * size, tall - LABEL * em));
  setVariables(stage, { columns: grid.columns, rows: grid.rows, tiles: tilesAcross(width, tall / abreast - LABEL * em, em) });
  setVariables(stage, { size, first, across, down, height: tall }, "px");
}

/**
 * The size of a word's letters, as a share of its circle's width.
 * @param {string} word
 * @param {boolean} under
 */
export function fitWord(word, under) {
  ruler.font = "bold 100px system-ui, sans-serif";
  /** @param {string} text */
  const ems = (text) => ruler.measureText(text).width / 100;
  const whole = ems(word);
  const unbroken = word.length > 6 && /[\u3040-\u9fff]/.test(word) ? 3 : Math.max(...word.split(" ").map(ems));
  /** @param {number} lines */
  const inLines = (lines) => {
    const across = lines > 1 ? Math.max(unbroken, (1.25 * whole) / lines) : whole;
    return under ? Math.min(0.78 / across, 0.3 / lines, 0.2) : Math.min(0.95 / Math.hypot(across, lines), 0.28);
  };
  return Math.max(...[1, 2, 3, 4].map(inLines));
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
  const least = (stage.querySelector(".word") ? 4 : TARGET) * em;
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
