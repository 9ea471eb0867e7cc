"""The Hitotsu engine: frozen data and pure functions, with no Qt, clock, files or words."""

from qtcards.hitotsu.computers.casual import casual
from qtcards.hitotsu.computers.counter import counter
from qtcards.hitotsu.computers.expert import expert
from qtcards.hitotsu.computers.levels import LEVELS
from qtcards.hitotsu.computers.steady import steady, steady_jump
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
    Discarded,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    KnockedOut,
    Named,
    Passed,
    Played,
    Reshuffled,
    Reversed,
    Rotated,
    Skipped,
    SkippedAll,
    Swapped,
    Threatened,
)
from qtcards.hitotsu.game import Game, start
from qtcards.hitotsu.moves import Challenge, Draw, Jump, Move, Name, Pass, Play, Take
from qtcards.hitotsu.rules import CLASSIC, DUEL, JAPANESE, NO_MERCY, PARTY, PRESETS, Rules
from qtcards.hitotsu.saves import dumps, loads
from qtcards.hitotsu.simulation import Tally, simulate
from qtcards.hitotsu.view import View

__all__ = [
    "CLASSIC",
    "DUEL",
    "JAPANESE",
    "LEVELS",
    "NO_MERCY",
    "PARTY",
    "PRESETS",
    "Called",
    "Challenge",
    "Challenged",
    "Dealt",
    "Discarded",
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
    "KnockedOut",
    "Move",
    "Name",
    "Named",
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
    "SkippedAll",
    "Swapped",
    "Take",
    "Tally",
    "Threatened",
    "View",
    "casual",
    "counter",
    "dumps",
    "expert",
    "loads",
    "simulate",
    "start",
    "steady",
    "steady_jump",
]
