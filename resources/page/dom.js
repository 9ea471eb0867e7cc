// Making elements. Text only ever goes in as text.

/** @type {WeakMap<Element, string>} */
const looks = new WeakMap(); // the entry that each element was last filled from
/** @type {WeakMap<Element, Wire.FromGuest | null | undefined>} */
const messages = new WeakMap();

/**
 * Returns an element that the page always has.
 * @template {Element} T
 * @param {string} css
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function find(css, kind, within = document) {
  const element = within.querySelector(css);
  if (!(element instanceof kind)) throw new Error(`The page lacks ${css}.`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {Element} parent */
export const childrenOf = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/**
 * Returns what a press on a button sends.
 * @param {Element} button
 */
export const messageOf = (button) => messages.get(button.closest("[data-key]") ?? button);

/**
 * Names a control or a group as a screen reader does.
 * @param {Element} element
 */
export function nameOf(element) {
  const label = element instanceof HTMLInputElement ? element.closest("label") : null;
  const heading = element.matches("fieldset, dialog") ? element.querySelector("legend, h2") : null;
  const parts = [...(label ?? heading ?? element).childNodes]
    .filter((each) => !(each instanceof Element && each.matches("[aria-hidden]")));
  return element.getAttribute("aria-label") ?? parts.map((each) => each.textContent).join("").trim();
}

// The words and numbers that the host has put in the page.
export const given = /** @type {Record<string, string>} */ (document.body.dataset);

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function picture(name = "") {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `#art-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {string} animal */
export function portrait(animal) {
  const face = picture(`face-${animal}`);
  face.classList.add("portrait");
  return face;
}

/**
 * Parts for the eye, with one sentence in their place for a screen reader.
 * @param {string} spoken
 * @param {...Element} parts
 */
export function described(spoken, ...parts) {
  for (const part of parts) part.setAttribute("aria-hidden", "true");
  return [make("span", "unseen", spoken), ...parts];
}

/** @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

/**
 * Gives `parent` one child for each entry. A child whose key stays is not made again, and is filled
 * again only if its entry has changed, so a screen reader keeps its place.
 * @template {object} T
 * @param {HTMLElement} parent
 * @param {(T & {key?: string, send?: Wire.FromGuest | null})[]} entries
 * @param {(entry: T) => HTMLElement} create
 * @param {(child: HTMLElement, entry: T) => void} fill
 */
export function drawEach(parent, entries, create, fill) {
  const keys = entries.map((entry, place) => String(entry.key ?? place));
  const old = new Map(childrenOf(parent).map((child) => [child.dataset.key ?? "", child]));
  for (const [key, child] of old) if (!keys.includes(key)) child.remove();
  entries.forEach((entry, place) => {
    const child = old.get(keys[place]) ?? create(entry);
    const look = JSON.stringify({ ...entry, send: null });
    if (looks.get(child) !== look) fill(child, entry);
    looks.set(child, look);
    messages.set(child, entry.send);
    child.dataset.key = keys[place];
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
  parent.hidden = !entries.length;
}

/** @param {HTMLElement} list @param {string[]} lines */
export function drawLines(list, lines) {
  const entries = lines.map((text) => ({ text }));
  drawEach(list, entries, () => make("li"), (line, { text }) => line.replaceChildren(text));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * Gives the styles numbers to work with.
 * @param {HTMLElement} element
 * @param {Record<string, number>} values
 */
export function setVariables(element, values, unit = "") {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, `${value}${unit}`);
}

/** @param {HTMLElement} parent @param {Wire.Control[]} controls */
export function drawButtons(parent, controls) {
  drawEach(parent, controls, () => make("button"), (button, control) => {
    const key = make("kbd", "", control.shortcut ?? "");
    key.setAttribute("aria-hidden", "true");
    button.replaceChildren(make("span", "", control.label));
    if (control.picture) button.prepend(picture(control.picture));
    if (control.shortcut) button.append(key);
    button.classList.toggle("marked", Boolean(control.marked));
    setAttribute(button, "data-colour", control.colour);
    setAttribute(button, "data-scan", control.scan);
    setAttribute(button, "aria-pressed", control.pressed);
    setAttribute(button, "aria-disabled", control.unavailable);
  });
}
