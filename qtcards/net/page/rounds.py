"""A presenter's round cards, as the page draws them."""

from collections.abc import Sequence

from qtcards.net.page import scripts
from qtcards.net.page.messages import Control, Round, Rounds, Spot
from qtcards.net.protocol.messages import PagePress
from qtcards.table import round_cards
from qtcards.table.round_cards import RoundCard, RoundCards
from qtcards.table.scripts import Part


def rounds(shown: RoundCards, showing: str, faces: Sequence[str], at: int) -> Rounds:
    """Draw the cards after `at` steps. `faces` are the seats'."""
    others = shown.cards[1:]
    return Rounds(
        shown.title,
        shown.goal,
        [_round(card, faces, at, shown.side_of(card)) for card in shown.cards],
        [
            Control(card.key, card.short, PagePress(at, option=card.key), pressed=card.aimed)
            for card in (others if others[1:] else ())
        ],
        shown.finest,
        shown.news,
        shown.news_picture,
        showing,
    )


def _round(card: RoundCard, faces: Sequence[str], at: int, side: float) -> Round:
    face = "" if card.owner is None else faces[card.owner]
    spots = [_spot(each, at, side) for each in card.spots]
    return Round(card.key, card.label, card.caption, card.height, spots, face, card.aimed)


def _spot(spot: round_cards.Spot, at: int, side: float) -> Spot:
    x, y, radius = (round(each, 3) for each in (spot.x, spot.y, spot.radius))
    key, press = f"{spot.number} {x} {y}", PagePress(at, card=spot.key)
    drawn = Spot(
        key, spot.label, press, spot.picture, x, y, radius, spot.angle, spot.word, spot.language
    )
    drawn.mark = "crossed" if spot.crossed else "lit" if spot.lit else ""
    drawn.heard = scripts.part(Part(spot.label, 0, spot.sound, side)) if spot.sound else None
    return drawn
