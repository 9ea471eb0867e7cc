"""What a player perceives. `told` is all that they have to go by since their last press."""

from collections import defaultdict
from statistics import median

from tests.matrix.device import SHARES, LetDown


class Sense:
    sees = False

    def __init__(self, device):
        self.device = device

    def forget(self):
        """Start afresh, just before a press."""

    def told(self):
        raise NotImplementedError

    def is_on(self, wanted):
        """Tell whether the last press has shown focus to be on what is wanted."""
        return bool(wanted.name.search(self.told()))

    def make_out(self, things):
        """Take in the things that a move depends on."""


class Eye(Sense):
    sees = True

    def told(self):
        return "\n".join(each.name for each in self.look() if each.kind == "text")

    def look(self):
        return self.device.things()

    def is_on(self, wanted):
        return any(each.focused and wanted.fits(each) for each in self.look())


class WeakEye(Eye):
    """Needs things uncovered, and notes how large each sort of them is."""

    def __init__(self, device):
        super().__init__(device)
        self.sizes, self.small = defaultdict(list), defaultdict(list)

    def make_out(self, things):
        """`things` maps a sort to its things. Their lists may fill the screen between them."""
        regions = {each.group: each.region for sort in things.values() for each in sort}
        shown = (region & self.device.screen for group, region in regions.items() if group)
        fill = sum(map(_area, shown)) > _area(self.device.screen) / 2
        for sort, some in things.items():
            for thing in some:
                if len(self.device.clear_points(thing)) < len(SHARES):
                    self.covered(thing)
                self.sizes[sort].append(size := self.device.size_of(thing))
                if not (fill and thing.kind == "item"):
                    self.small[sort].append((size, thing.name))

    def covered(self, thing):
        raise LetDown(f"{thing.name!r} is covered, or partly off the screen")

    def compare(self, usual):
        """Demand that all was twice the size that the `usual` eye saw, or filled the screen."""
        for sort, some in self.small.items():
            (size, name), before = min(some), median(usual.sizes[sort])
            if size < 2 * before:
                raise LetDown(f"{sort} {name!r} is {size:.0f} px, and usually {before:.0f}")


class Ruler(WeakEye):
    """Only measures. At the usual size, cards may overlap."""

    def covered(self, thing):
        pass


class Reader(Sense):
    """Hears each message, and the name of what focus has moved to."""

    def __init__(self, device):
        super().__init__(device)
        self._heard, self._place = 0, None

    def forget(self):
        self._heard, self._place = len(self.device.messages), self.device.focus()[0]

    def told(self):
        place, name = self.device.focus()
        arrived = [name] if place != self._place else []
        return "\n".join([*self.device.messages[self._heard :], *arrived])


class OwnVoice(Sense):
    def __init__(self, device):
        super().__init__(device)
        self._heard = 0

    def forget(self):
        self._heard = len(self.device.voiced)

    def told(self):
        return "\n".join(self.device.voiced[self._heard :])


class Braille(Sense):
    """Has one line: the name of what has focus, or for a while the last message.

    Of messages that come together only the last is read, since each replaces the one before.
    """

    def __init__(self, device):
        super().__init__(device)
        self._count, self._read = 0, []

    def forget(self):
        self._count, self._read = len(self.device.messages), []

    def told(self):
        self._read += self.device.messages[self._count :][-1:]
        self._count = len(self.device.messages)
        return "\n".join([*self._read, self.device.focus()[1]])


def _area(box):
    return box.width() * box.height()
