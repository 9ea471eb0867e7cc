"""The screen that takes the table's place: a result, a hand-over or a wait."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.access.scanner import Stop, press
from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.table.commands import Action
from qtcards.table.scene import Scene, Scores, Tips
from qtcards.table.seat import Stage
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.frame import Frame
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.room import Density
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.layout.flow import ButtonRow
from qtcards.views.widgets.lists.standings import StandingsView

if TYPE_CHECKING:
    from qtcards.views.regions.tips import TipList


class Ornament(QWidget):
    """A picture that is only for looks, and takes what room is left."""

    def __init__(self, draw: Callable[[QPainter, QRect], None]) -> None:
        super().__init__()
        self._draw = draw
        self.setMaximumHeight(250)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the picture, if there is room for it."""
        if self.height() >= paint.TARGET:
            with paint.painting(self) as painter:
                self._draw(painter, self.rect())


class Curtain(QWidget):
    """An ornament, a title, a line, the scores or the tips, a button, and any further ones.

    In the program's own window, a result also has a way out: home, or away from a shared table.
    """

    pressed = Signal(str)  # with the command of a further button, or else with ""
    left = Signal(object)  # with the window's `Action` that leads out
    tip_picked = Signal(object)  # with its key
    tips_came = Signal()
    control_added = Signal()

    def __init__(
        self,
        context: Context,
        commands: Commands,
        ornament: Callable[[QPainter, QRect], None],
        scores: Standings,
    ) -> None:
        super().__init__()
        self._context, self._commands, self._scores = context, commands, scores
        self.ornament, self.title, self.line = Ornament(ornament), label(role="title"), label()
        self._standings, self._buttons = StandingsView(context, scores), ButtonRow()
        self._tips: TipList | None = None
        self._further: dict[str, KeyButton] = {}
        self._deck, self._out = label(), KeyButton(context)
        self._buttons.add(self._out)
        self._button = self._add_button("")
        self._out.clicked.connect(lambda: self.left.emit(self._way_out()))
        self._is_result = self._has_faces = False
        column = self._column = QVBoxLayout(self)
        column.addStretch(1)
        column.addWidget(self.ornament, 8)
        for words in (self.title, self._deck, self.line):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addWidget(self._standings)
        column.addWidget(self._buttons)
        column.addStretch(1)

    def show_scene(self, scene: Scene, key: str) -> None:
        """Show a scene that is not in play. `key` names the one for the first button."""
        scores, tips = scene.find(Scores), scene.find(Tips)
        self.title.setText(scene.prompt)
        self.line.setText(scene.line)
        self._is_result, deck = scene.stage is Stage.RESULT, scene.tableau.deck
        self._has_faces = bool(scene.tableau.podium or deck)
        self._deck.setText(deck.label if deck else "")
        self._deck.setVisible(bool(deck))
        self._offer_way_out()
        self._button.describe(scene.way_on, "" if tips else key, scene.icon)  # Enter opens a tip.
        self._scores.refresh(scores.lines if scores else [])
        self._standings.setAccessibleName(scores.name if scores else "")
        for command, words, icon in scene.further:
            if command not in self._further:
                self._further[command] = self._add_button(command)
                self.control_added.emit()
            self._further[command].describe(words, self._commands.key_of(command), icon)
        for command, button in self._further.items():
            button.setVisible(any(each.command == command for each in scene.further))
        if tips:
            self._show_tips(tips)
        elif self._tips:
            if self._tips.hasFocus():
                [each for each in self._offered() if each is not self._out][-1].setFocus()
            self._tips.hide()
        self._standings.setVisible(bool(scores and not tips))
        self._buttons.reflow()
        self.update()

    def fit(self, density: Density, least_ornament: int) -> None:
        """Leave out what there is no room for. Scores that show cards grow before the ornament."""
        self.ornament.setVisible(density is Density.AMPLE)
        for_faces = self.window().height() // 5 if self._has_faces else 0
        self.ornament.setMinimumHeight(max(least_ornament, for_faces))
        self._column.setStretchFactor(self._standings, 400 if self._scores.have_cards else 0)
        self.line.setVisible(density is not Density.LARGE)

    def set_large(self, *, large: bool) -> None:
        """With large text, put the buttons right under the title, so that both are in view."""
        self._column.removeWidget(self._buttons)
        after = self.title if large else self._standings
        self._column.insertWidget(self._column.indexOf(after) + 1, self._buttons)

    def controls(self) -> list[QWidget]:
        """List all controls in the order of the Tab key."""
        return [*([self._tips] if self._tips else []), *self._buttons.items, self._standings]

    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round."""
        if self._tips and not self._tips.isHidden():
            return [self._tips, self._button]
        return [self._button] if self._standings.isHidden() else [self._button, self._standings]

    def stops(self) -> list[Stop]:
        """List any tips, and the buttons."""
        tips = self._tips.stops() if self._tips and not self._tips.isHidden() else []
        return [*tips, *map(press, self._offered())]

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        """Offer the way out of a result that came before the table was in its window."""
        self._offer_way_out()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the tip with focus in sight, once the felt has its new height."""
        if tips := self._tips:
            QTimer.singleShot(0, tips, lambda: tips.scrollTo(tips.currentIndex()))

    def _offer_way_out(self) -> None:
        if way_out := self._way_out():
            self._out.describe(way_out.command.label(), icon="house")
        self._out.setVisible(bool(way_out))
        self._buttons.reflow()

    def _way_out(self) -> Action | None:
        if not (
            self._is_result and self.isVisible() and isinstance(window := self.window(), Frame)
        ):
            return None
        ways = (window.commands[name] for name in ("home", "leave"))
        return next(filter(Action.applies, ways), None)

    def _offered(self) -> list[QWidget]:
        return [button for button in self._buttons.items if not button.isHidden()]

    def _add_button(self, command: str) -> KeyButton:
        self._buttons.add(button := KeyButton(self._context))
        self._buttons.items.sort(key=lambda each: each is self._out)
        button.clicked.connect(partial(self._clicked, command))
        return button

    def _clicked(self, command: str, _checked: bool = False) -> None:
        self.pressed.emit(command)

    def _show_tips(self, tips: Tips) -> None:
        if not self._tips:
            from qtcards.views.regions.tips import TipList  # not needed for the first frame

            self._tips = TipList(self._context, CardArt(self._scores.pictures))
            self._tips.picked.connect(self.tip_picked)
            self._column.insertWidget(self._column.indexOf(self._standings), self._tips)
            self._tips.hide()
            self.control_added.emit()
        self._tips.show_region(tips)
        if self._tips.isHidden():
            self._tips.show()
            self.tips_came.emit()
