// Making elements. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

// The words and numbers that the host has put in the page.
export const given = document.body.dataset;

export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function picture(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `#art-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

export function portrait(animal) {
  const face = picture(`face-${animal}`);
  face.classList.add("portrait");
  return face;
}

// Parts for the eye, with one sentence in their place for a screen reader.
export function described(spoken, ...parts) {
  for (const part of parts) part.setAttribute("aria-hidden", "true");
  return [make("span", "unseen", spoken), ...parts];
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

// Gives `parent` one child for each entry. A child whose key stays is not made again, and is filled
// again only if its entry has changed, so a screen reader keeps its place.
export function drawEach(parent, entries, create, fill) {
  const keys = entries.map((entry, place) => String(entry.key ?? place));
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  for (const [key, child] of old) if (!keys.includes(key)) child.remove();
  entries.forEach((entry, place) => {
    const child = old.get(keys[place]) ?? create(entry);
    const look = JSON.stringify({ ...entry, send: null });
    if (child.look !== look) fill(child, entry);
    Object.assign(child, { entry, look });
    child.dataset.key = keys[place];
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
  parent.hidden = !entries.length;
}

export function drawLines(list, lines) {
  const entries = lines.map((text) => ({ text }));
  drawEach(list, entries, () => make("li"), (line, { text }) => line.replaceChildren(text));
}

export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function drawButtons(parent, controls) {
  drawEach(parent, controls, () => make("button"), (button, control) => {
    const key = make("kbd", "", control.shortcut ?? "");
    key.setAttribute("aria-hidden", "true");
    button.replaceChildren(make("span", "", control.label));
    if (control.picture) button.prepend(picture(control.picture));
    if (control.shortcut) button.append(key);
    button.classList.toggle("marked", Boolean(control.marked));
    setAttribute(button, "data-colour", control.colour);
    setAttribute(button, "aria-pressed", control.pressed);
    setAttribute(button, "aria-disabled", control.unavailable);
  });
}
