"""A game's set-up: its options, and the game or the shared table that comes of them."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from typing import Any, ClassVar, NamedTuple, Protocol, cast

from typing_extensions import override

from qtcards.storage.profiles import Profiles
from qtcards.storage.settings import Setting, Settings
from qtcards.table.engine import Rules
from qtcards.table.options import GameOption, NumberOption, Objection, PictureDeck
from qtcards.table.options.choices import Choices
from qtcards.table.options.seating import SEATS, Entrant, Occupant, SeatingInTurns
from qtcards.table.people import shown_name
from qtcards.table.set_up import SEEDS
from qtcards.table.spec import GameSpec
from qtcards.words import players
from qtcards.words.options import SettingText
from qtcards.words.translator import tr


class LastGame(Protocol):
    """What a set-up takes over from the last game."""

    @property
    def players(self) -> Sequence[str]:
        """Everyone's name."""

    @property
    def levels(self) -> Sequence[str | None]:
        """Each computer's level, and `None` for a person."""

    @property
    def rules(self) -> Rules:
        """What it was played by."""

    @property
    def size(self) -> int:
        """Its length."""


class Occasion(NamedTuple):
    """What a set-up is for, and what it starts from."""

    spec: GameSpec
    settings: Settings
    profiles: Profiles
    shared: bool = False  # It is for a shared table.
    last: LastGame | None = None
    deck: PictureDeck | None = None  # The command line has none.
    preset: str = ""  # names the rules that the options change, if not the usual ones


class MeantFor(NamedTuple):
    """The name of the rules that were just chosen, and how many usually play by them."""

    rules: str
    players: int


class SetUp(Choices):
    """Offers the seats, and deals by the usual rules. A game adds its options in `declare`."""

    leads_to_hosting: ClassVar = False  # A button takes the stored choices to the host's form.
    # Keeps each player's name and level for the next start.
    kept_seats: ClassVar[Setting[Any] | None] = None

    def __init__(self, occasion: Occasion) -> None:
        self.spec, settings, self.profiles, self.shared, self.last, self.deck, self._preset = (
            occasion
        )
        self.meant_for: MeantFor | None = None
        super().__init__(settings)

    def title(self) -> str:
        """Name the dialog."""
        # i18n: The title of the set-up. {game} is a game's name.
        return tr("New game of {game}", game=self.spec.shown_name)

    def more_title(self) -> str:
        """Name the page of rarer choices."""
        # i18n: A button in the set-up of a game, and the title of the page that it opens.
        return tr("More choices")

    @override
    def declare(self) -> Iterable[GameOption]:
        seating = SeatingInTurns(self.spec.engine, self.settings, self.profiles)
        yield seating.option(self._first_players())

    @override
    def offered(self) -> list[GameOption]:
        return [each for each in self.options.values() if each.shared or not self.shared]

    @override
    def choose(self, key: str, value: object) -> None:
        if key == SEATS and isinstance(value, list) and len(value) != len(self.seated):
            self.meant_for = None  # The user has said how many play.
        super().choose(key, value)

    @override
    def remember(self) -> None:
        super().remember()
        if self.kept_seats and not self.shared:
            self.settings.set(self.kept_seats, [(each.name, each.level) for each in self.seated])

    @property
    def seated(self) -> list[Entrant]:
        """The players so far."""
        return [*self.values.get(SEATS, ())]

    @property
    def usual_rules(self) -> Rules:
        """The rules that the options change."""
        presets = self.spec.engine.presets
        return presets[self._preset or next(iter(presets))]

    def first_rules(self) -> Rules:
        """Return the rules to start from."""
        return self.last.rules if self.last else self.usual_rules

    def rules(self) -> Rules:
        """Return the rules that are chosen. Raises `Objection`."""
        if (usual := cast(Any, self.usual_rules)) is None:
            return None
        names = (field.name for field in fields(usual) if self.applies(field.name))
        try:
            return replace(usual, **{name: self.values[name] for name in names})
        except self.spec.engine.invalid_setup as error:
            raise self.objection(error, error.args[0]) from None

    def length(self) -> int:
        """Return the length that is chosen."""
        return 1

    def request(self) -> object:
        """Return what the game's controller deals by. Raises `Objection`."""
        rules, engine = self.rules(), self.spec.engine
        names, levels = [each.name for each in self.seated], [each.level for each in self.seated]
        secret = str(self.values.get("seed") or secrets.token_hex(16))
        try:
            return engine.start(names, levels, rules, self.length(), secret)
        except engine.invalid_setup as error:
            raise self.objection(error, SEATS) from None

    def objection(self, error: Exception, key: str) -> Objection:
        """Put an engine's refusal in words."""
        return Objection(self.spec.seat_presenter.explain(error), key)

    def surplus(self) -> list[int]:
        """List the seats beyond what the rules are meant for. Computers go before people."""
        seated = self.seated
        people_first = sorted(range(len(seated)), key=lambda seat: seated[seat].level is not None)
        return sorted(people_first[self.meant_for.players :]) if self.meant_for else []

    def unseat(self, seats: Sequence[int]) -> None:
        """Go on without these players, and ask about no others."""
        self.meant_for = None
        self.choose(SEATS, [each for seat, each in enumerate(self.seated) if seat not in seats])

    def _first_players(self) -> list[Occupant]:
        if self.last:
            return [*map(Occupant, self.last.players, self.last.levels)]
        engine = self.spec.engine
        kept = (
            [Occupant(*each) for each in self.settings[self.kept_seats]] if self.kept_seats else []
        )
        known = all(each.level in (None, *engine.levels) for each in kept)
        if known and len(kept) in engine.seat_counts(self.first_rules()):
            return kept
        _, *others = players.usual_names(engine.usual_seats(self.first_rules()))
        you = Occupant(shown_name(self.profiles.current), None)
        return [you, *(Occupant(name, engine.stand_in) for name in others)]


def deal_number() -> NumberOption:
    """Declare the option "seed". A shared table shuffles from a secret instead."""
    text = SettingText(
        # i18n: A field in the new-game dialog: the number that decides the shuffle.
        tr("Deal number"),
        # i18n: Explains "Deal number".
        tr("The same number deals the same cards."),
    )
    # i18n: Shown in the field for the deal number while it is empty.
    return NumberOption("seed", text, numbers=SEEDS, blank=tr("Random"), more=True, shared=False)
