"""Picture cards on a table."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pkgutil import resolve_name
from typing import ClassVar, Final, Generic, Protocol, TypeVar

from PySide6.QtCore import QMargins, QObject, QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtcards.access.scanner import Stop, press
from qtcards.table.engine import Events
from qtcards.table.picture_cards import PictureCards
from qtcards.table.scene import Scene
from qtcards.table.seat import Stage
from qtcards.table.seat_presenter import AnyPresenter
from qtcards.views.game_table import GameTable
from qtcards.views.picture_cards import drawing
from qtcards.views.picture_cards.area import PictureArea
from qtcards.views.picture_cards.cards import CardsView
from qtcards.views.room import Room
from qtcards.views.round_cards.painting import Art
from qtcards.views.widgets.table.command_row import CommandRow

_MOST_IN_A_RESULT: Final = 6


class Area(Protocol):
    """The felt of picture cards."""

    @property
    def cards(self) -> CardsView:
        """The cards."""

    @property
    def row(self) -> CommandRow:
        """The buttons."""

    def set_room(self, room: Room) -> None:
        """Lay out for another size of the window or the text."""


A = TypeVar("A", bound=Area)


class CardsBoard(QObject, Generic[A]):
    """Most of a `Board`. A card's key is its place, from 0, and `tap` tells the presenter of it."""

    area_kind: Callable[..., A]
    late = 2.0
    pictures: ClassVar[Mapping[str, str]] = {}

    def __init__(self, table: GameTable[AnyPresenter]) -> None:
        super().__init__(table)
        presenter, self._table = table.presenter, table
        self._art: Art = resolve_name(presenter.round_art)(presenter)
        self.area = self.area_kind(table.context, self._art, table.commands, table.banner)
        self._cards = self.area.cards
        self._cards.chosen.connect(self._pick)

    @contextmanager
    def stepping(
        self, before: Scene, scene: Scene, events: Events, *, fresh: bool
    ) -> Iterator[None]:
        """Let no card fly, which would draw the eye from the next one."""
        yield

    def set_room(self, room: Room) -> None:
        """Lay out for another size of the window or the text."""
        self.area.set_room(room)

    def regions(self) -> list[QWidget]:
        """List the cards and the first button."""
        return [self._cards, *self.area.row.offered()[:1]]

    def controls(self) -> list[QWidget]:
        """List all controls in the order of the Tab key."""
        return [self._cards, *self.area.row.items]

    def current(self) -> str | None:
        """Return the key of the card under the cursor, unless that is on the model."""
        place = self._cards.currentIndex().row() - self._cards.first
        return str(place) if place >= 0 else None

    def go_to(self, key: str | None) -> None:
        """Bring the cursor to a card. If it is there already, say which that is."""
        cards = self._cards
        if cards.hasFocus() and key == self.current():
            self._table.context.announcer.say(cards.currentIndex().data(), cards.sound_here())
        elif key:
            cards.go_to(cards.first + int(key))
        cards.setFocus()

    def enter(self, *, picks: bool) -> None:
        """Pick only from the cards."""
        if picks and self._cards.hasFocus():
            self._table.commands.run(self._table.presenter.picks_with)
        else:
            self._table.rest_focus()

    def _pick(self, row: int) -> None:
        """Pick a card. The model only repeats what is asked."""
        if row >= self._cards.first:
            self._table.presenter.tap(str(row - self._cards.first))
        elif not self._cards.shown.locked:
            model = self._cards.source.rows[row]
            self._table.context.announcer.say(model.name, model.sound)


class PictureBoard(CardsBoard[PictureArea]):
    """A few large cards in a row."""

    area_kind = PictureArea

    def show(self, scene: Scene) -> None:
        """Change what differs from the last scene. A new question brings focus to the cards."""
        if scene.stage is Stage.PLAYING and (shown := scene.find(PictureCards)):
            asks_anew = shown.question != self._cards.shown.question
            self.area.follow(shown)
            if asks_anew and not (shown.locked or self.area.isHidden()):
                self._table.rest_focus()

    def stops(self) -> list[Stop]:
        """List only the cards, or the buttons while the game is not in play."""
        cards, presenter = self._cards, self._table.presenter
        if presenter.paused or presenter.replaying:
            return [*map(press, self.area.row.offered())]
        rows = (cards.first + place for place in cards.shown.in_reach)
        return [Stop(cards, partial(self._pick, row), row) for row in rows]

    def draw_ornament(self, painter: QPainter, area: QRect, scene: Scene) -> None:
        """Draw the stars over the last cards that were found, or else the game's emblem."""
        if not (shown := scene.find(PictureCards)):
            self._art.draw_emblem(painter, area)
            return
        stars, cards = area.height() // 3, shown.cards[-_MOST_IN_A_RESULT:]
        above = QRect(area.x(), area.y(), area.width(), stars)
        drawing.draw_stars(painter, above, shown.stars, self._table.context.theme)
        step = min(area.height() - stars, area.width() // len(cards))
        place = QRect(area.center().x() - step * len(cards) // 2, above.bottom(), step, step)
        for card in cards:
            drawing.draw_card(self._art, painter, place - (QMargins() + step // 16), card)
            place.translate(step, 0)
