"""Hitotsu at one seat, for the window and the phone alike."""

from qtcards.games.hitotsu.presenter.asking import Asking
from qtcards.games.hitotsu.presenter.moving import Moving


class HitotsuPresenter(Asking, Moving):
    """What is shown and said, the moves, and the questions."""

    scope = "hitotsu"
