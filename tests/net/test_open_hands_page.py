"""Open hands and the prompt in pictures, on the phone's page."""

from qtcards import hitotsu
from tests.net.seating import sit

DRAWN = "return $$('{} use').map((each) => each.getAttribute('href'))"


def test_the_page_shows_the_others_cards_and_what_would_fit(phone, host):
    sit(phone, host, "G20 B30 R50", "Y10 R20 R30 B40 B70", rules=hitotsu.FIRST_STEPS)
    assert phone.js(DRAWN.format("#shown")) == [
        f"#art-{it}" for it in ["R2", "R3", "Y1", "B4", "B7"]
    ]
    assert "holds red two, red three, yellow one" in phone.text("#shown")
    assert phone.js(DRAWN.format("#signs")) == ["#art-sign-G", "#art-sign-9"]
    phone.check("open-hands")
    phone.tap(".card[data-key=G20]")
    phone.wait("return $('#signs use').getAttribute('href') === '#art-sign-wait'")
