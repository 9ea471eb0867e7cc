// Watches the page from outside, and stands in for the browser's clock, speech and gamepad.

const { Line } = await import("./line.js");
const [messages, voiced] = [[], []];
let [line, echoed, shown] = [null, null, []];

// The page drops a press that comes too soon, and times a pick. So each step takes the same time.
const STEP_MS = 550;
let now = Math.round(performance.now());
performance.now = () => now;
Object.defineProperty(Event.prototype, "timeStamp", {
  get() {
    return (this.seenAt ??= now);
  },
});
addEventListener("click", (event) => event.timeStamp, true); // The page may ask only much later.

const { connect } = Line.prototype;
Line.prototype.connect = function () {
  const { onMessage } = (line = this);
  this.onMessage = (message) => (message.type === "ping" && echoed?.(), onMessage(message));
  connect.call(this);
};

new MutationObserver((changes) => {
  for (const { addedNodes } of changes) messages.push(...[...addedNodes].map((each) => each.textContent));
}).observe($("[aria-live]"), { childList: true });

// One switch steps when the player waits, however slow this machine is.
let nextStep = null;
const later = setTimeout;
window.setTimeout = (action, ...rest) => (action.name === "stepByItself" ? void (nextStep = action) : later(action, ...rest));

speechSynthesis.getVoices = () => [];
speechSynthesis.speak = (utterance) => {
  voiced.push(utterance.text);
  queueMicrotask(() => utterance.dispatchEvent(new Event("end")));
};

const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
const pad = { index: 0, id: "stand-in", mapping: "standard", connected: true, axes: [0, 0, 0, 0], buttons };

const frame = () => new Promise(requestAnimationFrame);
const nameOf = (each) =>
  each.ariaLabel ?? (each.querySelector(".unseen, span") ?? each).textContent.trim();

function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
}

function describe(element) {
  const list = element.closest("#hand, #middle, #grid, .disc");
  return {
    kind: list ? "item" : element.matches("button") ? "button" : "text",
    name: nameOf(element),
    box: boxOf(element),
    group: list?.ariaLabel ?? "",
    region: boxOf(list ?? element),
    focused: element === document.activeElement,
    aimed: Boolean(($(".round:focus-within") ?? $(".aimed"))?.contains(element)),
  };
}

window.outside = {
  // The host answers in order, so once it has echoed a ping, every screen has been drawn.
  async settle() {
    await new Promise((resolve) => ((echoed = resolve), line.ping()));
    await frame();
    now += STEP_MS;
    shown = $$("#banner p, h1, #table button:not([aria-disabled=true]), div.part").filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen"),
    );
    const focus = document.activeElement;
    return {
      things: shown.map(describe),
      focus: [$$("*").indexOf(focus), nameOf(focus)],
      ring: getComputedStyle(focus).outlineStyle === "none" ? [0, 0, 0, 0] : boxOf(focus),
      confirming: $("#confirm:not([aria-disabled])") && boxOf($("#confirm")),
      history: $$("#history li").map((each) => each.textContent).reverse(),
      messages: messages.splice(0),
      voiced: voiced.splice(0),
    };
  },

  clearPoints(number, shares) {
    shown[number].scrollIntoView({ block: "nearest" });
    const [x, y, width, height] = boxOf(shown[number]);
    return shares
      .map(([across, down]) => [Math.round(x + across * width), Math.round(y + down * height)])
      .filter((point) => shown[number].contains(document.elementFromPoint(...point)));
  },

  letters: (number) => parseFloat(getComputedStyle(shown[number]).fontSize),

  scan: () => nextStep?.(),

  async rest(steps) {
    for (let step = 0; step <= steps; step++) {
      await frame().then(frame);
      if (step < steps) now += STEP_MS;
    }
  },

  async push(number) {
    navigator.getGamepads = () => [pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
    await frame();
    for (const pressed of [true, false]) {
      buttons[number] = { pressed, value: Number(pressed) };
      await frame().then(frame);
    }
  },
};
