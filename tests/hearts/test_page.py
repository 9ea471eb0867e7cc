"""Hearts on a phone."""

from tests.hearts.positions import LEVELS, dealt
from tests.net.conftest import browser, host, phone  # noqa: F401

FITS = "return $('#felt').offsetHeight <= $('#table').clientHeight"


def test_a_guest_passes_three_cards_and_sees_the_trick(phone, host):  # noqa: F811
    phone.resize(320, 568)
    phone.join(host(dealt(), game="hearts", computers=LEVELS[1:]).link)
    phone.wait_for("#banner", "Choose three cards for Aki.")
    for card, answer in (("4C", "2 more"), ("7C", "1 more"), ("JC", "Pass these cards")):
        phone.tap(f'#hand [data-key="{card}"]')
        phone.wait_for("#banner", answer)
    phone.check("hearts-passing")
    assert phone.js(FITS)
    phone.tap('#buttons [data-key="pass"]')
    phone.wait_for("#banner", "Your turn. Follow with clubs.")
    assert "2 of clubs" in phone.text("#middle")
    assert phone.js("return document.querySelectorAll('#middle .winning').length") == 1
    phone.check("hearts", axe=False)
    assert phone.js(FITS)


def test_a_member_of_a_club_opens_a_table_and_computers_fill_it(phone, host):  # noqa: F811
    opened = host(club=True, pace=3600)
    phone.join(opened.link)
    for key in ("open-hearts", "deal"):
        phone.wait(f"return $('#buttons [data-key={key}]')")
        phone.js(f"const it = $('#buttons [data-key={key}]'); setTimeout(() => it.click(), 700)")
    phone.wait_for("#banner", "Choose three cards")
    assert phone.js("return document.querySelectorAll('#hand .card').length") == 13
    assert phone.js("return Boolean($('#art-QS'))")
    assert opened.room.tables[-1].store.record.terms.size == 100
