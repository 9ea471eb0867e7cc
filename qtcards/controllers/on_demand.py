"""What the first frame may do without. Each name is imported when it is first used."""

from typing import TYPE_CHECKING

from qtcards.exports import lazily

if TYPE_CHECKING:
    from qtcards.access.pads import Pads as Pads
    from qtcards.controllers.dwell import Dwell as Dwell
    from qtcards.controllers.game_buttons import GameButtons as GameButtons
    from qtcards.controllers.game_commands import GameCommands as GameCommands
    from qtcards.controllers.pad_keys import PadKeys as PadKeys
    from qtcards.controllers.players import PlayersController as PlayersController
    from qtcards.controllers.together import SharedController as SharedController
    from qtcards.views.home.screen import HomeScreen as HomeScreen
    from qtcards.views.widgets.forms.file_dialog import dropped as dropped
else:
    __getattr__ = lazily(
        Dwell="qtcards.controllers.dwell",
        GameButtons="qtcards.controllers.game_buttons",
        GameCommands="qtcards.controllers.game_commands",
        HomeScreen="qtcards.views.home.screen",
        PadKeys="qtcards.controllers.pad_keys",
        Pads="qtcards.access.pads",
        PlayersController="qtcards.controllers.players",
        SharedController="qtcards.controllers.together",
        dropped="qtcards.views.widgets.forms.file_dialog",
    )
