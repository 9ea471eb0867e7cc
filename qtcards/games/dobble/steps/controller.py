"""Dobble's first steps as the window keeps them."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from typing_extensions import override

from qtcards.decks.controllers.game import DeckController
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import forget_names
from qtcards.dobble import steps
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.dobble.steps.settings import LENGTH, STEP
from qtcards.table.people import shown_name
from qtcards.table.set_up import random_seed

if TYPE_CHECKING:  # The table's code is imported when a step is first played.
    from qtcards.games.dobble.steps.saves import SavedSteps


class StepsController(DeckController):
    """A game that is asked for is dealt once the pictures have been read."""

    _wanted: "DobbleRequest | SavedSteps | None" = None
    _pictures: tuple[Picture, ...] = ()

    @override
    def again(self) -> None:
        """Go on with a stored game if its pictures are in use, and else deal by the settings."""
        from qtcards.games.dobble.steps import dealing, words

        if self.library.reading:
            self._show_progress()
            return
        wanted, self._wanted, self._pictures = self._wanted, None, self.library.in_use()
        if isinstance(wanted, DobbleRequest | None):
            game = self._new_game(wanted and wanted.seed)
        elif dealing.can_show(wanted, self._pictures):
            game = wanted
        else:
            game = self._new_game(None, wanted.step)
            self.notify(words.other_pictures())
        self._started(game)
        self.table.deal(game, dealing.StepPictures(game.heading, self._pictures))

    @override
    def print_deck(self) -> None:
        """Print whole cards, since a step has no deck of its own."""
        cast(DeckController, self.chosen_for(DobbleRequest(step=""))).print_deck()

    @override
    def _set_up(self, request: "DobbleRequest | SavedSteps") -> None:
        from qtcards.games.dobble.dealing import remember
        from qtcards.games.dobble.steps import dealing

        self._follow_library()
        self.table = self.spec.part("table").without_game(self.spec.seat_presenter, self.context)
        self.table.again.connect(self.again)
        self.table.moved.connect(self._moved)
        presenter, self._wanted = self.table.presenter, request
        presenter.stop_waiting = self.library.cancel
        first = dealing.new_game(self.library, steps.Rules(), 1, "")
        presenter.lay(
            first, dealing.StepPictures(first.heading, self.library.in_use()), self.table.clock
        )
        if isinstance(request, DobbleRequest):
            remember(self.context.settings, request)
        if isinstance(request, DobbleRequest) and Path(request.folder or "").is_file():
            self._read(Path(request.folder or ""))
        else:
            self.library.load()
        self._show_progress()

    @override
    def _start(self, request: "DobbleRequest | SavedSteps") -> None:
        if isinstance(request, DobbleRequest) and request.step:
            self.context.settings.set(STEP, request.step)
        self._wanted = request
        forget_names()
        self.again()

    @override
    def _usual_game(self) -> DobbleRequest:
        return DobbleRequest()

    @override
    def _usual_rules(self) -> steps.Rules:
        return self._rules(None)

    @override
    def _last_played(self) -> None:
        return None

    @override
    def _pictures_in_play(self) -> tuple[Picture, ...]:
        return self._pictures

    @override
    def _can_stay(self) -> bool:
        return not self._wanted and super()._can_stay()

    @override
    def _show_reading(self, progress: str) -> None:
        self.table.presenter.wait_for_pictures(progress)

    def _rules(self, step: steps.Step | None) -> steps.Rules:
        """Stay at the step on the table, if the profile has gone on to whole cards."""
        stored = self.context.settings
        chosen = stored[STEP]
        usual = chosen or (self.table.game.step if self.opened else "press")
        return steps.Rules(step or cast(steps.Step, usual), stored[LENGTH])

    def _new_game(self, seed: int | None, step: steps.Step | None = None) -> "SavedSteps":
        from qtcards.games.dobble.steps import dealing

        rules, player = self._rules(step), shown_name(self.profile)
        return dealing.new_game(self.library, rules, seed or random_seed(), player)
