// The sheet that slides over the table: the rules, the questions, the settings and the way out.

import { byId, childrenOf, find, make, picture } from "./dom.js";
import { offerSound } from "./sounds.js";

export const sheet = find("#sheet", HTMLDialogElement);

// Outside an open dialog, nothing is spoken or pressed.
const followers = ["dock", "speech"].map(byId);

/**
 * @param {string} id
 * @param {string | null} title
 */
export function openSheet(id, title = find(`[data-opens=${id}] span`, HTMLElement).textContent) {
  for (const section of sheet.querySelectorAll("section")) section.hidden = section.id !== id;
  byId("sheet-title").textContent = title;
  sheet.append(...followers);
  if (!sheet.open) sheet.showModal();
  byId("leaf").scrollTop = 0;
  byId("sheet-title").focus();
}

/** @param {Wire.Chapter[]} chapters */
export function drawLearn(chapters) {
  byId("learn").replaceChildren(...chapters.map(drawChapter));
  find("#learn details", HTMLDetailsElement).open = true;
}

/** @param {Wire.Chapter} chapter */
function drawChapter({ title, entries }) {
  const list = make("ul", "", ...entries.map(drawEntry));
  list.setAttribute("role", "list");
  return make("details", "", make("summary", "", make("h3", "", title)), list);
}

/** @param {Wire.ChapterEntry} entry */
function drawEntry({ heading, text, pictures = [], key, sound }) {
  if (sound) {
    const button = make("button", "", ...pictures.map(illustration), heading);
    offerSound(button, sound);
    return make("li", "sound", button);
  }
  const words = make("div");
  if (heading) words.append(make("h4", "", heading));
  if (text) words.append(make("p", "", text));
  const entry = make("li", "", words);
  if (pictures.length) entry.prepend(make("div", "pictures", ...pictures.map(illustration)));
  if (key) entry.append(make("kbd", "", key));
  return entry;
}

/**
 * A picture of the rules keeps its own shape: a card, a round card, or a wide diagram.
 * @param {string} name
 */
function illustration(name) {
  const drawing = picture(name);
  const symbol = document.getElementById(`art-${name}`);
  if (symbol instanceof SVGSymbolElement) {
    drawing.setAttribute("viewBox", `0 0 ${symbol.viewBox.baseVal.width} ${symbol.viewBox.baseVal.height}`);
  }
  return drawing;
}

for (const button of childrenOf(byId("bar"))) {
  button.onclick = () => openSheet(button.dataset.opens ?? "");
}
find("#way-out button", HTMLElement).onclick = () => openSheet("leaving");
byId("close").onclick = byId("stay").onclick = () => sheet.close();
sheet.addEventListener("click", (event) => {
  if (event.target === sheet) sheet.close(); // on the backdrop
});
sheet.addEventListener("close", () => {
  if (!sheet.open) find("main", HTMLElement).append(...followers);
});
