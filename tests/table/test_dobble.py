from dataclasses import replace

from qtcards import dobble
from qtcards.dobble.party.game import LEAD_IN, start
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.engine import DobbleEngine
from qtcards.games.dobble.party.engine import PartyEngine
from qtcards.games.dobble.saves import SavedGame, Step
from qtcards.games.dobble.set_up import Round
from qtcards.table.match import Match, Owner
from tests.clock import HandClock
from tests.dobble.picks import pick


class World(Owner, HandClock):
    def __init__(self, **rules):
        super().__init__()
        self.events = []
        game = SavedGame.begin(Round(dobble.Rules(**rules), 1, ()), "Ann")
        self.match = Match(DobbleEngine(), game, self, self)

    def stepped(self, events, move, timed_out):
        self.events += events


def test_time_counts_only_between_the_start_and_a_hold():
    world = World()
    for step in (world.match.plan, lambda: world.match.hold("pause", held=True)):
        world.wait(20)
        step()
    world.wait(500)
    world.match.hold("pause", held=False)
    world.wait(39.5)
    assert (world.match.time, world.events) == (59.5, [])
    world.wait(1)
    assert (world.events, world.pending()) == ([dobble.Ended("time")], [])


def test_the_clock_and_the_rival_wait_for_a_reading():
    world = World(rival=2)
    world.match.allow(10)
    world.wait(11)
    assert (world.match.time, world.events) == (1, [])
    game = world.match.game.game
    world.match.play(0, Step(1, next(each for each in game.deck if each not in game.pile)))
    world.wait(1)
    assert [type(event) for event in world.events] == [dobble.Missed, dobble.Lost]


def test_nothing_ticks_without_a_limit_or_a_rival():
    world = World(seconds=None)
    world.match.plan()
    assert world.pending() == []


def test_a_whole_turn_is_left_however_the_clock_rounds():
    world = World()
    world.time_limit = lambda seat: 300
    world.now = 212.2  # Adding 300 to this and taking it away again gives more than 300.
    assert world.match.time_left(0) == 300


def test_a_computers_wrong_pick_behind_a_find_that_is_on_its_way_does_not_stop_the_race():
    class Clumsy(PartyEngine):
        def computer(self, level, view):
            return lambda view: replace(pick(match.game, view.seat, right=False), took=1.2)

    class Table(Owner, HandClock):
        def level_of(self, seat):
            return "casual" if seat == 2 else None

        def lag(self, seat):
            return float(seat == 1)

    table, levels = Table(), (None, None, "casual")
    match = Match(Clumsy(), start(Rules(size=6), ("A", "B", "C"), levels, 1), table, table)
    match.plan()
    table.wait(LEAD_IN + 1)
    match.play(0, pick(match.game, 0))
    table.wait(1.1)
    assert (match.game.scores, match.game.racers[2].misses) == ((2, 1, 1), 0)
    table.wait(1.2)
    assert match.game.racers[2].misses == 1
