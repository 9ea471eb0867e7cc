"""A shared table without cards: before the deal, and after the visit has ended."""

from collections.abc import Callable, Mapping
from difflib import SequenceMatcher
from functools import partial
from typing import Final

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget
from typing_extensions import override

from qtcards import registry
from qtcards.access.scanner import Stop, press
from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.net.guest import club, telling
from qtcards.net.host.server import Host
from qtcards.net.protocol.updates import Update
from qtcards.table.lessons import Manual
from qtcards.table.presenter import Presenter
from qtcards.table.spec import GameSpec
from qtcards.views.context import Context
from qtcards.views.curtain import Ornament
from qtcards.views.emblem import draw_emblem
from qtcards.views.game_table import GameTable
from qtcards.views.room import Room
from qtcards.views.together.invitation import InvitationCard
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.layout.flow import Flow
from qtcards.views.widgets.layout.scrolling import reveal
from qtcards.views.widgets.lists.standings import StandingsView
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words.phrasing import recital
from qtcards.words.together import clubs, company
from qtcards.words.translator import tr

Words = Callable[[], str]

_OFFERS: Final = Shape(18)


class LobbyPresenter(Presenter):
    """Has an update with no view, or else the words for why there is no table to see."""

    update: Update | None = None
    state: Words = staticmethod(company.connecting)

    @property
    def game(self) -> GameSpec:
        """The game that is to be played, as far as that is known."""
        return self.update.game if self.update else registry.DEFAULT

    def follow(self, update: Update) -> None:
        """Show an update, and tell what has changed."""
        before, self.update = self.update, update
        self.display.refresh()
        lines = partial(telling.news, update), partial(club.news, before, update)
        self.display.add_history([line for line in lines if line()])
        if not update.fresh:
            self.display.say(telling.aside(before, update))

    def show_state(self, state: Words) -> None:
        """Show and say why there is no table to see."""
        self.update, self.state = None, state
        self.display.refresh()
        self.display.say(state())

    def title(self) -> str:
        """Say what the table waits for."""
        return telling.before_the_deal(self.update) if self.update else self.state()

    @override
    def how_to_play(self) -> Manual:
        return self.game.seat_presenter.manual(self.update.rules if self.update else None)

    @override
    def where_we_are(self) -> str:
        return recital([self.title()]) if self.update else self.title()

    @override
    def pause(self) -> None:
        self.display.say(self.where_we_are())  # The host's clock is not ours to stop.


class Lobby(GameTable[LobbyPresenter]):
    """Lists who has joined. `actions` are its buttons; with a `host`, it shows the invitation.

    In a club it also lists `offers`, and emits the message of the one that is `wanted`.
    """

    wanted = Signal(object)

    def __init__(
        self, context: Context, actions: Mapping[Words, Callable[[], object]], host: Host | None
    ) -> None:
        super().__init__(LobbyPresenter, None, context)
        self._title, self._line = label(role="title"), label()
        self._seats = StandingsView(context, Standings(self))
        self._flow, self._buttons = Flow(), {words: KeyButton(context) for words in actions}
        for words, button in self._buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.clicked.connect(partial(self._run, actions[words]))
            self._flow.add(button)
        self.offers = TileButtons(context, [], _OFFERS, on_felt=True)
        self.offers.picked.connect(lambda offer: self.wanted.emit(offer.message))
        self._card = InvitationCard(context, host) if host else None
        self._lists: list[QWidget] = [
            self.offers,
            self._seats,
            *([self._card] if self._card else []),
        ]
        self._picture = Ornament(
            lambda painter, area: draw_emblem(self.presenter.game.seat_presenter, painter, area)
        )
        self._column = column = QVBoxLayout(rest := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.addStretch(1)
        column.addWidget(self._picture, 8)
        for words_label in (self._title, self._line):
            words_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for part in (self._title, self._line, self.offers, self._flow, self._seats):
            column.addWidget(part)
        column.addStretch(1)
        self._rest, self._box = rest, QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._felt.column.addLayout(self._box, 1)
        for each in filter(None, (self._card, rest)):
            self._box.addWidget(each)
        self.set_tab_order(self.offers, *self._flow.items, *self._lists[1:])
        self._flow.installEventFilter(self)
        context.changed.connect(self.refresh)
        self.refresh()

    @override
    def answer(self, text: str, *, refused: bool = False) -> None:
        self._line.setText(text)
        self.say(text)

    @override
    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round. Focus never rests on the way out."""
        lists = [each for each in self._lists if not each.isHidden()]
        first = self._flow.items[0]
        return [first, *lists] if self._flow.items[1:] or not lists else [*lists, first]

    @override
    def stops(self) -> list[Stop]:
        """List the buttons. A guest's only one leaves, so a slip must not reach it first."""
        offers = self.offers.stops()
        waiting = self.presenter.update is not None and not (offers or self._flow.items[1:])
        stay = Stop(self._seats, partial(self.commands.run, "pause"), 0)
        return [*([stay] if waiting else []), *offers, *map(press, self._flow.items)]

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        if self._card:
            self._card.lay_beside(self._rest, self._box, room)
            self._picture.setVisible(not room.large)

    @override
    def set_large(self, *, large: bool) -> None:
        """With large text, put the buttons before the picture."""
        column, anchor = self._column, self._seats if large else self._title
        column.removeWidget(self._picture)
        column.insertWidget(column.indexOf(anchor), self._picture, 8)

    def _show_offers(self, offers: list[club.ClubAction]) -> None:
        """Change only the rows that differ, so that the cursor stays and a reader is silent."""
        source, tiles = self.offers.source, [Tile(each, each.label) for each in offers]
        keys = [row.value.key for row in source.rows], [each.key for each in offers]
        for kind, start, end, first, last in reversed(SequenceMatcher(None, *keys).get_opcodes()):
            if kind != "equal":
                for tile in reversed(tiles[first:last]):
                    source.insert(end, tile)
                if end > start:
                    source.remove(start, end - start)
        if source.rows != tiles:
            source.refresh(tiles)
        self.offers.setAccessibleName(clubs.offers())
        self.offers.setVisible(bool(offers))

    def _run(self, action: Callable[[], object], _checked: bool = False) -> None:
        action()

    @override
    def refresh(self) -> None:
        update = self.presenter.update
        self._seats.setAccessibleName(tr("Players"))
        self._seats.source.refresh(telling.who_is_here(update) if update else [])
        was_waiting = self._flow.items[0].hasFocus() and self._seats.isHidden()
        self._seats.setVisible(update is not None)
        self._seats.updateGeometry()
        self._show_offers(club.offers(update) if update else [])
        if was_waiting:
            self.rest_focus()
        self._title.setText(self.presenter.title())
        self._line.setText(telling.stakes(update) if update else "")
        for words, button in self._buttons.items():
            button.describe(words())
        self._flow.reflow()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scroll, if a long title has pushed the button with focus out of sight."""
        if event.type() == QEvent.Type.Move:
            QTimer.singleShot(0, self, self._reveal_focus)
        return False

    def _reveal_focus(self) -> None:
        for button in self._flow.items:
            if button.hasFocus():
                reveal(button, button.rect())
