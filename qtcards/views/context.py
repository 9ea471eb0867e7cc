"""What every screen of one window shares: settings, look, language, voice and sounds."""

import errno
from functools import cache
from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAccessibilityHints, QGuiApplication, QPixmapCache, QStyleHints
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QWidget
from shiboken6 import isValid

from qtcards.access.announcer import Announcer
from qtcards.access.devices import Devices
from qtcards.art import themes
from qtcards.models.safety import watch
from qtcards.storage import settings
from qtcards.storage import themes as theme_files
from qtcards.storage.files import TooLargeError
from qtcards.table.commands import Device
from qtcards.views.paint import SMALLEST_POINTS, TARGET
from qtcards.words import aids, files, translator

ON_TABLE: Final = "on_table"  # a property of a dialog that has the colours of the table
_LOOKED_AT: Final = 64  # pixels: the least that a look can rest on with ease
_CACHE_KB: Final = 32_768  # enough for a whole table on a screen of twice the usual density
# Without these, a system set to another language may draw kanji in their Chinese forms.
_JAPANESE_FONTS: Final = '"Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"'


@cache
def _system() -> tuple[QStyleHints, QAccessibilityHints]:
    """Return the system's preferences. PySide loses the second for good if it is once let go of."""
    hints = QGuiApplication.styleHints()
    return hints, hints.accessibility()


class Context(QObject):
    """Dresses `widget` and all that is in it. `home` is where added themes are looked for.

    It emits `changed` when the look, the language or the keys do, and `trouble` with a notice.
    """

    changed = Signal()
    trouble = Signal(str)

    def __init__(
        self,
        widget: QWidget,
        preferences: settings.Settings | None = None,
        home: Path | None = None,
    ) -> None:
        super().__init__(widget)
        self._widget = widget
        self._theme_folder = home and home / "themes"
        self.settings = stored = preferences or settings.Settings()
        self.announcer = Announcer(widget, stored)
        self.sounds = self.announcer.sounds
        self.devices = Devices(widget)
        self.devices.changed.connect(self._repaint_focus)
        self.theme = themes.theme("dark")
        self._complaint = ""
        QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), _CACHE_KB))
        self.announcer.voice.trouble.connect(self.trouble)
        self.sounds.unavailable.connect(self._no_sound)
        watch(stored, self._dress, settings.THEME, settings.FELT, settings.SCALE, settings.DWELL_MS)
        watch(stored, self._words_changed, settings.KEYS, settings.SINGLE_KEYS, settings.SWITCHES)
        watch(stored, self._words_changed, settings.FIRST_SWITCH, settings.SECOND_SWITCH)
        watch(stored, self._words_changed, settings.BRAILLE, settings.UNSPOKEN)
        translator.watch(self._language_changed)
        (hints, access_hints), app = _system(), QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        hints.colorSchemeChanged.connect(self._dress)
        access_hints.contrastPreferenceChanged.connect(self._dress)
        app.fontChanged.connect(self._dress)

    def open(self) -> None:
        """Take up the settings. Connect `trouble` first."""
        self._dress()
        self.announcer.pick_output()

    @property
    def moves(self) -> bool:
        """Whether cards are animated."""
        if self.settings[settings.MOTION] == "system":
            motion = _system()[1].motionPreference()
            return motion != Qt.MotionPreference.ReducedMotion
        return self.settings[settings.MOTION] == "on"

    @property
    def target(self) -> int:
        """The least height of a button or a tile."""
        return _LOOKED_AT if self.settings[settings.DWELL_MS] else TARGET

    def theme_at(self, widget: QWidget) -> themes.Theme:
        """Return the theme as it applies in a widget's window or dialog."""
        theme = self.theme
        return (
            theme.as_panel(theme.tile, theme.felt) if widget.window().property(ON_TABLE) else theme
        )

    @property
    def device(self) -> Device:
        """What the player last used. Until anything is pressed, it follows from the settings."""
        usual: Device = "pointer" if self.settings[settings.DWELL_MS] else "keys"
        return "switch" if self.settings[settings.SWITCHES] else self.devices.last or usual

    def rings(self, widget: QWidget) -> bool:
        """Tell whether to draw the focus ring. With a pointer it would look like the answer."""
        pointing = self.devices.last in (None, "pointer") and self.device != "switch"
        return widget.hasFocus() and not pointing

    def added_themes(self) -> dict[str, str]:
        """Map the user's themes, as the settings know them, to their names."""
        return {key: path.stem for key, path in theme_files.added(self._theme_folder).items()}

    def _dress(self) -> None:
        self.theme = self._added_theme() or themes.theme(
            self._bundled_theme(), self.settings[settings.FELT]
        )
        points = max(SMALLEST_POINTS, QGuiApplication.font().pointSizeF() * 1.1)
        scale = self.settings[settings.SCALE] / 100 * points / SMALLEST_POINTS
        sheet = self.theme.style_sheet(SMALLEST_POINTS, scale)
        if self.target > TARGET:
            sheet += (
                f"QLineEdit, QComboBox, QDialog QPushButton {{ min-height: {self.target - 12}px; }}"
            )
        if translator.current().language == "ja":
            sheet += f"QWidget {{ font-family: {_JAPANESE_FONTS}; }}"
        self._widget.setStyleSheet(sheet)
        self.changed.emit()

    def _bundled_theme(self) -> str:
        if (name := self.settings[settings.THEME]) in themes.BUNDLED:
            return name
        hints, access_hints = _system()
        stark = access_hints.contrastPreference() == Qt.ContrastPreference.HighContrast
        shade = "light" if hints.colorScheme() == Qt.ColorScheme.Light else "dark"
        return f"contrast-{shade}" if stark else shade

    def _added_theme(self) -> themes.Theme | None:
        name = self.settings[settings.THEME]
        if name in ("system", *themes.BUNDLED) or not self._theme_folder:
            return None
        path = theme_files.added(self._theme_folder).get(name)
        try:
            if path is None:
                raise FileNotFoundError(errno.ENOENT, name)
            return themes.parse(theme_files.read(path))
        except OSError as error:
            complaint = files.cannot_read(self._theme_folder / name, files.cause(error))
        except (themes.InvalidThemeError, TooLargeError) as error:
            complaint = files.bad_theme(self._theme_folder / name, "".join(error.args))
        if complaint != self._complaint:
            self._complaint = complaint
            self.trouble.emit(complaint)
        return None

    def _language_changed(self) -> None:
        if isValid(self._widget):
            self.announcer.voice.tune()
            self._dress()

    def _repaint_focus(self) -> None:
        if focused := QApplication.focusWidget():
            (focused.viewport() if isinstance(focused, QAbstractScrollArea) else focused).update()

    def _words_changed(self) -> None:
        self.changed.emit()

    def _no_sound(self) -> None:
        self.trouble.emit(aids.no_sound())
