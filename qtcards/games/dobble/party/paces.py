"""What Even play has learnt of a person, as their profile or their browser keeps it."""

from time import time
from typing import Final, NamedTuple

from qtcards.dobble.party.pace import SLOWEST, Pace
from qtcards.dobble.party.view import View
from qtcards.storage.settings import SWITCHES, Setting, Settings


class _Stored(NamedTuple):
    seconds: float
    weight: float
    limit: float
    hour: int  # since 1970


# By the kind of game: "tower 8", or "tower 8 switch".
PACES: Final = Setting("dobble.paces", {}, dict[str, _Stored])
_GUESSED: Final = 2  # the weight of a pace from another kind of game
_RESTED: Final = 12  # the most weight of a pace from another day
_SAME_DAY: Final = 6  # hours
_KEPT: Final = 8  # kinds of game, so that a browser can send them all in one message


def recall(settings: Settings, view: View) -> Pace | None:
    """Return the pace for this kind of game, or a guess from the last one that was played.

    People have better and worse days, so on another day a pace has less weight and no limit.
    """
    known = settings.stored(PACES)
    if (same := known.get(_kind(settings, view))) is None:
        last = max(reversed(known.values()), key=lambda each: each.hour, default=None)
        return last and Pace(last.seconds, _GUESSED).bounded()
    if abs(_hour() - same.hour) > _SAME_DAY:
        return Pace(same.seconds, min(_RESTED, same.weight), SLOWEST).bounded()
    return Pace(same.seconds, same.weight, same.limit).bounded()


def keep(settings: Settings, view: View) -> None:
    """Store what the game has learnt of the viewer."""
    if (pace := view.pace) and pace.weight and not view.rules.turns:
        known, kind = settings.stored(PACES), _kind(settings, view)
        learnt = _Stored(
            round(pace.seconds, 2), round(pace.weight, 2), round(pace.limit, 2), _hour()
        )
        if known.get(kind) != learnt:
            others = [entry for entry in known.items() if entry[0] != kind]
            settings.set(PACES, dict([*others, (kind, learnt)][-_KEPT:]))


def _kind(settings: Settings, view: View) -> str:
    return f"{view.rules.mode} {view.rules.size}{' switch' if settings[SWITCHES] else ''}"


def _hour() -> int:
    return int(time() // 3600)
