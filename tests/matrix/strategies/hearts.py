"""Pass the three cards after the first, and then play the next card that fits."""

from qtcards.games.hearts.rules import Rules, start
from qtcards.words.playing_cards import card_name, code
from tests.matrix.phrases import either, phrase, whole
from tests.matrix.player import Wanted
from tests.matrix.strategies.strategy import Strategy, Table

LEVELS = None, "steady", "steady", "steady"


class Hearts(Strategy):
    modes = {"round": Rules()}  # noqa: RUF012

    def __init__(self, mode):
        game = start(["Ann", "Aki", "Ben", "Cy"], LEVELS, self.modes[mode], 1, "7")
        self.table = Table(game, terms={"game": "hearts", "computers": LEVELS[1:]}, position=game)
        self.over = either(phrase("Game over."), whole(phrase("You win!", "{name} wins", "A draw")))
        self.taken = phrase("You play {card}.", "You pass {cards}.")

        more = "Choose {n} more card.", "Choose {n} more cards."
        self._choose = phrase("Choose three cards for {name}.", more)
        full = phrase("Pass these cards to {name}.", "{key} passes them.")
        self._pass = Wanted(phrase("Pass the cards"), kind="button", shortcut="Space", prompt=full)
        self._unwanted = [
            either(whole(either(card_name(card))), f"- {code(card)}$")
            for card in game.hands[0][1:4]
        ]
        self._hand = phrase("Your hand")
        self._card = Wanted(
            either(phrase("{card}, playable", context="in hand"), r"\*"),
            key="Z",
            prompt=phrase("Your turn."),
            given={"trick": Wanted(either(""), phrase("Middle of the table"))},
        )

    def act(self, you):
        if self._unwanted and self._choose.search(you.told()):
            you.choose(Wanted(self._unwanted.pop(0), self._hand, key="Z"))
        elif wanted := next(
            (it for it in (self._pass, self._card) if it.prompt.search(you.told())), None
        ):
            with you.moving():
                you.choose(wanted)
        else:
            you.wait()
