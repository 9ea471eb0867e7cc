"""Three browsers behind one `Phone`. QTCARDS_SHOTS names a folder for pictures."""

import base64
import json
import os
import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from websockets.sync.client import connect

from tests.desktop import PrivateDesktop
from tests.reference import ROOT

AXE = ROOT / ".venv/node_modules/axe-core/axe.min.js"
QUIET = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --no-proxy-server"
)
WITH_A_MOUSE = "--blink-settings=primaryHoverType=2,availableHoverTypes=2"
PRELUDE = """
const $ = (css) => document.querySelector(css), $$ = (css) => [...document.querySelectorAll(css)];
const text = (css) => $(css).textContent;
"""
# Where to aim at an element, once it takes taps, is in view and nothing covers it.
AIM = """
return import(`${location.origin}/late_input.js`).then(async ({readyAt}) => {
  while ($(CSS) && performance.now() < readyAt($(CSS))) await new Promise(requestAnimationFrame);
  const element = $(CSS);
  for (const block of element ? ["nearest", "center", "end"] : []) {
    element.scrollIntoView({block});
    const box = element.getBoundingClientRect(), [x, y] = [box.x + 20, box.y + box.height / 2];
    if (element.contains(document.elementFromPoint(x, y))) return [Math.round(x), Math.round(y)];
  }
  return null;
});
"""
# The picture on the aimed card that is also on the first, once the cards are face up.
FIND_MATCH = """
const names = (css) => $$(`${css} .spot`).map((each) => each.getAttribute("aria-label"));
const place = names(".aimed").findIndex((name) => names(".round:first-child").includes(name));
return place >= 0 && $("#banner.marked") && `.aimed li:nth-child(${place + 1}) button`;
"""
# Find what a careful player would press, once for each thing said; nothing while others play.
NEXT = """
if (document.body.dataset.stage === "result") return "over";
const call = "#buttons [aria-pressed=false]:not([aria-disabled])";
const css = ["#choice button", call, ".playable", "#buttons .marked"].find($);
if (window.pressedAfter === $("#speech").lastChild || !$("#banner.marked") || !css) return null;
window.pressedAfter = $("#speech").lastChild;
return css;
"""
# The words that a line ends inside of, and the controls that are too small or out of reach.
MISFITS = """
const found = [], shown = (each) => each.offsetParent && !each.closest(".unseen");
for (const label of $$("button span:not(#aims *), .chips label, #prompt").filter(shown)) {
  const node = label.lastChild, range = new Range();
  for (const word of node?.data?.matchAll(/[A-Za-z]+/g) ?? []) {
    range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
    if (range.getClientRects().length > 1) found.push(word[0]);
  }
}
for (const each of $$("button, label, summary, #middle li, #seats li, #banner p").filter(shown)) {
  const box = each.getBoundingClientRect();
  const small = each.matches("button, label") && Math.min(box.width, box.height) < 43.5;
  if (small || box.left < 0 || box.right > innerWidth + 0.5) found.push(each.textContent);
}
for (const each of [document.documentElement, $("#leaf")]) {
  if (each.scrollWidth > each.clientWidth) found.push(`${each.tagName} scrolls sideways`);
}
return found;
"""


# The controls that something lies over, and the lines of the banner that are out of view. Each
# control is scrolled to and hit at nine points of what shows of it.
COVERED = """
const found = [], box = (each) => each.getBoundingClientRect(), open = $("#sheet").open;
const [scroller, strip] = open ? [$("#leaf"), $("#reminder")] : [$("#table"), $("#banner")];
const [start, shown] = [scroller.scrollTop, (each) => each.getClientRects().length];
const folded = (each) => each.closest("details:not([open]) > :not(summary)");
const name = (each) => each.getAttribute("aria-label") ?? each.textContent.trim();
for (const control of [...scroller.querySelectorAll("button, summary, label")].filter(shown)) {
  if (folded(control)) continue;
  const face = control.matches(".card") ? control.firstChild : control;
  face.scrollIntoView({block: "center"});
  let {left, right, top, bottom} = box(face);
  const next = control.matches(".card") && control.nextSibling && box(control.nextSibling);
  if (next && next.left > left) right = Math.min(right, next.left);
  if (right - left < 43.5) found.push(`too little shows of ${name(control)}`);
  if (bottom - top > scroller.clientHeight) ({top, bottom} = box(scroller));
  const shares = control.matches(".spot") ? [0.2, 0.5, 0.8] : [0.12, 0.5, 0.88];
  for (const [x, y] of shares.flatMap((across) => shares.map((down) => [across, down]))) {
    const hit = document.elementFromPoint(left + x * (right - left), top + y * (bottom - top));
    if (!control.contains(hit)) found.push(`${hit?.id || hit?.tagName} covers ${name(control)}`);
  }
}
if (shown(strip)) {
  const {top, bottom, height} = box(strip);
  if (top < box(scroller).bottom - 0.5) found.push("the banner lies over the table");
  if (bottom > innerHeight + 0.5 || height > 0.4 * innerHeight) found.push("the banner is too big");
  for (const line of [...strip.querySelectorAll("p, b")].filter(shown)) {
    const one = 1.15 * parseFloat(getComputedStyle(line).fontSize), own = box(line);
    const cut = line.matches("p") && line.scrollHeight > line.clientHeight + 1 && line.tabIndex < 0;
    if (cut || own.top < top || own.bottom > bottom || own.height < one) found.push(line.id);
  }
}
scroller.scrollTop = start;
return [...new Set(found)];
"""
PLACES = "return $$('#table button').map((each) => each.getBoundingClientRect().toJSON())"
# Screens, each with the sizes of the page's own setting that make a difference on it.
SCREENS = (
    (160, 284, (100,)),
    (320, 568, (100, 150, 200)),
    (375, 553, (100, 125)),
    (390, 700, (100, 300)),
    (568, 320, (100, 200)),
    (740, 340, (100, 300)),
    (1024, 768, (100, 200, 300)),
)


class Phone:
    """A subclass can `open`, `run` a script, `click` at a point and take a `picture`."""

    def js(self, script):
        return self.run(PRELUDE + script)

    def wait(self, script, seconds=30):
        deadline = time.monotonic() + seconds
        while not (found := self.js(script)):
            assert time.monotonic() < deadline, (script, self.js("return document.body.innerText"))
            time.sleep(0.02)
        return found

    def wait_for(self, css, words):
        self.wait(f"return text({css!r}).includes({json.dumps(words)})")

    def text(self, css):
        return self.js(f"return text({css!r})")

    def aim(self, css):
        return self.wait(AIM.replace("CSS", json.dumps(css)))

    def tap(self, css):
        """Tap, as a new gesture: what came before it is made a click somewhere else."""
        self.js("document.body.dispatchEvent(new MouseEvent('click', {detail: 1, clientX: -99}))")
        self.click(*self.aim(css))

    def join(self, url, name="Ann", button="#join"):
        self.open(url)
        self.js("return import(`${location.origin}/page.js`).then(() => null)")
        self.js(f"$('#name').value = {json.dumps(name)}")
        self.tap(button)

    def play_to_the_result(self):
        """Play either game. A tap that comes too late for its card does no harm."""
        while self.js("return document.body.dataset.stage") != "result":
            css = self.js(FIND_MATCH if self.js("return $('body.rounds') && 1") else NEXT)
            if css and css != "over" and (place := self.js(AIM.replace("CSS", json.dumps(css)))):
                self.click(*place)
            time.sleep(0.55)  # A second tap that comes sooner is dropped.

    def check(self, screen, *, axe=True):
        """Assert that the screen fits, can be hit, and passes axe-core."""
        self.wait("return !document.getAnimations().length")
        if folder := os.environ.get("QTCARDS_SHOTS"):
            size = self.js("return `${document.documentElement.lang}-${innerWidth}`")
            Path(folder, f"{type(self).__name__}-{size}-{screen}.png").write_bytes(self.picture())
        assert not (faults := self.js(MISFITS) + self.js(COVERED)), (screen, faults)
        if axe:
            if not self.run("return 'axe' in window"):
                self.run(AXE.read_text("utf-8"))
            found = self.run("return axe.run().then((results) => results.violations)")
            assert not found, [(each["id"], each["nodes"][0]["html"]) for each in found]


class Driven(Phone):
    def __init__(self, driver):
        self.driver, self.run, self.picture = (
            driver,
            driver.execute_script,
            driver.get_screenshot_as_png,
        )

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


class Chromium(Driven):
    def cdp(self, command, **values):
        return self.driver.execute_cdp_cmd(command, values)

    def resize(self, width, height, *, mobile=True):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": mobile}
        self.cdp("Emulation.setDeviceMetricsOverride", **size)
        for _ in range(3):  # The hand is laid out in the frame after its room has changed.
            self.run("return new Promise(requestAnimationFrame)")

    def at_every_size(self):
        """Go through `SCREENS`, and yield each scale."""
        for width, height, scales in SCREENS:
            for scale in scales:
                self.js(f"$('[name=scale][value=\"{scale}\"]').click()")
                self.resize(width, height)
                self.wait("return !document.getAnimations().length")
                yield scale

    def be_like(self, language="en", scheme="light"):
        self.cdp("Emulation.setUserAgentOverride", userAgent="phone", acceptLanguage=language)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.cdp("Emulation.setEmulatedMedia", features=features)

    def click(self, x, y, when=None):
        stamp = {"timestamp": when or time.time()}
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "button": "left", "clickCount": 1}
            self.cdp("Input.dispatchMouseEvent", x=x, y=y, **press, **stamp)

    def hover(self, css):
        x, y = self.aim(css)
        self.cdp("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        self.wait(f"return $({css!r}).matches(':hover') && !document.getAnimations().length")

    def enter(self, when):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": when}
        self.cdp("Input.dispatchKeyEvent", type="keyDown", text="\r", **key)
        self.cdp("Input.dispatchKeyEvent", type="keyUp", **key)

    def press(self, *keys):
        for key in keys:
            self.driver.switch_to.active_element.send_keys(key)


class WebKit(Driven):
    pass


class Firefox(Phone):
    """Debian has no driver for it, so this speaks WebDriver BiDi to the browser itself."""

    def __init__(self, line):
        self.line = line
        self.call("session.new", capabilities={})
        self.page = {"context": self.call("browsingContext.create", type="tab")["context"]}
        self.call(
            "browsingContext.setViewport", viewport={"width": 390, "height": 700}, **self.page
        )

    def call(self, method, **params):
        self.line.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.line.recv(60))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.call("browsingContext.navigate", url=url, wait="complete", **self.page)

    def run(self, script):
        code = f"(async () => {{{script}\n}})().then((value) => JSON.stringify(value ?? null))"
        done = self.call("script.evaluate", expression=code, target=self.page, awaitPromise=True)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.call("input.performActions", actions=[mouse], **self.page)

    def picture(self):
        return base64.b64decode(self.call("browsingContext.captureScreenshot", **self.page)["data"])


def need(*programs):
    if not (all(map(shutil.which, programs)) and AXE.exists()):
        pytest.skip(
            f"needs {', '.join(programs)} and axe-core; `packaging/run.py --test` gets them"
        )


@contextmanager
def chromium(*flags):
    need("chromium", "chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*QUIET.split(), *flags, *(["--no-sandbox"] if as_root else [])):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield Chromium(driver)


class Desktop(PrivateDesktop):
    def __init__(self, *program):
        self.program = program

    def start(self):
        self._spawn("program", *self.program)


@contextmanager
def firefox():
    need("firefox-esr", "Xvfb", "openbox")
    with Desktop("firefox-esr", "--no-remote", "--remote-debugging-port", "0") as desktop:
        desktop.wait_until("Firefox", lambda: re.search(r"ws://\S+\n", desktop.log()))
        address = re.search(r"ws://\S+", desktop.log())[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as line:
            yield Firefox(line)


@contextmanager
def webkit():
    need("WebKitWebDriver", "Xvfb", "openbox")
    with Desktop("WebKitWebDriver", f"--port={(port := free_port())}") as desktop:
        desktop.wait_until("WebKit", lambda: is_connectable(port, "127.0.0.1"))
        address = f"http://127.0.0.1:{port}"
        link = RemoteConnection(client_config=ClientConfig(address))
        with webdriver.Remote(link, options=webdriver.WebKitGTKOptions()) as driver:
            driver.set_window_size(400, 780)
            yield WebKit(driver)
