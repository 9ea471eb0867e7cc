"""How each seat stands."""

from qtcards.hitotsu import View
from qtcards.table.commentary import Glance
from qtcards.words.phrasing import commas, plain, points_won, recital, sentences
from qtcards.words.players import label
from qtcards.words.translator import tr, trc, trn


def cards_held(count: int) -> str:
    """Count a seat's cards."""
    # i18n: Shown and spoken. How many cards a seat holds.
    return trn("{n} card", "{n} cards", count)


def holding(view: View, seat: int) -> str:
    """Count a seat's cards, or say that it is out."""
    # i18n: Shown and spoken on a seat's tile in place of its cards, once it is knocked out.
    return trc("seat", "Out") if seat in view.out else cards_held(view.counts[seat])


def describe(view: View, seat: int) -> str:
    """Say all that a seat's tile shows."""
    name, cards = label(view, seat), holding(view, seat)
    if view.size == 1:
        state = recital([name, cards])
    else:
        points = points_won(view.scores[seat])
        state = recital([name, cards, points])
    # i18n: Spoken last on the tile of the seat whose turn it is.
    return sentences(state, tr("To play.") if seat == view.turn else "")


def standing(name: str, total: int, gain: int | None) -> str:
    """Say a seat's line in a result."""
    if gain is None:
        return recital([name, points_won(total)])
    # i18n: Spoken on a line of the scores, for the hand's winner. {gain} is a number.
    return trn(
        "{name}, {points}, {gain} from this round.",
        "{name}, {points}, {gain} from this round.",
        gain,
        name=name,
        points=points_won(total),
        gain=gain,
    )


def to_swap(view: View, seat: int) -> str:
    """Label the button that swaps hands with a seat."""
    name = plain(label(view, seat), 16)
    return commas([name, cards_held(view.counts[seat])])


def glance(view: View) -> Glance:
    """Sum a table up by the cards in each hand."""
    # i18n: On a table of Hitotsu in the host's view of a class, over a number for each player.
    return Glance(view.counts, [*map(cards_held, view.counts)], tr("Cards in hand"))
