"""The people at one screen: whose press or touch each one is."""

from collections.abc import Callable, Sequence
from functools import partial

from qtcards.dobble.party.places import Place
from qtcards.games.dobble.party.cards import Shown
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.picker import Picker
from qtcards.games.dobble.party.presenter import PartyPresenter
from qtcards.games.dobble.party.words import controls as words
from qtcards.storage.settings import Settings
from qtcards.table.clock import Clock


class People:
    """Gives a `Picker` to each person who has controls of their own."""

    def __init__(self, presenter: PartyPresenter, clock: Clock, moved: Callable[[], None]) -> None:
        self._presenter, self._clock, self._moved = presenter, clock, moved
        self.seated: Sequence[Seated] = ()  # At a shared table there are none.
        self.pickers: dict[int, Picker] = {}
        self.touching: int | None = None  # who has said that the next touch is theirs

    def seat(self, seated: Sequence[Seated], settings_of: Callable[[int], Settings]) -> None:
        """Take the people of another game."""
        for picker in self.pickers.values():
            picker.follow((), -1)
        self.seated, self.touching = seated, None
        self.pickers = {
            seat: Picker(
                each, settings_of(seat), self._clock, partial(self._pick, seat), self._moved
            )
            for seat, each in enumerate(seated)
            if each.presses and each.controls != "usual"
        }

    def follow(self, cards: Sequence[Shown]) -> None:
        """Give each cursor the cards that it can be on. While the game is held, there are none."""
        for seat, picker in self.pickers.items():
            view = self._presenter.view_of(seat)
            own = [each for each in cards if seat in each.pickers and each.place in view.targets]
            picker.follow(() if self._presenter.holds else own, view.race)

    def owner_of(self, press: str, pad: int | None = None) -> Picker | None:
        """Find whose a press is, by its `id`."""
        own = (each for each in self.pickers.values() if press in each.seated.presses)
        return next((it for it in own if it.seated.controls != "pad" or it.seated.pad == pad), None)

    def touch(self, place: Place, picture: int) -> None:
        """Pick for whoever has touched or clicked a picture, or ask who that was."""
        presenter, pointers = self._presenter, self.pointers()
        own = place.kind == "seat" and place.number in presenter.people
        if own and presenter.view.rules.mode in ("tower", "well"):
            seat: int | None = place.number
        else:
            seat, self.touching = (
                self.touching if pointers[1:] else next(iter(pointers), None),
                None,
            )
        if seat is None and pointers:
            presenter.answer(words.say_who())
        else:
            presenter.pick(place, picture, seat)

    def pointers(self) -> list[int]:
        """List the seats that a touch on a card that is nobody's own can come from."""
        seats = [seat for seat, each in enumerate(self.seated) if each.controls == "pointer"]
        people, viewer = self._presenter.people, self._presenter.view.seat
        return [seat for seat in seats if seat in people] or [
            seat for seat in people if viewer in (None, seat)
        ]

    def _pick(self, seat: int, place: Place, picture: int) -> None:
        self._presenter.pick(place, picture, seat)
