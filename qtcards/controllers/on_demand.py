"""What the first frame may do without. Each name is imported when it is first used."""

from typing import TYPE_CHECKING

from qtcards.exports import lazily

if TYPE_CHECKING:
    from qtcards.controllers.game_commands import GameCommands
    from qtcards.controllers.together import SharedController
    from qtcards.views.help import about_dialog, log_dialog, report_dialog
    from qtcards.views.home.how_i_play import HowIPlayDialog
    from qtcards.views.home.pin_dialog import PinDialog
    from qtcards.views.home.profile_dialogs import EveryoneDialog, ProfileDialog
    from qtcards.views.home.screen import HomeScreen
    from qtcards.views.keyboard import Keyboard
    from qtcards.views.learn import LearnDialog
    from qtcards.views.settings.dialog import SettingsDialog
    from qtcards.views.widgets.forms.file_dialog import dropped
else:
    __getattr__ = lazily(
        EveryoneDialog="qtcards.views.home.profile_dialogs",
        GameCommands="qtcards.controllers.game_commands",
        HomeScreen="qtcards.views.home.screen",
        HowIPlayDialog="qtcards.views.home.how_i_play",
        Keyboard="qtcards.views.keyboard",
        LearnDialog="qtcards.views.learn",
        PinDialog="qtcards.views.home.pin_dialog",
        ProfileDialog="qtcards.views.home.profile_dialogs",
        SettingsDialog="qtcards.views.settings.dialog",
        SharedController="qtcards.controllers.together",
        about_dialog="qtcards.views.help",
        dropped="qtcards.views.widgets.forms.file_dialog",
        log_dialog="qtcards.views.help",
        report_dialog="qtcards.views.help",
    )

__all__ = [
    "EveryoneDialog",
    "GameCommands",
    "HomeScreen",
    "HowIPlayDialog",
    "Keyboard",
    "LearnDialog",
    "PinDialog",
    "ProfileDialog",
    "SettingsDialog",
    "SharedController",
    "about_dialog",
    "dropped",
    "log_dialog",
    "report_dialog",
]
