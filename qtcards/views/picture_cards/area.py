"""The felt: the cards, stars in one corner and the pause in the other, and the prompt below."""

from typing import Final

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.models.safety import qt_override
from qtcards.table.picture_cards import PictureCards
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.picture_cards.cards import CardsView
from qtcards.views.picture_cards.drawing import draw_stars
from qtcards.views.room import Density, Room
from qtcards.views.round_cards.painting import Art
from qtcards.views.widgets.labels import Banner, grows_downward
from qtcards.views.widgets.table.command_row import CommandRow

_KINDS: Final = QEvent.Type
_MOVING: Final = (_KINDS.Resize, _KINDS.LayoutRequest, _KINDS.LayoutDirectionChange)
_PROMPT_LINES: Final = 28  # in the window's height: the least size of the prompt's text
_CORNER: Final = 0.3  # of the width


class PictureArea(QWidget):
    """The cards keep their places whatever the prompt says."""

    def __init__(self, context: Context, art: Art, commands: Commands, banner: Banner) -> None:
        super().__init__()
        self._context, self._banner = context, banner
        self._room = Room(0, 0, 1)
        self.cards, self.row = CardsView(context, art), CommandRow(context, commands)
        for part in (self.cards, banner, self.row):
            part.setParent(self)
        grows_downward(self)

    def follow(self, shown: PictureCards) -> None:
        """Show the cards, and the buttons that apply."""
        self.cards.follow(shown)
        self.row.refresh(self.cards)
        self._place()
        self.update()

    def set_room(self, room: Room) -> None:
        """Let the prompt grow with the window, as the cards do."""
        self._room = room
        size = self.font().pointSizeF() / paint.em(self) * max(room.em, room.height / _PROMPT_LINES)
        self._banner.setStyleSheet(f"* {{ font-size: {size:.1f}pt; font-weight: bold; }}")
        self._place()

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Ask for the least that can be played on."""
        return 6 * paint.TARGET

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the parts for a new size."""
        if event.type() in _MOVING:
            self._place()
        return super().event(event)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the stars."""
        stars, side = self.cards.shown.stars, max(paint.TARGET, self.height() // 12)
        corner = QRect(8, 8, min(side * len(stars), round(self.width() * _CORNER)), side)
        with paint.painting(self, mirrors=True) as painter:
            draw_stars(painter, corner, stars, self._context.theme)

    def _place(self) -> None:
        """Give several buttons, as a replay has, a row of their own."""
        width, bottom, row = self.width(), self.height(), self.row
        several = sum(not button.isHidden() for button in row.items) > 1
        across = width if several else round(width * _CORNER)
        buttons, align = row.heightForWidth(across), 0.5 if several else 1
        bottom -= buttons if several else 0
        corner = QRect(width - across, bottom if several else 0, across, buttons)
        row.setGeometry(paint.seen(self, corner))
        if row.align != align:
            row.align = align
            row.reflow()
        prompt = self._room.share(0.1, 0.12, 0.16)
        self._banner.set_room(prompt)
        self._banner.setGeometry(0, bottom - prompt, width, prompt)
        strip = max(paint.TARGET, self.height() // 12) + 8
        looks = strip if several else max(strip, buttons), self._room.density is not Density.AMPLE
        self.cards.setGeometry(0, 0, width, bottom - prompt)
        if looks != (self.cards.strip, self.cards.large):
            self.cards.strip, self.cards.large = looks
            self.cards.rearrange()
