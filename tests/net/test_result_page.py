"""Cards that are turned face up, and the review after a game, in a real browser."""

from qtcards.games.hitotsu.preview import TOUR


def test_the_cards_left_the_review_and_its_replay(phone, host):
    opened = host(game := TOUR.screens["advice"].request(), computers=["steady"])
    phone.join(opened.link)
    assert phone.wait("return $$('.held svg').length") == len(game.hands[0])
    phone.check("held")
    phone.tap("#buttons [data-key=advice]")
    phone.wait_for("#choice", "You played wild")
    phone.check("advice")
    phone.tap("#choice button")
    phone.wait_for("#prompt", "The expert says")
    phone.check("replay", axe=False)
    phone.tap("#buttons [data-key=review]")
    phone.wait_for("#choice", "You played wild")


def test_a_challenged_hand(phone, host):
    opened = host(TOUR.screens["challenged"].request(), computers=["steady"] * 2)
    phone.join(opened.link)
    phone.tap("#buttons [data-key=challenge]")
    assert phone.wait("return $$('#shown svg').length") == 4
    phone.check("challenged")
