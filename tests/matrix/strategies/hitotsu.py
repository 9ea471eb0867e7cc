"""Do as the prompt says, and play the next card that fits."""

from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.games.hitotsu.spec import HITOTSU
from qtcards.games.hitotsu.words.cards import colour_label
from qtcards.words.translator import trc
from tests.matrix.device import LetDown
from tests.matrix.phrases import either, phrase, whole
from tests.matrix.player import Wanted
from tests.matrix.strategies.strategy import Strategy, Table

# Deals that end within a dozen turns. Between them they ask for a call, a colour, a swap and more.
SEEDS = {"party": 178, "duel": 64, "no-mercy": 837, "japanese": 488, "first-steps": 7}
USUAL_SEED = 2


class Hitotsu(Strategy):
    modes = HITOTSU.engine.presets

    def __init__(self, mode):
        rules = self.modes[mode]
        deal = DealRequest(SEEDS.get(mode, USUAL_SEED), 3, rules, levels=("steady",))
        shared = deal._replace(rules=HITOTSU.engine.shared_rules(rules)).game("Ann")
        self.table = Table(deal, terms={"computers": ("steady", "steady")}, position=shared)
        self.over = either(phrase("Game over."), whole(phrase("You win!", "{name} wins", "A draw")))
        self.taken = phrase(
            "You play {card}.",
            "You play {card} and pick {colour}.",
            "You draw {cards}.",
            ("You take {n} card: {cards}.", "You take {n} cards: {cards}."),
            "You name {colour}.",
            "You pass.",
        )
        self._forgot = phrase("You did not call Hitotsu.", "{name} catches you!")

        line = "^" + phrase("You", context="braille").pattern  # as in "You g7 6 g1*"
        turn = either(
            phrase(
                "Your turn.",
                "It fits: {play} plays it, {keep} keeps it.",
                "It fits: play it, or pass to keep it.",
                "It fits, and you must play it.",
            ),
            rf"{line} \S+ \d+ \S+( - |$)",
        )
        draw = either(
            phrase(
                "Your turn. Nothing fits: {key} draws.",
                "Your turn. Nothing fits, so draw a card.",
                ("{key} takes {n} card.", "{key} takes {n} cards."),
                ("Take {n} card.", "Take {n} cards."),
                "Draw.",
                key=trc("key", "Space"),
            ),
            rf"{line} \S+!\d+ \d+ \S",
        )
        stuck = phrase(
            "Your turn. Nothing fits: {key} passes.", "Your turn. Nothing fits, so pass.", "Pass."
        )
        colour = phrase("Pick a colour for {card}.", "Name a colour. You draw until it comes.")
        more = phrase("So far: {cards}. Add a card, or play.")
        swap = phrase("Pick a player to swap hands with.")
        call = phrase("Press {key} first to call Hitotsu.", "Call Hitotsu first.", "Call first.")

        self._call = {call: _button(call, phrase("Hitotsu!"), "U")}
        self._card = Wanted(
            either(phrase("{card}, playable", context="in hand"), r"\*"),
            key="Z",
            prompt=turn,
            given={
                "top card": Wanted(phrase("{card} is the top card.")),
                "colour": Wanted(phrase("The colour is {colour}.")),
            },
        )
        self._questions = {
            colour: _button(colour, either(colour_label("G")), "G"),
            more: _button(more, phrase(("Play {n} card", "Play {n} cards")), "Return"),
            swap: _button(swap, either(r"\d"), "1"),
        }
        self._moves = self._questions | {
            draw: _button(draw, whole(phrase("Draw", ("Take {n}", "Take {n}"))), "Space"),
            stuck: _button(stuck, whole(phrase("Pass")), "P"),
            turn: self._card,
        }

    def act(self, you):
        if not (wanted := _answer(self._moves, you.told())):
            return you.wait()
        if wanted is self._card and (call := _answer(self._call, you.told())):
            you.choose(call)
        with you.moving():
            you.choose(wanted)
            for _ in self._questions:
                if answer := _answer(self._questions, you.told()):
                    you.choose(answer)
        return None

    def review(self, history):
        if self._forgot.search(history):
            raise LetDown("nothing told the player to call")


def _button(prompt, name, key):
    return Wanted(name, kind="button", shortcut=key, prompt=prompt)


def _answer(answers, told):
    return next((wanted for prompt, wanted in answers.items() if prompt.search(told)), None)
