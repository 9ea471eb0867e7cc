"""A filled-in set-up as plain data, so that it can be filled in again and described."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from qtcards.table.options import Alternative, ChoiceOption, GameOption, NumberOption, ToggleOption
from qtcards.table.options.choices import Choices
from qtcards.table.options.seating import SeatsOption


def written(choices: Choices) -> dict[str, Any]:
    """Return what is chosen, as JSON would hold it."""
    return {_key(each): _as_json(choices.values[each.key]) for each in _kept(choices)}


def fill_in(choices: Choices, kept: Mapping[str, Any]) -> None:
    """Make the same choices again, in their order. One that is no longer on offer is left out."""
    for option in _kept(choices):
        with suppress(KeyError, ValueError):
            value = _read(choices.options[option.key], kept[_key(option)])
            choices.choose(option.key, value)


def main_choices(choices: Choices) -> Iterator[Alternative]:
    """List the tiles that are chosen on the first page."""
    for option in _kept(choices):
        if isinstance(option, ChoiceOption) and not option.more and choices.applies(option.key):
            chosen = (it for it in option.alternatives if it.value == choices.values[option.key])
            yield from (each for each in chosen if not each.leads_on)


def _kept(choices: Choices) -> list[GameOption]:
    kinds = ChoiceOption | ToggleOption | NumberOption | SeatsOption
    return [each for each in choices.offered() if isinstance(each, kinds) and not each.personal]


def _key(option: GameOption) -> str:
    return option.setting.key if option.setting else option.key


def _as_json(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value))


def _read(option: GameOption, stored: object) -> object:
    """Return the value that was stored. Raises `ValueError` if the option cannot have it."""
    match option:
        case ChoiceOption():
            values = [each.value for each in option.alternatives]
            return values[[*map(_as_json, values)].index(stored)]
        case NumberOption():
            if (stored is None and option.blank) or (
                type(stored) is int and stored in option.numbers
            ):
                return stored
        case SeatsOption(value=[first, *_]):
            seated = msgspec.convert(stored, list[type(first)])  # type: ignore[misc]
            levels = {each.level for each in seated} - {None}
            if len(seated) in option.seating.counts and levels <= {*option.seating.engine.levels}:
                return seated
        case ToggleOption():
            return msgspec.convert(stored, bool)
    raise ValueError(stored)
