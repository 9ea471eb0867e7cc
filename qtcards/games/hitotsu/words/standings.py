"""The scores after a hand."""

from qtcards.games.hitotsu.words import seats
from qtcards.hitotsu import HandEnded, View
from qtcards.words.phrasing import points_won
from qtcards.words.standing import Standing
from qtcards.words.translator import current


def standings(view: View, result: HandEnded) -> list[Standing]:
    """Give each seat its line, the leader first."""
    sign = 1 if view.rules.lowest_wins else -1
    order = sorted(
        range(len(view.players)), key=lambda n: (sign * result.scores[n], n not in result.winners)
    )
    return [_standing(view, result, seat) for seat in order]


def _standing(view: View, result: HandEnded, seat: int) -> Standing:
    name, total, won = seats.label(view, seat), result.scores[seat], seat in result.winners
    gain = f"+{current().written(result.points)}   " if won and 0 < result.points < total else ""
    spoken = seats.standing(
        name, total, result.points if won and not view.rules.lowest_wins else None
    )
    return Standing(name, gain + points_won(total), spoken, won)
