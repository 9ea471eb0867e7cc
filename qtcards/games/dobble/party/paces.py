"""What Even play has learnt of a person, as their profile or their browser keeps it."""

from typing import Final

from qtcards.dobble.party.pace import Pace
from qtcards.dobble.party.view import View
from qtcards.storage.settings import Setting, Settings

# For a kind of game, such as "tower 8": the usual seconds for a find, and the weight behind them.
PACES: Final = Setting("dobble.paces", {}, dict[str, tuple[float, float]])
_CARRIED: Final = 2  # the weight of a pace that was learnt in another kind of game
_KEPT: Final = 8  # kinds of game


def recall(settings: Settings, view: View) -> Pace | None:
    """Return the pace for this kind of game, or a guess from the last one that was played."""
    known = settings.stored(PACES)
    if (kind := _kind(view)) in known:
        return Pace(*known[kind]).bounded()
    return next((Pace(known[last][0], _CARRIED).bounded() for last in reversed(known)), None)


def keep(settings: Settings, view: View) -> None:
    """Store what the game has learnt of the viewer."""
    if view.pace and view.pace.weight and not view.rules.turns:
        known, kind = settings.stored(PACES), _kind(view)
        learnt = round(view.pace.seconds, 2), round(view.pace.weight)
        if known.get(kind) != learnt:
            others = [entry for entry in known.items() if entry[0] != kind]
            settings.set(PACES, dict([*others, (kind, learnt)][-_KEPT:]))


def _kind(view: View) -> str:
    return f"{view.rules.mode} {view.rules.size}"
