"""The sound of each event."""

from typing import Final

from qtcards import hitotsu

SOUNDS: Final[dict[type, str]] = {
    hitotsu.Dealt: "deal",
    hitotsu.Played: "play",
    hitotsu.Drew: "draw",
    hitotsu.Reshuffled: "shuffle",
    hitotsu.Swapped: "shuffle",
    hitotsu.Rotated: "shuffle",
    hitotsu.Skipped: "skip",
    hitotsu.SkippedAll: "skip",
    hitotsu.KnockedOut: "wrong",
    hitotsu.Reversed: "reverse",
    hitotsu.Called: "call",
    hitotsu.Caught: "wrong",
}
