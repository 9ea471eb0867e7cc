"""What the parts of Hitotsu's presenter have in common."""

from typing import TypeAlias

from qtcards.hitotsu import Game, Move, Rules, View
from qtcards.table.hand_presenter import HandPresenter
from qtcards.table.parts import Part

Hands: TypeAlias = HandPresenter[Game, View, Move, Rules]


class HitotsuPart(Part[Game, View, Move, Rules]):
    """A part of a presenter that has a hand."""

    presenter: Hands
