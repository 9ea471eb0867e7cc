"""What the table of any game has: felt, history, keys and a voice."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.access.keys import key_name, pressed
from qtcards.access.scanner import Stop
from qtcards.models.lines import History, Line
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.table.commands import Command, actions
from qtcards.table.engine import Events
from qtcards.table.presenter import Cue, Display, Presenter
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.felt import Felt
from qtcards.views.widgets.labels import Banner, label
from qtcards.views.widgets.scrolling import reveal
from qtcards.views.widgets.text_list import TextList
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

P = TypeVar("P", bound=Presenter, covariant=True)

_NARROW = 34  # in ems: a table narrower than this has no room for the history beside it


class GameTable(QWidget, Generic[P]):
    """The display of a presenter. A subclass fills the felt, and does what raises here."""

    scope = "table"

    def __init__(
        self,
        presenter: Callable[[Display, settings.Settings], P],
        parent: QWidget | None,
        context: Context | None,
    ) -> None:
        super().__init__(parent)
        self.context = context or Context(self)
        if context is None:
            self.context.open()
        self.presenter = presenter(self, self.context.settings)
        self.commands = Commands(self.context.settings, actions(self.presenter, self))
        self.large = False
        self.news = ""  # the last of the game's own, which no answer replaces
        self.history = History(self)
        self.banner = Banner(self.context)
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

    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round, the one where focus rests first."""
        raise NotImplementedError

    def stops(self) -> list[Stop]:
        """List what a switch can do now."""
        raise NotImplementedError

    def set_large(self, *, large: bool) -> None:
        """Lay out for text so large that the parts must come one under another, or not."""

    def refresh(self) -> None:
        """Draw the same step again."""
        raise NotImplementedError

    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        """Draw the game after `events`."""
        self.refresh()

    def current(self) -> Any:  # noqa: ANN401
        """Return the key of the card or picture under the cursor, if any."""

    def go_to(self, key: str | None) -> None:
        """Bring focus to the hand, and the cursor to a card if one is named."""

    @property
    def speaks_itself(self) -> bool:
        """Whether the app's own voice is on."""
        return self.context.announcer.speaks_itself

    def key_of(self, command: str) -> str:
        """Name a command's key, if it has one that works now."""
        return self.commands.key_of(command)

    def enter_key(self) -> str:
        """Name the key that presses a button, unless switches do."""
        return "" if self.context.settings[settings.SWITCHES] else key_name("Return")

    def say(self, text: str) -> None:
        """Speak."""
        self.context.announcer.say(text)

    @contextmanager
    def telling(self, news: str) -> Iterator[None]:
        """Speak the game's news, before whatever the block moves focus to."""
        with self.context.announcer.telling(news):
            yield
        self.news = news or self.news

    def play(self, *cues: Cue) -> None:
        """Play sounds. The one for the player's turn also alerts a window in the background."""
        self.context.sounds.play(*cues)
        if Cue("turn") in cues:
            QApplication.alert(self.window())

    def answer(self, text: str, *, refused: bool = False) -> None:
        """Answer a key, by eye and by ear."""
        if refused:
            self.play(Cue("wrong"))
        self.banner.show_text(text)
        if self.large and self.banner.isVisible():
            QTimer.singleShot(0, self, lambda: reveal(self.banner, self.banner.rect()))
        self.say(text)

    def add_history(self, lines: Sequence[Callable[[], str]], *, fresh: bool = False) -> None:
        """Add lines to the history; if `fresh`, in place of all that it has."""
        if fresh:
            self.news = ""
            self.history.reset([*map(Line, lines)])
        else:
            for line in lines:
                self.history.add(line)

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
            self.presenter.hold("dialog", held=event.type() == QEvent.Type.WindowBlocked)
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

    @Command(
        ",",
        # i18n: Table menu.
        lambda: tr("Earlier line of history"),
        "say",
        repeats=True,
        name="earlier",
        values=(-1,),
    )
    @Command(
        ".",
        # i18n: Table menu.
        lambda: tr("Later line of history"),
        "say",
        repeats=True,
        name="later",
        values=(1,),
    )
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

    # i18n: Table menu.
    @Command("M", lambda: tr("Repeat the latest news"), "say")
    def _repeat(self) -> None:
        self.say(self.news or self.context.announcer.last)

    # i18n: Table menu. Moves focus between the cards, buttons, players and history.
    @Command("F6", lambda: tr("Next region"), "go", name="region", values=(1,))
    # i18n: Table menu.
    @Command("Shift+F6", lambda: tr("Previous region"), "go", name="region-back", values=(-1,))
    def _next_region(self, step: int) -> None:
        regions, focused = [*self.regions(), self._lines], QApplication.focusWidget()
        here = regions.index(focused) if focused in regions else 0
        regions[(here + step) % len(regions)].setFocus(Qt.FocusReason.TabFocusReason)
