"""Dobble as it is shown, said and played, by one player or by several."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Final

from typing_extensions import override

from qtcards.dobble.party.moves import Event
from qtcards.games.dobble import listening
from qtcards.games.dobble.cards import PictureDeal
from qtcards.games.dobble.marks import Marks, matches
from qtcards.games.dobble.reader import Reader
from qtcards.games.dobble.words import play
from qtcards.storage.settings import Settings
from qtcards.table.commands import Button, Command, several
from qtcards.table.engine import G, M, R, V
from qtcards.table.parts import Part
from qtcards.table.parts.magnifier import Magnifier
from qtcards.table.parts.replay import Replay
from qtcards.table.presenter import Cue, Display
from qtcards.table.round_cards import RoundCard, RoundCards
from qtcards.table.scripts import Script
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt

_SOUNDS: Final = {"dealt": "deal", "found": "play", "kept": "draw", "deck": "skip"}
_OWN_SOUNDS: Final = _SOUNDS | {"found": "right", "missed": "wrong"}


def _picture(place: int) -> Command:
    return Command(
        str(place % 10),
        # i18n: Table menu of Dobble. {n} is a picture's place on its card, from 1.
        lambda: tr("Picture {n}", n=place),
        "digits",
        lambda self: self.presenter.no_reading(),
        on_page=False,
        name=f"picture-{place}",
        values=(place - 1,),
    )


class DobbleCommands(Part[G, V, M, R]):
    """The commands that are the same whatever the rules."""

    presenter: "DobblePresenter[G, V, M, R]"

    @Command(
        "H",
        lambda: tr("Hint"),
        "play",
        lambda self: self.presenter.no_picking(),
        button=Button(shown=lambda self: self.presenter.offers_hint(), icon="hint"),
        by_switch=True,
    )
    def _hint(self) -> None:
        self.presenter.give_hint()

    # i18n: Table menu of Dobble, under "Say".
    @Command("E", lambda: tr("Cards left"), "say")
    def _left(self) -> None:
        self.answer(play.cards_left(self.presenter.cards_left))

    @Command("S", lambda: tr("The scores"), "say")
    def _score(self) -> None:
        self.answer(self.presenter.scores())

    @several(map(_picture, range(1, 11)))
    def _go_to_picture(self, place: int) -> None:
        self.display.go_to(str(place))


class DobblePresenter(SeatPresenter[G, V, M, R]):
    """Reading, marking and picking pictures, the questions, the sounds and the replay.

    The game for one and the games for several have different rules, and each has a subclass
    that overrides what raises here.
    """

    round_art = "qtcards.games.dobble.views.card_paint:DobbleArt"
    parts: ClassVar[Mapping[str, type]] = {
        "asking": DobbleCommands,
        "replay": Replay,
        "magnifier": Magnifier,
    }

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.reader = Reader(display, preferences, self.round_cards, self.reading)
        self.asking, self.replay = DobbleCommands(self), Replay(self)
        self.magnifier = Magnifier(self, lambda: self.people)

    # What the rules decide

    @property
    def dealt(self) -> PictureDeal:
        """The pictures of the game in play."""
        raise NotImplementedError

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of those who play at this screen."""
        raise NotImplementedError

    @property
    def won(self) -> bool:
        """Whether the game has ended, and one of them has won it."""
        raise NotImplementedError

    @property
    def cards_left(self) -> int:
        """How many cards are still to be played for."""
        raise NotImplementedError

    def felt(self) -> RoundCards:
        """Describe the cards without their `marks`, and what lies round them."""
        raise NotImplementedError

    def marks(self) -> Marks:
        """Return what the viewer knows of the pictures in sight."""
        raise NotImplementedError

    def no_reading(self) -> str:
        """Say why the viewer's cards cannot be read now."""
        raise NotImplementedError

    def scores(self) -> str:
        """Say how the game stands."""
        raise NotImplementedError

    def no_picking(self) -> str:
        """Say why the viewer can neither pick nor have a hint now."""
        return self.no_reading() or self.no_moves()

    def offers_hint(self) -> bool:
        """Tell whether the hint has a button now."""
        return not self.no_picking()

    def give_hint(self) -> None:
        """Rule out half the pictures of the viewer's card."""
        raise NotImplementedError

    # What is shown and said

    def round_cards(self) -> RoundCards:
        """Describe the table. A replay gives each match away."""
        shown = self.felt()._replace(magnified=self.magnifier.on)
        return (Marks(lit=matches(shown)) if self.replaying else self.marks()).on(shown)

    def reading(self, card: RoundCard, names: list[str]) -> str:
        """Read a card that has these names on it."""
        return play.reading(card.label, names)

    @override
    def script(self, text: str) -> Script:
        seated = text and hasattr(self, "seat")
        if not (seated and any(each.recording for each in self.dealt.pictures)):
            return ()
        return listening.script(text, self.round_cards(), self.settings)

    def time_to_hear(self, text: str) -> float:
        """Return the seconds to allow for a reading. A page gets enough with sounds or without."""
        time = partial(listening.reading_time, text, self.settings)
        own_voice, plays = self.display.speaks_itself, self.display.plays_sounds
        with_sounds = time(own_voice=own_voice, heard=self.script(text))
        with_names = time(own_voice=own_voice)
        return {True: with_sounds, False: with_names, None: max(with_sounds, with_names)}[plays]

    @override
    def prompt(self) -> Prompt:
        if not self.replaying:
            return super().prompt()
        answers = play.next_matches([*map(self.dealt.name_of, matches(self.felt()))])
        return Prompt(*[sentences(self.replaying.place, answers)] * 2)

    @override
    def message(self, *news: str) -> str:
        return sentences(*news, self.prompt().spoken if self.replaying else "")

    def sounds(self, step: Sequence[Event], pans: Iterable[float]) -> list[Cue]:
        """List the sounds of a step's events, each from its side."""
        names = ((_OWN_SOUNDS if it.seat in self.people else _SOUNDS).get(it.kind) for it in step)
        cues = [Cue(name, pan) for name, pan in zip(names, pans, strict=False) if name]
        return [*cues, Cue("win")] if step and self.won else cues

    # What the player does

    def may_pick(self, picture: int, situation: object) -> bool:
        """Tell whether to go ahead with the viewer's pick, or else say why not."""
        name = self.dealt.name_of(picture)
        if self.marks().is_wrong(picture):
            # i18n: Shown and spoken for a pick that is known to be wrong. It costs nothing.
            self.display.answer(tr("Already ruled out: {picture}.", picture=name), refused=True)
            return False
        return self.confirmed(name, situation)
