"""The phone's page by eye: labels, turn, goal, waits, the deck, a watcher and the result."""

import time

import pytest
from selenium.webdriver import Keys

from qtcards.dobble.party.rules import MODES, Rules
from tests.net.browsers import FIND_MATCH
from tests.net.test_dobble_page import (  # noqa: F401
    NAMES,
    find,
    no_lead_in_and_a_long_lock_out,
    sit,
)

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
    phone.wait_for("#turn", "Ben's turn.")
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
    phone.wait_for("#found", "Ann")
    phone.press("2", Keys.DOWN)
    assert phone.js("return $('.lens .spot').innerHTML === $(':focus').innerHTML")
    phone.press("z")
    phone.wait("return !$('.lens')")


def test_a_wait_is_drawn_on_the_cards_and_goes_on_after_a_question_and_a_reload(phone, host):
    sit(phone, host, size=6, team=True)
    pick_wrongly(phone)
    seconds = "return Number($('.pile .dial:not([hidden])')?.textContent)"
    clock = "return Number($('#rival .dial:not([hidden])')?.textContent)"
    whole, deck = phone.wait(seconds), phone.wait(clock)
    phone.wait(f"{seconds} === {whole - 2}")
    phone.press("e")
    phone.wait("return text('#answer')")
    assert phone.js(seconds) <= whole - 2
    assert phone.js(clock) < deck
    phone.driver.refresh()
    assert phone.wait(seconds) <= whole - 2
    assert phone.js(clock) < deck
    assert phone.wait("return $('.pile .dial.last')?.textContent") in "123"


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
