"""What the window does for Hitotsu alone: the deal of the day, and the help for a first game."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Final

from PySide6.QtCore import QTimer
from typing_extensions import override

from qtcards import hitotsu
from qtcards.controllers.game import GameController
from qtcards.controllers.guide import Guide
from qtcards.games.hitotsu import set_up
from qtcards.games.hitotsu import settings as own_settings
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.games.hitotsu.words import guide, learning
from qtcards.hitotsu.rules import is_first_steps
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.table.people import shown_name
from qtcards.words.phrasing import sentences
from qtcards.words.players import usual_names
from qtcards.words.translator import tr

# Playing the first card that fits, this deal meets a draw, an action card, a wild and the call.
_GUIDED: Final = 2007


class HitotsuController(GameController):
    """The last set-up is one setting, in the form of a save."""

    _voice_offered = False

    @override
    def play(self) -> None:
        self.deal(self._usual_game())
        self.welcome()

    @override
    def welcome(self) -> None:
        first_steps = is_first_steps(self.table.game.rules)
        if not (first_steps or self.context.settings[own_settings.GUIDE_OFFERED]):
            self.context.settings.set(own_settings.GUIDE_OFFERED, True)
            mute = (
                "" if self.context.settings[settings.SOUND] else self.frame.commands.key_of("mute")
            )
            offer = self._offer("guide")
            self.notify(sentences(guide.offer(offer.key), guide.mention_sounds(mute)), offer)

    # i18n: Game menu. Starts a game of Hitotsu with the same cards for everyone on that day.
    @Command("Ctrl+D", lambda: tr("Deal of the day"), "game", GameController.not_local)
    def _daily(self) -> None:
        today = date.today()
        self.open().table.start(
            set_up.deal_of(today, shown_name(self.profile)), greeting=learning.deal_of(today)
        )

    @Command(
        "F2",
        # i18n: Help menu, and a button: a short game with tips.
        lambda: tr("Guided first round"),
        "guides",
        GameController.not_local,
        by_switch=True,
    )
    def _guide(self) -> None:
        table, rules = self.open().table, hitotsu.Rules(deal=5)
        game = hitotsu.start(usual_names(2), seed=_GUIDED, rules=rules, computers=[False, True])

        def tips() -> Iterable[tuple[str, str]]:
            switches = self.context.settings[settings.SWITCHES]
            return guide.tips(table.game.view(0), table.key_of, switches=switches)

        Guide(table, self.frame.notices, game, tips)

    @override
    def _set_up(self, request: hitotsu.Game | DealRequest) -> None:
        super()._set_up(
            request.game(shown_name(self.profile)) if isinstance(request, DealRequest) else request
        )
        self.table.started.connect(self._offer_voice)
        QTimer.singleShot(0, self.table, self._offer_voice)  # once the table is in the window

    def _offer_voice(self) -> None:
        """First steps is for players who may not read, so point to the voice once."""
        reads = self.context.settings[settings.BRAILLE]  # The offer would replace their line.
        wanted = is_first_steps(self.table.game.rules) and not (self.table.speaks_itself or reads)
        if wanted and not self._voice_offered:
            self._voice_offered = True
            self.notify(guide.offer_voice(), self._offer("voice", guide.voice_button()))

    @override
    def _usual_game(self) -> hitotsu.Game:
        with suppress(hitotsu.InvalidSave):
            return set_up.again(hitotsu.loads(self.context.settings[own_settings.SETUP]))
        return DealRequest().game(shown_name(self.profile))

    @override
    def _usual_rules(self) -> hitotsu.Rules:
        return self._usual_game().rules

    @override
    def _last_played(self) -> hitotsu.Game:
        return self.table.game if self.opened else self._usual_game()
