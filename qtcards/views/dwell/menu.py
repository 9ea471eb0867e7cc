"""A menu, or a list that opens, as large tiles: their own rows are too close for a look."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from qtcards.access.narrator import label_of
from qtcards.access.scanner import NEEDS_PIN
from qtcards.table.commands import Action
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words import dwell as words
from qtcards.words.phrasing import plain

_SHAPE: Final = Shape(14, (2, 2))
_USUAL: Final = {
    "hint": "hint",
    "undo": "reset",
    "home": "house",
    "again": "again",
    "new": "add",
    "leave": "join",
    "help": "book",
    "leave-dwell": "eye",
}


class MenuEntry(NamedTuple):
    """What a tile does; or the `items` that it leads to."""

    label: str
    run: Callable[[], object] = lambda: None
    items: Sequence["MenuEntry"] = ()
    chosen: bool = False
    icon: str = ""


def items_of(menu: QMenu, *, locked: bool) -> list[MenuEntry]:
    """List what can be done in a menu and its submenus."""
    items = []
    for action in menu.actions():
        if not (action.isEnabled() and action.text()) or (locked and action.property(NEEDS_PIN)):
            continue
        if isinstance(submenu := action.menu(), QMenu):
            submenu.aboutToShow.emit()  # Some are filled only then.
            if inner := items_of(submenu, locked=locked):
                items.append(MenuEntry(label_of(action), items=inner))
        else:
            items.append(MenuEntry(label_of(action), action.trigger, chosen=action.isChecked()))
    return items


def usual_items(offered: Iterable[Action]) -> list[MenuEntry]:
    """List the few commands that come before the menus, with icons for those who do not read."""
    return [
        MenuEntry(plain(command.label()), action.run, icon=icon)
        for action in offered
        for command in [action.command]
        if (icon := _USUAL.get(command.name) or (command.button and command.button.icon))
    ]


def options_of(box: QComboBox) -> list[MenuEntry]:
    """List the values of a list that opens."""

    def take(row: int) -> None:
        box.setCurrentIndex(row)
        box.activated.emit(row)
        box.textActivated.emit(box.itemText(row))

    return [
        MenuEntry(box.itemText(row), partial(take, row), chosen=row == box.currentIndex())
        for row in range(box.count())
    ]


class TileMenu(TileDialog):
    """Closes before it does what was chosen, so that the game is no longer held."""

    def __init__(self, parent: QWidget, context: Context, page: MenuEntry) -> None:
        super().__init__(parent, context, page.label, Button.Close, across=62)
        self._pages = [page]
        self._back = MenuEntry(words.back())
        self.tiles = TileButtons(context, [], _SHAPE)
        self.tiles.picked.connect(self._take)
        self.form.rows.addRow(self.tiles)
        self._show_page()
        self.tiles.setFocus()

    def _take(self, item: MenuEntry) -> None:
        if item is self._back:
            self._pages.pop()
        elif item.items:
            self._pages.append(item)
        else:
            self.accept()
            item.run()
            return
        self._show_page()
        self.fit(self.height())

    def _show_page(self) -> None:
        page = self._pages[-1]
        back = [Tile(self._back, self._back.label, empty=True)] if self._pages[1:] else []
        self.form.title.show_text(page.label)
        self.tiles.setAccessibleName(page.label)
        self.tiles.show_tiles([*back, *map(self._tile, page.items)])
        self.form.verticalScrollBar().setValue(0)

    def _tile(self, item: MenuEntry) -> Tile:
        icon = item.icon or ("history" if item.items else "tick" if item.chosen else "")
        draw = partial(paint.icon, name=icon, ink=self._context.theme.on_felt)
        line = words.more_inside(len(item.items)) if item.items else ""
        return Tile(
            item, item.label, words.in_use() if item.chosen else line, draw if icon else None
        )
