"""The page's voice, switches, gamepad and dwell, off the paths that the access matrix takes."""

import json
import time

import pytest
from selenium.webdriver import Keys

from qtcards import hitotsu
from qtcards.dobble.party.rules import Rules
from qtcards.words.kana.readings import KANJI
from tests.net import browsers
from tests.net.seating import OTHERS, card, centre, sit
from tests.positions import arranged

# The aids' own time, which passes only in `pass(ms)`. The line keeps real timers.
OWN_TIME = """
const timers = new Map(), [later, clear] = [setTimeout, clearTimeout];
let now = performance.now() + 5000, count = 1e6;
performance.now = () => now;
Object.defineProperty(Event.prototype, "timeStamp", {get: () => now});
window.setTimeout = (action, ms, ...values) => {
  const caller = new Error().stack.split("\\n")[2];
  if (!/(aids|switches|pads).js/.test(caller)) return later(action, ms, ...values);
  timers.set(++count, [now + ms, () => action(...values)]);
  return count;
};
window.clearTimeout = (id) => timers.delete(id) || clear(id);
window.pass = async (ms) => {
  for (const end = now + ms; now < end; ) {
    await new Promise(requestAnimationFrame);
    now += Math.min(end - now, Math.max(100, ms / 4));
    for (const [id, [due, action]] of [...timers]) if (due <= now && timers.delete(id)) action();
  }
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
};
"""
VOICE = """
window.voiced = [];
speechSynthesis.getVoices = () => VOICES;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = (it) => {
  voiced.push(it.text);
  window.spokenBy = it.voice?.name;
  queueMicrotask(() => window.refusal ? it.onerror({error: refusal}) : it.onend());
};
"""
PAD = """
window.pad = {index: 0, id: "pad", mapping: "standard", axes: AXES, buttons: []};
navigator.getGamepads = () => [null, pad];
dispatchEvent(new Event("gamepadconnected"));
await import("./pads.js");
"""
FOCUS = "return (await import('./dom.js')).nameOf(document.activeElement)"
LOCAL = {"name": "local", "lang": "en-GB", "localService": True}
REMOTE = {"name": "remote", "lang": "en-US", "localService": False, "default": True}


class Player:
    def __init__(self, phone):
        self.phone, self.js, self.wait = phone, phone.js, phone.wait

    def turn_on(self, script=None, **aids):
        self.js(f"(await import('./preferences.js')).prefer({json.dumps(aids)})")
        if script:
            self.js(f"await import('./{script}.js')")

    def has(self, aid):
        return self.js(f"return (await import('./preferences.js')).allAids().{aid}")

    def passes(self, ms):
        self.js(f"await pass({ms})")

    @property
    def focus(self):
        return self.js(FOCUS)

    def key(self, key=" ", held=0):
        named = {"key": key, "code": "Space" if key == " " else key}
        self.phone.cdp("Input.dispatchKeyEvent", type="keyDown", **named)
        if held:
            self.phone.cdp("Input.dispatchKeyEvent", type="keyDown", autoRepeat=True, **named)
            self.passes(held)
        self.phone.cdp("Input.dispatchKeyEvent", type="keyUp", **named)

    def pick(self, *names):
        """Step to each and choose it, with two switches."""
        for name in names:
            assert any(self.focus == name or self.key() for _ in range(30)), name
            self.passes(500)
            self.key("Enter")

    def touch(self, x, y):
        self.phone.cdp(
            "Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}]
        )
        self.phone.cdp("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.passes(600)

    def look(self, place, ms):
        x, y = centre(self.phone, place) if isinstance(place, str) else place
        self.phone.cdp("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        self.js("for (const _ of [1, 2]) await new Promise(requestAnimationFrame)")
        self.passes(ms)

    def push(self, number):
        for down in (number, None):
            buttons = [{"pressed": each == down} for each in range(16)]
            self.js(f"pad.buttons = {json.dumps(buttons)}")
            self.passes(250)


@pytest.fixture
def at_the_door(phone, host):
    opened = host(arranged("G10 R20 G30", OTHERS, pile="G90"))
    phone.resize(1024, 768)
    phone.open(opened.link)
    phone.js(f"await import('./page.js'); {OWN_TIME}")
    yield Player(phone), opened
    assert phone.driver.get_log("browser") == []


@pytest.fixture
def seated(phone, host):
    phone.resize(1024, 768)
    opened = sit(phone, host, "R10 G20 G21 G30 B40")
    phone.js(OWN_TIME)
    yield Player(phone), opened
    assert phone.driver.get_log("browser") == []


def test_a_first_visit_fetches_no_aids_script(at_the_door):
    you, _ = at_the_door
    fetched = you.js("return performance.getEntriesByType('resource').map((each) => each.name)")
    names = {each.rpartition("/")[2] for each in fetched}
    assert "aids.js" in names
    assert not names & {"voice.js", "switches.js", "scanner.js", "pads.js", "dwell.js"}


def test_one_tap_turns_each_aid_on_and_another_off(at_the_door):
    you, _ = at_the_door
    for way, aid in {"voice": "speech", "switch": "switches", "dwell": "dwell_ms"}.items():
        values = [you.has(aid)]
        for _ in range(2):
            you.passes(600)
            you.phone.tap(f"#joining [data-way={way}]")
            values.append(you.has(aid))
        assert values[0] == values[2] != values[1]


def test_a_held_switch_turns_the_scan_on_and_it_steps_by_itself(at_the_door):
    you, _ = at_the_door
    you.key(held=2000)
    you.passes(2000)
    assert you.has("switches") == 0
    you.key(held=3000)
    you.wait("return $('#name.stop:focus')")
    you.passes(2000)
    assert you.focus == "Code"


def test_two_switches_type_a_name_join_and_leave_switch_mode(at_the_door):
    you, opened = at_the_door
    you.turn_on("switches", switches=2)
    you.pick("Your name", "A to G", "B")
    you.phone.check("keyboard")
    you.pick("O to U", "O", "Done", "Join")
    you.wait("return document.body.dataset.stage === 'lobby'")
    assert [each.name for each in opened.referee.roster] == ["Bo"]
    you.pick("More", "Settings", "Size")
    assert you.has("scale") == 125
    you.phone.check("scanning")
    you.pick("How I play", "Use a switch")
    assert you.has("switches") == 0


def test_the_steps_go_only_through_what_can_be_done(seated):
    you, _ = seated
    you.turn_on("switches", switches=2)
    lap = [(you.focus, you.key())[0] for _ in range(5)]
    cards = ["green two, playable", "green three, playable"]
    assert lap == [*cards, "Draw", "More", cards[0]]


def test_a_press_counts_once_it_is_held_and_not_again_too_soon(seated):
    you, _ = seated
    you.turn_on("switches", switches=2, hold_ms=500, ignore_ms=2000)
    reached = []
    for held in (300, 600, 600, 3000):
        you.key(held=held)
        you.passes(400)
        reached.append(you.focus.removesuffix(", playable"))
    assert reached == ["green two", "green three", "green three", "Draw"]


def test_the_screen_is_two_switches_and_a_helper_needs_one_tap(seated):
    you, opened = seated
    you.turn_on("switches", switches=2, touch_switch=True)
    you.phone.check("halves")
    you.touch(*centre(you.phone, card("R10")))
    assert (you.focus, you.phone.text("#answer")) == ("green three, playable", "")
    you.touch(*centre(you.phone, "[data-opens=leaving]"))
    you.wait(f"return !$({card('G30')!r})")
    assert (opened.game.moves, you.js("return $('#sheet').open")) == ((hitotsu.Play("G30"),), False)
    you.touch(*centre(you.phone, "#leave-switches"))
    assert you.has("switches") == 0


def test_a_helper_can_type_a_space_and_the_switch_then_has_its_key_back(at_the_door):
    you, _ = at_the_door
    you.turn_on("switches", switches=2)
    you.phone.press("Jo Ann")
    you.passes(5000)
    you.key()
    assert (you.js("return $('#name').value"), you.focus) == ("Jo Ann", "Code")


def test_a_switch_is_learnt_from_a_press(seated):
    you, _ = seated
    you.phone.tap("[data-opens=settings]")
    you.turn_on("switches", switches=2)
    you.js("$('details:has([data-learns])').open = true")
    for setting, key in (("first_switch", "Enter"), ("second_switch", "ArrowDown")):
        you.passes(600)
        you.phone.tap(f"[data-learns={setting}]")
        you.key(key)
    assert (you.has("first_switch"), you.has("second_switch")) == ("key:Return", "key:Down")


def test_a_gamepad_reaches_the_sheets_and_an_axis_at_rest_is_no_direction(seated):
    you, opened = seated
    you.js(PAD.replace("AXES", "[0, 1]"))
    you.passes(1000)
    assert you.focus == "red one"
    you.js("pad.axes = [1, 1]")
    you.passes(100)
    assert you.focus == "green two, playable"
    you.js("pad.axes = [0, 1]")
    for button in (9, 0):  # Start, A
        you.push(button)
    assert you.js("return $('#sheet').open && !$('#learn').hidden")
    for button in (1, 2):  # B, X
        you.push(button)
    you.wait("return $$('.card').length === 6")
    assert opened.game.moves == (hitotsu.Draw(),)


def test_a_look_survives_wobble_and_a_brief_exit_and_only_selects_a_card(seated):
    you, opened = seated
    you.turn_on("dwell", dwell_ms=1000)
    you.phone.resize(1024, 768)
    x, y = centre(you.phone, card("G30"))
    for place, ms in (((x, y), 600), ((5, 5), 600), ((x, y), 600)):
        you.look(place, ms)
    assert you.js("return [$$('.selected').length, $('#ring').hidden]") == [0, False]
    for place, ms in (((5, 5), 200), ((x + 9, y - 7), 300), ((x - 8, y + 9), 400)):
        you.look(place, ms)
    assert you.js("return $('.selected').dataset.key") == "G30"
    you.passes(4000)
    assert opened.game.moves == ()
    you.phone.check("dwell")
    you.look("#confirm", 1100)
    you.wait(f"return !$({card('G30')!r})")
    assert opened.game.moves == (hitotsu.Play("G30"),)


def test_one_look_is_one_choice_and_in_a_rest_none(seated):
    you, opened = seated
    you.turn_on("dwell", dwell_ms=500)
    you.look("#rest", 3000)
    you.look("[data-key=draw]", 2000)
    assert opened.game.moves == ()
    you.look("#rest", 600)
    you.look("[data-opens=settings]", 600)
    you.passes(3000)  # Whatever of the sheet now lies under the pointer is left alone.
    assert you.js("return $('#sheet').open && !JSON.parse(localStorage.qtcards).preferences.scale")
    you.look("#scroll-down", 600)
    assert you.js("return $('#leaf').scrollTop") > 0


def test_looks_alone_turn_dwell_on_and_two_turn_it_off(at_the_door):
    you, _ = at_the_door
    you.look("#joining [data-way=dwell]", 0)
    you.js("await import('./dwell.js')")
    x, y = centre(you.phone, "#joining [data-way=dwell]")
    you.look((x + 1, y), 3200)
    assert you.has("dwell_ms") == 1000
    you.look((5, 5), 1000)
    you.js("$('#joining .ways').scrollIntoView()")
    you.look("#joining [data-way=dwell]", 2000)
    assert you.has("dwell_ms") == 1000
    you.look("#confirm", 1100)
    assert you.has("dwell_ms") == 0


def test_the_voice_says_focus_and_news_and_the_reader_then_gets_nothing(seated):
    you, _ = seated
    you.js(VOICE.replace("VOICES", json.dumps([REMOTE, LOCAL])))
    you.phone.press(Keys.F8)
    you.wait("return voiced.length")
    read = you.phone.text("#speech")
    you.phone.press(Keys.RIGHT)
    you.phone.press("e")
    you.wait("return voiced.length === 3")
    said = ["The voice is on.", "Your hand\ngreen two, playable", "You 5, Ben 6."]
    assert you.js("return [voiced, spokenBy, text('#speech')]") == [said, "local", read]
    you.js("window.refusal = 'not-allowed'")
    you.phone.press("e")
    you.phone.wait_for("#speech", "You 5, Ben 6.")
    you.phone.press(Keys.F8)
    you.phone.wait_for("#speech", "The voice is off.")


def test_a_voice_on_the_network_is_never_used(seated):
    you, _ = seated
    you.js(VOICE.replace("VOICES", json.dumps([REMOTE])))
    you.phone.press(Keys.F8)
    you.phone.wait_for("#answer", "no voice")
    you.phone.press("e")
    you.phone.wait_for("#speech", "You 5, Ben 6.")
    assert you.js("return voiced") == []


def test_the_voice_has_buttons_sheets_and_rules_in_kana(phone, host):
    phone.be_like("ja")
    sit(phone, host, "R10 G20")
    you = Player(phone)
    you.js(VOICE.replace("VOICES", "[]") + "$('#learn').replaceChildren()")
    you.turn_on("voice", speech="voice", kana="on")
    you.wait("return $('#learn summary')")
    for css in ("[data-key=draw]", "[data-opens=settings]"):
        you.js(f"$({css!r}).focus()")
    you.phone.press(Keys.F1)
    you.js("$('#learn summary').focus()")
    voiced = you.wait("return voiced.length > 4 && voiced")
    assert len(voiced[-1]) > 50
    assert not KANJI.search("".join(voiced))


def test_kana_on_the_screen_reaches_the_pages_own_words(phone, host):
    phone.be_like("ja")
    sit(phone, host, "R10 G20")
    phone.js("$('[name=kana_shown]').click()")
    phone.wait("return location.search && $('.card')")
    assert not KANJI.search(phone.js("return $('main').innerText"))


def test_the_screen_stays_awake_at_a_table_and_sounds_pass_the_silent_switch(at_the_door):
    you, _ = at_the_door
    you.js("""
        window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, {release: () => locks--});
        navigator.audioSession = {type: "auto"};
    """)
    you.turn_on(sound=True)
    you.phone.tap("#join")
    you.wait("return locks === 1")
    assert you.js("return [navigator.audioSession.type, $('#may-sleep').hidden]") == [
        "playback",
        True,
    ]
    you.passes(600)
    you.js("$('#go').click()")
    you.wait("return locks === 0")


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("ja", "dark")])
def test_at_400_per_cent_a_move_needs_no_scrolling(phone, host, language, scheme):
    phone.be_like(language, scheme)
    sit(phone, host, "R10 G20 G30")
    Player(phone).turn_on(scale=400)
    out_of_sight = """return ["#middle li + li", ".card[tabindex='0']", "[data-key=draw]"].filter(
        (css) => $(css).getBoundingClientRect().bottom > $("#banner").offsetTop + 1)"""
    for size in ((320, 568), (740, 340), (768, 1024), (1024, 768)):
        phone.resize(*size)
        assert phone.js(out_of_sight) + phone.js(browsers.MISFITS) == [], size
    phone.tap("#previous-card")
    phone.tap(".card[tabindex='0']")
    phone.wait(f"return !$({card('G30')!r})")


def test_a_pick_of_a_picture_waits_for_its_confirmation(phone, host):
    opened = host(game="dobble", rules=Rules(turns=True))
    phone.join(opened.link)
    phone.wait("return document.body.dataset.stage === 'lobby'")
    opened.do(opened.knock("Ben", games=["dobble"]))
    Player(phone).turn_on(confirm=True)
    match = phone.wait(browsers.FIND_MATCH)
    phone.click(*phone.aim(match), when=time.time() + 1)
    phone.wait_for("#answer", "choose again")
    assert opened.game.racers[0].finds == 0
    phone.click(*phone.aim(match), when=time.time() + 2)
    phone.wait_for("#history", "You take it")
