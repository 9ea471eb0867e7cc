"""The home screen as the window keeps it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from qtcards.controllers import on_demand
from qtcards.controllers.games import Games
from qtcards.controllers.profiles import ProfileController
from qtcards.registry import first_steps, together
from qtcards.storage import settings
from qtcards.storage.own_home import BUTTONS
from qtcards.table import people
from qtcards.table.commands import Command
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.words import home as words
from qtcards.words import profiles as profile_words
from qtcards.words import translator
from qtcards.words.phrasing import sentences, with_ellipsis
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.views.widgets.tiles.shapes import Tile


class HomeController(QObject):
    """Shows the home screen, and passes its buttons on to the `games` and the window's commands."""

    scope = "window"
    is_local = True

    def __init__(
        self,
        frame: Frame,
        games: Games,
        profiles: ProfileController,
        commands: Callable[[], Sequence[Command]],
    ) -> None:
        super().__init__(frame)
        self._frame, self._games, self._profiles = frame, games, profiles
        self._commands = commands
        self._shows_everything = False  # A helper has left the profile's own home screen.
        self._described: tuple[object, list[Tile]] = None, []
        profiles.leaving.connect(self._show)
        profiles.changed.connect(self._show_profile)

    @cached_property
    def table(self) -> "on_demand.HomeScreen":
        """The screen, which is made when it is first shown."""
        frame = self._frame
        screen = on_demand.HomeScreen(
            frame.context,
            frame.profiles,
            lambda game: self._unfinished(game) is not None,
            lambda: frame.lock.closed,
            self._own_tiles,
        )
        screen.entered.connect(self._enter)
        screen.chosen.connect(self._profiles.choose)
        screen.asked.connect(self._run)
        screen.own.pressed.connect(self._press)
        return screen

    @cached_property
    def _game_buttons(self) -> "on_demand.GameButtons":
        return on_demand.GameButtons(self._frame, self._games, self)

    @property
    def _player(self) -> people.Other:
        return people.Other(self._frame.profiles.current, self._frame.context.settings)

    def title(self) -> str:
        """Name the window."""
        return "QtCards"

    def has_recent(self) -> bool:
        """Offer no list of games: each game's tile has its own way back."""
        return False

    def recent(self) -> Iterable[tuple[str, Callable[[], None]]]:
        """List none."""
        return ()

    def answer(self, text: str) -> None:
        """Answer a command."""
        self._frame.answer(text)

    def not_local(self) -> str:
        """Say why a command must wait, at a shared table."""
        return self._frame.not_local()

    # i18n: Game menu. Goes to the home screen.
    @Command("Alt+Home", lambda: tr("Home screen"), "home", not_local, by_switch=True, name="home")
    def open(self) -> None:
        """Show the screen, and say who is playing if there is a choice."""
        self._show()
        who = self._who() if self._frame.profiles.present[1:] else ""
        self._frame.context.announcer.say(sentences(words.where_we_are(), who))

    # i18n: View menu.
    @Command("", lambda: with_ellipsis(tr("How I play")), "settings")
    def _how_i_play(self) -> None:
        dialogs.HowIPlayDialog(self._frame, self._frame.context).open()

    # i18n: In the View menu, it opens the page on which a helper sets up any profile.
    @Command("Ctrl+Shift+P", lambda: with_ellipsis(tr("Players")), "settings", not_local)
    def _players(self) -> None:
        """Go home first, where the window has nobody else's settings."""
        self._profiles.stop_lending()
        if not self.table.isVisible():
            self._show()
        opened = on_demand.PlayersController(
            self._frame, self._games, self._profiles, self._commands
        )
        opened.page.finished.connect(self._show_anew)

    def _own_tiles(self) -> list["Tile"]:
        buttons = [] if self._shows_everything else self._frame.context.settings[BUTTONS]
        if (wanted := (buttons, translator.current())) != self._described[0]:
            self._described = wanted, self._game_buttons.tiles(self._player) if buttons else []
        return self._described[1]

    def _press(self, place: int) -> None:
        self._profiles.stop_lending()
        player, frame = self._player, self._frame
        self._game_buttons.press(
            player,
            place,
            lambda: frame.controller is self and frame.profiles.current is player.profile,
        )

    def _show_everything(self) -> None:
        self._shows_everything = True
        self.table.refresh()
        self._frame.focus_table()

    def _run(self, name: str) -> None:
        if name != "everyone":  # which is the way back from a wrong face
            self._profiles.stop_lending()
        own = {
            "everyone": self._profiles.list_everyone,
            "add-profile": self._profiles.add,
            "change-profile": self._profiles.edit,
            "other-language": self._other_language,
            "everything": self._show_everything,
        }
        if name == "everyone":
            own[name]()
        elif name in own:
            self._frame.lock.ask_first(own[name])
        else:
            self._frame.commands.run(name)

    def _other_language(self) -> None:
        self._frame.context.settings.set(settings.LANGUAGE, words.other_language())
        self._frame.context.announcer.say(words.where_we_are())

    def _enter(self, name: str, way: str) -> None:
        self._profiles.stop_lending()
        if way == "together":
            self._games[together(name)].new()
        elif way != "go_on":
            getattr(self._games[name], way)()
        elif game := self._unfinished(name):
            self._games[game].go_on()
        else:
            # i18n: A notice, shown and spoken, for "Go on" on the home screen.
            self._frame.notices.tell(tr("That game is open in another window, or has ended there."))
        if self.table.isVisible():  # A game that could not go on may have gone.
            self.table.refresh()

    def _unfinished(self, name: str) -> str | None:
        """Find the game to go on with: one that is on a table, or else the last to be saved."""
        games = self._games
        names = [together(name), first_steps(name), name]
        names.sort(key=lambda each: (games.is_open(each), games.saved_at(each)), reverse=True)
        return next(filter(self._games.is_unfinished, names), None)

    def _show(self) -> None:
        self._show_anew()
        if not self.table.isVisible():
            self._frame.show_table_of(self)

    def _show_anew(self) -> None:
        """Go back to the profile's own home screen, if it has one. A deck may have a new name."""
        self._shows_everything, self._described = False, (None, [])
        self.table.refresh()

    def _show_profile(self) -> None:
        self._show_anew()
        if QApplication.activeModalWidget():  # A helper has changed a profile.
            return
        self.table.focus_profile()
        self._frame.context.announcer.say(self._who())

    def _who(self) -> str:
        return profile_words.playing(people.shown_name(self._frame.profiles.current))
