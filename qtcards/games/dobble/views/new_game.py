"""The dialog that sets up a game of Dobble."""

from collections.abc import Iterator
from typing import Any, Final, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards import dobble
from qtcards.decks import settings as deck_settings
from qtcards.decks.words import word_cards
from qtcards.games.dobble import samples
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.words import options
from qtcards.games.dobble.words import sizes as size_words
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Complaint
from qtcards.views.widgets.forms.number_field import SeedField
from qtcards.views.widgets.tiles.choices import TileChoice, chips
from qtcards.views.widgets.tiles.dialog import SetUpDialog
from qtcards.views.widgets.tiles.form import TileForm
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.views.widgets.tiles.toggles import ToggleTile
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trn

_ROUND_CARDS: Final = Shape(6.5, (5.6, 5.6), upright=True)


class NewGameDialog(SetUpDialog):
    """Stores the settings, and emits the seed to be `dealt`, or 0 for any.

    `pictures` is how many are in use, if they have been read.
    """

    dealt = Signal(int)

    def __init__(self, parent: QWidget, context: Context, pictures: int | None) -> None:
        # i18n: The title of a dialog.
        title = tr("New game of Dobble")
        # i18n: A button in the set-up of Dobble, and the title of the page that it opens.
        more = tr("More choices")
        super().__init__(parent, context, title, tr("Deal"), more)
        self._pictures, stored = pictures, context.settings
        size = options.size()
        sizes = TileChoice(context, _sizes(), stored[own_settings.SIZE], _ROUND_CARDS)
        self.fields: dict[settings.Setting[Any], TileChoice | ToggleTile] = {
            own_settings.SIZE: sizes
        }
        self.form.field(size.name, sizes, size.line)
        self._too_few = Complaint(context, self.form)
        self._add(self.form, own_settings.SECONDS, options.seconds(stored[own_settings.SECONDS]))
        self._add(self.form, own_settings.RIVAL, options.rival(stored[own_settings.RIVAL]))
        self._add(self.more, deck_settings.WORDS, word_cards.style())
        self._add(self.more, deck_settings.WORD_LANGUAGE, word_cards.language())
        self._add(self.more, own_settings.BY_EAR, options.by_ear())
        self._add(self.more, own_settings.CARDS, options.cards(stored[own_settings.CARDS]))
        self._add(self.more, own_settings.LIVES, options.lives())
        self._add(self.more, own_settings.CALM, options.calm())
        self.seed = SeedField(context, self.more)
        sizes.setFocus()

    @qt_override
    def accept(self) -> None:
        """Deal, unless the deal number is wrong or the pictures are too few."""
        sizes = self.fields[own_settings.SIZE]
        size = cast(int, sizes.value)
        if self._pictures is not None and self._pictures < dobble.pictures_needed(size):
            self._too_few.tell(size_words.too_few(self._pictures, size), sizes)
        elif (seed := self.seed.read()) is not None:
            for setting, field in self.fields.items():
                self._context.settings.set(setting, field.value)
            super().accept()
            self.dealt.emit(seed if self.seed.text().strip() else 0)

    def _add(self, form: TileForm, setting: settings.Setting[Any], option: SettingText) -> None:
        context, value = self._context, self._context.settings[setting]
        field = self.fields[setting] = (
            TileChoice(context, chips(option.values), value)
            if option.values
            else ToggleTile(context, value=value)
        )
        form.field(option.name, field, option.line)


def _sizes() -> Iterator[Tile]:
    for size, spoken in (options.size().values or {}).items():
        # i18n: A tile in the set-up of Dobble: how many pictures are on each card.
        title = trn("{n} picture", "{n} pictures", size)
        deck = trn("{n} card", "{n} cards", dobble.pictures_needed(size))
        card = samples.of_size(size)
        yield Tile(size, title, deck, SvgRow((card,)), spoken=spoken)
