"""The controller of any game that has seats and a `CountedSetUp`."""

from typing import TYPE_CHECKING, Any, cast

from typing_extensions import override

from qtcards.decks.controllers.game import DeckController
from qtcards.decks.pictures import Picture
from qtcards.decks.sharing import sets
from qtcards.decks.words import decks
from qtcards.table.autosave import Resumed
from qtcards.table.engine import Game
from qtcards.table.options import Objection
from qtcards.words.phrasing import sentences

if TYPE_CHECKING:
    from qtcards.decks.models.set_up import CountedSetUp
    from qtcards.decks.printable import PrintJob


class SeatedDeckController(DeckController):
    """While a deck is being read, a game of built-in pictures waits unseen, and is not saved."""

    _stand_in: object = None  # that game
    _dealt_with: object = None  # the deck in use when the game began, if that had been read
    _pictures_hold: sets.Hold | None = None

    @override
    def again(self) -> None:
        self._start(self._usual_game())

    @override
    def _set_up(self, request: Any) -> None:
        self._follow_library()
        if not (self.library.asked or self.library.reading):
            self.library.blockSignals(True)  # There is no table to tell yet.
            self.library.load()
            self.library.blockSignals(False)
        super(DeckController, self)._set_up(request)
        self.table.presenter.stop_waiting = self.library.cancel

    @override
    def _start(self, request: Any) -> None:
        super()._start(request)
        reading = self.library.reading if request is self._stand_in else None
        self._show_reading(decks.progress(*reading.progress) if reading else "")

    @override
    def _started(self, game: Game) -> None:
        self._pictures_hold = sets.hold(cast(Any, game).rules.pictures)
        self._dealt_with = None if self.library.reading else self._deck_in_use()
        if game is self._stand_in:
            self.saving.close()
        else:
            self._stand_in = None
            super()._started(game)

    @override
    def _usual_game(self) -> object:
        """With a deck that cannot be played with, say why, and deal built-in pictures."""
        set_up = cast("CountedSetUp", self.choices())
        try:
            return set_up.request()
        except Objection as objection:
            set_up.built_in = True
            game = set_up.request()
            if cast(Any, set_up.deck).library().reading:
                self._stand_in = game
            else:
                self.notify(sentences(str(objection), decks.using_builtin()))
            return game

    @override
    def _last_played(self) -> None:
        return None

    @override
    def _notes(self) -> object:
        from qtcards.decks.sharing import saving

        return saving.whereabouts(self.table.game.rules)

    @override
    def _revive(self, found: Resumed) -> object:
        from qtcards.decks.sharing import saving

        needed = max(found.game.pictures) + 1
        saving.find_again(found.game.rules.pictures, needed, found.notes, self.frame.home)
        return found.game

    @override
    def _show_reading(self, progress: str) -> None:
        """Let a stored game be played while the deck in use is first read."""
        if self._stand_in or self._dealt_with or not progress:
            self.table.presenter.wait_for_pictures(progress)

    @override
    def _can_stay(self) -> bool:
        self._dealt_with = self._dealt_with or self._deck_in_use()
        return not self._stand_in and self._dealt_with == self._deck_in_use()

    @override
    def _pictures_in_play(self) -> tuple[Picture, ...]:
        return self.library.in_use() if self._can_stay() else ()

    @override
    def _print_job(self) -> "PrintJob":
        from qtcards.decks.printing.twins import print_job

        return print_job(self.spec, self.library)

    def _deck_in_use(self) -> object:
        """Describe the deck so that reading it again changes nothing."""
        pictures = [(it.file, {**it.names}, it.recording) for it in self.library.in_use()]
        return self.library.set.folder, pictures
