"""The page's HTML, in the current language."""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping
from hashlib import sha256
from html import escape
from string import Template
from typing import Any, Final

from qtcards.bundled import RESOURCES
from qtcards.net.page import aids
from qtcards.net.protocol import messages
from qtcards.table.match import WARNING
from qtcards.table.spec import GameSpec
from qtcards.words import profiles, translator
from qtcards.words.options import SettingText
from qtcards.words.players import LONGEST_NAME
from qtcards.words.together import chatting, page

# This script stands inside the page, so that it is there when no other file has arrived.
_RETRY: Final = (RESOURCES / "page" / "retry.js").read_text(encoding="utf-8")
RETRY_HASH: Final = b64encode(sha256(_RETRY.encode()).digest()).decode()
_SCALES: Final = (100, 125, 150, 200, 300)
# The settings that the browser keeps for itself, each with its default.
_DEFAULTS: Final = {
    "scale": 100,
    "theme": "system",
    "sound": False,
    "buzz": True,
    "single_keys": True,
    "language": "",
}


def index(game: GameSpec) -> str:
    """Fill in `index.html`."""
    current = translator.current()
    return Template((RESOURCES / "page" / "index.html").read_text(encoding="utf-8")).substitute(
        {name: escape(text) for name, text in page.words(game.title()).items()},
        language=escape(current.language),
        tag=escape(current.language.replace("_", "-")),
        direction="rtl" if current.right_to_left else "ltr",
        version=messages.VERSION,
        longest=LONGEST_NAME,
        longest_chat=chatting.LONGEST,
        warning=WARNING,
        retry=_RETRY,
        defaults=escape(json.dumps(aids.defaults(game))),
        sound_names=" ".join(sorted(each.stem for each in RESOURCES.glob("sounds/*.wav"))),
        options="\n".join(_fields(page.options(_SCALES))),
        gender=_chips("gender", profiles.gender_title(), profiles.gender_names(), "")
        if current.grammar.has_genders
        else "",
        emblem="".join(
            f'<svg><use href="#art-{each}"/></svg>' for each in game.seat_presenter.emblem
        ),
    )


def _fields(options: dict[str, SettingText]) -> Iterator[str]:
    for key, default in _DEFAULTS.items():
        name, values = escape(options[key].name), options[key].values
        if values is None:
            switch = (
                f'<input type="checkbox" role="switch" name="{key}"{_checked(on=bool(default))}>'
            )
            yield f'<label class="switch">{switch}{name}</label>'
        else:
            yield _chips(key, options[key].name, values, default)


def _checked(*, on: bool) -> str:
    return " checked" if on else ""


def _chips(key: str, name: str, values: Mapping[Any, str], default: object) -> str:
    chips = "".join(
        f'<label><input type="radio" name="{key}" value="{escape(str(value))}"'
        f"{_checked(on=value == default)}>{escape(label)}</label>"
        for value, label in values.items()
    )
    return f'<fieldset><legend>{escape(name)}</legend><div class="chips">{chips}</div></fieldset>'
