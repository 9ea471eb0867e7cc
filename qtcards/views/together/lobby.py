"""A shared table without cards: before the deal, and after the visit has ended."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qtcards import hitotsu
from qtcards.access import keymap
from qtcards.access.scanner import Stop, press
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.views.seat_table import rules_page
from qtcards.games.hitotsu.words import stages
from qtcards.models.lines import Line
from qtcards.models.standings import Standings
from qtcards.net import Host, telling
from qtcards.net.updates import Update
from qtcards.views.context import Context
from qtcards.views.curtain import Ornament
from qtcards.views.game_table import GameTable
from qtcards.views.together.invitation import InvitationPanel
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.flow import Flow
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.standings import StandingsView
from qtcards.words.phrasing import recital
from qtcards.words.together import company
from qtcards.words.translator import tr

Words = Callable[[], str]


class Lobby(GameTable):
    """Lists who has joined. `actions` are its buttons; with a `host`, it shows the invitation."""

    def __init__(
        self, context: Context, actions: Mapping[Words, Callable[[], object]], host: Host | None
    ) -> None:
        super().__init__(keymap.EVERY_TABLE, None, context)
        self._update: Update | None = None
        self._state: Words | None = company.connecting
        self._title, self._line = label(role="title"), label()
        self._seats = StandingsView(context, Standings(self))
        self._flow, self._buttons = Flow(), {words: KeyButton(context) for words in actions}
        for words, button in self._buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.clicked.connect(partial(self._run, actions[words]))
            self._flow.add(button)
        panel = InvitationPanel(context, host) if host else None
        self._lists = [self._seats, *([panel.list] if panel else [])]
        self._stretch = 0 if panel else 8
        self._picture = panel or Ornament(
            lambda painter, area: card_paint.fan(painter, area, [None] * 5)
        )
        column = self._felt.column
        column.addStretch(1)
        column.addWidget(self._picture, self._stretch)
        for words_label in (self._title, self._line):
            words_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for part in (self._title, self._line, self._flow, self._seats):
            column.addWidget(part)
        column.addStretch(1)
        self.set_tab_order(*self._flow.items, *self._lists)
        self.commands.bind("pause", lambda: context.announcer.say(self.where_we_are()))
        context.changed.connect(self._refresh)
        self._refresh()

    def follow(self, update: Update) -> None:
        """Show an update that has no view, and tell what has changed."""
        before, self._update, self._state = self._update, update, None
        self._refresh()
        if telling.news(update):
            self.history.add(partial(telling.news, update))
        if not update.fresh:
            self.context.announcer.say(telling.aside(before, update))

    def show_state(self, state: Words) -> None:
        """Show and say why there is no table to see."""
        self._update, self._state = None, state
        self._refresh()
        self.context.announcer.say(state())

    def answer(self, text: str) -> None:
        """Answer a key, by eye and by ear."""
        self._line.setText(text)
        self.context.announcer.say(text)

    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round. Focus never rests on the way out."""
        lists = [each for each in self._lists if not each.isHidden()]
        first = self._flow.items[0]
        return [first, *lists] if self._flow.items[1:] or not lists else [*lists, first]

    def rules(self) -> list[Line]:
        """Explain the classic game, then how this one differs."""
        return rules_page(self._update.rules if self._update else hitotsu.CLASSIC)

    def where_we_are(self) -> str:
        """Say what the table waits for."""
        return recital([self._title.text()]) if self._update else self._title.text()

    def stops(self) -> list[Stop]:
        """List the buttons. A guest's only one leaves, so a slip must not reach it first."""
        waiting = self._update is not None and not self._flow.items[1:]
        stay = Stop(self._seats, partial(self.commands.run, "pause"), 0)
        return [*([stay] if waiting else []), *map(press, self._flow.items)]

    def set_large(self, *, large: bool) -> None:
        """With large text, put the buttons before the picture."""
        column, anchor = self._felt.column, self._seats if large else self._title
        column.removeWidget(self._picture)
        column.insertWidget(column.indexOf(anchor), self._picture, self._stretch)

    def holds_changed(self) -> None:
        """Hold nothing: the host's clock is not ours."""

    def _run(self, action: Callable[[], object], _checked: bool = False) -> None:
        action()

    def _refresh(self) -> None:
        update = self._update
        self._seats.setAccessibleName(tr("Players"))
        self._seats.source.refresh(telling.roll(update) if update else [])
        was_waiting = self._flow.items[0].hasFocus() and self._seats.isHidden()
        self._seats.setVisible(update is not None)
        self._seats.updateGeometry()
        if was_waiting:
            self.rest_focus()
        if self._state:
            self._title.setText(self._state())
        elif update:
            self._title.setText(telling.before_the_deal(update))
        self._line.setText(stages.stakes(update.rules, update.size) if update else "")
        for words, button in self._buttons.items():
            button.describe(words())
        self._flow.reflow()
