"""What guessing and dawdling gain in the Tower. A fair share is a quarter."""

from qtcards.dobble.party.rules import Rules
from tests.habits import DAWDLING, GUESSING, first_players_share

MIXED = (1.5, 4, 9, 14)


def report(name, rules, times, habit, games):
    wins, cards = first_players_share(rules, times, habit, games)
    print(f"{name}: {wins:.0%} of the wins, {cards:.0%} of the cards", flush=True)


def guessing():
    for size, games in ((4, 200), (8, 50)):
        for times, even in (
            ((2,) * 4, False),
            ((9,) * 4, False),
            (MIXED, True),
            (MIXED[::-1], True),
        ):
            for name, habit in GUESSING.items():
                what = f"{size} per card, {times}, even {even}, guessing {name}"
                report(what, Rules(size=size, even=even), times, habit, games)


def guessing_on_small_cards():
    for size, players in ((3, 2), (3, 3), (4, 6)):
        for seconds in (2, 14):
            for name, habit in GUESSING.items():
                what = f"{size} per card, {players} players of {seconds}, guessing {name}"
                report(what, Rules(size=size), (seconds,) * players, habit, 400)


def dawdling():
    for name, habit in DAWDLING.items():
        report(name, Rules(size=8, even=True), MIXED, habit, 200)


def main():
    guessing()
    guessing_on_small_cards()
    dawdling()
