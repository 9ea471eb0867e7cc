"""The table as a watcher sees it: what is public, large enough to read across a room."""

from dataclasses import replace
from typing import Final

import segno
from PySide6.QtWidgets import QHBoxLayout, QWidget
from typing_extensions import override

from qtcards.net import Host, addresses
from qtcards.table.scene import Item, Middle, Scene
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.table.spec import GameSpec
from qtcards.views.board import Board
from qtcards.views.context import Context
from qtcards.views.regions.board import HandBoard
from qtcards.views.room import Density, Room
from qtcards.views.scene_table import SceneTable
from qtcards.views.together.invitation import InvitationCard
from qtcards.words.phrasing import commas
from qtcards.words.together import hosting
from qtcards.words.translator import tr

_LINES: Final = 32  # The text is at least this part of the window's height.
_INVITATION: Final = "invitation"


class BigScreen(SceneTable[SeatPresenter]):
    """Has the invitation in its middle, or else beside round cards, where there is room for it.

    The questions that can be asked of a table have keys. A watcher far away has no `host`.
    """

    only_watched = True

    def __init__(self, game: GameSpec, context: Context, host: Host | None) -> None:
        self._host, presenter = host, game.seat_presenter
        self._round = bool(presenter.round_art)
        self._panel = InvitationCard(context, host) if host and self._round else None
        super().__init__(presenter, None, context)

    @override
    def set_room(self, room: Room) -> None:
        """Let the text grow with the window."""
        own = self.font().pointSizeF()
        size = own * room.height / _LINES / room.em
        sheet = f"* {{ font-size: {size:.1f}pt; }} [role=title] {{ font-size: {2 * size:.1f}pt; }}"
        for part in (self.board.area, self._curtain):
            part.setStyleSheet(sheet if size > own else "")
        if self._panel:
            self._panel.setVisible(room.density is Density.AMPLE and room.width > 70 * room.em)
            self._panel.setFixedWidth(18 * room.em)
            self._panel.budget = room.height * 3 // 4
        super().set_room(room)

    @override
    def _make_board(self) -> Board:
        if self._round:
            return super()._make_board()
        if not self._host:
            return HandBoard(self, {}, watching=True)
        code = segno.make_qr(self._host.link).svg_inline(light="#FFF", omitsize=True)
        return HandBoard(self, {_INVITATION: code}, watching=True)

    @override
    def _frame(self, area: QWidget) -> QWidget:
        if not self._panel:
            return area
        row = QHBoxLayout(whole := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(area, 1)
        row.addWidget(self._panel)
        return whole

    @override
    def _scene(self) -> Scene:
        scene = super()._scene()
        if self._round:
            return scene
        invitation = [self._invitation(self._host)] if self._host else []
        middle = Middle(tr("Middle of the table"), (*scene.middle, *invitation))
        others = (each for each in scene.regions if each.public and not isinstance(each, Middle))
        return replace(scene, regions=(middle, *others), further=())

    def _invitation(self, host: Host) -> Item:
        """Give the code and the address, and a QR code if a phone can reach that."""
        url = host.url
        lines = hosting.invitation(addresses.as_typed(url), host.code)
        return Item(
            _INVITATION,
            commas(line.spoken for line in lines),
            "" if addresses.is_private(url) else _INVITATION,
            caption="\n".join(line.figure for line in lines),
        )
