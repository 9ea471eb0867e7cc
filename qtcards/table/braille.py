"""The line that stays on a braille display, for round cards."""

from qtcards.table.round_cards import PictureSpot, RoundCard, RoundCards
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr


def with_lines(shown: RoundCards, *, as_names: bool) -> RoundCards:
    """Follow each picture on the viewer's cards with those of the card that it must be found on."""
    if not (aimed := shown.aimed):
        return shown
    source, *targets = shown.cards
    others = {source.key: aimed} | {card.key: source for card in targets}
    felt = [_beside(it, others.get(it.key), as_names=as_names) for it in shown.felt]
    return shown._replace(felt=felt)


def _beside(card: RoundCard, other: RoundCard | None, *, as_names: bool) -> RoundCard:
    if other is None:
        return card
    names = commas(spot.label for spot in other.spots if spot.counted)

    def with_line(spot: PictureSpot) -> PictureSpot:
        # i18n: Braille only: the picture under the cursor, and then the other card's {names}.
        line = tr("{picture} - {card}: {names}", picture=spot.label, card=other.label, names=names)
        return spot._replace(label=line) if as_names else spot._replace(line=line)

    return card._replace(spots=[*map(with_line, card.spots)])
