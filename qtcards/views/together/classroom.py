"""The host's screen for a class: the invitation, what can be done to all, and every table live."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget
from typing_extensions import override

from qtcards.access.scanner import Stop, press
from qtcards.models.together.classroom import card_of
from qtcards.net.host.overview import Overview
from qtcards.net.host.server import Host
from qtcards.storage.settings import Settings
from qtcards.table.lessons import Manual
from qtcards.table.presenter import Display, Presenter
from qtcards.views.context import Context
from qtcards.views.game_table import GameTable
from qtcards.views.room import Room
from qtcards.views.together.invitation import InvitationCard
from qtcards.views.together.table_cards import TableCardsView
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.layout.flow import Flow
from qtcards.words import aids
from qtcards.words.phrasing import commas, recital
from qtcards.words.together import classes, rooms
from qtcards.words.translator import tr

Orders = Mapping[str, Callable[[], object]]  # by the names in `ClassPresenter.buttons`


class ClassPresenter(Presenter):
    """Puts an `overview` in words."""

    def __init__(
        self, overview: Overview, orders: Orders, display: Display, preferences: Settings
    ) -> None:
        super().__init__(display, preferences)
        self.overview, self._orders = overview, orders

    def title(self) -> str:
        """Name the game."""
        return self.overview.terms.spec.shown_name

    def line(self) -> str:
        """Name the rules, and say how many play."""
        terms, here = self.overview.terms, len(self.overview.guests)
        stakes = terms.spec.seat_presenter.stakes(terms.rules, terms.size)
        return commas(filter(None, [stakes, classes.head_count(here, self.overview.fetching)]))

    def buttons(self) -> dict[str, tuple[str, str]]:
        """Give the label and the icon of each order's button. One that is left out is hidden."""
        now = self.overview
        pause = (aids.pause_button(paused=True), "play") if now.paused else None
        pause = pause or (rooms.ask_for_pause(), "pause")
        return {
            "start": pause if now.begun else (tr("Deal"), "play"),
            **({"go on": (classes.go_on(), "next")} if now.begun else {}),
            "mix": (classes.mix(begun=now.begun), "again"),
            "change": (classes.change(), "sliders"),
            "close": (classes.close(), "cross"),
        }

    @override
    def how_to_play(self) -> Manual:
        return self.overview.terms.spec.seat_presenter.manual(self.overview.terms.rules)

    @override
    def where_we_are(self) -> str:
        return recital([self.title(), self.line()])

    @override
    def pause(self) -> None:
        if self.overview.begun:
            self._orders["start"]()
        else:
            self.display.say(self.where_we_are())


class ClassScreen(GameTable[ClassPresenter]):
    """Its first button deals, and from then on pauses, so that focus never has to move."""

    has_history = False

    def __init__(self, context: Context, host: Host, overview: Overview, orders: Orders) -> None:
        super().__init__(partial(ClassPresenter, overview, orders), None, context)
        self._title, self._line, self._answer = label(role="title"), label(), ""
        self._flow, self._buttons = Flow(align=0), {name: KeyButton(context) for name in orders}
        for name, button in self._buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.clicked.connect(partial(self._run, orders[name]))
            self._flow.add(button)
        self.tables, self._card = TableCardsView(context), InvitationCard(context, host)
        column = QVBoxLayout(rest := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for words in (self._title, self._line):
            words.setIndent(8)
        for part in (self._title, self._line, self._flow, self.tables):
            column.addWidget(part)
        column.addStretch(1)
        self._rest, self._box = rest, QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._felt.column.addLayout(self._box, 1)
        self._box.addWidget(self._card)
        self._box.addWidget(rest)
        self.set_tab_order(*self._flow.items, self.tables, self._card)
        context.changed.connect(self.refresh)
        self.refresh()

    def follow(self, overview: Overview) -> None:
        """Show the class as it is now."""
        before, self.presenter.overview = self.presenter.overview, overview
        if (before.begun, len(before.guests)) != (overview.begun, len(overview.guests)):
            self._answer = ""
        self.refresh()

    @override
    def answer(self, text: str, *, refused: bool = False) -> None:
        self._answer = text
        self.refresh()
        self.say(text)

    @override
    def regions(self) -> list[QWidget]:
        return [self._flow.items[0], self.tables, self._card]

    @override
    def stops(self) -> list[Stop]:
        """List the buttons and then the tables. The way out comes last."""
        *buttons, close = (press(each) for each in self._flow.items if not each.isHidden())
        return [*buttons, *self.tables.stops(), close]

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self._card.lay_beside(self._rest, self._box, room)
        self.tables.budget = room.height - 14 * room.em  # for the menus, the title and the buttons
        self.tables.rearrange()

    @override
    def refresh(self) -> None:
        presenter, overview = self.presenter, self.presenter.overview
        self._title.setText(presenter.title())
        self._line.setText(self._answer or presenter.line())
        self.tables.setAccessibleName(classes.tables())
        self.tables.show_cards([card_of(each, overview) for each in overview.tables], overview.size)
        shown = presenter.buttons()
        for name, button in self._buttons.items():
            words, icon = shown.get(name, ("", ""))
            button.describe(words, icon=icon)
            button.setVisible(name in shown)
        self._flow.reflow()

    def _run(self, order: Callable[[], object], _checked: bool = False) -> None:
        self._answer = ""
        order()
