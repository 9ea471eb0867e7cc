"""The computers by name, the weakest first."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from qtcards.hitotsu.computers.casual import casual
from qtcards.hitotsu.computers.counter import counter
from qtcards.hitotsu.computers.expert import expert
from qtcards.hitotsu.computers.steady import steady
from qtcards.hitotsu.view import Level, Player

LEVELS: Final[Mapping[Level, Player]] = MappingProxyType(
    {"casual": casual, "steady": steady, "counter": counter, "expert": expert}
)
