"""What each of the window's commands does, and when."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from qtcards.games.hitotsu.controller import HitotsuController
from qtcards.games.hitotsu.guide import Guide
from qtcards.games.hitotsu.settings import GUIDE_OFFERED
from qtcards.games.hitotsu.words import guide
from qtcards.views import help as help_pages
from qtcards.views.widgets.notice_bar import Offer
from qtcards.words.phrasing import plain
from qtcards.words.together import company
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.views.window import Window


class WindowBindings:
    """Binds them. Those for the games on this machine wait until a shared table is left."""

    def __init__(self, window: "Window") -> None:
        self._window, bind = window, window.commands.bind
        at_home: dict[str, Callable[[], object]] = {
            "new": lambda: window.own_controller().new(),
            "again": lambda: window.own_controller().again(),
            "daily": lambda: window.hitotsu().deal_of_the_day(),
            "statistics": lambda: window.hitotsu().show_statistics(),
            "hitotsu": partial(window.change_to, window.hitotsu),
            "dobble": partial(window.change_to, window.dobble),
            "pictures": lambda: window.dobble().choose_pictures(),
            "print": lambda: window.dobble().ask_to_print(),
            "open": lambda: window.hitotsu().ask_to_open(),
            "paste": lambda: window.hitotsu().paste(),
            "guide": self._start_guide,
            "join": lambda: window.shared().ask_to_join(),
        }
        for name, run in at_home.items():
            bind(name, partial(self._if_at_home, run), window.at_home)
        for name, method in {
            "save": HitotsuController.ask_to_save,
            "copy": HitotsuController.copy,
        }.items():
            save = partial(self._if_at_home, partial(self._saving, method))
            bind(name, save, lambda: isinstance(window.controller, HitotsuController))
        bind("leave", self._leave, lambda: not window.at_home())
        bind("host", self._host)
        bind("menus", window.menus.open)
        bind("quit", window.close)
        bind("settings", self._show_settings)
        bind("languages", self._open_language_folder)
        bind("help", self._show_help)
        bind("doctor", lambda: help_pages.report_dialog(window, window.context, window.home).open())
        bind("log", lambda: help_pages.log_dialog(window, window.context).open())
        bind("about", lambda: help_pages.about_dialog(window, window.context).open())

    def offer_guide(self) -> None:
        """Offer the guided hand, this once."""
        window, commands = self._window, self._window.commands
        window.context.settings.set(GUIDE_OFFERED, True)
        offer = Offer(
            commands.label("guide"), commands.key_of("guide"), partial(commands.run, "guide")
        )
        window.notices.tell(guide.offer(offer.key), offer)

    def _if_at_home(self, run: Callable[[], object]) -> None:
        if self._window.at_home():
            run()
        else:
            self._window.table.answer(company.leave_first(self._window.commands.key_of("leave")))

    def _saving(self, method: Callable[[HitotsuController], None]) -> None:
        if isinstance(self._window.controller, HitotsuController):
            method(self._window.controller)
        else:
            # i18n: Shown and spoken for "Save as" and "Copy game" during Dobble.
            self._window.table.answer(tr("Only games of Hitotsu are saved."))

    def _host(self) -> None:
        if not self._window.shared().arrange_seats():
            self._if_at_home(self._window.shared().ask_to_host)

    def _leave(self) -> None:
        if self._window.at_home():
            self._window.table.answer(company.not_seated())
        else:
            self._window.shared().leave()

    def _start_guide(self) -> None:
        self._window.notices.dismiss()
        Guide(self._window.hitotsu().table, self._window.notices)

    def _show_settings(self) -> None:
        from qtcards.views.settings import SettingsDialog  # not needed for the first frame

        SettingsDialog(self._window, self._window.context).open()

    def _open_language_folder(self) -> None:
        if folder := self._window.language.open_folder():
            self._window.notices.tell(
                # i18n: A notice, shown and spoken when no file manager starts. {folder} is a path.
                tr("The language folder is {folder}.", folder=plain(str(folder)))
            )

    def _show_help(self) -> None:
        window = self._window
        tables = (window.table.commands, window.commands)
        help_pages.help_dialog(window, window.context, window.table.rules(), tables).open()
