"""The page in Chromium, at a table on loopback."""

from pathlib import Path

from PySide6.QtCore import QPoint, QRect
from selenium.webdriver import ActionChains, Keys

from qtcards.net.host.referee import Referee
from tests.clock import HandClock
from tests.matrix.device import SHARES, Thing

TABLET = 1024, 768
OUTSIDE = Path(__file__).with_suffix(".js").read_text("utf-8")
KEYS = {"Return": Keys.ENTER, "Space": Keys.SPACE, "Home": Keys.HOME, "Right": Keys.RIGHT}
# In the browsers' standard layout
PAD_BUTTONS = {"a": 0, "x": 2, "y": 3, "up": 12, "down": 13, "left": 14, "right": 15}
OPTIONAL = {("braille", True)}  # A reader's display needs nothing turned on in a browser.
SCRIPTS = {"speech": "voice", "switches": "switches", "dwell_ms": "dwell", "gamepad": "pads"}
TURN_ON = """
const [name, value] = arguments;
const field = $(value === true ? `#settings [name=${name}]` : `[name=${name}][value="${value}"]`);
if (field && !field.checked) field.click();
return Boolean(field);
"""


class Page:
    def __init__(self, browser, host, monkeypatch, table, language, settings):
        self.messages, self.voiced, self._clock = [], [], HandClock()
        self._browser, self.screen = browser, QRect(0, 0, *TABLET)
        monkeypatch.setattr(
            "qtcards.net.host.room.Referee",
            lambda store, _loop, thinker: Referee(store, self._clock, thinker),
        )
        monkeypatch.setattr("qtcards.net.host.connection.RATE", 1000)  # Each step sends a ping.
        self._table = host(table.position, pace=1, **table.terms)

        browser.resize(*TABLET)
        browser.be_like(language)
        still = {"name": "prefers-reduced-motion", "value": "reduce"}
        browser.cdp("Emulation.setEmulatedMedia", features=[still])
        browser.open(self._table.link)
        browser.js(f"await import('./page.js'); {OUTSIDE}")
        absent = [each for each in settings.items() if not self._turn_on(*each)]
        self.lacking = [name for name, value in absent if (name, value) not in OPTIONAL]
        for name in settings.keys() & SCRIPTS.keys():
            browser.js(f"await import('./{SCRIPTS[name]}.js')")
        browser.js("$('#name').value = 'Ann'; $('#join').click()")
        browser.wait("return $('#history li')")
        self._settle()

    def close(self):
        self._browser.js("localStorage.clear()")
        self._browser.open("about:blank")

    def things(self):
        return [
            Thing(**each | {"box": QRect(*each["box"]), "region": QRect(*each["region"])}, handle=n)
            for n, each in enumerate(self._seen["things"])
        ]

    def focus(self):
        return self._seen["focus"], self._seen["focus"][1]

    def highlight(self):
        return QRect(*self._seen["ring"])

    def clear_points(self, thing):
        return [QPoint(*each) for each in self._call("clearPoints", thing.handle, SHARES)]

    def size_of(self, thing):
        if thing.kind == "item":
            return min(thing.box.width(), thing.box.height())
        return self._call("letters", thing.handle)

    def history(self):
        return self._seen["history"]

    def press(self, key):
        ActionChains(self._browser.driver).send_keys(KEYS.get(key, key.lower())).perform()
        self._settle()

    def click(self, point):
        self._browser.click(point.x(), point.y())
        self._settle()

    def look_at(self, point):
        for x, y, steps in ((1, 1, 1), (point.x(), point.y(), 3)):
            self._browser.cdp("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
            self._call("rest", steps)
        self._settle()

    def confirming_point(self):
        return self._seen["confirming"] and QRect(*self._seen["confirming"]).center()

    def push(self, pad_button):
        self._call("push", PAD_BUTTONS[pad_button])
        self._settle()

    def wait(self, seconds):
        async def on_the_host():
            self._clock.wait(seconds)

        self._table.do(on_the_host())
        self._settle()

    def wait_for_scan(self):
        self._call("scan")
        self._settle()

    def _turn_on(self, name, value):
        script = f"const $ = (css) => document.querySelector(css); {TURN_ON}"
        return self._browser.run(script, name, value)

    def _call(self, function, *arguments):
        return self._browser.run(f"return outside.{function}(...arguments)", *arguments)

    def _settle(self):
        self._seen = self._call("settle")
        self.messages += self._seen["messages"]
        self.voiced += self._seen["voiced"]
