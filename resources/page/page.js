// The page draws the screens that the host sends, and sends back what a pressed button carries.
// The rules and the words are the host's: see qtcards/net/page/. This module joins and leaves.

import "./aids.js";
import { loadArt } from "./art.js";
import { receive } from "./attachments.js";
import "./awake.js";
import { answerWasRead, countDown, showAnswer, showPrompt } from "./banner.js";
import { cardFor } from "./cards.js";
import { toBase64 } from "./channel.js";
import { chatRefused, listenToChat } from "./chat.js";
import { stopDials } from "./dials.js";
import { byId, find, given } from "./dom.js";
import { askFor, asksForFace, showFaces, wear } from "./faces.js";
import { follow, listen, usesKeys } from "./input.js";
import { keep, kept } from "./kept.js";
import { guard } from "./late_input.js";
import { Line } from "./line.js";
import { allAids, prefer, watch as watchAids } from "./preferences.js";
import { drawScreen } from "./screen.js";
import { sheet } from "./sheets.js";
import { play } from "./sounds.js";
import { say } from "./speech.js";

const PASSING = ["too-fast", "too-slow", "too-many-joins"]; // reasons for a goodbye after which to join again

const line = new Line({ greeting, onMessage, onCut });
const form = find("#joining", HTMLFormElement);
const [nameField, codeField] = [find("#name", HTMLInputElement), find("#code", HTMLInputElement)];
const genders = /** @type {RadioNodeList | null} */ (form.elements.namedItem("gender")); // Only some languages ask.
/** @type {Map<string, Wire.Chat>} */
const unconfirmed = new Map(); // lines of chat that the host may not have, by their `ref`
const randomText = () => toBase64(crypto.getRandomValues(new Uint8Array(24)));
const isCut = () => document.body.classList.contains("cut");
const invited = location.hash.slice(1).split(".")[0].slice(0, codeField.maxLength);
let attempts = 0; // to join. Only the last goes on once the art has arrived.
let admitted = false; // on this connection. Until then the host takes no press.
let toldAids = "";

/** @returns {Wire.Join} */
function greeting() {
  const { code = "", token = "", name, gender, face, seen, presenter, watch } = kept;
  const [v, language, art] = [Number(given.version), given.language, given.art];
  const own = { ...presenter, aids: allAids() };
  [admitted, toldAids] = [false, JSON.stringify(own.aids)];
  return { type: "join", v, code, token, name, gender, face, language, seen, watch, art, screen: true, kept: own };
}

/** @param {Wire.ToPage} message */
function onMessage(message) {
  if (message.type === "screen") {
    if (isCut()) {
      answerWasRead();
      unconfirmed.forEach((chat) => line.send(chat));
    }
    document.body.classList.remove("cut");
    keep({ seated: true, seen: message.at, presenter: message.kept ?? undefined });
    if (given.stage === "joining") askFor("code");
    follow(message);
    admitted = true;
    if (message.aids) prefer(message.aids);
    tellAids();
    const surprise = message.stage === "result" && given.stage === "playing";
    guard(() => drawScreen(message), { surprise, asked: cardFor(message.cursor) });
  } else if (message.type === "attached" || message.type === "attachment") {
    const answer = receive(message);
    if (answer) line.send(answer);
    if (answer && !answer.has) say((byId("trouble").textContent = given.fetching));
  } else if (message.type === "faces") {
    keep({ seated: false });
    const trouble = message.again ? given.faceTaken : "";
    guard(() => showForm(trouble, showFaces(message.faces)), { surprise: false });
  } else if (message.type === "moved") {
    admitted = false;
    if (message.art) reloadAndJoin(message.art);
    else line.connect();
  } else if (message.type === "received") {
    unconfirmed.delete(message.ref);
  } else if (message.type === "refusal") {
    refuse(message.text);
  } else if (message.type === "closed" && !PASSING.includes(message.reason)) {
    if (message.reason !== "elsewhere") keep({ seated: false });
    if (message.reason === "malformed") keep({ presenter: undefined }); // Another release stored it.
    if (asksForFace()) askFor("code");
    const field = message.reason === "long-name" ? nameField : codeField;
    guard(() => showForm(message.text, field), { surprise: true });
  }
}

/**
 * The table has another game, whose words and pictures come with the page.
 * @param {string} art
 */
function reloadAndJoin(art) {
  const address = new URL(location.href);
  address.searchParams.set("art", art);
  history.replaceState(null, "", address);
  line.hangUp();
  keep({ seated: true });
  location.reload();
}

function tellAids() {
  const aids = allAids();
  if (!admitted || toldAids === JSON.stringify(aids)) return;
  toldAids = JSON.stringify(aids);
  line.send({ type: "press", at: 0, aids, keyboard: usesKeys() });
}

function onCut() {
  if (!isCut()) say(given.cut);
  document.body.classList.add("cut");
  byId("trouble").textContent = given.cut;
  showPrompt(given.cut, true);
  showAnswer("");
  countDown(null);
  stopDials();
}

/** @param {Wire.FromGuest} message */
function send(message) {
  answerWasRead();
  if (message.type === "chat") message = { ...message, ref: randomText() };
  if (isCut() || !line.send(message)) refuse(given.cut);
  else if (message.type === "chat" && message.ref) unconfirmed.set(message.ref, message);
  else if (["sit", "watch"].includes(message.type)) keep({ watch: message.type === "watch" });
}

/** @param {string} text */
function refuse(text) {
  if (!isCut()) showAnswer(text, true); // The prompt says it already.
  chatRefused(text);
  play([["wrong", 0]]);
  say(text);
}

async function join() {
  const attempt = ++attempts;
  byId("trouble").textContent = given.fetching;
  await loadArt();
  if (attempt !== attempts) return;
  byId("trouble").textContent = given.connecting;
  line.connect();
}

/** @param {string} trouble @param {HTMLElement} field */
function showForm(trouble, field) {
  attempts++;
  line.hangUp();
  unconfirmed.clear();
  sheet.close();
  document.body.classList.remove("cut");
  given.stage = "joining";
  byId("trouble").textContent = trouble;
  field.focus();
  say(trouble);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const watch = event.submitter === byId("watch");
  const face = asksForFace() && !watch ? (event.submitter?.dataset.face ?? "") : undefined;
  const [name, code] = [asksForFace() ? "" : nameField.value.trim(), codeField.value];
  if ([...name].length > Number(given.longest)) return showForm(given.longName, nameField);
  const token = kept.token ?? randomText();
  if (code !== invited) history.replaceState(null, "", location.pathname + location.search);
  keep({ gender: genders?.value ?? kept.gender });
  keep({ token, code, name, watch, seen: code === kept.code ? kept.seen : null });
  wear(face);
  join();
});

byId("go").onclick = () => {
  line.send({ type: "leave" });
  keep({ seated: false, seen: null });
  guard(() => showForm("", asksForFace() ? byId("join") : nameField), { surprise: false });
};

byId("other-name").onclick = () => {
  askFor("name");
  showForm("", nameField);
};

listen(send);
listenToChat(send);
watchAids(tellAids);
addEventListener("hashchange", () => location.reload()); // A new link may be for another game too.
// On a slow line the form can be filled in before the scripts have arrived.
nameField.value ||= kept.name ?? "";
if (genders) genders.value ||= kept.gender ?? "";
codeField.value = invited || codeField.value || (kept.code ?? "");
if (kept.seated && [kept.code, ""].includes(invited)) join();
else if (invited && asksForFace()) byId("join").click();
else loadArt();
