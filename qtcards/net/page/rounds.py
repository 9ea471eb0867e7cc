"""A presenter's round cards, as the page draws them."""

from collections.abc import Sequence

from qtcards.net.page import scripts
from qtcards.net.page.messages import Control, Dial, PageCard, PageCards, PageInlay, PageSpot, Rival
from qtcards.net.protocol.messages import PagePress
from qtcards.table import round_cards
from qtcards.table.round_cards import Countdown, RoundCard, RoundCards
from qtcards.table.scripts import ScriptPart


def rounds(shown: RoundCards, showing: str, faces: Sequence[str], at: int) -> PageCards:
    """Draw the cards after `at` steps. `faces` are the seats'."""
    others, rival = shown.cards[1:] if shown.aimed else (), shown.rival
    return PageCards(
        shown.title,
        shown.goal,
        [
            round_card(card, faces, at if shown.aimed else None, shown.side_of(card))
            for card in shown.cards
        ],
        [
            Control(card.key, card.short, PagePress(at, option=card.key), pressed=card.aimed)
            for card in (others if others[1:] else ())
        ],
        shown.finest,
        shown.news,
        shown.news_picture,
        showing,
        shown.turn,
        shown.own_turn,
        shown.magnified,
        Rival(rival.name, rival.figure, rival.spoken, _dial(rival.countdown)) if rival else None,
    )


def round_card(
    card: RoundCard, faces: Sequence[str] = (), at: int | None = None, side: float = 0
) -> PageCard:
    """Draw a card. Without `at`, it is only to be looked at."""
    face = "" if card.owner is None else faces[card.owner]
    spots, dial = [drawn_spot(each, at, side) for each in card.spots], _dial(card.countdown)
    return PageCard(card.key, card.label, card.caption, card.height, spots, face, card.aimed, dial)


def drawn_spot(spot: round_cards.PictureSpot, at: int | None, side: float) -> PageSpot:
    """Draw a picture, which is heard on a `side`."""
    x, y, radius = _short(spot.x, spot.y, spot.radius)
    key, press = f"{spot.number} {x} {y}", None if at is None else PagePress(at, card=spot.key)
    words = spot.word, spot.language, _inlay(spot.inlay)
    drawn = PageSpot(key, spot.label, press, spot.picture, x, y, radius, spot.angle, *words)
    drawn.mark = "crossed" if spot.crossed else "lit" if spot.lit else ""
    drawn.heard = scripts.part(ScriptPart(spot.label, 0, spot.sound, side)) if spot.sound else None
    return drawn


def _inlay(inlay: round_cards.Inlay) -> PageInlay:
    reach, down, size, top = _short(inlay.reach, inlay.down, inlay.size, inlay.top)
    return PageInlay(reach, down, [(text, round(most, 3)) for text, most in inlay.lines], size, top)


def _dial(countdown: Countdown | None) -> Dial | None:
    return Dial(*countdown) if countdown else None


def _short(*lengths: float) -> list[float]:
    return [round(each, 3) for each in lengths]
