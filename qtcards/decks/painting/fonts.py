"""The installed fonts that stand for the generic families, which resvg does not look up."""

from PySide6.QtGui import QFont, QFontInfo


def generic_families() -> tuple[str | None, str | None, str | None]:
    """Name those for sans-serif, serif and monospace."""
    hint = QFont.StyleHint
    return _family(hint.SansSerif), _family(hint.Serif), _family(hint.Monospace)


def _family(hint: QFont.StyleHint) -> str | None:
    (font := QFont()).setStyleHint(hint)
    return QFontInfo(QFont(font.defaultFamily())).family() or None
