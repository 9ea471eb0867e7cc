"""The ways of playing: what is turned on, what one perceives, and what one can do."""

from collections.abc import Callable
from typing import NamedTuple

from tests.matrix import hands, senses


class Way(NamedTuple):
    settings: dict[str, object]
    sense: type[senses.Sense]
    choose: Callable


WAYS = {
    "pointer": Way({}, senses.Eye, hands.point),
    "keys": Way({}, senses.Eye, hands.type_keys),
    "reader": Way({"speech": "auto"}, senses.Reader, hands.type_keys),
    "voice": Way({"speech": "voice"}, senses.OwnVoice, hands.type_keys),
    "braille": Way({"speech": "auto", "braille": True}, senses.Braille, hands.type_keys),
    "one switch": Way({"switches": 1, "step_ms": 500}, senses.Eye, hands.use_one_switch),
    "two switches": Way({"switches": 2}, senses.Eye, hands.use_two_switches),
    "gamepad": Way({"gamepad": True}, senses.Eye, hands.use_pad),
    "dwell": Way({"dwell_ms": 1000}, senses.Eye, hands.dwell),
    "400%": Way({"scale": 400}, senses.WeakEye, hands.type_keys),
}
USUAL_SIZE = Way({}, senses.Ruler, hands.type_keys)
