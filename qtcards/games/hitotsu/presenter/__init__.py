"""Hitotsu at one seat, for the window and the phone alike."""

from qtcards.games.hitotsu.presenter.advising import Advising
from qtcards.games.hitotsu.presenter.asking import Asking


class HitotsuPresenter(Asking, Advising):
    """What is shown and said, the moves, the questions and the review."""

    scope = "hitotsu"
