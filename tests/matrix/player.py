"""A player, who joins a way of playing to a game's strategy, and the judge of their moves."""

import re
from collections.abc import Mapping
from contextlib import contextmanager
from typing import NamedTuple

from tests.matrix.device import LetDown

MOST_MOVES = 200
PATIENCE = 80  # seconds of the game's time without a move, which may include a reading
ANY = re.compile("")


class Wanted(NamedTuple):
    """Something to choose or to look at, by its `name` and that of its list."""

    name: re.Pattern
    group: re.Pattern = ANY
    kind: str = "item"
    key: str = ""  # goes to it, and then Enter chooses it; several have spaces between
    shortcut: str = ""  # chooses it at once
    prompt: re.Pattern | None = None  # asks for it
    given: Mapping[str, "Wanted"] = {}  # what else one must make out to want it, by sort
    searched: bool = True  # As an item, it is only selected by a look.
    in_grid: bool = False  # Its list has rows and columns.

    def fits(self, thing):
        named = self.name.search(thing.name) and self.group.search(thing.group)
        return bool(named) and thing.kind == self.kind

    def __str__(self):
        return repr(self.name.pattern)


class Player:
    """A strategy uses `told`, `sees`, `look`, `choose`, `moving` and `wait`, and nothing else."""

    def __init__(self, device, way, strategy):
        self.device, self.sense = device, way.sense(device)
        self._choose, self._strategy = way.choose, strategy
        self.sees, self.moves, self._waited, self._log = self.sense.sees, 0, 0, []

    def play(self):
        """Finish the game, or raise `LetDown` with the last that the player knew."""
        try:
            while not self._strategy.over.search(self.told()):
                if self.moves > MOST_MOVES or self._waited > PATIENCE:
                    raise LetDown("the game does not go on, as far as one can tell")
                self._strategy.act(self)
            if not self.moves:
                raise LetDown("the game went by without the player")
            self._strategy.review("\n".join(self.device.history()))
        except LetDown as error:
            error.add_note("\n".join([*self._log[-6:], f"told {self.told()!r}"]))
            raise

    def told(self):
        return self.sense.told()

    def look(self):
        return self.sense.look()

    def choose(self, wanted):
        if self.sees and wanted.prompt:
            self.sense.make_out({"prompt": self.find(Wanted(wanted.prompt, kind="text"))})
        self._choose(self, wanted)

    @contextmanager
    def moving(self):
        """Make one move in the block. The history must show that the table took it."""
        before = len(self.device.history())
        yield
        for _ in range(100):  # Other picks may be on their way, or a listener's may be held.
            if self._strategy.taken.search("\n".join(self.device.history()[before:])):
                self.moves, self._waited = self.moves + 1, 0
                return
            self.device.wait(0.1)
        raise LetDown(f"the player erred: {self.device.history()[before:]}")

    def wait(self):
        self._waited += 1
        self.device.wait(1)

    # For the hands

    def find(self, wanted):
        return [*filter(wanted.fits, self.look())]

    def make_out(self, wanted):
        if not self.sees:
            return
        found = {sort: self.find(each) for sort, each in wanted.given.items()}
        chosen = self.find(wanted)
        found[f"chosen {wanted.kind}"] = [each for each in chosen if each.focused] or chosen
        if absent := [sort for sort, things in found.items() if not things]:
            raise LetDown(f"not on the screen: {absent}, for {wanted}")
        self.sense.make_out(found)

    def press(self, key):
        self._do(self.device.press, key)

    def click(self, point):
        self._do(self.device.click, point)

    def look_at(self, point):
        self._do(self.device.look_at, point)

    def push(self, pad_button):
        self._do(self.device.push, pad_button)

    def _do(self, action, what):
        self._log += [f"told {self.told()!r}", f"{action.__name__} {what}"]
        self.sense.forget()
        action(what)
