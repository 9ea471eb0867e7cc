"""A press that was meant for the cards of a moment ago."""

from collections.abc import Iterable
from typing import Final

from qtcards.dobble.party.places import Place
from qtcards.dobble.party.view import View

MOMENT: Final = 1.5  # seconds


class LatePicks:
    """Remembers what each seat saw before its cards changed."""

    def __init__(self) -> None:
        self._seen: dict[int | None, View] = {}
        self._before: dict[int | None, tuple[View, float]] = {}

    def note(self, views: Iterable[View], now: float) -> None:
        """Take in what some seats see."""
        for view in views:
            if (seen := self._seen.get(view.seat)) and seen.race != view.race:
                self._before[view.seat] = self._seen.pop(view.seat), now
            if view.state == "picking":
                self._seen[view.seat] = view

    def excuses(self, view: View, place: Place, picture: int, now: float) -> bool:
        """Tell whether a wrong pick was right a moment ago, by its picture or by its number key."""
        before, changed_at = self._before.get(view.seat, (None, 0))
        if before is None or now - changed_at > MOMENT or picture in _matches(view, place):
            return False
        index, old = view.top(place).pictures.index(picture), before.top(place).pictures
        return bool({picture, *old[index : index + 1]} & _matches(before, place))


def _matches(view: View, place: Place) -> set[int]:
    assert view.source is not None
    other = view.targets[0] if place == view.source else view.source
    return {*view.top(place).pictures} & {*view.top(other).pictures}
