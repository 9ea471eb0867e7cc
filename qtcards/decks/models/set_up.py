"""The set-up of a game with a deck: the deck, its word cards, and how much of it is used."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Final, cast

from typing_extensions import override

from qtcards.art.tiles import tile_svg
from qtcards.decks import legends
from qtcards.decks import settings as deck_settings
from qtcards.decks.pictures import DeckError
from qtcards.decks.sharing import sets
from qtcards.decks.words import decks, word_cards
from qtcards.storage.settings import Setting, Settings
from qtcards.table.engine import Rules
from qtcards.table.options import (
    Alternative,
    ChoiceOption,
    DeckOption,
    GameOption,
    NumberOption,
    Objection,
    PictureDeck,
)
from qtcards.table.options.set_up import SetUp
from qtcards.words.options import SettingText
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.decks.models.library import Library

_TILE: Final = "usual_count"
_OTHER: Final = 0


class PictureSetUp(SetUp):
    """Has the options that every such game declares."""

    deck: PictureDeck

    def deck_option(self, back: str = "") -> DeckOption:
        """Declare the deck, beside the SVG of the `back` of a card."""
        # i18n: Only spoken, after the name of the deck in the set-up of a game.
        line = tr("Choose this to change the deck.")
        text = SettingText(tr("Pictures"), line)
        return DeckOption("deck", text, deck=self.deck, picture=back or tile_svg())

    def word_options(self) -> Iterator[GameOption]:
        """Declare the word cards."""
        yield ChoiceOption("words", word_cards.style(), setting=deck_settings.WORDS, more=True)
        language = word_cards.language()
        yield ChoiceOption(
            "word_language", language, setting=deck_settings.WORD_LANGUAGE, more=True
        )

    def check_enough(self, pictures: int) -> None:
        """Raise an `Objection` unless a game can be played with so many pictures."""
        raise NotImplementedError

    def pictures(self) -> str:
        """Return the name by which rules know what may leave of the deck. Raises `Objection`."""
        library: Library = cast(Any, self.deck).library()
        if library.reading:
            raise Objection(decks.progress(*library.reading.progress), "deck")
        try:
            outgoing = library.outgoing()
        except DeckError as error:
            raise Objection(str(error), "deck") from None
        self.check_enough(len(outgoing.pictures))
        if library.set.folder or library.left_out:
            marks = legends.marks_of(library.home, library.set.folder, outgoing.sources.pictures)
            legends.keep(library.home, name := sets.share(outgoing), marks)
            return name
        return self.settings[deck_settings.PICTURE_SET].replace("folder", "all")


class CountedNeeds:
    """The `Needs` of a game that uses as many pictures as its `setting` says, or all there are."""

    setting: ClassVar[Setting[int]]
    counts: ClassVar[range]

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def uses(self, ticked: int) -> int | None:
        """Count the pictures of the next game."""
        return min(ticked, self._settings[self.setting]) if ticked >= self.counts[0] else None

    def explain(self, ticked: int) -> str:
        """Say that."""
        used = self.uses(ticked)
        return decks.uses_some(used) if used else decks.needs_some(self.counts[0])

    def filled(self, ticked: int) -> int | None:
        """Return the number that was asked for, if they are fewer."""
        return wanted if ticked < (wanted := self._settings[self.setting]) else None

    def use_all(self, ticked: int) -> None:
        """Do nothing, since that number is set already."""


class CountedSetUp(PictureSetUp):
    """For a game whose spec has `CountedNeeds`. That number is the rule `counted`."""

    counted: ClassVar[str]
    built_in = False  # The deck cannot be played with, so the built-in pictures stand in.

    def count_options(
        self, text: SettingText, usual: Sequence[Alternative]
    ) -> Iterator[GameOption]:
        """Declare how many pictures are used: a tile for each `usual` number, and a field."""
        needs = self.spec.part("needs")
        now = self.settings[needs.setting]
        # i18n: A tile in the set-up of a game, which brings up a field for any number.
        tiles = [*usual, Alternative(_OTHER, tr("Another number"), leads_on=True)]
        value = now if now in (each.value for each in usual) else _OTHER
        yield ChoiceOption(_TILE, text, value=value, tiles=tiles, look="round")
        yield NumberOption(
            self.counted,
            SettingText(text.name),
            setting=needs.setting,
            numbers=needs.counts,
            applies=lambda chosen: chosen[_TILE] == _OTHER,
        )

    @override
    def choose(self, key: str, value: object) -> None:
        if key == _TILE and value != _OTHER:
            super().choose(self.counted, value)
        elif key == self.counted and value != self.values[_TILE]:
            self.values[_TILE] = _OTHER
        super().choose(key, value)

    @override
    def check_enough(self, pictures: int) -> None:
        if pictures < (least := self.spec.part("needs").counts[0]):
            raise Objection(decks.needs_some(least), "deck")

    @override
    def rules(self) -> Rules:
        rules = cast(Any, super().rules())
        name = self.pictures() if self.deck and not self.built_in else rules.pictures
        count = min(len(sets.find(name)), self.values[self.counted])
        return replace(rules, pictures=name, **{self.counted: count})
