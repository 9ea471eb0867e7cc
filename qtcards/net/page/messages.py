"""What the host sends to its own page. These messages are no part of the protocol's version."""

from collections.abc import Sequence

import msgspec

from qtcards.net.messages import Count, Json, Leave, Message, Press, Ready


class Control(msgspec.Struct, omit_defaults=True):
    """A button of a screen. Pressing it sends `send`; `key` is the same from screen to screen."""

    key: str
    label: str
    send: Press | Ready | Leave
    picture: str = ""
    colour: str = ""
    marked: bool = False
    pressed: bool | None = None


class Screen(Message, kw_only=True):
    """An `Update` for our own page, which holds no rules and no words."""

    at: Count
    title: str = ""
    seats: Sequence[Json] = ()  # each a `Tile`
    backwards: bool = False
    middle: Sequence[Json] = ()  # each an `Item`
    prompt: str = ""
    urgent: bool = False
    choice: Sequence[Control] = ()
    hand: Sequence[Control] = ()
    buttons: Sequence[Control] = ()
    questions: Sequence[Control] = ()
    lines: Sequence[str] = ()
    fresh: bool = False
    say: str = ""
