"""The guided first game: five small cards with no clock and no lives, and a tip for each."""

from typing import Final

from qtcards import dobble
from qtcards.decks.pictures import Picture
from qtcards.games.dobble.set_up import Round

_RULES: Final = dobble.Rules(
    size=3, cards=5, seconds=None, lives=None, forgiving=True, speed_scores=False
)


def first_game(pictures: tuple[Picture, ...]) -> Round:
    """Set the game up."""
    return Round(_RULES, 1, pictures, calm=True, by_ear=None, guided=True)
