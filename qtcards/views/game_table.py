"""What the table of any game has: felt, history, keys, a voice and a pause."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from qtcards.access.commands import Command, Commands
from qtcards.access.keys import key_name, pressed
from qtcards.access.scanner import Stop
from qtcards.models.lines import History, Line
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.felt import Felt
from qtcards.views.widgets.labels import Banner, label
from qtcards.views.widgets.scrolling import reveal
from qtcards.views.widgets.text_list import TextList
from qtcards.words import aids
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_NARROW = 34  # in ems: a table narrower than this has no room for the history beside it


class GameTable(QWidget):
    """A subclass fills the felt, binds its commands, and does the methods that raise here."""

    def __init__(
        self, table: Sequence[Command], parent: QWidget | None, context: Context | None
    ) -> None:
        super().__init__(parent)
        self.context = context or Context(self)
        if context is None:
            self.context.open()
        self.commands = Commands(table, self.context.settings)
        self.large = False
        self._unconfirmed: object = None
        self.history = History(self)
        self.banner = Banner(self.context)
        self._holds: set[str] = set()
        self._felt = Felt(self.context)
        self._heading = label(role="heading")
        self._heading.setContentsMargins(12, 8, 12, 0)
        self._lines = TextList(self.context, self.history)
        self._side = QWidget()
        self._side.setObjectName("side")
        column = QVBoxLayout(self._side)
        column.setContentsMargins(4, 8, 4, 8)
        column.addWidget(self._heading)
        column.addWidget(self._lines, 1)
        row = self._row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self._felt, 1)
        row.addWidget(self._side)

        self.history.rowsInserted.connect(self._follow_history)
        self.history.modelReset.connect(self._follow_history)
        self.context.changed.connect(self._retranslate)
        self.context.changed.connect(self._reflow)
        self._retranslate()
        self.commands.bind("earlier", lambda: self._review(-1))
        self.commands.bind("later", lambda: self._review(1))
        self.commands.bind("repeat", self._repeat)
        self.commands.bind("region", lambda: self._next_region(1))
        self.commands.bind("region-back", lambda: self._next_region(-1))

    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round, the one where focus rests first."""
        raise NotImplementedError

    def rules(self) -> list[Line]:
        """Explain the game in play, for Help."""
        raise NotImplementedError

    def where_we_are(self) -> str:
        """Say how the game stands, on coming back to it."""
        raise NotImplementedError

    def stops(self) -> list[Stop]:
        """List what a switch can do now."""
        raise NotImplementedError

    def set_large(self, *, large: bool) -> None:
        """Lay out for text so large that the parts must come one under another, or not."""
        raise NotImplementedError

    def holds_changed(self) -> None:
        """Stop or go on, as `held` says."""
        raise NotImplementedError

    @property
    def held(self) -> bool:
        """Whether anything keeps the game from going on by itself."""
        return bool(self._holds)

    @property
    def paused(self) -> bool:
        """Whether the player asked for a pause."""
        return "pause" in self._holds

    def hold(self, reason: str, *, held: bool) -> None:
        """Stop the game for as long as any reason is held: a pause, a menu, a dialog."""
        if held != (reason in self._holds):
            self._holds ^= {reason}
            self.holds_changed()

    def toggle_pause(self) -> None:
        """Pause, or go on."""
        self.hold("pause", held=not self.paused)
        # i18n: Spoken when a pause ends.
        self.context.announcer.say(self.pause_prompt() if self.paused else tr("The game goes on."))

    def enter_key(self) -> str:
        """Name the key that presses a button, unless switches do."""
        return "" if self.context.settings[settings.SWITCHES] else key_name("Return")

    def pause_prompt(self) -> str:
        """Say how to end the pause."""
        key = self.commands.key_of("pause")
        # i18n: Shown and spoken while the game is paused.
        return tr("Paused. Press {key} to go on.", key=key) if key else aids.paused()

    def answer(self, text: str) -> None:
        """Answer a key, by eye and by ear."""
        self.banner.show_text(text)
        if self.large and self.banner.isVisible():
            QTimer.singleShot(0, self, lambda: reveal(self.banner, self.banner.rect()))
        self.context.announcer.say(text)

    def confirmed(self, what: str, situation: object) -> bool:
        """Tell whether to make a move now. If moves are to be confirmed, ask the first time."""
        if self.context.settings[settings.CONFIRM] and self._unconfirmed != (what, situation):
            self._unconfirmed = what, situation
            self.answer(aids.confirm(what))
            return False
        self._unconfirmed = None
        return True

    def frame_with(self, above: QWidget, below: QWidget) -> None:
        """Take the window's bars onto the felt, where they scroll with it."""
        for place, bar in ((0, above), (3, below)):
            shown = not bar.isHidden()
            self._felt.column.insertWidget(place, bar)
            bar.setVisible(shown)

    def set_tab_order(self, *controls: QWidget) -> None:
        """Have Tab go through `controls`, and then to the history."""
        for first, second in pairwise([*controls, self._lines]):
            QWidget.setTabOrder(first, second)

    def rest_focus(self) -> None:
        """Put focus where it rests; without taking it from a program that embeds this table."""
        home, focused = self.regions()[0], self.window().focusWidget()
        if focused is None or focused is self or self.isAncestorOf(focused):
            home.setFocus()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Run the command of a key that no child wanted."""
        focused = self.focusWidget()
        if pressed(event) in ("Left", "Right", "Up", "Down") and isinstance(focused, KeyButton):
            self.context.announcer.say(focused.label)  # There is nowhere to go; say where we are.
        else:
            event.setAccepted(self.commands.handle(event))

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass focus on to where it rests."""
        self.regions()[0].setFocus()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the layout to the new size."""
        self._reflow()

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Wait while a dialog is open."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # Qt takes a key with no name, as AltGr can be, for the start of every shortcut.
            event.setAccepted(event.isAccepted() or not event.key())
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.hold("dialog", held=event.type() == QEvent.Type.WindowBlocked)
            if event.type() == QEvent.Type.WindowUnblocked:
                self.context.announcer.wait_for_focus()
        return super().event(event)

    def _reflow(self) -> None:
        """Give the history a share of the width, or a place at the foot of the felt."""
        em, side = paint.em(self), self._side
        if (large := self.width() < _NARROW * em) != self.large:
            self.large, focused = large, self.focusWidget()
            (self._felt.column if large else self._row).addWidget(side)
            side.show()
            self.set_large(large=large)
            if focused and focused.isVisible():
                focused.setFocus()
        share = min(20 * em, max(self.width() * 22 // 100, 8 * em))
        side.setMinimumSize(*(0, min(9 * em, self.height() - 20)) if large else (share, 0))
        side.setMaximumWidth(self.width() if large else share)

    def _retranslate(self) -> None:
        # i18n: The heading of the list of moves so far, and its spoken name.
        self._heading.setText(tr("History"))
        self._lines.setAccessibleName(tr("History"))

    def _follow_history(self) -> None:
        if not (self._lines.hasFocus() and self._lines.currentIndex().isValid()):
            self._lines.go_to(len(self.history.rows) - 1)

    def _review(self, step: int) -> None:
        lines = self._lines
        row, edge = lines.currentIndex().row() + step, ""
        if 0 <= row < len(self.history.rows):
            lines.go_to(row)
            if lines.hasFocus():
                return
        elif step < 0:
            # i18n: Spoken before the oldest line of the history, when there is no earlier one.
            edge = tr("First line.")
        else:
            # i18n: Spoken before the newest line of the history, when there is no later one.
            edge = tr("Last line.")
        self.context.announcer.say(sentences(edge, lines.currentIndex().data() or ""))

    def _repeat(self) -> None:
        self.context.announcer.say(self.context.announcer.last)

    def _next_region(self, step: int) -> None:
        regions, focused = [*self.regions(), self._lines], QApplication.focusWidget()
        here = regions.index(focused) if focused in regions else 0
        regions[(here + step) % len(regions)].setFocus(Qt.FocusReason.TabFocusReason)
