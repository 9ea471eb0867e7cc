"""The dialog for one seat."""

from collections.abc import Sequence
from functools import partial
from typing import Final, Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards.art.faces import faces_of
from qtcards.models.safety import qt_override
from qtcards.table.options.seating import S, SeatChoices
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.set_up.option_fields import OptionFields
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words.translator import tr

_PROFILES: Final = Shape(0, (2.6, 2.6))


class PlayerDialog(TileDialog, Generic[S]):
    """Emits the player as `changed`, or `None` if they are to be removed."""

    changed = Signal(object)

    def __init__(self, parent: QWidget, context: Context, choices: SeatChoices[S]) -> None:
        self._choices, seating = choices, choices.seating
        title = seating.title(choices.seat, choices.seated)
        super().__init__(parent, context, title, Button.Ok | Button.Cancel)
        # i18n: The button that keeps the changes to a player, in the set-up of a game.
        self.name_button(tr("Done"))
        free = seating.free_profiles(choices.seated)
        profiles = self._offer(free) if free else None
        self.fields = OptionFields(context, choices, self, self.form)
        if seating.can_remove(choices.seat, choices.seated):
            # i18n: A button in the set-up of a game.
            remove = PanelButton(context, tr("Remove this player"), lambda: self._finish(None))
            self.add_side_button(remove, self.form)
        (profiles or self.fields.first).setFocus()

    @qt_override
    def accept(self) -> None:
        self._finish(self._choices.seating.player(self._choices.values))

    def _offer(self, names: Sequence[str]) -> TileButtons:
        """Add the profiles, each of which is seated with one press."""
        seating, values = self._choices.seating, self._choices.values
        tiles = (
            Tile(name, name, picture=partial(draw_face, face=face))
            for name, face in zip(names, faces_of(names), strict=True)
        )
        profiles = TileButtons(self._context, tiles, _PROFILES)
        self.form.field(tr("Profiles"), profiles, seating.about_profiles())
        profiles.picked.connect(lambda name: self._finish(seating.person(name, values)))
        return profiles

    def _finish(self, player: S | None) -> None:
        self.changed.emit(player)
        super().accept()
