"""One person's cursor at a shared screen, which their own keys, gamepad or switch moves."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from qtcards.dobble.party.places import Place
from qtcards.games.dobble.cards import Placed
from qtcards.games.dobble.party.controls import Seated
from qtcards.storage import settings
from qtcards.table.clock import Alarm, Clock


class PickableCard(NamedTuple):
    """A card that can be picked on."""

    place: Place
    card: int | None
    pictures: list[Placed]


class Picker:
    """Its cursor is on the picture in `row` of the card at `place`; with no row, on the card.

    A scan or a digit chooses the card first, where there are several. `preferences` are the
    person's own. `in_rows` tells whether the pictures are enlarged, and so lie in their order.
    """

    def __init__(
        self,
        seated: Seated,
        preferences: settings.Settings,
        clock: Clock,
        pick: Callable[[Place, int], None],
        moved: Callable[[], None],
        in_rows: Callable[[], bool],
    ) -> None:
        self.seated, self._settings, self._clock = seated, preferences, clock
        self._pick, self._moved, self._in_rows = pick, moved, in_rows
        self._scan, self._hold = Alarm(clock), Alarm(clock)
        self._last = "", -inf  # the last press that counted, and its time
        self._race, self._card = -1, -1
        self.cards: Sequence[PickableCard] = ()
        self.place: Place | None = None
        self.row: int | None = None

    def follow(self, cards: Sequence[PickableCard], race: int) -> None:
        """Take the cards that can be picked on now. The cursor stays for as long as its card."""
        resting, self.cards, self._race = not self.cards, cards, race
        if not cards:
            self._scan.cancel()
        elif all(each.card != self._card for each in cards) or (self.row is None and not cards[1:]):
            self._go_to(cards[0])
            self._plan_step()
        elif resting:
            self.place = next(each.place for each in cards if each.card == self._card)
            self._plan_step()

    def action_of(self, press: str) -> str:
        """Say what a press of this person's does."""
        return self.seated.presses[press]

    def press(self, action: str, *, repeated: bool = False) -> None:
        """Take a press as it goes down. A switch counts once it has been held for long enough."""
        if repeated and action not in ("up", "down", "left", "right"):
            return
        hold = self._settings.stored(settings.HOLD_MS) if self._scans else 0
        self._scan.cancel()  # The scan stays where the press began.
        if hold:
            self._hold.set(hold / 1000, partial(self._count, action, self._race))
        else:
            self._count(action, self._race)

    def release(self) -> None:
        """Take the end of a press."""
        self._hold.cancel()
        self._plan_step()

    @property
    def _scans(self) -> bool:
        return self.seated.controls in ("switch", "switches")

    @property
    def _here(self) -> PickableCard:
        return next(each for each in self.cards if each.card == self._card)

    def _count(self, action: str, race: int) -> None:
        (last, then), now = self._last, self._clock.time()
        too_soon = action == last and (now - then) * 1000 < self._settings.stored(
            settings.IGNORE_MS
        )
        if self.cards and race == self._race and not too_soon:
            self._last = action, now
            self._act(action)
            self._moved()
        self._plan_step()

    def _act(self, action: str) -> None:
        here = self._here
        if action == "step":
            self._step()
        elif action == "back":
            self._go_to(here)
        elif action == "pick" and self.row is None:
            self.row = 0
        elif action.isdigit() and self.row is None:
            for card in self.cards[int(action) :][:1]:
                self._go_to(card)
                self.row = 0
        elif action.isdigit():
            for each in here.pictures[int(action) :][:1]:
                self._go_to(here)
                self._pick(here.place, each.number)
        elif action == "pick":
            self._pick(here.place, here.pictures[self.row or 0].number)
        elif action in ("left", "right") and self.cards[1:]:
            self._next_card(1 if action == "right" else -1)
        else:
            self._move(action)

    def _move(self, way: str) -> None:
        """Go to the next picture across or down the card, and from the last to the first."""
        spots = [each.spot for each in self._here.pictures]
        across = sorted(range(len(spots)), key=lambda row: spots[row].x)
        rows = across if way in ("left", "right") and not self._in_rows() else sorted(across)
        step = 1 if way in ("right", "down") else -1
        self.row = rows[(rows.index(self.row or 0) + step) % len(rows)]

    def _step(self) -> None:
        """Go on. After a card's last picture comes the next card."""
        if self.row is not None and self.row + 1 < len(self._here.pictures):
            self.row += 1
        else:
            self._next_card(1)

    def _next_card(self, step: int) -> None:
        self._go_to(self.cards[(self.cards.index(self._here) + step) % len(self.cards)])

    def _go_to(self, card: PickableCard) -> None:
        whole = self.cards[1:] and (self._scans or self.seated.controls == "digits")
        self.place, self._card, self.row = card.place, card.card or 0, None if whole else 0

    def _plan_step(self) -> None:
        if self.cards and self.seated.controls == "switch":
            self._scan.set(self._settings.stored(settings.STEP_MS) / 1000, self._step_by_itself)

    def _step_by_itself(self) -> None:
        self._step()
        self._plan_step()
        self._moved()
