"""A compiled catalog, which tells what it has from what it lacks."""

import gettext
import io

from typing_extensions import override


class Messages(gettext.GNUTranslations):
    """A compiled catalog. It answers "" for a message that it lacks."""

    _catalog: dict[object, str]

    def __init__(self, compiled: bytes) -> None:
        super().__init__(io.BytesIO(compiled))
        self.add_fallback(_Blank())

    def translations(self) -> list[str]:
        """List everything that the translator wrote."""
        return [*self._catalog.values()]


class _Blank(gettext.NullTranslations):
    @override
    def gettext(self, message: str) -> str:
        return ""

    @override
    def pgettext(self, context: str, message: str) -> str:
        return ""

    @override
    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return ""
