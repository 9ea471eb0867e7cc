"""Pictures that are known to be wrong, and those that are given away as the answer."""

from collections.abc import Collection
from typing import NamedTuple

from qtcards.table.round_cards import PictureSpot, RoundCard, RoundCards
from qtcards.words.translator import tr


class Marks(NamedTuple):
    """Those that a hint has `ruled_out` are no longer read. Those that were `missed` still are."""

    ruled_out: Collection[int] = ()
    missed: Collection[int] = ()
    lit: Collection[int] = ()

    def is_wrong(self, picture: int) -> bool:
        """Tell whether a picture is known not to be the match."""
        return picture in self.ruled_out or picture in self.missed

    def on(self, shown: RoundCards) -> RoundCards:
        """Mark the viewer's cards."""
        if not any(self):
            return shown
        own = {card.key: self._card(card) for card in shown.cards}
        felt = [own.get(card.key, card) for card in shown.felt]
        return shown._replace(cards=[*own.values()], felt=felt)

    def _card(self, card: RoundCard) -> RoundCard:
        return card._replace(spots=[*map(self._spot, card.spots)])

    def _spot(self, spot: PictureSpot) -> PictureSpot:
        if not self.is_wrong(spot.number):
            return spot._replace(lit=spot.number in self.lit)
        # i18n: Spoken on a picture that is known to be wrong. Keep the picture first.
        label = tr("{picture}, ruled out", picture=spot.label)
        counted = spot.number not in self.ruled_out
        return spot._replace(label=label, sound=b"", crossed=True, counted=counted)


def matches(shown: RoundCards) -> list[int]:
    """List the pictures that the viewer's card to match shares with their other cards."""
    source = {spot.number for card in shown.cards[:1] for spot in card.spots}
    shared = (spot.number for card in shown.cards[1:] for spot in card.spots)
    return [*dict.fromkeys(number for number in shared if number in source)]
