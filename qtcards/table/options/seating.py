"""The players of a new game: who can be added, and what can be chosen for each."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, NamedTuple, Protocol, TypeVar

from typing_extensions import override

from qtcards.storage.profiles import Profiles
from qtcards.storage.settings import UNSPOKEN, Settings
from qtcards.table.engine import AnyEngine
from qtcards.table.options import ChoiceOption, Chosen, GameOption, TextOption, ToggleOption
from qtcards.table.options.choices import Choices
from qtcards.table.people import shown_name
from qtcards.words import players
from qtcards.words.options import SettingText
from qtcards.words.translator import tr

SEATS: Final = "seats"  # the key of the option whose value is the list of players


class Entrant(Protocol):
    """A computer of some `level`, or with none a person. A game may know more about them."""

    @property
    def name(self) -> str:
        """What they are called."""

    @property
    def level(self) -> str | None:
        """How well a computer plays."""


class Occupant(NamedTuple):
    """A `Entrant` and no more."""

    name: str
    level: str | None


S = TypeVar("S", bound=Entrant)


def is_person(chosen: Chosen) -> bool:
    """Tell from the choices for a seat whether a person takes it."""
    return chosen["level"] is None


def first_free(names: Iterable[str], seated: Iterable[Entrant]) -> str:
    """Return the first name that nobody has."""
    taken = {each.name for each in seated}
    return next((name for name in names if name not in taken), "")


def level_option(player: Entrant, levels: Iterable[str | None]) -> ChoiceOption:
    """Declare the choice among some `levels`, where `None` is a person."""
    kinds = {each: players.occupant(each) for each in levels}
    # i18n: A choice in the set-up of a game: a person, or a computer of some level.
    return ChoiceOption("level", SettingText(tr("Who sits here"), "", kinds), value=player.level)


class Seating(ABC, Generic[S]):
    """A game's way to seat players."""

    def __init__(self, engine: AnyEngine, settings: Settings, profiles: Profiles) -> None:
        self.engine, self.settings, self.profiles = engine, settings, profiles
        self.counts = engine.seat_counts(next(iter(engine.presets.values())))

    @abstractmethod
    def describe(self, player: S) -> str:
        """Say what stands under a player's name."""

    @abstractmethod
    def newcomers(self, seated: Sequence[S]) -> dict[str, S]:
        """Return who can be added, by the words on the tile that adds them."""

    @abstractmethod
    def options(self, seat: int, seated: Sequence[S]) -> Iterable[GameOption]:
        """List what can be chosen for a seat, besides its `identity`."""

    @abstractmethod
    def player(self, chosen: Chosen) -> S:
        """Make a player of the choices for a seat."""

    def person(self, profile: str, chosen: Chosen) -> S:
        """Make a player of a profile, for a seat that has these choices so far."""
        return self.player({**chosen, "name": profile, "level": None})

    def about_profiles(self) -> str:
        """Say what a profile brings to its seat."""
        # i18n: Explains "Profiles" in the dialog for one seat.
        return tr("Their own size, speech and switch apply on their turn.")

    def names(self, seated: Sequence[S]) -> Sequence[str]:
        """Name everyone on their tiles."""
        return players.names([each.name for each in seated])

    def title(self, seat: int, seated: Sequence[S]) -> str:
        """Name the dialog for one seat."""
        return players.numbered(seat)

    def has_room(self, seated: Sequence[S]) -> bool:
        """Tell whether the `newcomers` are on offer."""
        return len(seated) < self.counts[-1]

    def can_remove(self, seat: int, seated: Sequence[S]) -> bool:
        """Tell whether a player can be taken off the table."""
        return len(seated) > self.counts[0]

    def identity(self, player: S) -> Iterator[GameOption]:
        """List the options that say who a player is: their "level" and their "name"."""
        yield level_option(player, (None, *self.engine.levels))
        # i18n: A field in the set-up of a game: what a player is called.
        text, longest = SettingText(tr("Player's name")), len(player.name) * 2
        yield TextOption(
            "name", text, value=player.name, longest=max(longest, players.LONGEST_NAME)
        )

    def option(self, seated: Sequence[S]) -> "SeatsOption":
        """Declare the seats. At a shared table, the guests fill them."""
        # i18n: Explains "Players" in the set-up of a game.
        line = tr("Choose a player to change or remove.")
        text = SettingText(tr("Players"), line)
        return SeatsOption(SEATS, text, value=[*seated], shared=False, seating=self)

    def computer_name(self, seated: Sequence[S]) -> str:
        """Suggest a name for one more computer."""
        return first_free(map(players.computer_name, range(1, self.counts[-1] + 1)), seated)

    def free_profiles(self, seated: Sequence[S]) -> list[str]:
        """Name the profiles that have no seat, if this computer has several."""
        taken = {each.name for each in seated if each.level is None}
        everyone = [*map(shown_name, self.profiles.present)]
        return [name for name in everyone if name not in taken] if everyone[1:] else []


@dataclass(frozen=True, kw_only=True)
class SeatsOption(GameOption):
    """A list of players."""

    seating: Seating[Any]


class SeatingInTurns(Seating[Occupant]):
    """For people who take turns at the screen, with the same keys."""

    @override
    def describe(self, player: Occupant) -> str:
        if self._is_unspoken(player):
            # i18n: On a player's tile in the set-up of a game: their cards are not read aloud.
            return tr("Person, not spoken")
        return players.occupant(player.level)

    @override
    def newcomers(self, seated: Sequence[Occupant]) -> dict[str, Occupant]:
        # i18n: A tile in the set-up of a game.
        return {tr("Add a player"): Occupant(self.computer_name(seated), self.engine.stand_in)}

    @override
    def options(self, seat: int, seated: Sequence[Occupant]) -> Iterator[GameOption]:
        text = SettingText(
            # i18n: A tick box in the set-up of a game, for a seat that a person takes.
            tr("Read this player's cards aloud"),
            # i18n: Explains "Read this player's cards aloud".
            tr("Turn this off for a friend who shares the screen with someone who listens."),
        )
        spoken = not self._is_unspoken(seated[seat])
        yield ToggleOption("spoken", text, value=spoken, applies=is_person)

    @override
    def player(self, chosen: Chosen) -> Occupant:
        """Also store whether a person's cards are read, which holds for all their games."""
        player = Occupant(chosen["name"].strip(), chosen["level"])
        if is_person(chosen) and chosen["spoken"] == self._is_unspoken(player):
            self.settings.set(UNSPOKEN, sorted({*self.settings[UNSPOKEN]} ^ {player.name}))
        return player

    @override
    def person(self, profile: str, chosen: Chosen) -> Occupant:
        return Occupant(profile, None)

    def _is_unspoken(self, player: Occupant) -> bool:
        return player.level is None and player.name in self.settings[UNSPOKEN]


class SeatChoices(Choices, Generic[S]):
    """The choices for one seat."""

    def __init__(self, seating: Seating[S], seat: int, seated: Sequence[S]) -> None:
        self.seating, self.seat, self.seated = seating, seat, seated
        super().__init__(seating.settings)
        self.watchers.append(self._suggest_name)

    @override
    def declare(self) -> Iterator[GameOption]:
        yield from self.seating.identity(self.seated[self.seat])
        yield from self.seating.options(self.seat, self.seated)

    def _suggest_name(self, key: str) -> None:
        """Change a name that is still the suggested one."""
        person, computer = players.person_name(self.seat), players.computer_name(self.seat)
        if key == "level" and self.values.get("name") in (person, computer):
            self.values["name"] = person if is_person(self.values) else computer
