"""The phone's page, in Chromium at a phone's size. QTCARDS_SHOTS names a folder for pictures."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.net.peers import served
from tests.reference import ROOT

AXE = ROOT / ".venv/node_modules/axe-core/axe.min.js"
QUIET = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --no-proxy-server"
)
NAME = "<img src=x>&amp;"
# Find what a careful player would press, once for each thing said; nothing while others play.
PLAY = """
const first = (css) => document.querySelector(css);
const button = first("#choice button") ?? first(".marked#prompt ~ div [aria-pressed=false]")
  ?? first(".card.marked") ?? first("#buttons .marked:not([aria-pressed], [data-key=ready])");
if (window.pressedAfter === first("#speech").lastChild || !button) return null;
window.pressedAfter = first("#speech").lastChild;
return button;
"""


class Phone:
    def __init__(self, browser, label):
        self.browser, self.label, self.js = browser, label, browser.execute_script

    def find(self, css):
        return self.browser.find_element("css selector", css)

    def wait(self, script):
        return WebDriverWait(self.browser, 20, 0.02).until(lambda _: self.js(script))

    def spoken(self):
        return self.js("return speech.textContent")

    def join(self, url, name=NAME):
        self.browser.get(url)
        self.find("#name").send_keys(name + "\n")

    def check(self, screen):
        """Assert that the screen fits, can be hit, and passes axe-core."""
        if folder := os.environ.get("QTCARDS_SHOTS"):
            self.browser.save_screenshot(Path(folder, f"{self.label}-{screen}.png"))
        assert self.js("return document.documentElement.scrollWidth") == 390
        sizes = self.js(
            "return [...document.querySelectorAll('button, input')].map((b) => "
            "Math.min(b.offsetWidth, b.offsetHeight))"
        )
        assert min(filter(None, sizes)) >= 44
        found = self.js(f"{AXE.read_text('utf-8')}; return (await axe.run()).violations")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


@pytest.fixture
def phone(request, monkeypatch):
    language, scheme = getattr(request, "param", ("en", "light"))
    if not (shutil.which("chromium") and shutil.which("chromedriver") and AXE.exists()):
        pytest.skip("needs Chromium, its driver and axe-core; `packaging/run.py --test` gets them")
    monkeypatch.setenv("SE_OFFLINE", "true")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*QUIET.split(), f"--accept-lang={language}", *["--no-sandbox"] * as_root):
        options.add_argument(flag)
    size = {"width": 390, "height": 760, "pixelRatio": 1}
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": size})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(
        options, webdriver.ChromeService(shutil.which("chromedriver"))
    ) as browser:
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        yield Phone(browser, language)


@pytest.mark.parametrize(
    ("phone", "rules", "over"),
    [(("en", "light"), "classic", "Game over"), (("ja", "dark"), "japanese", "ゲーム終了")],
    indirect=["phone"],
)
def test_a_whole_hand(phone, rules, over):
    options = ("--players", 4, "--computers", "casual,casual,casual", "--pace", 0, "--rules", rules)
    with served(*options) as (_, url, code):
        phone.browser.get(f"{url}#{code}")
        phone.check("joining")
        phone.find("#name").send_keys(NAME + "\n")
        seen = set()
        while (
            button := phone.wait(f"if (speech.textContent.includes('{over}')) return 1; {PLAY}")
        ) != 1:
            screen = phone.js("return choice.hidden ? 'turn' : 'choice'")
            if screen not in seen:
                seen.add(screen)
                phone.check(screen)
            button.click()
            assert phone.js("return table.contains(document.activeElement)")
        phone.check("result")
        assert phone.js("return document.getElementById('history').children.length") > 8
        assert phone.browser.get_log("browser") == []


def test_a_wrong_code_the_lobby_a_reload_and_a_restart(phone):
    with served("--players", 3) as (server, url, code):
        phone.join(f"{url}#0")
        phone.wait("return trouble.textContent === `That is not this table's code.`")
        phone.find("#code").clear()
        phone.find("#code").send_keys(f"{code[:3]} {code[3:]}\n")
        phone.wait("return title.textContent === 'Waiting for 2 more players'")
        assert phone.find("#seats b").text == NAME
        phone.check("lobby")
        phone.browser.get(url)
        phone.wait("return title.textContent === 'Waiting for 2 more players'")
        server.kill()
        phone.wait("return speech.textContent.includes('The connection is lost')")
    with served("--players", 3):
        phone.wait("return speech.lastChild.textContent.startsWith('You have a seat')")
        phone.find("[data-key=leave]").click()
        assert phone.find("#joining").is_displayed()
