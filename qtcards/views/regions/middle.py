"""The middle of the table: piles, the colour in force, and pictures with a caption."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QMargins, QRect, QRectF, QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from typing_extensions import override

from qtcards.access.commands import Commands
from qtcards.art.marks import INK, WHITE
from qtcards.models.regions import Items
from qtcards.models.safety import qt_override
from qtcards.table.scene import BACK, Badge, Item, Middle, Note, Pile, TrickPlace
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.regions import card_paint, trick
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView
from qtcards.words.translator import trn

_ANGLES: Final = (-9, 7, -4, 10, -7, 4)
_LAYERS: Final = 3  # cards that show of a pile
_EDGE: Final = paint.RING
_PEEK: Final = 0.4  # how much of a pile shows from under the next, when they are stacked


def _badge_font(font: QFont) -> QFont:
    return paint.styled(font, 1.2, bold=True)


@lru_cache(maxsize=4)
def _longest(captions: tuple[str, ...], font: QFont) -> str:
    return max(captions, key=QFontMetrics(font).horizontalAdvance)


def _takes_cards(item: Item) -> bool:
    if isinstance(item, TrickPlace):
        return item.side == 0 or (item.side is None and not item.picture)
    return isinstance(item, Pile) and item.picture != BACK


def _stock_caption(count: int) -> str:
    # i18n: Under the face-down cards: how many are left. Not spoken.
    return trn("Draw pile: {n}", "Draw pile: {n}", count)


class MiddleDelegate(Delegate[Item]):
    """Draws an item as its kind is drawn."""

    view: "MiddleView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Item, *, focused: bool) -> None:
        radius = card_paint.corner(self.view.places[0])
        if isinstance(value, Badge):
            radius = radius if self.view.stacked else rect.height() / 2
            self._badge(painter, rect, value, radius)
        elif isinstance(value, Pile):
            (self._face_down if value.picture == BACK else self._face_up)(painter, rect, value)
        elif isinstance(value, TrickPlace):
            self._place(painter, rect, value)
        elif isinstance(value, Note):
            trick.draw_note(painter, rect, value.caption, self.view.font(), self.view.context.theme)
        else:
            self._sign(painter, rect, value)
        if focused:
            paint.ring(painter, rect, radius)

    def _place(self, painter: QPainter, rect: QRect, place: TrickPlace) -> None:
        view, theme = self.view, self.view.context.theme
        in_ring = view.ringed_by_seats and place.side is not None
        if place.picture and place.key not in view.landing:
            trick.draw_card(painter, rect, place, view.art, theme, turned=in_ring)
        elif not place.side:
            trick.draw_gap(painter, rect, theme, in_ring=in_ring)
        if view.awaits_drop and place is view.source.rows[view.drop_row or 0]:
            paint.box(painter, rect, card_paint.corner(rect), None, theme.accent, 4)
        if place.caption and not in_ring:
            line = trick.line_height(view.viewport().size(), paint.em(view))
            under = QRect(rect.x(), rect.bottom() + _EDGE, rect.width(), line)
            trick.draw_caption(painter, under, place.caption, view.font(), theme)

    def _face_down(self, painter: QPainter, rect: QRect, pile: Pile) -> None:
        view = self.view
        theme, em, depth = view.context.theme, paint.em(view), max(2, rect.width() // 36)
        if not pile.height:
            paint.box(painter, rect, card_paint.corner(rect), theme.tile, theme.on_felt_soft, 2)
        for layer in reversed(range(1 if view.stacked else _LAYERS)[: pile.height]):
            rise = _EDGE if layer == 0 and view.is_hovered(pile) else 0
            view.art.card(painter, rect.translated(depth * layer, depth * layer - rise), BACK)
        if view.stacked:
            strip = QRect(rect.x(), rect.y() + rect.height() // 3, int(rect.width() * _PEEK), 0)
            self._figure(painter, strip, str(pile.height))
        else:
            under = rect.adjusted(-4 * em, 0, 4 * em, 0)
            under.setRect(under.x(), rect.bottom() + 2 * depth + 2, under.width(), em + 4)
            paint.text(painter, under, _stock_caption(pile.height), view.font(), theme.on_felt_soft)

    def _face_up(self, painter: QPainter, rect: QRect, pile: Pile) -> None:
        view = self.view
        # Stacked, turned cards would hide the pile below.
        under = pile.cards[-2 if view.stacked else -_LAYERS : -1]
        for place, card in enumerate(under, pile.height - len(under) - 1):
            angle = 0 if view.stacked else _ANGLES[place % len(_ANGLES)]
            view.art.card(painter, rect, card.picture, angle)
        if pile.height and pile.key not in view.landing:
            card_paint.shadow(painter, rect)
            view.art.card(painter, rect, pile.picture)
        if view.awaits_drop:
            glow, accent = rect + (QMargins() + _EDGE), view.context.theme.accent
            paint.box(painter, glow, card_paint.corner(rect) + _EDGE, None, accent, 4)
        if pile.figure:
            corner = QRect(rect.center().x(), rect.y() + 2, rect.width() // 2 - 2, 0)
            self._figure(painter, corner, pile.figure)

    def _figure(self, painter: QPainter, top: QRect, figure: str) -> None:
        """Draw a number on a dark plate that hangs from the line `top`."""
        room = QSize(top.width() * 4 // 5, top.width())
        font = paint.fitted(figure, _badge_font(self.view.font()), room, wraps=False)
        height = paint.em_of(font) * 5 // 4 + 4
        needed = QFontMetrics(font).horizontalAdvance(figure)
        width = max(needed + 4, min(top.width(), needed + height * 2 // 3))
        plate = QRect(top.right() + 1 - width, top.y(), width, height)

        def draw(on: QPainter, box: QRectF) -> None:
            paint.box(on, box, height / 3, INK, WHITE, 2)
            paint.text(on, box.toRect(), figure, font, WHITE)

        # Qt keeps no glyph this large, and its edges would differ from one repaint to the next.
        ratio = painter.device().devicePixelRatioF()
        picture = paint.cached(f"figure {figure} {font.key()}", plate.size(), ratio, draw)
        paint.pixmap(painter, plate.topLeft(), picture)

    def _badge(self, painter: QPainter, rect: QRect, badge: Badge, radius: float) -> None:
        theme, side = self.view.context.theme, rect.height() // 2
        fill, ink = card_paint.behind_words(badge.colour, theme)
        paint.box(painter, rect, radius, fill, theme.on_felt, 2)
        mark = QRect(rect.x() + side * 2 // 3, rect.center().y() - side // 2 + 1, side, side)
        card_paint.chip(painter, mark, badge.colour)
        words = rect.adjusted(side * 7 // 4, 0, -side // 2, 0)
        font = _badge_font(self.view.font())
        font = paint.fitted(_longest(badge.captions, font), font, words.size(), wraps=False)
        paint.text(painter, words, badge.caption, font, ink)

    def _sign(self, painter: QPainter, rect: QRect, item: Item) -> None:
        """Draw a square picture, if it has one, above its caption."""
        view, words = self.view, QRect(rect)
        if item.picture:
            square = QRect(rect.x(), rect.y(), rect.width(), rect.width())
            card_paint.picture(painter, square, view.art.pictures[item.picture])
            words.setTop(square.bottom())
        font = paint.fitted(item.caption, paint.styled(view.font(), bold=True), words.size())
        paint.paragraph(
            painter, words, item.caption, font, view.context.theme.on_felt, paint.CENTRE
        )


class MiddleView(PlacedView[Item]):
    """The items side by side, or `stacked`: each pile on the one before, and the badge on all."""

    def __init__(self, context: Context, source: Items, art: CardArt, commands: Commands) -> None:
        super().__init__(context, source)
        self.art, self._commands = art, commands
        self.landing: set[str] = set()  # the items whose top card is still in the air
        self.ringed_by_seats = False
        self.stacked = False
        self.awaits_drop = False  # a card is being dragged here
        self.tallest = 0  # the most that a card may be
        self.setItemDelegate(MiddleDelegate(self))

    def show_region(self, middle: Middle | None) -> None:
        """Show some items, or none."""
        if (items := [*middle.items] if middle else []) != self.source.rows:
            self.source.refresh(items)

    @property
    def drop_row(self) -> int | None:
        """Where cards are played: the first pile that lies face up, or the viewer's place."""
        return next((n for n, each in enumerate(self.source.rows) if _takes_cards(each)), None)

    @property
    def has_trick(self) -> bool:
        """Whether it shows a trick, and not piles."""
        return any(isinstance(each, TrickPlace) for each in self.source.rows)

    def is_hovered(self, item: Item) -> bool:
        """Tell whether the pointer is on an item that answers it."""
        return self.hovered >= 0 and self.source.rows[self.hovered] is item

    def height_for(self, card_height: int) -> int:
        """Return the room for cards of that height, and the caption under them."""
        return card_height + 2 * _EDGE + paint.em(self) + 10

    def width_for(self, card_height: int, *, stacked: bool) -> int:
        """Return the room that the items need."""
        places = self._row(card_height, stacked=stacked)
        right = max((place.x() + place.width() for place in places), default=0)
        if stacked:
            return right + 3 * _EDGE
        return self._overhang(card_paint.width_for(card_height)) + right + 2 * _EDGE

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for small cards."""
        return 2 * paint.TARGET + _EDGE

    @override
    def clickable(self, row: int) -> bool:
        command = self.source.rows[row].command
        return bool(command) and self._commands.applies(command)

    @override
    def extent(self, place: QRect) -> QRect:
        """Allow for the turned cards, and what is written under a pile."""
        return place + (QMargins() + max(place.height() // 8, 3 * paint.em(self)))

    @override
    def looks(self) -> Looks:
        shown = tuple(
            (item, row == self.hovered, self.awaits_drop and row == self.drop_row)
            for row, item in enumerate(self.source.rows)
        )
        if self.stacked or self.has_trick:
            return {(self.viewport().rect(), shown)}
        return set(zip(map(self.extent, self.places), shown, strict=True))

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """Centre the piles if what is beside them then fits, or else all."""
        if self.has_trick:
            rows, em = self.source.rows, paint.em(self)
            return trick.arrange(rows, size, em, self.tallest, ringed=self.ringed_by_seats)
        caption = 0 if self.stacked else self.height_for(0) - 2 * _EDGE
        height = min(size.height() - 2 * _EDGE - caption, self.tallest)
        places = self._row(height, stacked=self.stacked)
        spare = size.width() - self.width_for(height, stacked=self.stacked)
        if self.stacked:
            left = spare // 2 + _EDGE
        else:
            piles = places[max(1, sum(isinstance(each, Pile) for each in self.source.rows)) - 1]
            latest = spare + self._overhang(card_paint.width_for(height)) + _EDGE
            left = min((size.width() - piles.right() - 1) // 2, latest)
        return [place.translated(left, (size.height() - height - caption) // 2) for place in places]

    def _row(self, height: int, *, stacked: bool) -> list[QRect]:
        """Place the items from the origin, with cards of a height."""
        width, places, taken = card_paint.width_for(height), list[QRect](), QRect()
        gap = width * 2 // 5
        for item in self.source.rows:
            left = taken.right() + 1 + (2 * _EDGE if stacked else gap) if places else 0
            place = QRect(left, 0, width, height)
            if isinstance(item, Badge) and stacked and places:
                place = QRect(taken)
                place.setTop(place.bottom() - max(paint.TARGET * 2 // 3, height * 6 // 25))
            elif isinstance(item, Badge):
                centre = place.center()
                place.setSize(self._badge_size(item))
                place.moveCenter(centre)
                place.moveLeft(left)
            elif not isinstance(item, Pile):
                place.setWidth(height * 3 // 4)
            elif stacked and places:
                place.moveLeft(places[-1].x() + int(width * _PEEK))
            places.append(place)
            taken |= place
        return places

    def _overhang(self, card_width: int) -> int:
        """Return how far the caption of the face-down cards sticks out."""
        return max(0, self.fontMetrics().horizontalAdvance(_stock_caption(888)) - card_width) // 2

    def _badge_size(self, badge: Badge) -> QSize:
        font, height = _badge_font(self.font()), max(paint.TARGET, 2 * paint.em(self) + 12)
        words = QFontMetrics(font).horizontalAdvance(_longest(badge.captions, font))
        return QSize(words + height * 5 // 4 + 4, height)
