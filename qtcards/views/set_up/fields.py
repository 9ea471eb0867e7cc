"""The field for each kind of option. One that has a `value` emits `edited` when that changes."""

from typing import Final

from PySide6.QtCore import Signal
from typing_extensions import override

from qtcards.access.presses import name_of_switch
from qtcards.access.scanner import NEEDS_PIN
from qtcards.storage import settings
from qtcards.table.options import ChoiceOption, DeckOption
from qtcards.views.context import Context
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.switch_field import SwitchField
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice
from qtcards.views.widgets.tiles.shapes import CARDS, CHIPS, Shape, Tile
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.words import aids, switches
from qtcards.words.translator import tr, trn

_SHAPES: Final = {
    "words": CHIPS,
    "cards": CARDS,
    "round": Shape(6.5, (5.6, 5.6), upright=True),
    "wide": Shape(9, (9.4, 5), upright=True),
}
_WHOLE_ROW: Final = Shape(1000, (2.6, 2.6))


class ChoiceField(TileChoice):
    """A tile for each alternative."""

    def __init__(self, context: Context, option: ChoiceOption) -> None:
        super().__init__(context, _tiles(option), shape=_SHAPES[option.look])
        self._option = option

    def follow(self, option: ChoiceOption, value: object) -> None:
        """Show the alternatives as they are now, without a signal."""
        if option is not self._option or value != self.value:
            self._option = option
            self.offer(_tiles(option), value)


class LineField(TextField):
    """A typed line."""

    edited = Signal()

    def __init__(self, longest: int) -> None:
        super().__init__(maxLength=longest)
        self.textChanged.connect(self.edited)

    @property
    def value(self) -> str:
        """The text."""
        return self.text()

    @value.setter
    def value(self, value: str) -> None:
        self.setText(value)


class OwnSwitchField(SwitchField):
    """Keeps what is pressed as its `value`, and changes no setting."""

    edited = Signal()

    def __init__(self, context: Context, place: int, value: str) -> None:
        self._place, self.value = place, value
        super().__init__(context, settings.FIRST_SWITCH)
        self.told.connect(context.announcer.say)

    @override
    def refresh(self) -> None:
        self.describe(switches.switch_name(self._place), name_of_switch(self.value))

    @override
    def colours(self) -> tuple[str, str]:
        theme = self.context.theme_at(self)
        return (theme.accent, theme.on_accent) if self.listening else (theme.raised, theme.text)

    @override
    def give(self, switch: str) -> None:
        self.value = switch
        self.refresh()
        self.edited.emit()
        self.told.emit(aids.key_is(self.label, self.key))


class DeckField(TileButtons):
    """One tile, which names the deck and leads to the others."""

    edited = Signal()

    def __init__(self, context: Context, option: DeckOption) -> None:
        self._option = option
        super().__init__(context, [self._tile()], _WHOLE_ROW)
        self.setProperty(NEEDS_PIN, True)
        self.picked.connect(lambda: option.deck.choose())
        option.deck.watch(self._follow)

    def _tile(self) -> Tile:
        deck, picture = self._option.deck, SvgRow((self._option.picture,))
        if (count := deck.count) is None:
            # i18n: Stands for the name of a deck in the set-up, for as long as that takes.
            return Tile(None, tr("Reading the pictures…"), picture=picture)
        # i18n: A tile in the set-up of a game. {name} is "Animals", or a deck of the user's own.
        title = tr("Deck: {name}", name=deck.name)
        return Tile(None, title, trn("{n} picture", "{n} pictures", count), picture)

    def _follow(self) -> None:
        self.show_tiles([self._tile()])
        self.edited.emit()


def _tiles(option: ChoiceOption) -> list[Tile]:
    return [
        Tile(value, title, line, SvgRow((picture,)) if picture else None, spoken=spoken)
        for value, title, line, picture, spoken, _ in option.alternatives
    ]
