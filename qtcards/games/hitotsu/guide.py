"""The guided first hand: a real game, with tips."""

from typing import Final

from PySide6.QtCore import QObject

from qtcards import hitotsu
from qtcards.games.hitotsu.views.table import HitotsuTable
from qtcards.games.hitotsu.words import guide
from qtcards.storage import settings
from qtcards.views.widgets.table.notice_bar import NoticeBar
from qtcards.words import players
from qtcards.words.phrasing import sentences

# Playing the first card that fits, this deal meets a draw, an action card, a wild and the call.
_SEED: Final = 2007


class Guide(QObject):
    """Deals the hand, and gives a tip in each turn until another game starts."""

    def __init__(self, table: HitotsuTable, notices: NoticeBar) -> None:
        super().__init__(table)
        self._table = table
        self._notices = notices
        self._given: set[str] = set()
        names, rules = players.usual_names(2), hitotsu.Rules(deal=5)
        table.start(hitotsu.start(names, seed=_SEED, rules=rules, computers=[False, True]))
        table.moved.connect(self._advise)
        table.started.connect(self._leave)
        self._advise()

    def _advise(self) -> None:
        table = self._table
        view, switches = table.game.view(0), table.context.settings[settings.SWITCHES]
        for name, tip in guide.tips(view, table.key_of, switches=switches):
            if name not in self._given:
                self._given.add(name)
                self._notices.tip(tip)
                table.news = sentences(table.news, tip)  # so that it can be heard again
                return

    def _leave(self) -> None:
        self._table.moved.disconnect(self._advise)
        self._table.started.disconnect(self._leave)
        self._notices.tip("")
        self.deleteLater()
