// Draws the screens that the host sends, and sends back what a pressed button carries.
// The rules and the words are the host's; docs/protocol.md describes the messages.
"use strict";

const HISTORY = 200;
const RETRY_MS = 1000;
const PASSING = ["too-fast", "too-slow"];

const byId = (id) => document.getElementById(id);
const given = document.body.dataset;

// A private window may refuse storage. The seat then lasts as long as the page.
const kept = (() => {
  try {
    return JSON.parse(localStorage.getItem("qtcards")) ?? {};
  } catch {
    return {};
  }
})();

function keep(changes) {
  Object.assign(kept, changes);
  try {
    localStorage.setItem("qtcards", JSON.stringify(kept));
  } catch {}
}

function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function picture(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `cards.svg#${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

// An item with parts for the eye, and one sentence for a screen reader.
function item(spoken, ...parts) {
  for (const part of parts) part.setAttribute("aria-hidden", "true");
  return make("li", "", make("span", "unseen", spoken), ...parts);
}

function say(text) {
  const speech = byId("speech");
  if (text) speech.append(make("p", "", text));
  while (speech.children.length > 5) speech.firstChild.remove();
}

function prompt(text, urgent) {
  byId("prompt").textContent = text;
  byId("prompt").classList.toggle("marked", urgent);
}

// Buttons that stay are not made again, so a screen reader keeps its place.
function drawControls(id, controls) {
  const group = byId(id);
  const old = new Map([...group.children].map((button) => [button.dataset.key, button]));
  for (const [key, button] of old) {
    if (!controls.some((control) => control.key === key)) button.remove();
  }
  controls.forEach((control, place) => {
    const button = old.get(control.key) ?? newButton(control, id === "hand");
    if (id === "hand") button.setAttribute("aria-label", control.label);
    else button.lastChild.textContent = control.label;
    if ("pressed" in control) button.setAttribute("aria-pressed", control.pressed);
    button.classList.toggle("marked", Boolean(control.marked));
    button.onclick = () => send(control.send);
    if (group.children[place] !== button) group.insertBefore(button, group.children[place]);
  });
  group.hidden = !controls.length;
}

function newButton({ key, picture: name, colour }, isCard) {
  const button = make("button", isCard ? "card" : "");
  button.dataset.key = key;
  if (colour) button.dataset.colour = colour;
  if (name) button.append(picture(name));
  if (!isCard) button.append(make("span"));
  return button;
}

function drawSeat({ name, notes, spoken, marked }) {
  const tile = item(spoken, make("b", "", name), ...notes.map((note) => make("span", "", note)));
  tile.classList.toggle("marked", marked);
  return tile;
}

function drawMiddle({ picture: name, caption, label, colour }) {
  const part = item(label, picture(name), make("span", "", caption));
  if (colour) part.dataset.colour = colour;
  return part;
}

const drawn = {};

function drawList(id, entries, draw) {
  const text = JSON.stringify(entries);
  if (drawn[id] !== text) byId(id).replaceChildren(...entries.map(draw));
  drawn[id] = text;
  byId(id).hidden = !entries.length;
}

function drawScreen(screen) {
  const [hand, history, title] = ["hand", "history", "title"].map(byId);
  const place = [...hand.children].indexOf(document.activeElement);
  const asked = byId("choice").children.length > 0;
  byId("joining").hidden = true;
  byId("table").hidden = false;
  byId("table").classList.toggle("playing", !screen.title);
  title.textContent = screen.title || document.title;
  title.classList.toggle("unseen", !screen.title);
  drawList("seats", screen.seats, drawSeat);
  byId("seats").classList.toggle("backwards", screen.backwards);
  drawList("middle", screen.middle, drawMiddle);
  prompt(screen.prompt, screen.urgent);
  for (const id of ["choice", "hand", "buttons", "questions"]) drawControls(id, screen[id]);
  byId("questions").parentElement.hidden = !screen.questions.length;
  if (screen.fresh) history.replaceChildren();
  history.prepend(...screen.lines.slice(-HISTORY).reverse().map((line) => make("li", "", line)));
  while (history.children.length > HISTORY) history.lastChild.remove();
  history.parentElement.hidden = !history.children.length;

  const lost = !byId("table").contains(document.activeElement) || document.activeElement === title;
  if (screen.choice.length && (lost || !asked)) byId("choice").firstChild.focus();
  else if (lost) (hand.children[Math.max(0, place)] ?? hand.lastChild ?? title).focus();
  say(screen.say);
}

function showForm(trouble) {
  byId("table").hidden = true;
  byId("joining").hidden = false;
  byId("trouble").textContent = trouble;
  byId("code").focus();
  say(trouble);
}

let socket = null;
let retry = 0;

function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return say(given.cut);
  socket.send(JSON.stringify(message));
  if (message.type === "leave") {
    hangUp();
    keep({ seated: false, seen: null });
    showForm("");
  }
}

function hangUp() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
}

function receive(message) {
  if (message.type === "screen") {
    keep({ seated: true, seen: message.at });
    drawScreen(message);
  } else if (message.type === "refusal") {
    prompt(message.text, true);
    say(message.text);
  } else if (message.type === "closed" && !PASSING.includes(message.reason)) {
    hangUp();
    if (message.reason !== "elsewhere") keep({ seated: false });
    showForm(message.text);
  }
}

function connect() {
  hangUp();
  socket = new WebSocket(new URL(".", location).href.replace(/^http/, "ws"));
  const { code, token, name, seen } = kept;
  const [v, language] = [Number(given.version), document.documentElement.lang];
  socket.onopen = () => send({ type: "join", v, code, token, name, language, seen, screen: true });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = () => {
    const line = byId(byId("joining").hidden ? "prompt" : "trouble");
    if (line.textContent !== given.cut) say(given.cut);
    line.textContent = given.cut;
    retry = setTimeout(connect, RETRY_MS);
  };
}

byId("joining").onsubmit = (event) => {
  event.preventDefault();
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const token = kept.token ?? btoa(String.fromCharCode(...bytes));
  const code = byId("code").value;
  keep({ token, code, name: byId("name").value, seen: code === kept.code ? kept.seen : null });
  byId("trouble").textContent = given.connecting;
  connect();
};

// A locked phone may wake with a line that is dead and does not know it.
let hiddenAt = 0;
document.onvisibilitychange = () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (socket && Date.now() - hiddenAt > 5 * RETRY_MS) connect();
};

const invited = location.hash.slice(1);
byId("name").value = kept.name ?? "";
byId("code").value = invited || (kept.code ?? "");
if (kept.seated && [kept.code, ""].includes(invited)) connect();
