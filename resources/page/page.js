// The page draws the screens that the host sends, and sends back what a pressed button carries.
// The rules and the words are the host's: see qtcards/net/page/. This module joins and leaves.

import { loadArt } from "./art.js";
import { receive } from "./attachments.js";
import { answerWasRead, countDown, showAnswer, showPrompt } from "./banner.js";
import { toBase64 } from "./channel.js";
import { chatRefused, listenToChat } from "./chat.js";
import { byId, given } from "./dom.js";
import { follow, listen } from "./input.js";
import { keep, kept } from "./kept.js";
import { Line } from "./line.js";
import { drawScreen } from "./screen.js";
import { play } from "./sounds.js";
import { say } from "./speech.js";

const PASSING = ["too-fast", "too-slow", "too-many-joins"]; // reasons for a goodbye after which to join again

const line = new Line({ greeting, onMessage, onCut });
const { gender: genders } = byId("joining").elements; // Only some languages ask.
const unconfirmed = new Map(); // lines of chat that the host may not have, by their `ref`
const randomText = () => toBase64(crypto.getRandomValues(new Uint8Array(24)));
const isCut = () => document.body.classList.contains("cut");
const invited = location.hash.slice(1).split(".")[0].slice(0, byId("code").maxLength);
let attempts = 0; // to join. Only the last goes on once the art has arrived.

function greeting() {
  const { code, token, name, gender, seen, presenter, watch } = kept;
  const [v, language] = [Number(given.version), given.language];
  return { type: "join", v, code, token, name, gender, language, seen, watch, screen: true, kept: presenter };
}

function onMessage(message) {
  if (message.type === "screen") {
    if (isCut()) {
      answerWasRead();
      unconfirmed.forEach((chat) => line.send(chat));
    }
    document.body.classList.remove("cut");
    keep({ seated: true, seen: message.at, presenter: message.kept });
    follow(message);
    drawScreen(message);
  } else if (["attached", "attachment"].includes(message.type)) {
    const answer = receive(message);
    if (answer) line.send(answer);
    if (answer && !answer.has) say((byId("trouble").textContent = given.fetching));
  } else if (message.type === "received") {
    unconfirmed.delete(message.ref);
  } else if (message.type === "refusal") {
    refuse(message.text);
  } else if (message.type === "closed" && !PASSING.includes(message.reason)) {
    if (message.reason !== "elsewhere") keep({ seated: false });
    if (message.reason === "malformed") keep({ presenter: undefined }); // Another release stored it.
    showForm(message.text, message.reason === "long-name" ? "name" : "code");
  }
}

function onCut() {
  if (!isCut()) say(given.cut);
  document.body.classList.add("cut");
  byId("trouble").textContent = given.cut;
  showPrompt(given.cut, true);
  showAnswer("");
  countDown(null);
}

function send(message) {
  answerWasRead();
  if (message.type === "chat") message = { ...message, ref: randomText() };
  if (isCut() || !line.send(message)) refuse(given.cut);
  else if (message.ref) unconfirmed.set(message.ref, message);
  else if (["sit", "watch"].includes(message.type)) keep({ watch: message.type === "watch" });
}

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

function showForm(trouble, field) {
  attempts++;
  line.hangUp();
  unconfirmed.clear();
  byId("sheet").close();
  document.body.classList.remove("cut");
  given.stage = "joining";
  byId("trouble").textContent = trouble;
  byId(field).focus();
  say(trouble);
}

byId("joining").onsubmit = (event) => {
  event.preventDefault();
  const [name, code] = [byId("name").value.trim(), byId("code").value];
  if ([...name].length > Number(given.longest)) return showForm(given.longName, "name");
  const token = kept.token ?? randomText();
  if (code !== invited) history.replaceState(null, "", location.pathname + location.search);
  keep({ gender: genders?.value ?? kept.gender });
  keep({ token, code, name, watch: event.submitter === byId("watch"), seen: code === kept.code ? kept.seen : null });
  join();
};

byId("go").onclick = () => {
  line.send({ type: "leave" });
  keep({ seated: false, seen: null });
  showForm("", "name");
};

listen(send);
listenToChat(send);
addEventListener("hashchange", () => location.reload()); // A new link may be for another game too.
byId("name").value = kept.name ?? "";
if (genders) genders.value = kept.gender ?? "";
byId("code").value = invited || (kept.code ?? "");
if (kept.seated && [kept.code, ""].includes(invited)) join();
else loadArt();
