"""What every screen of one window shares: settings, look, language and voice."""

from typing import Final

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPixmapCache
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from qtcards.access.announcer import Announcer
from qtcards.art.themes import theme
from qtcards.storage import settings
from qtcards.words import translator

_SMALLEST_POINTS: Final = 11.0
_CACHE_KB: Final = 32_768  # enough for a whole table on a screen of twice the usual density
# Without these, a system set to another language may draw kanji in their Chinese forms.
_JAPANESE_FONTS: Final = '"Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"'


class Room(QObject):
    """Dresses `widget` and all that is in it, and emits `changed` when look or language does."""

    changed = Signal()

    def __init__(self, widget: QWidget, preferences: settings.Settings | None = None) -> None:
        super().__init__(widget)
        self._widget = widget
        self.settings = preferences or settings.Settings()
        self.announcer = Announcer(widget)
        QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), _CACHE_KB))
        self._dress()
        self.settings.watch(settings.THEME, self._dress)
        translator.watch(self._dress)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._dress)

    def _dress(self) -> None:
        if not isValid(self._widget):
            return
        name = self.settings[settings.THEME]
        if name == "system":
            light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
            name = "light" if light else "dark"
        self.theme = theme(name)
        points = max(_SMALLEST_POINTS, QGuiApplication.font().pointSizeF() * 1.1)
        sheet = self.theme.style_sheet(points)
        if translator.current().language == "ja":
            sheet += f"QWidget {{ font-family: {_JAPANESE_FONTS}; }}"
        self._widget.setStyleSheet(sheet)
        self.changed.emit()
