"""The table as a watcher sees it: what is public, large enough to read across a room."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

import segno
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.scanner import Stop
from qtcards.net import Host, addresses
from qtcards.table.scene import Item, Middle, Scene
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.table.spec import GameSpec
from qtcards.views.context import Context
from qtcards.views.room import Room
from qtcards.views.scene_table import SceneTable
from qtcards.words.phrasing import commas
from qtcards.words.together import hosting
from qtcards.words.translator import tr

_LINES: Final = 32  # The text is at least this part of the window's height.
_INVITATION: Final = "invitation"


def across_a_room(table: QWidget, room: Room) -> str:
    """Return the style sheet that makes a table's text grow with the window."""
    size = table.font().pointSizeF() * max(1, room.height / _LINES / room.em)
    sheet = f"* {{ font-size: {size:.1f}pt; }} [role=title] {{ font-size: {2 * size:.1f}pt; }}"
    return sheet if size > table.font().pointSizeF() else ""


class BigScreen(SceneTable[SeatPresenter]):
    """Has the invitation in its middle. The questions that can be asked of a table have keys."""

    watching = True

    def __init__(self, game: GameSpec, context: Context, host: Host) -> None:
        self._game, self._host = game, host
        super().__init__(game.seat_presenter, None, context)

    @override
    def set_room(self, room: Room) -> None:
        for part in (self._area, self._curtain):
            part.setStyleSheet(across_a_room(self, room))
        super().set_room(room)

    @override
    def _pictures(self) -> Mapping[str, str]:
        code = segno.make_qr(self._host.link).svg_inline(light="#FFF", omitsize=True)
        return {**super()._pictures(), _INVITATION: code}

    @override
    def _scene(self) -> Scene:
        scene = super()._scene()
        middle = Middle(tr("Middle of the table"), (*scene.middle, self._invitation()))
        others = (each for each in scene.regions if each.public and not isinstance(each, Middle))
        return replace(scene, regions=(middle, *others), further=())

    @override
    def _stops_in_play(self) -> list[Stop]:
        return [Stop(self._area.middle, lambda: self.say(self.presenter.where_we_are()), 0)]

    @override
    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        self._game.part("table").draw_emblem(painter, area, face_up=True)

    def _invitation(self) -> Item:
        """Give the code and the address, and a QR code if a phone can reach that."""
        url = self._host.url
        lines = hosting.invitation(addresses.as_typed(url), self._host.code)
        return Item(
            _INVITATION,
            commas(line.spoken for line in lines),
            "" if addresses.is_private(url) else _INVITATION,
            caption="\n".join(line.figure for line in lines),
        )
