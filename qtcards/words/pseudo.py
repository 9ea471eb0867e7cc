"""Two languages made from English, to see what a translation would do to the layout.

Neither has a plain Latin letter, so a word that bypasses the catalogs stands out.
"""

import gettext
import re
from collections.abc import Callable
from math import ceil
from string import ascii_letters
from typing import Final

from typing_extensions import override

_KEPT: Final = re.compile(r"(\{\w+\}|&[A-Za-z])")  # placeholders, and the keys of menus
_ACCENTED: Final = str.maketrans(
    ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
_ARABIC: Final = str.maketrans(ascii_letters, "ابثدةفغهيجكلمنوطقرستعظحخىز" * 2)
_LONGER: Final = 0.4


class _Made(gettext.NullTranslations):
    def __init__(self, change: Callable[[str], str]) -> None:
        super().__init__()
        self._change = change

    @override
    def gettext(self, message: str) -> str:
        parts = _KEPT.split(message)
        parts[::2] = map(self._change, parts[::2])
        return "".join(parts)

    @override
    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    @override
    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


def _longer(text: str) -> str:
    """Draw each word's last letter out."""

    def drawn_out(word: re.Match[str]) -> str:
        return word[1] + word[1][-1] * ceil(len(word[0]) * _LONGER - 0.4) + word[2]

    return re.sub(r"([A-Za-z]+)([^A-Za-z]*)", drawn_out, text).translate(_ACCENTED)


LANGUAGES: Final[dict[str, gettext.NullTranslations]] = {
    "en_XA": _Made(_longer),
    "ar_XB": _Made(lambda text: text.translate(_ARABIC)),
}
