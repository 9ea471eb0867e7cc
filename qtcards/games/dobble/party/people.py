"""The people at one screen: whose press or touch each one is."""

from collections.abc import Callable, Sequence
from functools import partial

from qtcards.dobble.party.places import Place
from qtcards.games.dobble.party.cards import laid_out
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.page import place_key
from qtcards.games.dobble.party.picker import PickableCard, Picker
from qtcards.games.dobble.party.sight import Sight
from qtcards.storage.settings import DWELL_MS, Settings
from qtcards.table.clock import Clock
from qtcards.table.scene_presenter import Looker


class People:
    """Gives a `Picker` to each person who has controls of their own.

    `pick` gets a seat, a place and a picture, and `moved` the seat whose cursor has moved.
    """

    def __init__(
        self,
        pick: Callable[[int, Place, int], None],
        moved: Callable[[int], None],
        in_rows: Callable[[], bool],
    ) -> None:
        self._pick, self._moved, self._in_rows = pick, moved, in_rows
        self.seated: Sequence[Seated] = ()  # At a shared table there are none.
        self.pickers: dict[int, Picker] = {}
        self.touching: int | None = None  # who has said that the next touch is theirs
        self._dwelling: set[int] = set()  # the seats that choose by looking
        self.name_switch: Callable[[str], str] = str

    def seat(
        self, seated: Sequence[Seated], settings_of: Callable[[int], Settings], clock: Clock
    ) -> None:
        """Take the people of another game."""
        for picker in self.pickers.values():
            picker.follow((), -1)
        self.seated, self.touching = seated, None
        self.pickers = {}
        self._dwelling = {seat for seat in range(len(seated)) if settings_of(seat).stored(DWELL_MS)}
        for seat, each in enumerate(seated):
            if each.presses and each.controls != "usual":
                pick, moved = partial(self._pick, seat), partial(self._moved, seat)
                self.pickers[seat] = Picker(
                    each, settings_of(seat), clock, pick, moved, self._in_rows
                )

    def follow(self, sight: Sight, *, held: bool) -> None:
        """Give each cursor the cards that it can be on. A game that is `held` has none."""
        for seat, picker in self.pickers.items():
            view = sight.view_of(seat)
            tops = [view.top(at) for at in view.targets if at in sight.reach(seat) and not held]
            cards = [PickableCard(it.place, it.card, laid_out(view, it)) for it in tops]
            picker.follow(cards, view.race)

    def owner_of(self, press: str, pad: int | None = None) -> Picker | None:
        """Find whose a press is, by its `id`."""
        own = (each for each in self.pickers.values() if press in each.seated.presses)
        return next((it for it in own if it.seated.controls != "pad" or it.seated.pad == pad), None)

    def toucher(self, sight: Sight, place: Place) -> int | None:
        """Find who has touched or clicked a card, if that can be told."""
        own = place.kind == "seat" and place.number in sight.people
        if own and sight.view.rules.mode in ("tower", "well"):
            return place.number
        pointers, said, self.touching = self.pointers(sight), self.touching, None
        return said if pointers[1:] else next(iter(pointers), None)

    def looker(self, sight: Sight) -> Looker | None:
        """Give a look to whoever has the pointer. Among several, the others touch."""
        if not sight.people[1:]:
            return None
        seat = max(self.pointers(sight), key=self._dwelling.__contains__)
        return Looker(seat, [*map(place_key, sight.reach(seat))])

    def pointers(self, sight: Sight) -> list[int]:
        """List the seats that a touch on a card that is nobody's own can come from."""
        seats = [seat for seat, each in enumerate(self.seated) if each.controls == "pointer"]
        people, viewer = sight.people, sight.view.seat
        return [seat for seat in seats if seat in people] or [
            seat for seat in people if viewer in (None, seat)
        ]
