"""The first steps, as a table asks for them."""

from typing_extensions import override

from qtcards.dobble import steps
from qtcards.games.dobble.steps.saves import SavedSteps
from qtcards.table.engine import Engine, Events


class StepsEngine(Engine[SavedSteps, SavedSteps, steps.StepMove, steps.Rules]):
    """One seat, whose moves bring their own time."""

    @override
    def view(self, game: SavedSteps, seat: int | None) -> SavedSteps:
        return game

    @override
    def as_dealt(self, game: SavedSteps) -> SavedSteps:
        return game.as_dealt()

    @override
    def mover(self, events: Events) -> int | None:
        return 0 if events[0].kind in ("found", "missed") else None

    @override
    def play(self, game: SavedSteps, seat: int, move: steps.StepMove, at: float) -> SavedSteps:
        return game.play(move)

    @override
    def result(self, events: Events) -> object:
        return events[0] if events[0].kind == "ended" else None
