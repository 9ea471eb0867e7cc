// The sheet that slides over the table: the rules, the questions, the settings and the way out.

import { byId, make, picture } from "./dom.js";

const sheet = byId("sheet");

export function openSheet(id) {
  for (const section of sheet.querySelectorAll(":scope > section")) section.hidden = section.id !== id;
  byId("sheet-title").textContent = document.querySelector(`[data-opens=${id}] span`).textContent;
  sheet.append(byId("speech")); // Outside an open dialog, nothing is spoken.
  sheet.showModal();
  sheet.scrollTop = 0;
  byId("sheet-title").focus();
}

export function drawLearn(chapters) {
  byId("learn").replaceChildren(...chapters.map(drawChapter));
  byId("learn").firstChild.open = true;
}

function drawChapter({ title, entries }) {
  const list = make("ul", "", ...entries.map(drawEntry));
  list.setAttribute("role", "list");
  return make("details", "", make("summary", "", make("h3", "", title)), list);
}

function drawEntry({ heading, text, pictures = [], key }) {
  const words = make("div");
  if (heading) words.append(make("h4", "", heading));
  if (text) words.append(make("p", "", text));
  const entry = make("li", "", words);
  if (pictures.length) entry.prepend(make("div", "pictures", ...pictures.map(picture)));
  if (key) entry.append(make("kbd", "", key));
  return entry;
}

for (const button of document.querySelectorAll("[data-opens]")) {
  button.onclick = () => openSheet(button.dataset.opens);
}
byId("close").onclick = byId("stay").onclick = () => sheet.close();
sheet.onclick = (event) => {
  if (event.target === sheet) sheet.close(); // on the backdrop
};
sheet.onclose = () => {
  if (!sheet.open) document.querySelector("main").append(byId("speech"));
};
