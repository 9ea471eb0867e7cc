"""What the table of any game has: felt, history, keys and a voice."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, Final, Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from qtcards.access.commands import Commands
from qtcards.access.keys import key_name, pressed
from qtcards.access.presses import Phase, Press
from qtcards.access.scanner import Stop
from qtcards.models.lines import History, Line
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings
from qtcards.table.commands import Command, Device, actions
from qtcards.table.engine import Events
from qtcards.table.presenter import Cue, Display, Presenter
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.history_panel import HistoryPanel
from qtcards.views.room import Room
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.labels import Banner
from qtcards.views.widgets.layout.scrolling import reveal
from qtcards.views.widgets.table.confetti import Confetti
from qtcards.views.widgets.table.felt import Felt
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

P = TypeVar("P", bound=Presenter, covariant=True)
T = TypeVar("T")

_MENU_BAR: Final = 72  # pixels, at most


class GameTable(QWidget, Generic[P]):
    """The display of a presenter. A subclass fills the felt, and does what raises here."""

    scope = "table"
    is_home = False
    has_history = True
    only_watched = False  # Nobody plays at it, so nothing would keep the computer awake.
    history_beside = True  # Else it only ever opens over the felt.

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
        self.room = Room(0, 0, 1)
        self.large = False
        self._peeking = False  # The history is open for as long as it has focus.
        self.news = ""  # the last of the game's own, which no answer replaces
        self.history = History(self)
        self.banner = Banner(self.context)
        self._felt = Felt(self.context)
        self._felt.setParent(self)
        self._side = HistoryPanel(self.context, self.history, self)
        self._side.setVisible(self.has_history)
        self._lines = self._side.lines

        self._side.button.clicked.connect(self._fold)
        self._side.left.connect(self._stop_peeking)
        self.history.rowsInserted.connect(self._follow_history)
        self.history.modelReset.connect(self._follow_history)
        self.context.changed.connect(self._reflow)
        self.context.devices.changed.connect(self._device_changed)
        watch(self.context.settings, self._reflow, settings.HISTORY)

    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round, the one where focus rests first."""
        raise NotImplementedError

    def stops(self) -> list[Stop]:
        """List what a switch can do now."""
        raise NotImplementedError

    def set_room(self, room: Room) -> None:
        """Lay out for another size of the window or the text."""
        self.banner.set_room(room.prompt)
        if room.large != self.large:
            self.large = room.large
            self.set_large(large=room.large)

    def set_large(self, *, large: bool) -> None:
        """Lay out for text so large that only what matters most can be shown, or not."""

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

    def work(self, task: Callable[[], T], done: Callable[[T], object]) -> None:
        """Do something slow without keeping the player waiting, and pass its result on."""
        raise NotImplementedError

    def take_press(self, press: Press, phase: Phase) -> bool:
        """Take a press that is one player's own, before the window's keys and switches."""
        return False

    @property
    def keeps_the_scan(self) -> bool:
        """Whether a switch is to stop only on the table, and not at the window's bar."""
        return False

    @property
    def wants_pads(self) -> bool:
        """Whether a player here has a gamepad of their own."""
        return False

    @property
    def speaks_itself(self) -> bool:
        """Whether the app's own voice is on."""
        return self.context.announcer.speaks_itself

    @property
    def plays_sounds(self) -> bool:
        """Whether sounds are on, and can be heard."""
        return self.context.sounds.audible

    @property
    def brailles_apart(self) -> bool:
        """Whether the reader has a call for braille alone."""
        return self.context.announcer.brailles_apart

    @property
    def device(self) -> Device:
        """What the player last used."""
        return self.context.device

    def key_of(self, command: str) -> str:
        """Name a command's key, if it has one that works now and the player uses keys."""
        return "" if self.device in ("pointer", "pad") else self.commands.key_of(command)

    def enter_key(self) -> str:
        """Name the key that presses a button, if the player uses keys."""
        return key_name("Return") if self.device == "keys" else ""

    def enter_cap(self) -> str:
        """Name that key on a button. It stays after a click, or the button would shrink."""
        return key_name("Return") if self.device in ("keys", "pointer") else ""

    def celebrate(self) -> None:
        """Throw confetti over the felt, unless motion is reduced."""
        if self.context.moves:
            Confetti(self._felt)

    def say(self, text: str) -> None:
        """Speak, unless that could give a hand away."""
        if not self.presenter.unspoken:
            self.context.announcer.say(text, self.presenter.script(text))

    @contextmanager
    def telling(self, news: str) -> Iterator[None]:
        """Speak the game's news, before whatever the block moves focus to."""
        presenter, announcer = self.presenter, self.context.announcer
        with announcer.telling(news, presenter.script(news), standing=presenter.in_braille):
            yield
        self.news = news or self.news

    @contextmanager
    def answering(self, text: str) -> Iterator[None]:
        """Answer a key, before whatever the block moves focus to."""
        presenter, announcer = self.presenter, self.context.announcer
        with announcer.telling("" if presenter.unspoken else text, standing=presenter.in_braille):
            yield
        self._show_answer(text)

    def braille(self, codes: str) -> None:
        """Show codes in place of what has just been said."""
        self.context.announcer.braille.after_message(codes)

    def play(self, *cues: Cue) -> None:
        """Play sounds. The one for the player's turn also alerts a window in the background."""
        self.context.sounds.play(*cues)
        if Cue("turn") in cues:
            QApplication.alert(self.window())

    def answer(self, text: str, *, refused: bool = False) -> None:
        """Answer a key, by eye and by ear."""
        if refused:
            self.play(Cue("wrong"))
        self._show_answer(text, refused=refused)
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
            self._felt.column.insertWidget(min(place, self._felt.column.count()), bar)
            bar.setVisible(shown)

    def set_tab_order(self, *controls: QWidget) -> None:
        """Have Tab go through `controls`, and then to the history."""
        for first, second in pairwise([*controls, self._lines, self._side.button]):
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
    def sizeHint(self) -> QSize:
        """Ask a program that embeds this table for a usual window's size."""
        return QSize(1024, 720)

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
        if event.type() == QEvent.Type.LayoutDirectionChange:
            self._reflow()
        return super().event(event)

    def _show_answer(self, text: str, *, refused: bool = False) -> None:
        self.banner.show_text(text, refused=refused)
        if self.large and self.banner.isVisible():
            QTimer.singleShot(0, self, lambda: reveal(self.banner, self.banner.rect()))

    def _reflow(self) -> None:
        """Put the history beside the felt, fold it away, or lay it over the felt."""
        height = min(self.window().height(), self.height() + _MENU_BAR)
        room, side = Room(self.width(), height, paint.em(self)), self._side
        beside = room.has_side and self.history_beside and self.context.settings[settings.HISTORY]
        share = min(20 * room.em, max(room.width * 22 // 100, 11 * room.em))
        taken = (share if beside else side.folded_width()) if self.has_history else 0
        shown = min(room.width, 20 * room.em) if self._peeking and not beside else taken
        if self._lines.hasFocus() and not (beside or self._peeking):
            self.rest_focus()
        self._felt.setGeometry(paint.seen(self, self.rect().adjusted(0, 0, -taken, 0)))
        side.setGeometry(paint.seen(self, self.rect().adjusted(room.width - shown, 0, 0, 0)))
        side.describe(self.commands.key_of("history"), folded=not (beside or self._peeking))
        if room != self.room:
            self.room = room
            self.set_room(room)

    def _peek(self) -> None:
        """Bring focus to the history, which opens it if it is folded."""
        self._peeking = self._lines.isHidden()
        self._reflow()
        self._lines.setFocus(Qt.FocusReason.TabFocusReason)

    def _stop_peeking(self) -> None:
        if self._peeking:
            self._peeking = False
            self._reflow()

    def _device_changed(self) -> None:
        if self.isVisible():
            self.refresh()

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
        self.say(sentences(edge, lines.currentIndex().data() or ""))

    @Command(
        "F9",
        # i18n: View menu.
        lambda: tr("Show or hide the history"),
        "view",
        when=lambda self: self.has_history,
        by_switch=True,
        name="history",
    )
    def _fold(self) -> None:
        folded = self._lines.isHidden()
        if not self.has_history:
            self.say(self.presenter.where_we_are())
        elif self._peeking:
            self._peeking = False
            self._reflow()
        elif self.room.has_side and self.history_beside:
            self.context.settings.set(settings.HISTORY, folded)
            # i18n: Spoken when the list of moves is brought back.
            shown = tr("History shown.")
            # i18n: Spoken when the list of moves is folded away.
            self.say(shown if folded else tr("History hidden."))
        else:
            self._peek()

    # i18n: Table menu.
    @Command("M", lambda: tr("Repeat the latest news"), "say")
    def _repeat(self) -> None:
        news = self.news or self.context.announcer.last
        self.context.announcer.say(news, self.presenter.script(news))

    # i18n: Table menu. Moves focus between the cards, buttons, players and history.
    @Command("F6", lambda: tr("Next region"), "go", name="region", values=(1,))
    # i18n: Table menu.
    @Command("Shift+F6", lambda: tr("Previous region"), "go", name="region-back", values=(-1,))
    def _next_region(self, step: int) -> None:
        regions = [*self.regions(), *([self._lines] if self.has_history else [])]
        focused = QApplication.focusWidget()
        here = regions.index(focused) if focused in regions else 0
        if (following := regions[(here + step) % len(regions)]) is self._lines:
            self._peek()
        else:
            following.setFocus(Qt.FocusReason.TabFocusReason)
