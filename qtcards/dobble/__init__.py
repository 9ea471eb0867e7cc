"""The Dobble engine: frozen data and pure functions, with no Qt, clock, files or words."""

from qtcards.dobble.deck import SIZES, deal, pictures_needed
from qtcards.dobble.errors import DobbleError, IllegalPick, InvalidSetup
from qtcards.dobble.events import Ended, Event, Found, Hinted, Lost, Missed
from qtcards.dobble.game import Game, start
from qtcards.dobble.layout import Spot, lay_out
from qtcards.dobble.rules import Rules

__all__ = [
    "SIZES",
    "DobbleError",
    "Ended",
    "Event",
    "Found",
    "Game",
    "Hinted",
    "IllegalPick",
    "InvalidSetup",
    "Lost",
    "Missed",
    "Rules",
    "Spot",
    "deal",
    "lay_out",
    "pictures_needed",
    "start",
]
