from qtcards import dobble
from qtcards.table.dobble import Table


class World:
    """A clock, an alarm and a listener, all moved by hand."""

    def __init__(self, **rules):
        self.now, self.alarm, self.events = 1000.0, None, []
        self.table = Table(dobble.start(dobble.Rules(**rules)), lambda: self.now, self, self)

    def set(self, seconds, ring):
        self.alarm = self.now + seconds, ring

    def cancel(self):
        self.alarm = None

    def happened(self, events):
        self.events += events

    def wait(self, seconds):
        end = self.now + seconds
        while self.alarm and self.alarm[0] <= end:
            (self.now, ring), self.alarm = self.alarm, None
            ring()
        self.now = end


def test_time_counts_only_between_the_start_and_a_hold():
    world = World()
    for step in (world.table.start, lambda: world.table.hold(held=True)):
        world.wait(20)
        step()
    world.wait(500)
    world.table.hold(held=False)
    world.wait(39.5)
    assert (world.table.time, world.events) == (59.5, [])
    world.wait(1)
    assert (world.events, world.alarm) == ([dobble.Ended("time")], None)


def test_the_clock_and_the_rival_wait_for_a_reading_which_a_pick_ends():
    world = World(rival=2)
    world.table.start()
    world.table.allow(10)
    world.wait(11)
    assert (world.table.time, world.events) == (1, [])
    world.table.allow(10)
    game = world.table.game
    world.table.pick(next(picture for picture in game.deck if picture not in game.pile))
    world.wait(1)
    assert [type(event) for event in world.events] == [dobble.Missed, dobble.Lost]


def test_nothing_ticks_without_a_limit_or_a_rival():
    world = World(seconds=None)
    world.table.start()
    assert world.alarm is None
