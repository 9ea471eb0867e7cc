"""A profile's own home screen: a few buttons, each a game with its deck and its options."""

from collections.abc import Iterable
from typing import Annotated, Any, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from qtcards.storage.settings import Setting, Settings

MOST: Final = 4


class GameButton(Struct, frozen=True):
    """`choices` has each option under the key of its setting, or else under its own."""

    game: str
    choices: dict[str, Any] = {}
    deck: Annotated[str, Meta(pattern=r"^[^\0]*$")] = ""


BUTTONS: Final = Setting[list[GameButton]](
    "home.buttons", [], Annotated[list[GameButton], Meta(max_length=MOST)]
)


def follow(own: Settings, changed: Iterable[Setting[Any]]) -> None:
    """Give the buttons the present values of some settings, which they would otherwise undo."""
    now = {setting.key: own[setting] for setting in changed}
    buttons = [
        replace(each, choices={key: now.get(key, value) for key, value in each.choices.items()})
        for each in own[BUTTONS]
    ]
    if buttons != own[BUTTONS]:
        own.set(BUTTONS, buttons)
