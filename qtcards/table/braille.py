"""The line that stays on a braille display, for round cards."""

from qtcards.table.round_cards import RoundCard, RoundCards
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr


def with_lines(shown: RoundCards) -> RoundCards:
    """Follow each picture on the viewer's cards with those of the card that it must be found on."""
    if not (aimed := shown.aimed):
        return shown
    source, *targets = shown.cards
    others = {source.key: aimed} | {card.key: source for card in targets}
    felt = [_beside(card, others[card.key]) if card.key in others else card for card in shown.felt]
    return shown._replace(felt=felt)


def _beside(card: RoundCard, other: RoundCard) -> RoundCard:
    names = commas(spot.label for spot in other.spots if spot.counted)

    def line(picture: str) -> str:
        # i18n: Braille only: the picture under the cursor, and then the other card's {names}.
        return tr("{picture} - {card}: {names}", picture=picture, card=other.label, names=names)

    return card._replace(spots=[spot._replace(line=line(spot.label)) for spot in card.spots])
