"""The window's dialogs. The first frame needs none, so each is imported when it is first used."""

from typing import TYPE_CHECKING

from qtcards.exports import lazily

if TYPE_CHECKING:
    from qtcards.views.help import about_dialog as about_dialog
    from qtcards.views.help import log_dialog as log_dialog
    from qtcards.views.help import report_dialog as report_dialog
    from qtcards.views.home.how_i_play import HowIPlayDialog as HowIPlayDialog
    from qtcards.views.home.pin_dialog import PinDialog as PinDialog
    from qtcards.views.home.profile_dialogs import EveryoneDialog as EveryoneDialog
    from qtcards.views.home.profile_dialogs import ProfileDialog as ProfileDialog
    from qtcards.views.keyboard import Keyboard as Keyboard
    from qtcards.views.learn import LearnDialog as LearnDialog
    from qtcards.views.set_up.dialog import NewGameDialog as NewGameDialog
    from qtcards.views.settings.dialog import SettingsDialog as SettingsDialog
    from qtcards.views.statistics import statistics_dialog as statistics_dialog
    from qtcards.views.widgets.forms.question import Question as Question
else:
    __getattr__ = lazily(
        EveryoneDialog="qtcards.views.home.profile_dialogs",
        HowIPlayDialog="qtcards.views.home.how_i_play",
        Keyboard="qtcards.views.keyboard",
        LearnDialog="qtcards.views.learn",
        NewGameDialog="qtcards.views.set_up.dialog",
        PinDialog="qtcards.views.home.pin_dialog",
        ProfileDialog="qtcards.views.home.profile_dialogs",
        Question="qtcards.views.widgets.forms.question",
        SettingsDialog="qtcards.views.settings.dialog",
        about_dialog="qtcards.views.help",
        log_dialog="qtcards.views.help",
        report_dialog="qtcards.views.help",
        statistics_dialog="qtcards.views.statistics",
    )
