"""What a look can choose in each kind of control. Most often it does what a click would."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Final, cast

from PySide6.QtCore import QEvent, QMargins, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QRegion
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMenuBar,
    QWidget,
)

from qtcards.access.dwell import NEAR, SECOND_LOOK, Target
from qtcards.access.narrator import label_of, name_of
from qtcards.access.scanner import NEEDS_PIN, NOT_BY_SWITCH
from qtcards.table.picture_cards import Grid, PictureCards
from qtcards.table.round_presenter import PartyRounds
from qtcards.table.scene import Hand, Middle, Region, Scene, Spread
from qtcards.table.scene_presenter import ScenePresenter
from qtcards.views.dwell.bar import BarButton
from qtcards.views.frame import Frame
from qtcards.views.picture_cards.cards import CardsView
from qtcards.views.picture_cards.grid import GridView
from qtcards.views.regions.hand import HandView
from qtcards.views.regions.middle import MiddleView
from qtcards.views.round_cards.card import CardView
from qtcards.views.widgets.lists.keyed_list import KeyedList
from qtcards.views.widgets.lists.placed_view import PlacedView

_CONTROLS: Final = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QMenu, QMenuBar)
_REGIONS: Final[dict[type[QWidget], type[Region]]] = {
    HandView: Hand,
    MiddleView: Middle,
    CardView: Spread,
    CardsView: PictureCards,
    GridView: Grid,
}
_AROUND: Final = [QPoint(*each) for each in product((0, -NEAR, NEAR), repeat=2)]
_SLIVER: Final = 16  # pixels. With less of it in sight, a control cannot be made out.
_LEFT: Final = Qt.MouseButton.LeftButton
_PLAIN: Final = Qt.KeyboardModifier.NoModifier


class Targets:
    """Finds the targets in a window and its dialogs.

    A look at a field of text, a list that opens or a menu's title goes to `open_large`.
    """

    def __init__(
        self, frame: Frame, open_large: Callable[[QLineEdit | QComboBox | QAction], object]
    ) -> None:
        self._frame, self._open_large = frame, open_large

    def around(self, top: QWidget, point: QPoint) -> list[Target]:
        """List those of the controls near a point of the screen."""
        within = top.mapFromGlobal(point)
        controls = dict.fromkeys(_control_of(top.childAt(within + step) or top) for step in _AROUND)
        return [target for each in controls if each for target in self.of(each)]

    def of(self, control: QWidget) -> list[Target]:
        """List those of one control, as far as they are in sight."""
        if not (control.isVisible() and control.isEnabled()) or self._is_locked(control):
            return []
        if self._leads_away(control):
            return []
        surface = _surface(control)
        sight, corner = surface.visibleRegion().boundingRect(), surface.mapToGlobal(QPoint())
        searched, found = self._is_searched(control), []
        for target in self._parts(control):
            area = target.area & sight
            if min(area.width(), area.height()) >= _SLIVER:
                select = target.select if searched else None
                found.append(replace(target, area=area.translated(corner), select=select))
        return found

    def _is_locked(self, control: QWidget | QAction) -> bool:
        return bool(control.property(NEEDS_PIN)) and self._frame.lock.closed

    def _leads_away(self, control: QWidget) -> bool:
        """On a table that keeps a small child at the game, leave only what a switch has."""
        table = self._frame.table
        if not table.keeps_the_scan or isinstance(control, BarButton):
            return False
        return control.window() is self._frame and all(it.widget != control for it in table.stops())

    def _is_searched(self, control: QWidget) -> bool:
        scene: Scene | None = getattr(self._frame.table, "scene", None)
        kind = _REGIONS.get(type(control))
        region = scene.find(kind) if scene and kind else None
        return region.searched if region else bool(control.property(SECOND_LOOK))

    def _parts(self, control: QWidget) -> Iterator[Target]:
        """Yield each at its place in the control, with a way to select it if it can be."""
        match control:
            case CardView():
                yield from self._pictures(control)
            case HandView():
                yield from _cards(control)
            case CardsView():
                yield from (replace(each, round=True) for each in _rows(control))
            case QAbstractItemView():
                yield from _rows(control)
            case QMenu() | QMenuBar():
                yield from self._items(control)
            case QAbstractButton():
                face = control.rect() - (QMargins() + getattr(control, "margin", 0))
                name, press = name_of(control), partial(_press, control)
                yield Target(control, name, name, face, press, _nothing)
            case QLineEdit() if control.isReadOnly() or control.property(NOT_BY_SWITCH):
                pass
            case QLineEdit() | QComboBox():
                choose = partial(self._open_large, control)
                yield Target(control, None, name_of(control), control.rect(), choose)

    def _items(self, menu: QMenu | QMenuBar) -> Iterator[Target]:
        for action in menu.actions():
            if action.isEnabled() and action.text() and not self._is_locked(action):
                area, choose = menu.actionGeometry(action), partial(self._take_item, menu, action)
                yield Target(menu, action.text(), label_of(action), area, choose)

    def _take_item(self, menu: QMenu | QMenuBar, action: QAction) -> None:
        if isinstance(menu, QMenuBar):
            self._open_large(action)
        else:
            menu.setActiveAction(action)
            _enter(menu)

    def _pictures(self, view: CardView) -> Iterator[Target]:
        """Among several people, leave out the cards on which a pick would be another's."""
        presenter = cast(ScenePresenter, self._frame.table.presenter)
        looker, card, circles = presenter.looker(), view.card, not view.boxed
        if view.covered and view.table.turnable:
            turn = _click(view, view.disc())
            yield Target(view, None, card.label, view.disc(), turn, round=circles)
        if looker and card.key not in looker.cards:
            return

        def pick(row: int) -> None:
            _go_to_picture(view, row)
            if looker:
                cast(PartyRounds, presenter).touch_plate(looker.seat)
            view.touched.emit(view.at(row))

        for row, spot in enumerate(view.source.rows):
            if view.clickable(row):
                ways = partial(pick, row), partial(_go_to_picture, view, row)
                key = card.number, spot.number
                yield Target(view, key, spot.label, view.places[row], *ways, round=circles)


def _cards(view: HandView) -> Iterator[Target]:
    """Yield as much of each card as the next leaves in sight, and the spotlight's arrows."""
    for row, (key, place) in enumerate(zip(view.hand.rows, view.places, strict=True)):
        showing = view.risen(place, key)
        if view.places[row + 1 :] and view.places[row + 1].x() > place.x():
            showing.setWidth(min(place.width(), view.step))
        ways = _click(view, showing), partial(_go_to, view, row)
        yield Target(view, key, view.hand.items[key].label, showing, *ways)
    if view.spotlit and view.hand.rows:
        light = view.spotlight()
        for step, arrow in ((-1, light.earlier), (1, light.later)):
            yield Target(view, step, "", arrow, _click(view, arrow))


def _rows(view: QAbstractItemView) -> Iterator[Target]:
    """Where a click only goes to a row, as among files, a second look at it is Enter."""
    model, root = view.model(), view.rootIndex()
    if isinstance(view, PlacedView):
        rows = [row for row in range(model.rowCount()) if view.clickable(row)]
    elif isinstance(view, KeyedList):
        rows = [*view.visible_rows()] if hasattr(view, "stops") else []  # Else it is only read.
    else:
        first = max(0, view.indexAt(QPoint(_SLIVER, 1)).row())
        rows = [*range(first, model.rowCount(root))[: view.height() // 2]]
    for row in [] if isinstance(view, QHeaderView) else rows:
        index = model.index(row, 0, root)
        name = index.data() or ""
        area = _uncovered(view, row) if isinstance(view, MiddleView) else view.visualRect(index)
        entered = view.hasFocus() and index == view.currentIndex()
        again = entered and not isinstance(view, PlacedView)
        key: Hashable = row, name
        yield Target(
            view, key, name, area, partial(_enter, view) if again else _click(view, area), _nothing
        )


def _uncovered(view: MiddleView, row: int) -> QRect:
    """Return the largest part of a pile that shows, since with little room they overlap."""
    region = QRegion(view.places[row])
    for later in view.places[row + 1 :]:
        region -= later
    parts = cast(Iterable[QRect], region)
    return view.seen(max(parts, key=lambda it: it.width() * it.height(), default=QRect()))


def _control_of(widget: QWidget | None) -> QWidget | None:
    while widget and not isinstance(widget, _CONTROLS):
        widget = None if widget.isWindow() else widget.parentWidget()
    return widget


def _surface(control: QWidget) -> QWidget:
    return control.viewport() if isinstance(control, QAbstractItemView) else control


def _focus(control: QWidget) -> None:
    """Move focus as a click would."""
    if control.focusPolicy() & Qt.FocusPolicy.ClickFocus:
        control.setFocus(Qt.FocusReason.MouseFocusReason)


def _nothing() -> None:
    pass


def _go_to(view: HandView | CardView, row: int) -> None:
    view.go_to(row)
    view.setFocus()


def _go_to_picture(view: CardView, row: int) -> None:
    """Among several people, the cursor may be a listener's, and stays."""
    if not view.table.crowded:
        _go_to(view, row)


def _press(button: QAbstractButton) -> None:
    _focus(button)
    button.click()


def _click(control: QWidget, area: QRect) -> Callable[[], None]:
    def click() -> None:
        surface, point, kind = _surface(control), area.center(), QEvent.Type
        places = point, surface.mapToGlobal(point)
        _focus(control)
        for event, held in (
            (kind.MouseButtonPress, _LEFT),
            (kind.MouseButtonRelease, Qt.MouseButton.NoButton),
        ):
            QApplication.sendEvent(surface, QMouseEvent(event, *places, _LEFT, held, _PLAIN))

    return click


def _enter(control: QWidget) -> None:
    QApplication.sendEvent(control, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, _PLAIN))
