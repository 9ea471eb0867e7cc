"""The dialog that sets up a game of Dobble."""

from typing import Any, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards import dobble
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.words import folders, options
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.views.context import Context
from qtcards.views.widgets.fields import Choice, Switch
from qtcards.views.widgets.forms import Button, Dialog, Form
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.number_field import SeedField
from qtcards.words.options import Option
from qtcards.words.translator import tr


class NewGameDialog(Dialog):
    """Stores the settings, and emits the seed to be `dealt`. `pictures` is how many are in use."""

    dealt = Signal(int)

    def __init__(self, parent: QWidget, context: Context, pictures: int) -> None:
        form = Form(context)
        # i18n: The title of a dialog.
        super().__init__(parent, tr("New game of Dobble"), form, Button.Ok | Button.Cancel)
        self.buttons.button(Button.Ok).setText(tr("Deal"))
        self._context = context
        self._pictures = pictures
        self.fields: dict[settings.Setting[Any], Choice | Switch] = {}
        described: dict[settings.Setting[Any], Option] = {
            own_settings.SIZE: options.size(),
            own_settings.CARDS: options.cards(context.settings[own_settings.CARDS]),
            own_settings.SECONDS: options.seconds(context.settings[own_settings.SECONDS]),
            own_settings.RIVAL: options.rival(context.settings[own_settings.RIVAL]),
            own_settings.BY_EAR: options.by_ear(),
            own_settings.LIVES: options.lives(),
            own_settings.CALM: options.calm(),
        }
        for setting, option in described.items():
            value = context.settings[setting]
            field = (
                Choice(context, option.values, value)
                if option.values
                else Switch(context, value=value)
            )
            self.fields[setting] = field
            form.field(option.name, field, option.line)
        self.seed = SeedField(context, form)
        self._complaint = Caption(context, heading=True)
        self._complaint.hide()
        self.column.insertWidget(1, self._complaint)
        self.fields[own_settings.SIZE].setFocus()

    @qt_override
    def accept(self) -> None:
        """Deal, unless the seed is wrong or the pictures are too few."""
        size = cast(int, self.fields[own_settings.SIZE].value)
        if self._pictures < dobble.pictures_needed(size):
            self._complaint.show_text(folders.too_few(self._pictures, size))
            self._complaint.show()
            self.fields[own_settings.SIZE].setFocus()
            self._context.announcer.say(self._complaint.text)
        elif (seed := self.seed.read()) is not None:
            for setting, field in self.fields.items():
                self._context.settings.set(setting, field.value)
            super().accept()
            self.dealt.emit(seed)
