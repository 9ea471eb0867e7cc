"""Dobble together on the phone's page, in a real browser."""

import time

import pytest
from selenium.webdriver import Keys

from qtcards.decks.reading import folder
from qtcards.decks.sharing import sets
from qtcards.dobble.layout import lay_out
from qtcards.dobble.party import game as engine
from qtcards.dobble.party import timing
from qtcards.dobble.party.moves import Pick
from qtcards.dobble.party.rules import MODES, Rules
from tests import folders
from tests.net import browsers
from tests.net.browsers import FIND_MATCH, PLACES

NAMES = "return $$('.round').map((c) => [...c.querySelectorAll('.spot')].map((b) => b.ariaLabel))"
IN_VIEW = """
const bottom = $("#banner").getBoundingClientRect().top;
return $$(CSS).filter((each) => {
  const box = each.getBoundingClientRect();
  return box.width && box.top >= 0 && box.bottom <= bottom && box.right <= innerWidth;
}).map((each) => each.innerText);
"""
# The pictures whose circle reaches into the circle of a digit, or into another's ring.
UNDER_MARKS = """
const circle = (box) => [box.x + box.width / 2, box.y + box.height / 2, box.width / 2];
const meet = ([x, y, r], [u, v, s]) => Math.hypot(x - u, y - v) < r + s - 1.5;
const own = $(":focus"), ring = circle(own.getBoundingClientRect());
const digits = $$(".aimed li").map((li) => {
  const [x, y, r] = circle(li.getBoundingClientRect());
  const radius = parseFloat(getComputedStyle(li, "::after").width) / 2;
  return [x, y - r + radius, radius];
});
return $$(".aimed .inlay").filter((each) => {
  const at = circle(each.getBoundingClientRect());
  const ringed = own.contains(each) ? at[2] > ring[2] - 6 : meet(at, ring);
  return ringed || digits.some((digit) => !digit[2] || meet(at, digit));
}).length;
"""


@pytest.fixture(autouse=True)
def no_lead_in_and_a_long_lock_out(monkeypatch):
    monkeypatch.setattr(timing, "LOCK_OUT", 9)
    monkeypatch.setattr(engine, "LEAD_IN", 0.01)


def sit(phone, host, players=2, **rules):
    """Seat the phone first, with guests who never pick."""
    opened = host(game="dobble", players=players, rules=Rules(**rules))
    phone.join(opened.link)
    phone.wait("return document.body.dataset.stage === 'lobby'")
    for name in ["Ben", "Maximiliana Wolkenstein", "Di", "Ed", "Flo", "Gus", "Hal"][: players - 1]:
        guest = opened.do(opened.knock(name, games=["dobble"]))
        if sets.is_own(rules.get("pictures", "all")):
            opened.do(guest.send(type="fetch", has=True))
    phone.wait("return $$('.spot').length")
    return opened


def find(phone, opened):
    """Tap the match as a person would: a moment after the cards have changed."""
    finds = opened.game.racers[0].finds
    css = phone.wait(FIND_MATCH)
    phone.click(*phone.aim(css), when=time.time() + 0.6 * (finds + 1))
    phone.wait(f"return text('#history').split('! You ').length > {finds + 1}")


@pytest.mark.parametrize("mode", MODES)
def test_each_game_is_played_to_its_result(phone, host, mode):
    opened = sit(phone, host, mode=mode, size=4 if mode == "potato" else 3)
    while not opened.game.over:
        find(phone, opened)
    phone.wait_for("#title", "You win")
    assert opened.game.winners == (0,)
    assert opened.game.racers[0].misses == 0
    assert phone.driver.get_log("browser") == []


@pytest.mark.linux("Debian's browsers run on a private X server")
@pytest.mark.parametrize("other", [browsers.firefox, browsers.webkit])
def test_a_find_in_another_browser(other, host):
    with other() as phone:
        sit(phone, host, 3, size=8)
        assert phone.js("return $$('.spot use, .portrait use').every((use) => use.getBBox().width)")
        phone.tap(phone.wait(FIND_MATCH))
        phone.wait_for("#found", "! You take it")
        phone.check("dobble", axe=False)
        phone.tap("[data-opens=learn]")
        phone.check("learn", axe=False)


def test_a_card_lies_as_in_the_window_is_read_out_and_is_timed_from_its_frame(phone, host):
    opened = sit(phone, host, size=8)
    middle, own = phone.js(NAMES)
    assert f"Middle: {', '.join(middle)}. Your card: {', '.join(own)}." in phone.text("#speech")
    boxes = phone.js("""const disc = $('.disc').getBoundingClientRect();
        return [...$('.disc').children].map((li) => li.getBoundingClientRect()).flatMap((box) =>
          [box.x + box.width / 2 - disc.x, box.y + box.height / 2 - disc.y, box.width]
            .map((length) => length / disc.width))""")
    spots = lay_out(8, opened.game.seed, opened.game.piles.lying["middle", 0][-1])
    wanted = [n for x, y, radius, _ in spots for n in ((x + 1) / 2, (y + 1) / 2, radius)]
    assert boxes == pytest.approx(wanted, abs=0.01)

    phone.js("""const { Line } = await import("./line.js"), { send } = Line.prototype;
        Line.prototype.send = function (message) {
          window.sent = message.card ? message : window.sent;
          return send.call(this, message);
        }""")
    place, start = phone.aim(phone.wait(FIND_MATCH)), time.time()
    phone.click(*place, when=start + 100)
    phone.click(*place, when=start + 100.2)
    phone.wait_for("#found", "! You take it")
    assert 100 < phone.js("return sent.took") < 160
    assert len([each for each in opened.game.moves if isinstance(each, Pick)]) == 1


def test_the_keys_choose_a_card_and_pick_and_a_wrong_pick_turns_the_cards_down(phone, host):
    opened = sit(phone, host, 3, mode="gift")
    phone.press("x")
    phone.wait("return $('.round:last-child.aimed')")
    middle, _, last = phone.js(NAMES)
    assert last[0] in phone.js("return $('#speech').lastChild.textContent")
    phone.press(Keys.DOWN, Keys.DOWN)
    assert phone.js("return document.activeElement.ariaLabel") == last[1]
    right, found = next((n, name) for n, name in enumerate(last, 1) if name in middle)
    phone.press(str(right), Keys.ENTER)
    phone.wait_for("#found", "Maximiliana")
    assert opened.game.scores == (1, 1, 2)
    assert phone.js("return $('#rounds').contains(document.activeElement)")

    middle, _, last = phone.js(NAMES)
    wrong = next(n for n, name in enumerate(last, 1) if name not in (*middle, found) and n != right)
    phone.click(*phone.aim(f".aimed li:nth-child({wrong}) button"), when=time.time() + 1)
    phone.wait("return !$('.spot') && text('#countdown')")
    assert "no match" in phone.text("#prompt")
    assert phone.js("return document.activeElement.matches('#rounds')")


def test_own_pictures_and_japanese_words_reach_the_page(phone, host, tmp_path):
    made = folders.fruit(tmp_path / "fruit")
    rows = [f"{name}.png,{name}<b>,果物{number}" for number, name in enumerate(folders.FRUIT)]
    (made / "names.csv").write_text("\n".join(["file,en,ja", *rows]), encoding="utf-8")
    key = sets.offer(folder.load(made).pictures)
    sit(phone, host, pictures=key, words="mixed", word_language="ja")
    words = phone.js("return $$('.word').map((each) => [each.lang, each.textContent.slice(0, 2)])")
    assert words == [["ja", "果物"]] * 4
    phone.wait("return $$('.aimed img:not(.portrait)').filter((i) => i.naturalWidth).length === 4")
    assert all(name.endswith("<b>") for name in phone.js(NAMES)[1])
    phone.check("dobble-words", axe=False)
    assert phone.driver.get_log("browser") == []


@pytest.mark.parametrize(
    ("language", "scheme", "players", "rules"),
    [("en", "light", 4, {"size": 8}), ("ja", "dark", 8, {"size": 12, "mode": "gift"})],
)
def test_the_cards_fit_every_width(phone, host, language, scheme, players, rules):
    phone.be_like(language, scheme)
    sit(phone, host, players, **rules)
    for size in ((160, 284), (320, 568), (390, 700), (740, 340), (1366, 768)):
        phone.resize(*size)
        phone.check("dobble", axe=size[0] == 390)
    phone.resize(390, 700)
    lowest = "Math.max(...$$('.pile').map((each) => each.getBoundingClientRect().bottom))"
    assert phone.js(f"return {lowest} <= $('#banner').getBoundingClientRect().top")


@pytest.mark.parametrize(("language", "scheme"), [("en", "dark"), ("ja", "light")])
def test_an_answer_covers_and_moves_no_picture_at_any_size(phone, host, language, scheme):
    phone.be_like(language, scheme)
    sit(phone, host, size=8)
    both_show = """const [top, bottom] = [0, $("#banner").getBoundingClientRect().top];
        return $$(".spot").map((each) => each.getBoundingClientRect())
          .every((box) => box.top >= top && box.bottom <= bottom)"""
    phone.press("c")  # From now on the buttons show their keys.
    phone.wait("return text('#answer')")
    for scale in phone.at_every_size():
        phone.js("$('#answer').click(); $('#table').scrollTo(0, 0)")
        places = phone.js(PLACES)
        phone.press("c")
        phone.wait("return text('#answer')")
        assert phone.js(PLACES) == places
        assert phone.js(both_show) or scale > 100 or phone.js("return innerWidth") < 320
        phone.check(f"dobble-answer-{scale}", axe=False)


def test_a_watcher_sees_the_cards_and_the_standings(phone, host):
    opened = host(game="dobble", rules=Rules())
    phone.join(opened.link, button="#watch")
    phone.wait("return document.body.dataset.stage === 'lobby'")
    opened.do(opened.seat("Ben", "Cy", games=["dobble"]))
    phone.wait("return $('.spot')")
    assert [len(card) for card in phone.js(NAMES)] == [4, 4, 4]
    assert "Cy, 1 card" in phone.text("#seats")
    phone.tap(".spot")
    assert not phone.js("return $('button.spot')")
    assert not [each for each in opened.game.moves if isinstance(each, Pick)]
    phone.check("dobble-watcher", axe=False)


@pytest.mark.parametrize("lost", ["cards.svg", "rounds.js", "page.css"])
def test_a_file_that_does_not_arrive_is_asked_for_again_and_no_seat_is_taken_without_it(
    phone, host, lost
):
    opened = host(game="dobble", computers=("casual",))
    phone.cdp("Network.enable")
    phone.cdp("Network.setBlockedURLs", urls=[f"*/{lost}"])
    try:
        phone.open(opened.link)
        phone.js("window.first = true")
        if lost == "cards.svg":
            phone.tap("#join")
            phone.wait_for("#trouble", "Getting the pictures…")
            time.sleep(1.5)
            assert not opened.referee.roster.present
    finally:
        phone.cdp("Network.setBlockedURLs", urls=[])
        phone.cdp("Network.disable")
    if lost != "cards.svg":
        phone.wait("return !window.first && $('#code')?.value")
        phone.tap("#join")
    assert phone.wait("return $('.spot use')?.getBBox().width") > 0


def in_view(phone, css):
    return phone.js(IN_VIEW.replace("CSS", repr(css)))


def pick_wrongly(phone):
    middle, own = phone.js(NAMES)
    place = next(n for n, name in enumerate(own, 1) if name not in middle)
    phone.click(*phone.aim(f".aimed li:nth-child({place}) button"), when=time.time() + 1)


@pytest.mark.parametrize("size", [4, 8, 12])
def test_a_small_phone_shows_the_labels_the_turn_the_goal_and_the_deck(phone, host, size):
    phone.resize(320, 568)
    sit(phone, host, size=size, turns=True, team=True)
    phone.check("dobble-turn", axe=size == 4)
    assert in_view(phone, "#rounds .label b") == ["Middle", "Your card"]
    assert in_view(phone, ".own-turn #turn, #goal") == ["Your turn.", "Beat the deck together"]
    pick_wrongly(phone)
    phone.wait_for("#turn", "Ben is to play.")
    phone.js("$('#table').scrollTo(0, 0)")
    assert not phone.js("return $('.own-turn')")
    assert in_view(phone, "#rival > b:not(.dial)")[0].startswith("1/")


def test_the_ring_and_the_digits_cover_no_picture_and_words_can_be_read(phone, host):
    phone.resize(320, 568)
    sit(phone, host, size=6, words="under", turns=True)
    letters = "return $$('.word').map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(phone.js(letters)) >= 10
    assert len(in_view(phone, ".spot")) == 12
    for size in ((320, 568), (1024, 768)):
        phone.resize(*size)
        for digit in "146":
            phone.press(digit)
            assert phone.js(UNDER_MARKS) == 0


def test_a_tap_enlarges_a_picture_and_a_tap_on_that_picks_it(phone, host):
    opened = sit(phone, host, size=8)
    phone.tap("[data-key=enlarge]")
    phone.wait("return $('.lens')")
    phone.tap("#goal")
    phone.wait("return !$('.lens')")
    phone.tap(phone.wait(FIND_MATCH))
    assert phone.wait("return $('.lens')?.offsetWidth") > 200
    assert not opened.game.racers[0].finds
    phone.tap(".lens .spot")
    phone.wait_for("#found", "You take it")
    phone.press("2", Keys.DOWN)
    assert phone.js("return $('.lens .spot').innerHTML === $(':focus').innerHTML")
    phone.press("z")
    phone.wait("return !$('.lens')")


def test_a_wait_is_drawn_on_the_cards_and_goes_on_after_a_question_and_a_reload(
    phone, host, monkeypatch
):
    monkeypatch.setattr(timing, "TEAM_LOCK_OUT", 25)
    sit(phone, host, size=6, team=True)
    pick_wrongly(phone)
    seconds = "return Number($('.pile .dial:not([hidden])')?.textContent)"
    clock = "return Number($('#rival .dial:not([hidden])')?.textContent)"
    whole, deck = phone.wait(seconds), phone.wait(clock)
    phone.wait(f"{seconds} <= {whole - 2}")
    phone.press("e")
    phone.wait("return text('#answer')")
    assert phone.js(seconds) <= whole - 2
    assert phone.js(clock) < deck
    phone.driver.refresh()
    assert phone.wait(seconds) <= whole - 2
    assert phone.js(clock) < deck
    assert not phone.js("return $('.pile .dial.last')")
    nearly_over = """const { setDial } = await import("./dials.js");
        setDial($(".pile .dial"), {seconds: 2.9, whole: 25, locked: false});
        return $(".pile .dial.last").textContent"""
    assert phone.js(nearly_over) == "3"


@pytest.mark.parametrize("mode", MODES)
def test_a_watcher_of_any_game_sees_its_cards_at_once(phone, host, mode):
    phone.resize(320, 568)
    opened = host(game="dobble", players=3, rules=Rules(mode=mode, size=6))
    phone.join(opened.link, button="#watch")
    phone.wait("return document.body.dataset.stage === 'lobby'")
    opened.do(opened.seat("Ben", "Cy", "Di", games=["dobble"]))
    phone.wait("return $('.spot')")
    phone.check("dobble-watcher", axe=mode == "potato")
    assert len(in_view(phone, ".spot")) == 6 * {"well": 1, "potato": 3}.get(mode, 4)


def test_a_result_shows_the_faces_the_deck_its_points_and_a_way_out(phone, host):
    opened = sit(phone, host, size=3, team=True, pictures="animals")
    while not opened.game.over:
        find(phone, opened)
    phone.wait_for("#played", "Played with: Animals")
    assert phone.js("return [$$('#played .spot').length, $$('#seats .portrait').length]") == [3, 2]
    assert "The deck has 0 of 3 points." in phone.text("#seats")
    phone.check("dobble-result")
    phone.tap("#way-out button")
    phone.tap("#go")
    phone.wait("return document.body.dataset.stage === 'joining'")
