"""The phone's page, in real browsers."""

import json
import threading
import time
from contextlib import contextmanager

import pytest
from selenium.webdriver import Keys

from qtcards import hitotsu
from tests.net import browsers
from tests.net.peers import served
from tests.net.seating import OTHERS, card, centre, sit
from tests.positions import arranged
from tests.reference import SAMPLES

NAME = "<img src=x>&amp;"
LONG = "Maximiliana Wolkenstein-Rodenegg 👨‍👩‍👧"
SIZES = ((160, 284), (320, 568), (390, 700), (740, 340), (1024, 768))
# Timers that run only in `pass(ms)`.
OWN_CLOCK = """
const timers = new Map(), clear = clearTimeout;
let now = 0, count = 1e6;
window.setTimeout = (action, ms) => (timers.set(++count, [now + ms, action]), count);
window.clearTimeout = (id) => timers.delete(id) || clear(id);
window.pass = (ms) => {
  for (const end = now + ms; now < end; now += 100) {
    for (const [id, [due, action]] of timers) if (due <= now && timers.delete(id)) action();
  }
};
"""
# Notes the time of day at which each screen is drawn, and counts the presses that get through.
WATCH = """
new MutationObserver(() => (window.drawnAt = Date.now() / 1000))
  .observe($("#table"), {childList: true, subtree: true});
window.presses = 0;
$("main").addEventListener("click", () => presses++);
"""


def in_view(phone, css):
    box = f"$({css!r}).getBoundingClientRect()"
    return phone.js(f"return {box}.height > 0 && {box}.top >= 0 && {box}.bottom <= innerHeight")


def move(opened, guest):
    opened.do(guest.until(lambda state: state["view"] and state["view"]["legal_moves"]))
    opened.do(guest.send(**guest.move()))


@contextmanager
def frozen(opened):
    """Keep the host from reading or writing, with its sockets left open."""
    stopped, thaw = threading.Event(), threading.Event()
    opened.loop.call_soon_threadsafe(lambda: (stopped.set(), thaw.wait()))
    stopped.wait()
    try:
        yield
    finally:
        thaw.set()


def play_a_game(phone, host):
    game = arranged("G10 WW0 R20", OTHERS, pile="G90", stock="B40 B50 B60")
    phone.join(host(game, computers=("casual",)).link, NAME)
    seen = set()
    while (css := phone.wait(browsers.NEXT)) != "over":
        screen = "choice" if "choice" in css else "turn"
        if screen not in seen:
            seen.add(screen)
            phone.check(screen, axe=False)
        phone.tap(css)
        assert phone.js("return $('#felt').contains(document.activeElement)")
    phone.check("result", axe=False)
    assert (phone.text("#title"), seen) == ("You win!", {"turn", "choice"})
    assert phone.js("return $('#history').children.length") == 6


def test_a_game_in_chromium(phone, host):
    play_a_game(phone, host)
    phone.check("result")
    assert phone.driver.get_log("browser") == []


@pytest.mark.linux("Debian's browsers run on a private X server")
@pytest.mark.parametrize("other", [browsers.firefox, browsers.webkit])
def test_a_game_in_another_browser(other, host):
    with other() as phone:
        play_a_game(phone, host)


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("ja", "dark")])
def test_every_screen_fits_every_width(phone, host, language, scheme):
    def check(screen):
        for size in SIZES if screen in ("turn", "choice") else SIZES[:3:2]:
            phone.resize(*size)
            phone.check(screen, axe=size[0] == 390 and language == "en")
            if screen == "turn":
                assert all(in_view(phone, css) for css in ("#task", "#middle [data-colour]"))

    names = ("Ann", LONG, "You", LONG)
    hand = "R10 R50 YS0 Y70 G20 GD0 B60 WW0"
    game = arranged(
        hand, OTHERS, "B10 B20", "R20", pile="G90", rules=hitotsu.PARTY, size=500, names=names
    )
    opened = host(game, chat="text")
    phone.be_like(language, scheme)
    phone.open(opened.link)
    check("joining")
    phone.join(opened.link, LONG)
    phone.wait("return $('#notes li')")
    check("lobby")
    for _ in range(3):
        opened.do(opened.join(LONG))
    phone.wait("return $('.card')")
    check("turn")
    for sheet in ("learn", "asking", "chat", "settings", "leaving"):
        phone.tap(f"[data-opens={sheet}]")
        check(sheet)
        phone.tap("#close")
    phone.tap(card("WW0"))
    phone.wait("return $('#choice button')")
    check("choice")


@pytest.mark.parametrize(("language", "scheme"), [("en", "dark"), ("ja", "light")])
def test_no_words_cover_or_move_a_control_at_any_size(phone, host, language, scheme):
    phone.be_like(language, scheme)
    opened = sit(phone, host, "R10 R50 YS0 Y70 G20 GD0 B60 WW0", terms={"chat": "text"})
    opened.do(opened.guests[0].send(type="chat", text="What a game this is! " * 9))
    phone.wait_for("#heard", "What a game")
    phone.tap("#buttons [data-key=hint]")
    phone.wait("return text('#answer')")
    phone.js("window.words = ['#prompt', '#answer', '#heard'].map((css) => [css, text(css)])")
    show = "for (const [css, said] of words) $(css).hidden = !($(css).textContent = {})"
    for scale in phone.at_every_size():
        phone.js(show.format("''"))
        places = phone.js(browsers.PLACES)
        phone.js(show.format("said"))
        assert phone.js(browsers.PLACES) == places
        phone.check(f"words-{scale}", axe=False)
    phone.resize(320, 568)
    phone.check("words")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_after_a_wild_all_four_colours_show_at_any_size(phone, host, language):
    phone.be_like(language)
    sit(phone, host, "R10 R50 YS0 Y70 G20 GD0 B60 WW0")
    hidden = """return $$("#choice [data-colour]").filter((each) => {
        const {x, width, top, bottom} = each.getBoundingClientRect();
        const hit = (y) => each.contains(document.elementFromPoint(x + width / 2, y));
        return !hit(top + 2) || !hit(bottom - 2);
    }).length"""
    for scale in phone.at_every_size():
        phone.js(f"$({card('WW0')!r}).scrollIntoView(); $({card('WW0')!r}).focus()")
        phone.enter(time.time() + 2)
        phone.wait("return $$('#choice [data-colour]').length === 4")
        assert phone.js(hidden) == 0, (scale, phone.js("return innerWidth"))
        phone.check(f"wild-{scale}", axe=False)
        phone.press(Keys.ESCAPE)
        phone.wait("return !$('#choice button')")


def test_a_tap_plays_the_card_that_shows_there_wherever_focus_is(phone, host):
    opened = sit(phone, host, "G10 G20 B30 B40 B50 B60 B70 B80")
    phone.open(opened.host.url)
    phone.wait("return document.activeElement.matches('.card:first-child:focus-visible')")
    phone.check("reloaded", axe=False)
    first, second, third = phone.js("return $$('.card svg').map((c) => c.getBoundingClientRect())")[
        :3
    ]
    assert first["right"] > second["left"] + 10
    lifted_corner = f"document.elementFromPoint({third['left'] + 5}, {third['top'] - 4})"
    assert phone.js(f"return {lifted_corner}.closest('.card').dataset.key") == "G20"
    phone.click(second["left"] + 5, second["top"] + 40, time.time() + 1)
    phone.wait(f"return !$({card('G20')!r})")
    assert opened.game.moves == (hitotsu.Play("G20"),)


def test_the_pointer_marks_only_what_can_be_played(host):
    looks = """return [$(CSS), $(CSS).firstChild].map((each) => getComputedStyle(each))
        .map((style) => [style.padding, style.filter, style.boxShadow, style.translate])"""
    marked = {}
    with browsers.chromium(browsers.WITH_A_MOUSE) as desk:
        desk.resize(1024, 768, mobile=False)
        sit(desk, host, "G10 R20 B30 B40")
        for css in (card("G10"), card("R20"), "[data-key=hint]", "[aria-disabled]"):
            desk.hover("#seats")
            before = desk.js(script := looks.replace("CSS", repr(css)))
            desk.hover(css)
            hand = desk.js(f"return getComputedStyle($({css!r})).cursor === 'pointer'")
            marked[css] = (desk.js(script) != before, hand)
    assert [*marked.values()] == [(True, True), (False, False)] * 2


@pytest.mark.parametrize("way", ["tap", "enter"])
def test_a_late_press_does_not_play_again(phone, host, way):
    opened = sit(phone, host, "G10 B20 B30", "G50")
    phone.tap(card("G10"))
    phone.js(WATCH)
    move(opened, *opened.guests)
    phone.wait("return document.activeElement.dataset.key === 'ready'")
    place, drawn = centre(phone, "[data-key=ready]"), phone.js("return drawnAt")
    press = phone.enter if way == "enter" else lambda when: phone.click(*place, when)
    for late in (0.8, 1.15):  # The second follows the first too closely to be meant.
        press(drawn + late)
    assert phone.js("return presses") == 0
    press(drawn + 2)
    phone.wait("return !$('[data-key=ready].marked')")


def test_what_has_just_appeared_or_moved_waits_and_the_rest_does_not(phone, host):
    opened = sit(phone, host, "GS0 WW0 G10 B20")
    phone.js(WATCH)
    phone.tap(card("GS0"))
    phone.wait("return $$('.card').length === 3")
    drawn = phone.js("return drawnAt")
    phone.enter(drawn + 0.1)  # on the card that focus has gone to
    phone.click(*centre(phone, card("B20")), drawn + 0.1)  # which has slid left
    assert phone.js("return presses") == 1
    phone.click(*centre(phone, "[data-key=hint]"), drawn + 0.1)
    assert phone.js("return presses") == 2
    phone.tap(card("WW0"))
    phone.wait("return $('#choice button')")
    drawn = phone.js("return drawnAt")
    phone.enter(drawn + 0.1)
    phone.click(*centre(phone, "#choice [data-key=G]"), drawn + 0.1)
    assert phone.js("return presses") == 3
    phone.press(Keys.HOME, Keys.RIGHT)
    phone.enter(drawn + 0.2)
    phone.wait_for("#middle", "Yellow")
    assert len(opened.game.moves) == 2


def test_a_double_tap_is_one_move(phone, host):
    opened = sit(phone, host, "GS0 GS1 WW0 B10")
    for key, moves in (("GS0", 1), ("WW0", 1)):
        place, now = phone.aim(card(key)), time.time() + 1 + (key == "WW0")  # long after Join
        phone.click(*place, now)
        phone.wait(f"return !$({card(key)!r}) || $('#choice button')")
        phone.js("window.taps = 0; $('main').onclick = () => taps++")
        phone.click(*place, now + 0.25)
        assert (phone.js("return taps"), len(opened.game.moves)) == (0, moves)
    phone.click(*phone.aim("#choice [data-key=B]"), now + 0.3)  # Elsewhere, it is a new tap.
    phone.wait_for("#middle", "Blue")


def test_a_refusal_and_the_countdown_are_in_view_of_the_last_card(phone, host):
    phone.resize(195, 350)
    hand = " ".join(f"{colour}{n}0" for colour in "RB" for n in range(1, 9))
    sit(phone, host, hand, terms={"timers": (10,)})
    phone.tap(card("B80"))
    phone.wait_for("#answer", "Blue eight does not fit.")
    assert phone.js("return $('#table').scrollTop") > 200
    assert all(in_view(phone, css) for css in ("#answer", "#prompt", "#countdown"))
    assert 0 < int(phone.text("#countdown")) <= 10
    phone.check("refusal", axe=False)
    phone.tap("#answer")
    assert phone.js("return $('#answer').hidden")


def test_gathered_cards_are_numbered_and_a_call_outlasts_a_reload(phone, host):
    opened = sit(phone, host, "G50 B50 R50", rules=hitotsu.Rules(play_several=True))
    phone.tap("#buttons [data-key=call]")
    phone.wait("return $('[aria-pressed=true]')")
    phone.open(opened.host.url)
    phone.wait_for("#answer", "You will call Hitotsu")
    for place, key in enumerate(("G50", "B50"), 1):
        phone.tap(card(key))
        phone.wait(f"return $({card(key)!r}).dataset.chosen === '{place}'")
    phone.check("gathering", axe=False)
    phone.tap("#choice button")
    phone.wait("return $$('.card').length === 1")
    assert opened.game.moves == (hitotsu.Play("G50", more=("B50",), call=True),)


def test_the_keys_are_the_windows(phone, host):
    opened = sit(phone, host, "R10 G20 B30 WW0", stock="R40 R50 R60")
    focused = "return document.activeElement.dataset.key === "
    for key, reached in ((Keys.RIGHT, "G20"), ("b", "B30"), ("z", "WW0"), (Keys.HOME, "R10")):
        phone.press(key)
        phone.wait(f"{focused}'{reached}'")
    phone.press("e")
    phone.wait_for("#answer", "You 4, Ben 6.")
    phone.check("keys", axe=False)
    phone.press(Keys.END, Keys.ENTER)
    phone.wait(f"{focused}'R'")
    phone.press(Keys.ESCAPE)
    phone.wait(f"{focused}'WW0'")
    phone.press(Keys.SPACE)
    phone.wait_for("#latest", "You draw red four.")
    phone.press(",")
    assert phone.js("return $('#speech').lastChild.textContent") == phone.text("#history li + li")
    phone.press(Keys.F1, Keys.SPACE)
    assert phone.js("return $('#sheet[open] #speech') && $('#learn').offsetParent")
    phone.press(Keys.ESCAPE)
    phone.wait("return $('main #speech') && document.activeElement.matches('.card')")
    assert opened.game.moves == (hitotsu.Draw(),)


def test_the_settings_work_and_are_kept(phone, host):
    opened = sit(phone, host, "R10 B20", stock="R40 R50 R60")
    phone.tap("[data-opens=settings]")
    for field in ("[value='200']", "[value=contrast-dark]", "[name=sound]", "[value=ja]"):
        phone.tap(f"#settings label:has({field})")
    phone.wait_for("#prompt", "あなたの番です")
    style = phone.js("const s = getComputedStyle(document.body); return [s.fontSize, s.color]")
    assert style == ["32px", "rgb(255, 255, 255)"]
    phone.check("large", axe=False)
    phone.js("""
        window.felt = [];
        navigator.vibrate = () => felt.push("buzz");
        AudioBufferSourceNode.prototype.start = function () { felt.push(this.buffer.length > 0) };
    """)
    phone.tap("#middle button")
    phone.wait("return felt.length")
    assert (phone.js("return felt"), opened.game.moves) == ([True], (hitotsu.Draw(),))
    move(opened, *opened.guests)
    phone.wait("return felt.includes('buzz')")


def test_a_dead_line_is_noticed_within_ten_seconds(phone, host):
    opened = sit(phone, host, "G10 B20")
    phone.js(OWN_CLOCK)
    phone.tap(card("B20"))
    phone.wait_for("#answer", "does not fit")
    with frozen(opened):
        phone.js("pass(5000)")
        assert phone.text("#prompt").startswith("Your turn")
        phone.js("pass(2500)")
        assert phone.text("#prompt") == "The connection is lost. Trying again…"
        phone.check("cut", axe=False)
    phone.js("pass(1500)")
    phone.wait_for("#prompt", "Your turn")


def test_leaving_in_a_round_asks_first_and_keeps_the_seat(phone, host):
    opened = sit(phone, host, "R10 B20 B30")
    for way, stage in (("#stay", "playing"), ("#go", "joining")):
        phone.tap("[data-opens=leaving]")
        assert phone.text("#parting").startswith("A computer will play for you.")
        phone.tap(way)
        assert phone.js("return document.body.dataset.stage") == stage
    opened.do(opened.guests[0].news("covered"))
    phone.tap("#join")
    phone.wait_for("#speech", "You are back at the table.")


def test_a_wrong_code_a_long_name_the_lobby_a_reload_and_a_restart(phone):
    with served("--players", 3, "--rules", "party") as (server, url, code):
        phone.join(f"{url}#{code}", "😀" * 41)
        assert phone.text("#trouble") == "A name has at most 40 characters."
        phone.join(f"{url}#0", NAME)
        phone.wait_for("#trouble", "That is not this table's code.")
        phone.js("$('#code').value = ''")
        phone.press(f"{code[:3]} {code[3:]}\n")
        phone.wait_for("#title", "Waiting for 2 more players")
        assert (phone.text("#seats b"), phone.text("#prompt")[:6]) == (NAME, "Party:")
        assert phone.js("return $$('ol, ul').every((list) => list.role === 'list')")
        phone.open(url)
        phone.wait_for("#title", "Waiting for 2 more players")
        server.kill()
        phone.wait_for("#speech", "The connection is lost")
    with served("--players", 3, "--rules", "party"):
        phone.wait("return $('#speech').lastChild.textContent.startsWith('You have a seat')")


def test_a_latecomer_watches_and_takes_a_computers_seat(phone, host):
    opened = host(arranged(OTHERS, "R10 B20", pile="G90"), computers=("casual",))
    opened.do(opened.seat("Ann"))
    phone.join(opened.link, "Bo")
    phone.wait("return $('[data-key=sit-1]')")
    assert phone.js("return $$('.card, #middle button, [data-key=draw]').length") == 0
    phone.check("watching")
    opened.referee.claims.on_claim = (claims := []).append
    phone.tap("[data-key=sit-1]")
    phone.wait_for("#notes", "will play in place of Aki from the next deal")
    phone.check("promised", axe=False)
    opened.loop.call_soon_threadsafe(opened.referee.claims.agree, *claims)
    phone.wait(f"return $({card('R10')!r})")
    assert phone.text("#parting") == "The computer will have its seat back."


def test_just_watching_takes_no_seat_even_after_a_reload(phone, host):
    opened = host()
    phone.join(opened.link, button="#watch")
    phone.wait_for("#seats", "Watching")
    phone.open(opened.host.url)
    phone.wait_for("#seats", "Watching")
    assert opened.referee.roster == []
    phone.tap("[data-key=sit]")
    phone.wait_for("#seats", "Here")


def test_what_a_browser_stored_opens_whole(phone, host):
    sample = json.loads((SAMPLES / "browser-1.json").read_text("utf-8"))
    first_release = {key: sample[key] for key in ("token", "code", "name", "seated", "seen")}
    opened = host(arranged("R90 G10", OTHERS, pile="G90"))
    opened.do(opened.join("Ann", sample["token"]))
    opened.do(opened.join("Ben"))
    for stored, first, size in ((first_release, "R90", "16px"), (sample, "G10", "24px")):
        phone.open(f"{opened.host.url}icon.svg")
        phone.run(f"localStorage.qtcards = {json.dumps(json.dumps(stored))}")
        phone.open(opened.host.url)
        assert phone.wait("return $('.card')?.dataset.key") == first
        assert phone.js("return getComputedStyle(document.body).fontSize") == size


def test_chat_stays_text_and_a_muted_person_stays_muted(phone, host):
    opened = sit(phone, host, "R10 B20", terms={"chat": "text"})
    (ben,) = opened.guests
    opened.do(ben.send(type="chat", text=NAME))
    for css in ("#heard", "#speech", "#said"):
        phone.wait_for(css, f"Ben says: {NAME}")
    phone.check("heard", axe=False)
    phone.tap("[data-opens=chat]")
    phone.tap("#message")
    phone.press("e z\n")  # Typed letters are no commands.
    phone.wait_for("#said", "You say: e z")
    phone.js("$('#message').value = 'x'.repeat(201)")
    phone.press("\n")
    assert "200" in phone.text("#chat-trouble")
    assert len(phone.js("return $('#message').value")) == 201
    phone.check("chatting")
    phone.tap("#mutes button")
    phone.wait("return $('#mutes [aria-pressed=true]')")
    phone.open(opened.host.url)
    phone.tap("[data-opens=chat]")
    phone.tap("[data-key=thanks]")
    phone.wait_for("#heard", "You say: Thank you!")
    assert "Ben" not in phone.text("#said")


def test_a_line_of_chat_on_a_dead_line_arrives_once_the_line_is_back(phone, host):
    opened = sit(phone, host, "R10 B20", terms={"chat": "text"})
    line = opened.referee.roster[0].link._connection.transport
    opened.loop.call_soon_threadsafe(line.pause_reading)
    phone.tap("[data-opens=chat]")
    phone.tap("#message")
    phone.press("anyone there\n")
    opened.loop.call_soon_threadsafe(line.abort)
    phone.wait_for("#said", "You say: anyone there")
    assert phone.js("return $('#said').children.length") == 1


def test_what_is_typed_before_the_scripts_have_arrived_stays(phone, host):
    early = """document.addEventListener("readystatechange", () => {
        document.getElementById("name").value = "Ann";
        document.getElementById("code").value = "123";
    }, {once: true})"""
    script = phone.cdp("Page.addScriptToEvaluateOnNewDocument", source=early)
    try:
        phone.open(host().host.url)
    finally:
        phone.cdp("Page.removeScriptToEvaluateOnNewDocument", **script)
    phone.wait("return $('#art symbol')")
    assert phone.js("return [$('#name').value, $('#code').value]") == ["Ann", "123"]


def test_a_new_link_in_the_same_tab_brings_its_code(phone, host):
    opened = host()
    phone.open(f"{opened.host.url}#000000.old")
    assert phone.js("return $('#code').value") == "000000"
    phone.driver.get(opened.link)
    phone.wait(f"return $('#code')?.value === {opened.host.code!r}")
    phone.tap("#join")
    phone.wait_for("#title", "Waiting for 1 more player")
