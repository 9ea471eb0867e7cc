"""The table of Hitotsu, as one widget."""

from PySide6.QtWidgets import QWidget

from qtcards import hitotsu
from qtcards.games.hitotsu.presenter import HitotsuPresenter
from qtcards.views.context import Context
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
