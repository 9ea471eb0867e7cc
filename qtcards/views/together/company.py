"""Chat and the way to a seat: their dialogs, and the bar under a shared table that opens them."""

from collections.abc import Callable
from typing import Final

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.models.lines import Lines, fixed
from qtcards.models.safety import qt_override
from qtcards.net.guest import telling
from qtcards.net.protocol import messages
from qtcards.net.protocol.chat import ChatHistory
from qtcards.net.protocol.updates import Update
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.lists.text_list import TextList
from qtcards.views.widgets.tiles.choices import TileButtons, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import CHIPS, Tile
from qtcards.views.widgets.tiles.toggles import ToggleTile
from qtcards.words.together import chatting
from qtcards.words.translator import tr

Send = Callable[[messages.FromGuest], object]

_ICONS: Final = {"sit": "play", "chat": "call", "leave": "back"}  # of the bar's commands


class CompanyBar(QWidget):
    """One line, so that the table never moves: the last thing said, and some commands' buttons."""

    def __init__(self, context: Context, commands: Callable[[], Commands]) -> None:
        super().__init__()
        self._context, self._commands, self.line = context, commands, ""
        self._buttons = {name: KeyButton(context) for name in _ICONS}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addStretch()
        for name, button in self._buttons.items():
            button.clicked.connect(lambda _=False, name=name: commands().run(name))
            row.addWidget(button)

    def refresh(self, line: str, *, way_out: bool = False) -> bool:
        """Show a line and the buttons that apply, perhaps with a `way_out`. Tell if any does."""
        commands, self.line = self._commands(), line
        for name, button in self._buttons.items():
            button.describe(commands.label(name), commands.key_of(name), _ICONS[name])
            button.setVisible(way_out if name == "leave" else commands[name].applies())
        self.update()
        return any(not button.isHidden() for button in self._buttons.values())

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the line before the buttons."""
        theme, shown = self._context.theme, (b for b in self._buttons.values() if not b.isHidden())
        words = self.rect().adjusted(paint.em(self), 0, -sum(b.width() for b in shown), 0)
        with paint.painting(self, mirrors=True) as painter:
            painter.fillRect(self.rect(), theme.felt_edge)
            paint.text(painter, words, self.line, self.font(), theme.on_felt, paint.LEADING)


class ChatDialog(TileDialog):
    """A phrase closes it, so that the player is back at their cards. If `once`, any line does."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        history: ChatHistory,
        update: Update,
        send: Send,
        *,
        once: bool = False,
    ) -> None:
        typed, self._once = update.chat == "text", once
        buttons = Button.Ok | Button.Close if typed else Button.Close
        super().__init__(parent, context, chatting.title(), buttons, 58)
        self._history, self._send = history, send
        self.text = TextField(maxLength=chatting.LONGEST) if typed else None
        if self.text:
            self.name_button(chatting.send())
            self.form.field(chatting.message_title(), self.text)
        self.phrases = TileButtons(context, chips(chatting.phrases()), CHIPS)
        self.phrases.picked.connect(lambda phrase: self._say(messages.Chat(phrase)))
        self.form.field(chatting.modes()["phrases"], self.phrases)
        self.to_room = ToggleTile(context, value=False)
        self.form.field(chatting.to_room(), self.to_room)
        self.form.show_field(self.to_room, shown=bool(update.club and update.table))
        self._lines = TextList(context, Lines(self))
        self._lines.setFixedHeight(min(9 * paint.em(parent), self.limit.height() // 2))
        # i18n: The heading of the list of what has been said in a shared table's chat.
        self.form.field(tr("Said so far"), self._lines)
        self._lines.setMaximumWidth(self.limit.width())
        self.mutes: dict[str, ToggleTile] = {}
        self.follow()
        (self.text or self.phrases).setFocus()

    def follow(self, _update: Update | None = None) -> None:
        """Show what has been said, and a toggle for each who has spoken."""
        lines = self._history.lines() or [chatting.empty()]
        if lines != [line.text for line in self._lines.source.rows]:
            self._lines.source.reset([*map(fixed, lines)])
            self._lines.go_to(len(lines) - 1)
        for who, name in self._history.speakers().items():
            if who not in self.mutes:
                mute = ToggleTile(self._context, value=who in self._history.muted)
                mute.toggled.connect(lambda _on, who=who: self._mute(who))
                self.form.field(chatting.mute(name), mute)
                self.setTabOrder([self._lines, *self.mutes.values()][-1], mute)
                self.mutes[who] = mute

    @qt_override
    def accept(self) -> None:
        """Send what has been typed."""
        if self.text and self.text.text().strip():
            self._say(messages.Chat(text=self.text.text()))
            self.text.clear()
        else:
            self.reject()

    def _say(self, message: messages.Chat) -> None:
        message.room = self.to_room.isChecked()
        if self._once or message.phrase:
            self.reject()
        self._send(message)

    def _mute(self, who: str) -> None:
        self._history.muted ^= {who}
        self.follow()


class SitDialog(TileDialog):
    """Offers a watcher the ways to a seat."""

    def __init__(self, parent: QWidget, context: Context, update: Update, send: Send) -> None:
        # i18n: The title of a watcher's dialog.
        super().__init__(parent, context, tr("Take a seat"), Button.Cancel, 44)
        self._send = send
        self.offers = TileButtons(context, [], CHIPS)
        self.offers.picked.connect(self._ask)
        # i18n: A heading in a watcher's dialog, over "Join the next game" and the like.
        self.form.field(tr("What would you like to do?"), self.offers)
        self.follow(update)
        self.offers.setFocus()

    def follow(self, update: Update) -> None:
        """Offer what can be had now, or close once there is a seat."""
        if tiles := [Tile(each.message, each.label) for each in telling.seat_offers(update)]:
            self.offers.show_tiles(tiles, row=None)
        else:
            self.reject()

    def _ask(self, message: messages.FromGuest) -> None:
        self.reject()
        self._send(message)
