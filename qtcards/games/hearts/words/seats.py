"""How each seat stands, on its tile and under a result."""

from collections.abc import Iterator, Sequence

from qtcards.games.hearts.rules import SEATS, View
from qtcards.table.scene import SeatSummary
from qtcards.words import players
from qtcards.words.phrasing import points_won, recital, sentences
from qtcards.words.translator import tr, trn
from qtcards.words.turns import Standing


def tile(view: View, seat: int, absence: str) -> SeatSummary:
    """Describe a seat: its points with those of this round, and its tricks."""
    name, total = players.label(view, seat), totals(view)[seat]
    # i18n: Hearts, on a seat's tile: how many tricks it has taken in this round.
    tricks = trn("{n} trick", "{n} tricks", len(view.taken(seat)) // SEATS)
    to_play = seat in view.movers
    spoken = recital([name, points_won(total), tricks])
    return SeatSummary(
        name,
        [*filter(None, [points_won(total), tricks, absence])],
        sentences(spoken, tr("To play.") if to_play else "", absence),
        marked=to_play,
        score=tricks,
        short_score=str(total),
    )


def totals(view: View) -> tuple[int, ...]:
    """Add the points of a round in play to the scores."""
    return tuple(n + (0 if view.over else view.points(seat)) for seat, n in enumerate(view.scores))


def standings(view: View, gains: Sequence[int]) -> Iterator[Standing]:
    """Give each seat its line under a result, the lowest score first."""
    for seat in sorted(range(SEATS), key=view.scores.__getitem__):
        name, total = players.label(view, seat), points_won(view.scores[seat])
        figure, spoken = total, recital([name, total])
        if view.size > 1:
            figure = f"{gains[seat]:+}   {total}"
            spoken = trn(
                "{name}, {points}, {gain} from this round.",
                "{name}, {points}, {gain} from this round.",
                abs(gains[seat]),
                name=name,
                points=total,
                gain=gains[seat],
            )
        yield Standing(name, figure, spoken, view.scores[seat] == min(view.scores))
