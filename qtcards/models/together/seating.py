"""The people at our own shared table, as the set-up's strip of seats shows and changes them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from typing_extensions import override

from qtcards.models.together.tasks import Hosting
from qtcards.net.guest import telling
from qtcards.net.host.referee import Referee
from qtcards.net.protocol.updates import HALL, Update
from qtcards.storage.profiles import Profiles
from qtcards.storage.settings import Settings
from qtcards.table.abilities import TimedRace
from qtcards.table.options import ChoiceOption, Chosen, GameOption
from qtcards.table.options.seating import Seating, level_option
from qtcards.words import players, waits
from qtcards.words.options import SettingText
from qtcards.words.together import hosting
from qtcards.words.together.chatting import speaker
from qtcards.words.translator import tr


class Member(NamedTuple):
    """A player, or with no `seat` a watcher. `label` and `status` are as everyone is told them."""

    name: str = ""
    level: str | None = None
    label: str = ""
    status: str = ""
    is_host: bool = False
    seat: int | None = None
    timer: int = 0
    wait: float | None = None


class SharedSeating(Seating[Member]):
    """Gives orders to `table`. What comes of them arrives as its next `update`."""

    def __init__(
        self, table: Hosting, update: Update, settings: Settings, profiles: Profiles
    ) -> None:
        super().__init__(update.game.engine, settings, profiles)
        self.table, self.update = table, update

    def members(self) -> list[Member]:
        """List the seats, and then the watchers."""
        seats, watchers = self.update.seats, self.update.watchers
        people = [
            Member(each.name, each.level, seat=seat, timer=each.timer, wait=each.wait)
            for seat, each in enumerate(seats)
        ] + [Member(each.name) for each in watchers]
        return [
            each._replace(label=line.label, status=line.figure, is_host=line.marked)
            for each, line in zip(people, telling.roll(self.update), strict=True)
        ]

    def place_of(self, member: Member) -> int | None:
        """Find someone again, since others may have come or gone meanwhile."""
        now = self.members()
        alike = (it for it, each in enumerate(now) if each[:2] == member[:2])
        return min(alike, key=lambda it: now[it].seat != member.seat, default=None)

    def change(self, place: int, before: Member, chosen: Chosen) -> None:
        """Order what differs. A timer that is left alone stays the table's own."""
        after = before._replace(**chosen)

        def order(referee: Referee) -> None:
            if after.level and after.level != before.level:
                referee.set_level(place, after.level)
            if after.timer != before.timer:
                referee.set_timer(place, after.timer)
            if after.wait != before.wait:
                referee.set_wait(place, after.wait)
            if after.seat is not None and after.seat != before.seat:
                referee.shift(place, after.seat - place)

        self.table.order(order)

    @override
    def describe(self, player: Member) -> str:
        return player.status

    @override
    def names(self, seated: Sequence[Member]) -> list[str]:
        return [each.label for each in seated]

    @override
    def title(self, seat: int, seated: Sequence[Member]) -> str:
        return seated[seat].label

    @override
    def has_room(self, seated: Sequence[Member]) -> bool:
        return True

    @override
    def newcomers(self, seated: Sequence[Member]) -> dict[str, Member]:
        found = {}
        if self._before_the_deal and self.table.has_room(self.update):
            found[tr("Add a computer")] = Member(level=self.engine.stand_in)
        for name in self.table.removed[-1:]:
            # i18n: A tile in the host's dialog for the seats. It undoes the last removal.
            found[tr("Let {name} join again", name=speaker(name))] = Member(name)
        return found

    @override
    def can_remove(self, seat: int, seated: Sequence[Member]) -> bool:
        return not seated[seat].is_host and (self._before_the_deal or not seated[seat].level)

    @override
    def free_profiles(self, seated: Sequence[Member]) -> list[str]:
        return []

    @override
    def identity(self, player: Member) -> Iterator[GameOption]:
        if player.level and self._before_the_deal:
            yield level_option(player, self.engine.levels)

    @override
    def options(self, seat: int, seated: Sequence[Member]) -> Iterator[GameOption]:
        if (player := seated[seat]).seat is None:
            return
        if self._before_the_deal and self.update.seats[1:]:
            places = {each: players.numbered(each) for each in range(len(self.update.seats))}
            # i18n: A choice for one player of a shared table. The values are "Seat 1" and so on.
            text = SettingText(tr("Place at the table"), "", places)
            yield ChoiceOption("seat", text, value=seat)
        if isinstance(self.engine, TimedRace):
            yield ChoiceOption("wait", waits.by_hand(player.wait), value=player.wait)
        elif not player.level:
            yield ChoiceOption("timer", hosting.timer(), value=player.timer)

    @override
    def player(self, chosen: Chosen) -> Member:
        return Member(**chosen)

    @property
    def _before_the_deal(self) -> bool:
        return self.update.view is None and self.update.table != HALL
