"""Dobble alone as the window keeps it: dealt by the settings, saved from its start, and scored."""

from pathlib import Path
from typing import TYPE_CHECKING

from typing_extensions import override

from qtcards import dobble
from qtcards.decks import builtin, legends
from qtcards.decks.controllers.game import DeckController
from qtcards.decks.pictures import Picture, PictureSet
from qtcards.decks.word_cards import forget_names
from qtcards.decks.words import decks
from qtcards.games.dobble import dealing
from qtcards.games.dobble.saves import SavedGame, Step
from qtcards.games.dobble.scores import BestScores
from qtcards.games.dobble.set_up import DobbleRequest, Round
from qtcards.games.dobble.settings import SIZE
from qtcards.games.dobble.words import play
from qtcards.table.people import face_of, shown_name

if TYPE_CHECKING:
    from qtcards.decks.printable import PrintJob


class DobbleController(DeckController):
    """The table's code is imported when Dobble is first played."""

    _wanted: DobbleRequest | SavedGame | None = None  # It is dealt once the pictures are read.
    _deck: PictureSet  # of the game on the table

    @override
    def again(self) -> None:
        """Deal by the settings; with too few pictures, the nearest game that can be played."""
        presenter = self.table.presenter
        if not self.library.reading:
            wanted, self._wanted = self._wanted, None
            if isinstance(wanted, SavedGame):
                played, excuse = dealing.saved_round(self.library, wanted)
                if wanted.record.pictures not in ((), self._marks(played)):
                    wanted = wanted.marked(())  # It goes on with another deck.
                presenter.deal(played, self.table.clock, wanted)
            else:
                played, excuse = dealing.new_round(self.library, wanted and wanted.seed)
                self.saving.close()
                self.table.deal(played)
            own = played.pictures == self.library.in_use()  # Else the deck was too small.
            self._deck = self.library.set if own else builtin.load()
            if excuse:
                self.notify(excuse)
        self.context.announcer.say(presenter.where_we_are())

    @override
    def _set_up(self, request: DobbleRequest | SavedGame) -> None:
        self._follow_library()
        self._wanted, self._scores = request, BestScores(self.profile.folder, self.notify)
        self._deck = self.library.set
        first = Round(dobble.Rules(), 1, tuple(self.library.set.pictures))
        self.table = self.spec.part("table").without_game(self.spec.part("presenter"), self.context)
        self.table.deal(first)
        self.table.presenter.await_listener()
        self.table.again.connect(self.again)
        presenter = self.table.presenter
        presenter.stop_waiting, presenter.best = self.library.cancel, self._scores.standings
        presenter.begin, presenter.on_move = self._begin, self._keep
        presenter.record = self._record
        presenter.who_and_what = lambda: (face_of(self.profile), decks.name_of(self._deck))
        if isinstance(request, DobbleRequest):
            dealing.remember(self.context.settings, request)
            if request.folder and Path(request.folder).is_file():
                self._read(Path(request.folder))
                return
        self.library.load()

    @override
    def _start(self, request: DobbleRequest | SavedGame) -> None:
        self._wanted = request
        forget_names()
        self.again()

    @override
    def _is_in_play(self) -> bool:
        presenter = self.table.presenter
        return isinstance(self._wanted, SavedGame) or (
            presenter.started and not presenter.game.over
        )

    @override
    def _usual_game(self) -> DobbleRequest:
        return DobbleRequest()

    @override
    def _usual_rules(self) -> dobble.Rules:
        return dealing.rules(self.context.settings, self.context.settings[SIZE])

    @override
    def _last_played(self) -> None:
        return None

    @override
    def _print_job(self) -> "PrintJob":
        from qtcards.games.dobble.on_paper import print_job

        return print_job(self.table.presenter.round)

    @override
    def _pictures_in_play(self) -> tuple[Picture, ...]:
        return () if self._wanted else tuple(self.table.presenter.round.pictures)

    @override
    def _can_stay(self) -> bool:
        return self.table.presenter.started and not self._wanted and super()._can_stay()

    @override
    def _show_reading(self, progress: str) -> None:
        self.table.presenter.wait_for_pictures(progress)

    def _begin(self, played: Round) -> SavedGame:
        game = SavedGame.begin(played, shown_name(self.profile)).marked(self._marks(played))
        if played.guided:
            self.saving.close()
        else:
            self.library.rotation.note(self.table.presenter.cards.resting)
            self.saving.begin(game)
        return game

    def _marks(self, played: Round) -> tuple[str, ...]:
        return legends.marks_of(self.frame.home, self.library.set.folder, played.cards().pictures)

    def _keep(self, step: Step, game: SavedGame) -> None:
        if not self.table.presenter.round.guided:
            self.saving.keep(step, game)

    def _record(self) -> str:
        """Keep the score and count the game. Say where it comes among the best."""
        from qtcards.games.dobble.counting import key_alone

        game, presenter = self.table.game, self.table.presenter
        place = self._scores.add(game, presenter.round._replace(by_ear=presenter.by_ear))
        # A large deck cannot be finished in time, so its win is a new best score.
        if is_best := place == 1 and game.ending == "time" and not game.rules.rival:
            self.table.celebrate()
        self.statistics.add(key_alone(game.rules.size), won=presenter.won or is_best)
        return play.rank(place) if place else ""
