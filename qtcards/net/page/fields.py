"""The HTML of the page's settings, and of the tiles that turn an aid on with one tap."""

import json
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any, Final

from qtcards.art.icons import ICONS
from qtcards.net.page import aids
from qtcards.storage import settings
from qtcards.table.spec import GameSpec
from qtcards.words import switches
from qtcards.words.options import headings
from qtcards.words.together import page

_ALWAYS_SHOWN: Final = ("scale", "theme", "sound", "buzz", "single_keys", "language")
_FOLDED: Final = {
    "hearing": ("speech", "rate", "detail", "kana", "kana_shown"),
    "moving": ("confirm", "ignore_ms"),  # and the game's own
    "switches": (
        *("switches", "touch_switch", "first_switch", "second_switch", "step_ms", "hold_ms"),
        *("highlight_colour", "highlight_width", "dwell_ms", "gamepad"),
    ),
}
_LEARNT: Final = (settings.FIRST_SWITCH.key, settings.SECOND_SWITCH.key)
# Each tile's icon, and what it turns on.
_WAYS: Final = {
    "larger": ("add", {"scale": 150}),
    "voice": ("speaker", {"speech": "voice", "sound": True}),
    "switch": ("switch", {"switches": 1}),
    "dwell": ("eye", {"dwell_ms": 1000}),
}


def form(game: GameSpec) -> str:
    """Write a field for each setting. The page's script gives them their values."""
    texts, defaults = {**page.options(settings.SCALES), **game.options()}, aids.defaults(game)

    def fields(*keys: str) -> Iterator[str]:
        for key in keys:
            if key in _LEARNT:
                yield _learner(key)
            elif values := texts[key].values:
                yield chips(key, texts[key].name, values, defaults[key])
            else:
                switch = f'<input type="checkbox" role="switch" name="{key}">'
                yield f'<label class="switch">{switch}{escape(texts[key].name)}</label>'

    folded = (
        f"<details><summary><h3>{escape(headings({})[name])}</h3></summary>"
        f"{''.join(fields(*keys, *(game.options() if name == 'moving' else ())))}</details>"
        for name, keys in _FOLDED.items()
    )
    return "\n".join([*fields(*_ALWAYS_SHOWN), *folded])


def ways() -> str:
    """Write the tiles."""
    heading, titles = page.ways()
    tiles = "".join(
        f'<button type="button" data-way="{key}" data-turns-on="{escape(json.dumps(turns_on))}">'
        f"{icon(picture)}<span>{escape(titles[key])}</span></button>"
        for key, (picture, turns_on) in _WAYS.items()
    )
    return f'<div class="ways" role="group" aria-label="{escape(heading)}">{tiles}</div>'


def icon(name: str) -> str:
    """Draw one of the window's icons."""
    path = f'<path d="{ICONS[name]}"/>'
    return f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{path}</svg>'


def chips(key: str, name: str, values: Mapping[Any, str], default: object) -> str:
    """Write a choice among a few values."""
    labels = "".join(
        f'<label><input type="radio" name="{key}" value="{escape(str(value))}"'
        f"{' checked' if value == default else ''}>{escape(label)}</label>"
        for value, label in values.items()
    )
    return f'<fieldset><legend>{escape(name)}</legend><div class="chips">{labels}</div></fieldset>'


def _learner(key: str) -> str:
    place = _LEARNT.index(key)
    name, ask = escape(switches.switch_name(place)), escape(switches.press_the_switch())
    button = f'<button data-learns="{key}"><span>{name}</span> <b></b></button>'
    return f'{button}<p id="learning" hidden>{ask}</p>' if place else button
