"""One table of Dobble for a listener under Orca, a switch player and a guest in a browser."""

import re

import pytest

from qtcards.table.set_up import JoinRequest
from tests.net import browsers
from tests.net.peers import served
from tests.views.driver import Driver
from tests.views.party import match_of

pytestmark = pytest.mark.orca


def test_each_of_the_three_wins_cards_in_one_whole_game(listen, qtbot, request):
    def by_ear():
        desktop.heard()
        cards = []
        for key, name in (("c", "Middle"), ("d", "Your card")):
            desktop.press(key)
            cards.append(
                re.search(f"{name}: (.*?)\\.", desktop.wait_for(f"^{name}: "))[1].split(", ")
            )
        (match,) = {*cards[0]} & {*cards[1]}
        desktop.press(str(cards[1].index(match) + 1), "Return")
        desktop.wait_for(r"Right\.")

    def by_switch():
        _, row = match_of(ben.table, ben.table.presenter.view.seat)
        wanted = ben.rows("Your card")[row]
        for _ in range(12):
            if ben.focus() != wanted:
                ben.press("Space")
        ben.press("Return")

    def by_touch():
        phone.tap(phone.wait(browsers.FIND_MATCH))

    def view():
        return getattr(getattr(ben.table.presenter, "seat", None), "view", None)

    options = ("--game", "dobble", "--mode", "tower", "-c", 4, "--players", 3)
    with served(*options) as (_, url, code), browsers.chromium() as phone:
        desktop = listen("join", url, "--code", code, "--name", "Ann")
        desktop.wait_for("You have a seat")
        ben = Driver(qtbot, JoinRequest(url, code, "Ben"), switches=2)
        request.addfinalizer(ben.window.close)
        qtbot.waitUntil(lambda: "Ann" in ben.exposed(), timeout=20_000)
        phone.resize(390, 700)
        phone.join(f"{url}#{code}", "Cy")
        desktop.wait_for(r"Middle: .*Your card: ", timeout=30)
        for race, find in enumerate([by_ear, by_switch, by_touch] * 3 + [by_ear]):
            qtbot.waitUntil(
                lambda race=race: bool(view()) and (view().race, view().state) == (race, "picking"),
                timeout=20_000,
            )
            phone.wait(f"return text('#history').split(/takes? it/).length > {race}")
            desktop.settle()
            find()
        phone.wait_for("#title", "Ann wins")
        qtbot.waitUntil(lambda: view().over, timeout=20_000)
        assert view().scores == (5, 4, 4)
        heard = [event.text or "" for event in desktop.events]
        assert "You win" in " ".join(heard)
        after_finds = [text for text in heard if text.startswith("Right. Middle")]
        assert {text.count(".") for text in after_finds} == {2}, "only the middle card is read"
