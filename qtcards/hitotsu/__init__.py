"""The Hitotsu engine: frozen data and pure functions, with no Qt, clock, files or words."""

from qtcards.hitotsu.computers import steady, steady_jump
from qtcards.hitotsu.errors import (
    HitotsuError,
    IllegalMove,
    InvalidSave,
    InvalidSetup,
    Problem,
    Reason,
)
from qtcards.hitotsu.events import (
    Called,
    Challenged,
    Dealt,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    Passed,
    Played,
    Reshuffled,
    Reversed,
    Rotated,
    Skipped,
    Swapped,
    Threatened,
)
from qtcards.hitotsu.game import Game, start
from qtcards.hitotsu.moves import Challenge, Draw, Jump, Move, Pass, Play, Take
from qtcards.hitotsu.rules import CLASSIC, DUEL, PARTY, PRESETS, Rules
from qtcards.hitotsu.saves import dumps, loads
from qtcards.hitotsu.view import View

__all__ = [
    "CLASSIC",
    "DUEL",
    "PARTY",
    "PRESETS",
    "Called",
    "Challenge",
    "Challenged",
    "Dealt",
    "Draw",
    "Drew",
    "Event",
    "Game",
    "GameEnded",
    "HandEnded",
    "HitotsuError",
    "IllegalMove",
    "InvalidSave",
    "InvalidSetup",
    "Jump",
    "Move",
    "Pass",
    "Passed",
    "Play",
    "Played",
    "Problem",
    "Reason",
    "Reshuffled",
    "Reversed",
    "Rotated",
    "Rules",
    "Skipped",
    "Swapped",
    "Take",
    "Threatened",
    "View",
    "dumps",
    "loads",
    "start",
    "steady",
    "steady_jump",
]
