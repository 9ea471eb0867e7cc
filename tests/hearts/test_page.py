"""Hearts on a phone."""

from tests.hearts.positions import LEVELS, dealt
from tests.net.conftest import browser, host, phone  # noqa: F401


def test_a_guest_passes_three_cards_and_sees_the_trick(phone, host):  # noqa: F811
    phone.resize(320, 568)
    phone.join(host(dealt(), game="hearts", computers=LEVELS[1:]).link)
    phone.wait_for("#banner", "Choose three cards for Aki.")
    for card, answer in (("4C", "2 more"), ("7C", "1 more"), ("JC", "Pass these cards")):
        phone.tap(f'#hand [data-key="{card}"]')
        phone.wait_for("#banner", answer)
    phone.check("hearts-passing")
    phone.tap('#buttons [data-key="pass"]')
    phone.wait_for("#banner", "Your turn. Follow with clubs.")
    assert "2 of clubs" in phone.text("#middle")
    assert phone.js("return document.querySelectorAll('#middle .winning').length") == 1
    phone.check("hearts", axe=False)
