"""The table of Hitotsu, as one widget."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards import hitotsu
from qtcards.games.hitotsu import set_up
from qtcards.games.hitotsu.presenter import HitotsuPresenter
from qtcards.table.scene import BACK
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.views.context import Context
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.scene_table import SceneTable


class HitotsuTable(SceneTable[HitotsuPresenter]):
    """Plays `game` with the people at this screen and its computer seats. It stores nothing."""

    def __init__(
        self,
        game: hitotsu.Game | None,
        parent: QWidget | None = None,
        *,
        context: Context | None = None,
    ) -> None:
        super().__init__(HitotsuPresenter, parent, context)
        if game is not None:
            self.start(game)

    @classmethod
    @override
    def without_game(cls, presenter: type[SeatPresenter], context: Context) -> "HitotsuTable":
        return cls(None, context=context)

    @staticmethod
    @override
    def draw_emblem(painter: QPainter, area: QRect, *, face_up: bool = False) -> None:
        cards = HitotsuPresenter.emblem if face_up else [BACK] * 5
        CardArt(HitotsuPresenter.pictures()).fan(painter, area, cards)

    @override
    def play_again(self) -> None:
        self.start(set_up.again(self.game))
