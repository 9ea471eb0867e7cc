"""A profile's games. The code of each is imported when it is first asked for."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from typing_extensions import override

from qtcards import registry
from qtcards.table.spec import GameSpec
from qtcards.views.frame import Frame

if TYPE_CHECKING:
    from qtcards.controllers.game import GameController


class Games(Mapping[str, "GameController"]):
    """The controllers by the names of `registry.window_games`. `on_made` hears of each new one."""

    def __init__(self, frame: Frame, on_made: Callable[["GameController"], object]) -> None:
        self._frame, self._on_made = frame, on_made
        self._specs = registry.window_games()
        self._made: dict[str, GameController] = {}
        self.last_name = registry.DEFAULT.name
        frame.switching.connect(self._note_game)

    @property
    def last(self) -> "GameController":
        """The last game in sight on this machine."""
        return self[self.last_name]

    @override
    def __getitem__(self, name: str) -> "GameController":
        if name not in self._made:
            spec = self._specs[name]
            self._made[name] = spec.part("controller")(self._frame, spec)
            self._made[name].chosen_for = partial(self.chosen, name)
            self._on_made(self._made[name])
        return self._made[name]

    @override
    def __iter__(self) -> Iterator[str]:
        return iter(self._specs)

    @override
    def __len__(self) -> int:
        return len(self._specs)

    def chosen(self, name: str, request: object = None) -> "GameController":
        """Return a game or its first steps, as a request says, or else the profile's settings."""
        spec = self._specs[name]
        whole = self._specs.get(spec.name, spec)
        if not whole.steps or spec not in (whole, whole.steps):
            return self[name]
        steps = whole.steps.part("is_wanted")(request, self._frame.context.settings)
        return self[registry.first_steps(spec.name) if steps else spec.name]

    def name_of(self, controller: object) -> str | None:
        """Name a controller, if it is that of one of these games."""
        return next((name for name, game in self._made.items() if game is controller), None)

    def is_open(self, name: str) -> bool:
        """Tell whether a game has had a table in this window."""
        return name in self._made and self._made[name].opened

    def is_unfinished(self, name: str) -> bool:
        """Tell whether there is a game to go on with. One that has stored none is not asked."""
        return bool(name in self._made or self.saved_at(name)) and self[name].is_unfinished()

    def saved_at(self, name: str) -> float:
        """Return when the newest of a game's unfinished saves was written, or 0."""
        spec = self._specs.get(name)
        return spec.saved_at(self._frame.profiles.current.folder) if spec else 0

    def open(self, request: object) -> None:
        """Open the game of a spec, or the one whose spec takes the request."""
        if isinstance(request, GameSpec):
            self.chosen(request.name).open()
        else:
            name = next(it for it in self if self._specs[it].takes(request))
            self.chosen(name, request).open(request)

    def close(self) -> None:
        """Stop every table for good."""
        for game in self._made.values():
            if game.opened:
                game.close()

    def clear(self) -> None:
        """Let go of them all, so that those of the profile then open are made."""
        self.close()
        for game in self._made.values():
            if game.opened:
                game.table.deleteLater()
            game.deleteLater()
        self._made, self.last_name = {}, registry.DEFAULT.name

    def _note_game(self) -> None:
        self.last_name = self.name_of(self._frame.controller) or self.last_name
