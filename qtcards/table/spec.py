"""What a game registers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal, cast

from qtcards.storage.files import last_written
from qtcards.table.engine import AnyEngine
from qtcards.words.options import SettingText

if TYPE_CHECKING:
    from qtcards.table.saves import SaveFormat
    from qtcards.table.seat_presenter import SeatPresenter


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec:
    """A game's names, and where its parts are.

    A part is given as "module:name" and imported when it is first used, so that the command line
    loads no Qt and the window loads only the game in sight. One that is left out has a default.
    """

    name: str  # in settings, messages and `--game`
    title: Callable[[], str]  # of the window and the page
    label: Callable[[], str]  # of the command that changes to it
    short_name: Callable[[], str] | None = None  # on the home screen, if it is not the `title`
    summary: Callable[[], str] = str  # one line under that name
    untimed: tuple[str, ...] = ()  # the settings, as parts, that "Nothing timed" sets to `None`
    learnt: tuple[str, ...] = ()  # the settings, as parts, that hold what it learns of a player
    saves: str = ""  # the folder of its games in a profile's. It needs a `save_format` or `codec`.
    requests: tuple[str, ...] = ()  # the classes, as parts, that the window can be opened on
    key: str = ""
    keys_heading: Callable[[], str] | None = None
    options: Callable[[], Mapping[str, SettingText]] = (
        dict  # its own entries in the settings, by key
    )
    sounds: Callable[[], Mapping[str, str]] = dict  # the names of the sounds that only it uses
    credit: Callable[[], str] = str

    presenter: str
    set_up: str = "qtcards.table.options.set_up:SetUp"  # declares what can be chosen for a game
    needs: str = ""  # makes a `decks.needs.Needs` of the settings, if it plays with a picture deck
    deck: str = "qtcards.decks.controllers.chosen_deck:ChosenDeck"  # shows that deck in a set-up
    counting: str = "qtcards.table.statistics:Counting"  # says what its statistics count
    progress: str = (
        ""  # a `table.progress.Tracking`, which reads a player's progress in its `saves`
    )
    codec: str = (
        ""  # a `net.protocol.codec.Codec`. With one, the game can be played at a shared table.
    )
    save_format: str = ""  # a `table.saves.SaveFormat`, if that is quicker to load than the `codec`
    bare_engine: str = ""  # the presenter's `engine`, if that is quicker to load by itself
    shared: "GameSpec | None" = None  # what a shared table plays, if that is a game of its own
    steps: "GameSpec | None" = None  # a simpler game that leads up to it, and shares its set-up
    is_wanted: str = ""  # tells whether such a game takes its place, given a request and settings
    set_up_flags: str = "qtcards.cli.set_up:SetUpFlags"  # what `serve` takes for this game
    simulation: str = "qtcards.cli.simulate:Simulation"  # plays the games of `simulate`
    table: str = "qtcards.views.scene_table:SceneTable"
    big_screen: str = "qtcards.views.together.big_screen:BigScreen"  # the table of a watcher
    controller: str = "qtcards.controllers.game:GameController"
    cover: str = "qtcards.views.home.game_tile:draw_plain_cover"  # paints it on the home screen
    subcommands: str = ""  # a sequence of `cli.arguments.Subcommand`
    ahead: tuple[str, ...] = ()  # more modules that its first Play needs, to load while idle
    preview: str = ""  # a `preview.screens.Tour`
    _parts: dict[str, object] = field(default_factory=dict, init=False, repr=False)

    def part(
        self,
        name: Literal[
            "cover",
            "presenter",
            "set_up",
            "needs",
            "deck",
            "counting",
            "progress",
            "codec",
            "save_format",
            "bare_engine",
            "is_wanted",
            "set_up_flags",
            "simulation",
            "table",
            "big_screen",
            "controller",
            "subcommands",
            "preview",
        ],
    ) -> Any:  # noqa: ANN401
        """Import a part, if the game has it."""
        if name not in self._parts:
            place = getattr(self, name)
            self._parts[name] = resolve_name(place) if place else None
        return self._parts[name]

    def flags(self) -> Any:  # noqa: ANN401
        """Make its `SetUpFlags`, which lie above this layer."""
        return self.part("set_up_flags")(self)

    def takes(self, request: object) -> bool:
        """Tell whether a request is for this game, without importing any of it."""
        return f"{type(request).__module__}:{type(request).__name__}" in self.requests

    @property
    def shown_name(self) -> str:
        """The game's name, in the language in use."""
        return (self.short_name or self.title)()

    @property
    def saved_as(self) -> "SaveFormat":
        """How a game that `saves` is written."""
        return cast("SaveFormat", self.part("save_format" if self.save_format else "codec"))

    def saved_at(self, profile_folder: Path) -> float:
        """Return when the newest unfinished save was written, or 0, without loading any."""
        return last_written(profile_folder / self.saves, "*.json") if self.saves else 0

    @property
    def fits_in_a_file(self) -> bool:
        """Whether a save is all of a game, so that it can be passed on. Pictures stay behind."""
        return bool(self.saves) and not self.needs

    @property
    def seat_presenter(self) -> "type[SeatPresenter]":
        """The presenter of a game that has seats."""
        return cast("type[SeatPresenter]", self.part("presenter"))

    @property
    def engine(self) -> AnyEngine:
        """The rules of such a game."""
        return cast(AnyEngine, self.part("bare_engine") or self.seat_presenter.engine)
