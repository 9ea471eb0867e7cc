"""The page's HTML, in the current language."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from html import escape, unescape
from string import Template
from typing import Final

from qtcards.bundled import RESOURCES
from qtcards.net.page import aids, fields, kana
from qtcards.net.protocol import messages
from qtcards.table.match import WARNING
from qtcards.table.spec import GameSpec
from qtcards.words import keyboard, profiles, switches, translator
from qtcards.words.aids import key_words
from qtcards.words.players import LONGEST_NAME
from qtcards.words.together import chatting, faces, page

# This script stands inside the page, so that it is there when no other file has arrived.
_RETRY: Final = (RESOURCES / "page" / "retry.js").read_text(encoding="utf-8")
RETRY_HASH: Final = b64encode(sha256(_RETRY.encode()).digest()).decode()
_ICONS: Final = ("pause", "play", "tick", "up", "down")
_PAD_BUTTONS: Final = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"),
    *("back", "start", "leftstick", "rightstick", "up", "down", "left", "right"),
)


def index(game: GameSpec, art: str = "", *, offers_faces: bool = False) -> str:
    """Fill in `index.html`. The page joins with its `art`, since the game may have changed."""
    current, words = translator.current(), page.words(game.title()) | faces.on_the_page()
    form, ways = fields.form(game), fields.ways()
    labels = map(unescape, re.findall(r">([^<]+)<", form + ways))
    return Template((RESOURCES / "page" / "index.html").read_text(encoding="utf-8")).substitute(
        {name: escape(text) for name, text in words.items()}
        | {f"{name}_icon": fields.icon(name) for name in _ICONS},
        language=escape(current.language),
        tag=escape(current.language.replace("_", "-")),
        direction="rtl" if current.right_to_left else "ltr",
        version=messages.VERSION,
        art=art,
        longest=LONGEST_NAME,
        longest_chat=chatting.LONGEST,
        warning=WARNING,
        retry=_RETRY,
        offers_faces="yes" if offers_faces else "",
        asks="code" if offers_faces else "name",
        defaults=_data(aids.defaults(game)),
        switch_names=_data(_switch_names()),
        keys=_data(_keys()),
        readings=_data(kana.readings([*words.values(), *labels])),
        sound_names=" ".join(sorted(each.stem for each in RESOURCES.glob("sounds/*.wav"))),
        options=form,
        ways=ways,
        gender=fields.chips("gender", profiles.gender_title(), profiles.gender_names(), "")
        if current.grammar.has_genders
        else "",
        emblem="".join(
            f'<svg><use href="#art-{each}"/></svg>' for each in game.seat_presenter.emblem
        ),
    )


def _data(value: object) -> str:
    return escape(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def _switch_names() -> dict[str, str]:
    """Name what a switch may send, unless it is called by what is printed on it."""
    return {
        **{f"key:{key}": name for key, name in key_words().items()},
        **{f"mouse:{each}": switches.mouse_button(each) for each in ("left", "middle", "right")},
        **{f"pad:{each}": switches.pad_button(each) for each in _PAD_BUTTONS},
    }


def _keys() -> dict[str, object]:
    """Describe the keyboard on the screen."""
    layouts = {
        key: {
            "name": name,
            "rows": [*zip(keyboard.row_names(key), map(list, keyboard.LAYOUTS[key]), strict=True)],
        }
        for key, name in keyboard.layouts().items()
    }
    forms = keyboard.NEXT_FORM if "hiragana" in layouts else {}
    names = switches.keyboard_keys()
    return {"layouts": layouts, "names": names, "forms": forms, "alter": keyboard.ALTER}
