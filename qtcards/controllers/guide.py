"""A guided first game: a real one, with tips."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from qtcards.table.engine import Game
from qtcards.views.widgets.table.notice_bar import NoticeBar
from qtcards.words.phrasing import sentences

if TYPE_CHECKING:
    from qtcards.views.scene_table import SceneTable


class Guide(QObject):
    """Starts a game, and after each move gives the first of its `tips` that is new.

    A tip is a name and its words. The guide leaves when another game starts.
    """

    def __init__(
        self,
        table: "SceneTable[Any]",
        notices: NoticeBar,
        game: Game,
        tips: Callable[[], Iterable[tuple[str, str]]],
    ) -> None:
        super().__init__(table)
        self._table, self._notices, self._tips = table, notices, tips
        self._given: set[str] = set()
        notices.dismiss()
        table.start(game)
        table.moved.connect(self._advise)
        table.started.connect(self._leave)
        self._advise()

    def _advise(self) -> None:
        for name, tip in self._tips():
            if name not in self._given:
                self._given.add(name)
                self._notices.tip(tip)
                self._table.news = sentences(self._table.news, tip)  # so that it can be heard again
                return

    def _leave(self) -> None:
        self._table.moved.disconnect(self._advise)
        self._table.started.disconnect(self._leave)
        self._notices.tip("")
        self.deleteLater()
