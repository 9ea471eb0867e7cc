"""Open hands and the prompt in pictures, on the phone's page."""

from qtcards import hitotsu
from tests.positions import arranged

DRAWN = "return $$('{} use').map((each) => each.getAttribute('href'))"


def test_the_page_shows_the_others_cards_and_what_would_fit(phone, host):
    hands = "G20 B30 R50", "Y10 R20 R30 B40 B70"
    opened = host(arranged(*hands, pile="G90", rules=hitotsu.FIRST_STEPS))
    phone.join(opened.link)
    phone.wait("return document.body.dataset.stage === 'lobby'")
    opened.do(opened.join("Ben"))
    phone.wait("return $('.card')")
    assert phone.js(DRAWN.format("#shown")) == [
        f"#art-{it}" for it in ["R2", "R3", "Y1", "B4", "B7"]
    ]
    assert "holds red two, red three, yellow one" in phone.text("#shown")
    assert phone.js(DRAWN.format("#signs")) == ["#art-sign-G", "#art-sign-9"]
    for size in ((320, 568), (390, 700)):
        phone.resize(*size)
        phone.check("open-hands", axe=size[0] == 390)
    phone.tap(".card[data-key=G20]")
    phone.wait("return $('#signs use').getAttribute('href') === '#art-sign-wait'")
