"""A game that says what it needs of a deck gets the window's commands for one."""

from dataclasses import replace

from qtcards import registry
from qtcards.decks.controllers.game import DeckController
from qtcards.games.dobble.needs import DobbleNeeds
from tests.folders import fruit
from tests.highest import HIGHEST


class WithPictures(DeckController):
    dealt = ()

    def _start(self, request):
        self.dealt = self.library.in_use()
        super()._start(request)

    def again(self):
        self._start(self._usual_game())

    def _pictures_in_play(self):
        return self.dealt


def test_its_pictures_are_chosen_and_dropped_without_leaving_it(sit, monkeypatch, qtbot, tmp_path):
    spec = replace(
        HIGHEST,
        needs=f"{DobbleNeeds.__module__}:DobbleNeeds",
        controller=f"{__name__}:WithPictures",
    )
    monkeypatch.setitem(registry.GAMES, "highest", spec)
    you = sit(spec)
    game = you.window.controller
    you.press("Ctrl+I")
    assert (you.dialog.windowTitle(), you.window.controller) == ("Picture decks", game)
    you.dialog.reject()
    you.window.commands["pictures"].target.take_drop(fruit(tmp_path / "Class"))
    qtbot.waitUntil(lambda: game.library.reading is None)
    assert (len(game.dealt), you.window.controller) == (13, game)
