"""The dialog that teaches a game, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.access.keys import pressed
from qtcards.models.safety import qt_override
from qtcards.table.lessons import Manual, Point
from qtcards.views.context import Context
from qtcards.views.help import keys_dialog
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice, TileList, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.words.translator import tr, trc

_POINTS: Final = Shape(30, (14.6, 7))
_SOUNDS: Final = Shape(7.5, (3.6, 3.6), upright=True)


class LearnDialog(TileDialog):
    """Shows a `manual`, with a way to the keys of some `commands` and to a `guide`d game."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        manual: Manual,
        commands: Sequence[Commands],
        guide: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent, context, manual.title, Button.Close)
        self._manual, self._commands = manual, commands
        titles = dict(enumerate(lesson.title for lesson in manual.lessons))
        self.page = TileChoice(context, chips(titles))
        # i18n: Spoken. The name of the list of pages, in Learn and in the settings.
        self.page.setAccessibleName(tr("Pages"))
        self.points = TileList(context, [], _POINTS)
        self.form.rows.addRow(self.page)
        self.form.rows.addRow(self.points)
        self.sounds = TileButtons(context, [], _SOUNDS)
        self.sounds.setAccessibleName(tr("Try the sounds"))
        self.sounds.picked.connect(self._play)
        self.form.rows.addRow(self.sounds)
        # i18n: A button in Learn. It goes to the next page, and from the last to the first.
        self.add_button(trc("page", "Next"), lambda: self._turn(1)).setDefault(True)
        self.add_button(tr("Keys"), self._show_keys)
        if guide:
            # i18n: A button in Learn. It starts a short game with tips.
            self.guide = PanelButton(context, tr("Try a guided game"), self.accept)
            self.accepted.connect(guide, Qt.ConnectionType.QueuedConnection)
            self.add_side_button(self.guide, self.form)
        self.page.edited.connect(self._show_lesson)
        self.points.setFocus()

    @qt_override
    def open(self) -> None:
        """Open on the first page, with room for the longest."""
        for page in reversed(range(len(self._manual.lessons))):
            self.page.value = page
            self._show_lesson()
            self.fit(self.height())
        super().open()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Turn the page with Ctrl+Tab, as in any dialog with pages. F1 again shows the keys."""
        if pressed(event) == "F1":
            self._show_keys()
        elif event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self._turn(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _turn(self, by: int) -> None:
        if self.points.hasFocus():
            self.setFocus()  # A reader says the page's name only when focus enters the list.
        self.page.value = (self.page.value + by) % len(self._manual.lessons)
        self.points.setFocus()

    def _show_lesson(self) -> None:
        lesson = self._manual.lessons[self.page.value]
        self.points.setAccessibleName(lesson.title)
        self.points.show_tiles(self._tile(each) for each in lesson.points if not each.sound)
        sounds = [self._tile(each) for each in lesson.points if each.sound]
        self.form.show_field(self.sounds, shown=bool(sounds))
        self.sounds.show_tiles(sounds)

    def _play(self, point: Point) -> None:
        self._context.sounds.hush()
        self._context.sounds.recite(point.sound, anyway=True)

    def _tile(self, point: Point) -> Tile:
        drawn = tuple(self._manual.pictures[name] for name in point.pictures)
        return Tile(point, point.title, point.text, SvgRow(drawn) if drawn else None)

    def _show_keys(self) -> None:
        keys_dialog(self, self._context, self._commands).open()
