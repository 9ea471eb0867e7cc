"""Text that keeps to a height, without becoming too small for whoever chose a large size."""

import re
from functools import lru_cache
from typing import Final

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QPaintEvent
from typing_extensions import override

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.labels import Caption

_LEAST: Final = 0.5  # of the player's size of text
_AIR: Final = 4
_PHRASE: Final = re.compile(r"(?s).+?(?:[\s、。]+|$)")  # A page can end after each of these.


@lru_cache(maxsize=16)
def _paged(text: str, font: QFont, room: QSize) -> tuple[QFont, tuple[str, ...]]:
    """Make a text smaller until it fits, or else cut it into pages that do."""

    def fits(words: str, font: QFont) -> bool:
        return paint.paragraph_size(words.strip(), font, room.width()).height() <= room.height()

    least = max(paint.SMALLEST_POINTS, font.pointSizeF() * _LEAST)
    font, pages = paint.shrunk(font, lambda tried: fits(text, tried), least), [""]
    for phrase in _PHRASE.findall(text):
        for piece in [phrase] if fits(phrase, font) else phrase:
            if pages[-1] and not fits(pages[-1] + piece, font):
                pages.append("")
            pages[-1] += piece
    return font, tuple(page.strip() for page in pages)


class PagedText(Caption):
    """Shows one page of its text at a time."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._room = self._page = 0

    @override
    def show_text(self, text: str) -> None:
        if text != self.text:
            self._page = 0
            super().show_text(text)

    def set_room(self, height: int) -> None:
        """Keep to a height."""
        if height != self._room:
            self._room = height
            self.updateGeometry()
            self.update()

    def pages(self, width: int) -> tuple[str, ...]:
        """Return the pages that the text would have at a width."""
        return self._paged(width)[1]

    def turn_page(self) -> str:
        """Show and return the next page, or after the last one the first."""
        pages = self.pages(self.width())
        self._page = (self._page + 1) % len(pages)
        self.update()
        return pages[self._page]

    @qt_override
    def heightForWidth(self, width: int) -> int:
        font, pages = self._paged(width)
        tallest = max(paint.paragraph_size(page, font, width).height() for page in pages)
        return min(self._room, tallest + 2 * _AIR)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        (font, pages), ink = self._paged(self.width()), self._context.theme.on_felt
        with paint.painting(self, mirrors=True) as painter:
            paint.paragraph(painter, self.rect(), pages[self._page % len(pages)], font, ink)

    def _paged(self, width: int) -> tuple[QFont, tuple[str, ...]]:
        return _paged(self.text, self.font(), QSize(max(1, width), self._room - _AIR))
