"""The page of players as the window keeps it. Nothing on it changes who is playing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Final

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDialog

from qtcards import registry
from qtcards.controllers.game_buttons import GameButtons
from qtcards.controllers.games import Games
from qtcards.controllers.profiles import ProfileController
from qtcards.storage import files
from qtcards.storage.own_home import BUTTONS, GameButton
from qtcards.storage.profiles import Profile
from qtcards.table.commands import Command
from qtcards.table.people import Other
from qtcards.table.progress import export
from qtcards.table.progress.history import PastGame, PastGames
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.views.players.page import PlayersDialog
from qtcards.views.widgets.forms.file_dialog import ask_to_save
from qtcards.views.widgets.tiles.one_of import OneOf
from qtcards.words import aids, helping, how_i_play, progress
from qtcards.words import files as file_words
from qtcards.words.phrasing import sound_of

_SLICE: Final = 0.03  # seconds of reading games, between which the page answers


class PlayersController(QObject):
    """Opens the page, and lives as long as that does."""

    def __init__(
        self,
        frame: Frame,
        games: Games,
        people: ProfileController,
        commands: Callable[[], Sequence[Command]],
    ) -> None:
        self.page = page = PlayersDialog(frame, frame.context)
        super().__init__(page)
        self._frame, self._people, self._commands = frame, people, commands
        self._buttons = GameButtons(frame, games, self)
        self._reading: Iterator[None] = iter(())
        self._reader = QTimer(self, interval=0)
        self._reader.timeout.connect(self._read_on)
        self._chosen = frame.profiles.current
        page.chosen.connect(self._choose)
        page.asked.connect(self._run)
        page.games.picked.connect(self._ask_about_button)
        page.toggles.toggled.connect(self._toggled)
        page.toggles.no_voice.connect(lambda: page.tell(aids.no_speech()))
        page.progress.narrowed.connect(self._show_mix_ups)
        self._buttons.kept.connect(self._button_kept)
        people.changed.connect(self._gather)
        people.added.connect(self._added)
        frame.context.changed.connect(self._show)
        self._gather()
        page.focus_list()
        page.open()

    @property
    def _person(self) -> Other:
        return self._everyone[self._chosen]

    def _gather(self) -> None:
        """Read everyone's settings, once. The open profile's are the window's."""
        profiles, own = self._frame.profiles, self._frame.context.settings
        self._everyone = {
            each: Other(each, own if each is profiles.current else profiles.settings_of(each))
            for each in sorted(profiles.present, key=lambda each: sound_of(each.name))
        }
        self._history = PastGames(registry.window_games().values(), profiles)
        self._choose(self._chosen if self._chosen in self._everyone else profiles.current)
        self._show()

    def _added(self, profile: Profile) -> None:
        self._chosen = profile
        self._gather()
        self.page.focus_list()

    def _show(self) -> None:
        self.page.show_everyone([*self._everyone.values()], self._chosen)
        self.page.show_person(self._person, self._buttons.tiles(self._person))
        self._read_on()

    def _choose(self, profile: Profile) -> None:
        self._chosen, self._reading = profile, self._history.read_for(profile)
        self.page.show_person(self._person, self._buttons.tiles(self._person))
        self._reader.stop()
        self._read_on()

    def _read_on(self) -> None:
        until = monotonic() + _SLICE
        if all(monotonic() < until for _ in self._reading):
            self._reader.stop()
            games = self._history.of(self._chosen)
            self.page.progress.show_games(games, progress.nothing_yet(self._person.name))
        elif not self._reader.isActive():
            self._reader.start()
            self.page.progress.show_games([], progress.reading())

    def _show_mix_ups(self, games: Sequence[PastGame]) -> None:
        self.page.mix_ups.show_games(games, self._person.settings)

    def _run(self, name: str) -> None:
        page, context, person = self.page, self._frame.context, self._person
        match name:
            case "add":
                self._people.edit_other(page, None)
            case "profile":
                self._people.edit_other(page, person.profile)
            case "fine-tune":
                self._open(dialogs.HowIPlayDialog(page, context, person))
            case "settings":
                self._open(dialogs.SettingsDialog(page, context, self._commands(), person))
            case "export":
                title = helping.buttons(person.name)["export"][1]
                use = partial(self._export, person)
                ask_to_save(page, title, helping.spreadsheets(), f"{person.name}.csv", use)
            case "play":
                page.accept()
                self._people.hand_to(person.profile)

    def _open(self, dialog: QDialog) -> None:
        dialog.finished.connect(self._show)
        dialog.open()

    def _toggled(self, need: str, on: bool) -> None:
        self._show()
        self.page.tell(how_i_play.outcome_for(self._person.name, need, on=on), shown=False)

    def _export(self, person: Other, path: Path) -> None:
        games = self._history.of(person.profile)
        try:
            files.write_atomically(path, export.spreadsheet(person.name, games, person.settings))
        except OSError as error:
            self.page.tell(file_words.cannot_write(path, error))
        else:
            self.page.tell(file_words.saved_as(path))

    # The buttons of the person's own home screen

    def _ask_about_button(self, place: int) -> None:
        if place < len(self._person.settings[BUTTONS]):
            heading, answers = helping.what_to_do()
            offered = {key: text for key, text in answers.items() if place or key != "first"}
            self._ask(self._title_of(place), heading, offered, partial(self._change_button, place))
        else:
            games = {name: spec.shown_name for name, spec in registry.set_up_games().items()}
            self._ask(helping.add_button(), helping.which_game(), games, partial(self._add, place))

    def _ask(
        self, title: str, heading: str, answers: Mapping[str, str], then: Callable[[str], None]
    ) -> None:
        OneOf(self.page, self._frame.context, title).ask(heading, answers, then)

    def _add(self, place: int, game: str) -> None:
        self._buttons.ask(self.page, self._person, place, GameButton(game))

    def _change_button(self, place: int, how: str) -> None:
        own, title = self._person.settings, self._title_of(place)
        others = [*own[BUTTONS]]
        button = others.pop(place)
        if how == "change":
            self._buttons.ask(self.page, self._person, place, button)
        elif how == "first":
            own.set(BUTTONS, [button, *others])
            self._button_kept(0)
        else:
            own.set(BUTTONS, others)
            self._show()
            self.page.tell(helping.is_removed(title), shown=False)

    def _button_kept(self, place: int) -> None:
        self._show()
        self.page.games.go_to([each.value for each in self.page.games.source.rows].index(place))
        self.page.tell(helping.is_kept(self._title_of(place)), shown=False)

    def _title_of(self, place: int) -> str:
        return next(each.title for each in self.page.games.source.rows if each.value == place)
