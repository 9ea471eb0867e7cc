"""The main window's games and commands."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication

from qtcards import registry
from qtcards.access.commands import Commands
from qtcards.access.voice_hint import VoiceHint
from qtcards.controllers import on_demand
from qtcards.controllers.aids import Aids
from qtcards.controllers.games import Games
from qtcards.controllers.home import HomeController
from qtcards.controllers.lock import Lock
from qtcards.controllers.profiles import ProfileController
from qtcards.models.safety import qt_override
from qtcards.storage.files import by_age
from qtcards.storage.profiles import Profiles
from qtcards.storage.settings import Settings
from qtcards.table.commands import Action, Command, actions, declared
from qtcards.table.set_up import JoinRequest
from qtcards.table.spec import GameSpec
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.views.language import Language
from qtcards.views.menus import Menus
from qtcards.words import catalogs
from qtcards.words.phrasing import plain, with_ellipsis
from qtcards.words.together import company, far, rooms
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.controllers.far import FarFriends
    from qtcards.controllers.game import GameController

_HOST_KEY: Final = "Ctrl+Shift+H" if sys.platform == "darwin" else "Ctrl+H"  # Cmd+H is Hide.


def _change_command(game: GameSpec) -> Command:
    return Command(
        game.key,
        game.label,
        "games",
        Frame.not_local,
        by_switch=True,
        name=game.name,
        values=(game.name,),
        scope="window",
        method="change_to",
    )


def _in_company(
    key: str, label: Callable[[], str], name: str, *, by_switch: bool = True
) -> Command:
    """Declare a command that is the method of that `name` of a shared table's `Company`."""

    def unless(window: "Window") -> str:
        others = None if window.controller.is_local else window.shared().company
        return others.cannot(name) if others else company.not_seated()

    return Command(key, label, "together", unless, by_switch=by_switch, name=name, values=(name,))


def _is_logging_out() -> bool:
    app = QGuiApplication.instance()
    return isinstance(app, QGuiApplication) and app.isSavingSession()


def all_commands() -> list[Command]:
    """List the commands of every game and of the window, each once."""
    games = registry.window_games().values()
    found = []
    for game in games:
        found += [*declared(game.part("presenter")), *declared(game.part("table"))]
    found += [*declared(Window), *map(_change_command, registry.GAMES.values()), *declared(Aids)]
    found += [*declared(HomeController), *declared(Lock)]
    found += declared(on_demand.GameCommands)
    for game in games:
        found += declared(game.part("controller"))
    return [*{command.id: command for command in found}.values()]


class Window(Frame):
    """Opens on `request`, or else on the last game or the home screen.

    A table is set up when first needed. Unless it `knows_player`, several profiles mean Home.
    """

    scope = "window"

    def __init__(
        self,
        profiles: Profiles,
        settings: Settings,
        language: Language,
        request: object = None,
        *,
        knows_player: bool = False,
    ) -> None:
        super().__init__(profiles, settings)
        self.language = language
        language.setParent(self)
        language.trouble.connect(self.notices.tell)
        language.reloaded.connect(lambda: self.context.announcer.say(catalogs.reloaded()))
        self.aids = Aids(self)
        self.menus: Menus = Menus(self, self.aids.narrator)
        self.lock: Lock = Lock(self)
        self.games = Games(self, self._wire_game)
        self.people = ProfileController(self)
        self.home_screen = HomeController(self, self.games, self.people, all_commands)
        self._shared: on_demand.SharedController | None = None
        self._make_games()
        self.people.opened.connect(self._make_games)
        self.setAcceptDrops(True)
        self.context.open()
        self._open_on(request, asks_who=not knows_player and len(profiles.present) > 1)
        self.context.changed.connect(self._retranslate)

    def shared(self) -> "on_demand.SharedController":
        """Return what hosts and joins. It shows its own table once it has one."""
        if self._shared is None:
            self._shared = on_demand.SharedController(self)
            self._shared.left.connect(self._back_to_own)
            self._shared.change_wanted.connect(lambda name: self.games[name].host_wanted.emit())
        return self._shared

    def change_to(self, game: str) -> None:
        """Change the game, and say how it stands."""
        self.games.chosen(game).go_on()

    def offer_voice(self) -> None:
        """At the first start, tell someone who presses nothing how to turn the voice on."""
        self.profiles.choose(self.profiles.current)  # The next start is not the first.
        VoiceHint(self.windowHandle(), self.context.announcer, self.commands.key_of("voice"))

    @qt_override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take a file or a folder."""
        is_free = self.controller.is_local and not self.lock.closed
        event.setAccepted(on_demand.dropped(event) is not None and is_free)

    @qt_override
    def dropEvent(self, event: QDropEvent) -> None:
        """Open a saved game, or take the pictures."""
        if path := on_demand.dropped(event):
            on_demand.GameCommands(self, self.games).take_drop(path)

    @qt_override
    def closeEvent(self, event: QCloseEvent) -> None:
        """Let go of the games. The lock and a host's guests come first, except at a shutdown."""
        if event.spontaneous() and not _is_logging_out() and (self.lock.closed or self._shared):
            event.ignore()
            QTimer.singleShot(0, self, lambda: self.commands.run("quit"))
            return
        self.games.close()
        self.aids.inputs.awake.close()
        if self._shared:
            self._shared.close()
        self.context.settings.save()

    # i18n: Game menu.
    @Command("Ctrl+N", lambda: tr("New game…"), "game", Frame.not_local, by_switch=True)
    def _new(self) -> None:
        self.games.last.new()

    @Command("Ctrl+R", lambda: tr("Play again"), "game", Frame.not_local, by_switch=True)
    def _again(self) -> None:
        last = self.games.last
        (last.again if self.controller is last else last.play)()

    # i18n: Game menu.
    @Command(
        _HOST_KEY,
        lambda: with_ellipsis(tr("Host a table")),
        "together",
        by_switch=True,
        needs_pin=True,
    )
    def _host(self) -> None:
        if self.controller.is_local:
            last = self.games.last
            own = self.games.get(registry.together(last.spec.name), last)
            self._ask_to_host(own if own.spec.codec else self.games[registry.DEFAULT.name])
        elif not self.shared().arrange_seats():
            self.answer(self.not_local())

    # i18n: Game menu.
    @Command("Ctrl+J", lambda: with_ellipsis(tr("Join a table")), "together", Frame.not_local)
    def _join(self) -> None:
        self.shared().ask_to_join()

    @Command(
        "Ctrl+L",
        company.leave,
        "together",
        lambda self: company.not_seated() if self.controller.is_local else "",
        by_switch=True,
    )
    def _leave(self) -> None:
        self.shared().leave()

    # i18n: Game menu, and a button at a shared table.
    @_in_company("Ctrl+K", lambda: with_ellipsis(tr("Chat")), "chat")
    # i18n: Game menu. Opens the chat, which closes again once the line is sent.
    @_in_company("Ctrl+Shift+K", lambda: tr("Say one line…"), "say-one-line", by_switch=False)
    # i18n: Game menu. Reads the chat aloud, from the last line backwards.
    @_in_company("Ctrl+Up", lambda: tr("Earlier line of chat"), "earlier-chat", by_switch=False)
    # i18n: Game menu.
    @_in_company("Ctrl+Down", lambda: tr("Later line of chat"), "later-chat", by_switch=False)
    @_in_company("", rooms.ask_for_pause, "pause-everyone")
    # i18n: Game menu, and a button for someone who watches a shared table.
    @_in_company("Ctrl+E", lambda: tr("Take a seat…"), "sit")
    # i18n: Game menu. The host lets a guest have their seat back on another device.
    @_in_company("Ctrl+Y", lambda: tr("Agree to a request for a seat"), "agree")
    def _with_company(self, name: str) -> None:
        getattr(self.shared().company, name.replace("-", "_"))()

    def _far(self) -> "FarFriends | None":
        return None if self.controller.is_local else self.shared().far

    @Command(
        "Ctrl+Shift+I",
        far.invite,
        "together",
        lambda self: "" if self._far() else far.host_first(),
        by_switch=True,
        needs_pin=True,
    )
    def _invite(self) -> None:
        if friends := self._far():
            friends.invite()

    @Command(
        "Ctrl+Shift+Y",
        # i18n: Game menu. The host lets a guest from far away in, or turns them away.
        lambda: tr("Answer a friend far away…"),
        "together",
        lambda self: "" if self._far() and self._far().waiting else far.nobody_asks(),
        by_switch=True,
        needs_pin=True,
    )
    def _let_in(self) -> None:
        if (friends := self._far()) and friends.waiting:
            friends.answer()

    # i18n: View menu, under "Language". Shows the folder for catalogs in the file manager.
    @Command("", lambda: tr("Open the language folder"), "languages")
    def _languages(self) -> None:
        if folder := self.language.open_folder():
            self.notices.tell(
                # i18n: A notice, shown and spoken when no file manager starts. {folder} is a path.
                tr("The language folder is {folder}.", folder=plain(str(folder)))
            )

    # i18n: View menu.
    @Command("F11", lambda: tr("Full screen on or off"), "look", by_switch=True)
    def _full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        # i18n: Spoken when the window fills the screen.
        full = tr("Full screen is on.")
        # i18n: Spoken when the window no longer fills the screen.
        self.context.announcer.say(full if self.isFullScreen() else tr("Full screen is off."))

    # i18n: In the list of keys.
    @Command("F10", lambda: tr("Open the menus"), "keys")
    def _menus(self) -> None:
        self.menus.open()

    # i18n: Help menu. Opens the pages that teach the game, and from there the list of keys.
    @Command("F1", lambda: tr("Learn the rules and keys"), "help", by_switch=True)
    def _help(self) -> None:
        if name := self.games.name_of(self.controller):
            self.games[name].learn()
        else:
            manual, keys = self.table.presenter.how_to_play(), (self.table.commands, self.commands)
            dialogs.LearnDialog(self, self.context, manual, keys).open()

    # i18n: Help menu, and the title of its dialog: what QtCards has found on this computer.
    @Command("", lambda: tr("System report"), "help")
    def _doctor(self) -> None:
        dialogs.report_dialog(self, self.context, self.home).open()

    # i18n: Help menu, and the title of its dialog: the details of unexpected errors.
    @Command("", lambda: tr("Error log"), "help")
    def _log(self) -> None:
        dialogs.log_dialog(self, self.context).open()

    # i18n: Help menu, and the title of its dialog.
    @Command("", lambda: tr("About QtCards"), "help")
    def _about(self) -> None:
        dialogs.about_dialog(self, self.context).open()

    # i18n: In the View menu, and a button.
    @Command("Ctrl+,", lambda: with_ellipsis(tr("Settings")), "settings", by_switch=True)
    def _settings(self) -> None:
        dialogs.SettingsDialog(self, self.context, all_commands()).open()

    # i18n: Game menu.
    @Command("Ctrl+Q", lambda: tr("Quit"), "quit", by_switch=True)
    def _quit(self) -> None:
        if self._shared:
            self._shared.ask_before_closing(self.close)
        else:
            self.close()

    def _make_games(self) -> None:
        """Give the profile that is open its own games, in place of any other's."""
        self.games.clear()
        self.commands = Commands(self.context.settings, self.lock.guard(self._actions()))

    def _actions(self) -> Iterator[Action]:
        """Yield the games' own commands last, so that a game is loaded only if it is got to."""
        yield from (Action(_change_command(spec), self) for spec in registry.GAMES.values())
        yield from actions(self.home_screen, self, self.aids, self.lock)
        yield from actions(on_demand.GameCommands(self, self.games))
        for game in self.games.values():
            yield from actions(game)

    def _wire_game(self, game: "GameController") -> None:
        game.host_wanted.connect(partial(self.lock.ask_first, partial(self._ask_to_host, game)))

    def _ask_to_host(self, game: "GameController") -> None:
        others = [each for each in self.games.values() if each.spec.codec and each is not game]
        self.shared().ask_to_host(game, others)

    def _back_to_own(self) -> None:
        if self.games.is_unfinished(self.games.last_name):
            self.games.last.go_on()
        else:
            self.home_screen.open()

    def _open_on(self, request: object, *, asks_who: bool) -> None:
        if isinstance(request, JoinRequest):
            self.shared().sit(request)
        elif request is not None:
            self.games.open(request)
        elif by_age(self.home / "tables", "*.jsonl") and self.shared().resume():
            return
        elif not asks_who and self.games.is_unfinished(self.games.last_name):
            self.games.last.open().welcome()
        else:
            self.home_screen.open()

    def _retranslate(self) -> None:
        self.setWindowTitle(self.controller.title())
        self.menus.retranslate()
