"""Writes the preview: `index.html`, and its pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from PySide6.QtCore import QBuffer, QEvent, QSize, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea, QTabWidget, QWidget

from qtcards import app
from qtcards.bundled import RESOURCES
from qtcards.catalogs.library import Library
from qtcards.controllers.window import Window
from qtcards.preview.screens import Screen, all_screens, tours
from qtcards.words import locales, translator
from qtcards.words.translator import tr

_SIZE = QSize(960, 680)
_FIGURE = '<figure><img src="{file}" alt="{label}"><figcaption>{label}</figcaption></figure>'
_ROW = '<tr><td lang="en">{english}</td><td lang="{tag}" dir="auto">{ours}</td></tr>'


def write(folder: Path, language: str, library: Library) -> Path:
    """Write the page for a language, and return its path. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    own = translator.current().language
    application = QApplication.instance() or app.application()
    qInstallMessageHandler(lambda *_: None)  # Without a screen, Qt remarks on every window.
    figures = []
    for name, screen in all_screens().items():
        with _window(screen, language, library) as window:
            for number, (caption, picture) in enumerate(
                _pictures(window, menus=name == "table"), 1
            ):
                (folder / (file := f"{name}-{number}.png")).write_bytes(picture)
                label = escape(f"{name}: {caption}")
                figures.append(_FIGURE.format(file=file, label=label))
    heard = []
    for each in (translator.SOURCE_LANGUAGE, language):
        with _window(all_screens()["table"], each, library) as window:
            heard.append([*_heard(window)])
    application.processEvents()
    translator.use(own)
    tag = escape(language.replace("_", "-"))
    rows = (
        _ROW.format(english=escape(english), tag=tag, ours=escape(ours))
        for english, ours in zip(*heard, strict=True)
    )
    words = {
        "page_language": own.replace("_", "-"),
        "name": locales.own_name(language),
        # i18n: A heading on the page that "catalog preview" writes.
        "speech": tr("What a player hears"),
        # i18n: A heading on the page that "catalog preview" writes.
        "screens": tr("Every screen"),
    }
    page = Template((RESOURCES / "preview.html").read_text(encoding="utf-8")).substitute(
        {key: escape(text) for key, text in words.items()},
        rows="\n".join(rows),
        figures="\n".join(figures),
    )
    (folder / "index.html").write_text(page, encoding="utf-8")
    return folder / "index.html"


@contextmanager
def _window(screen: Screen, language: str, library: Library) -> Iterator[Window]:
    """Show a screen in a window whose stored files are its own, and are then thrown away."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        translator.use(language)
        quiet = {"pace": "wait", "motion": "off", "speech": "off"}
        window = app.build_window(screen.request(), library, Path(home), language=language, **quiet)
        window.resize(_SIZE)
        window.show()
        try:
            _settle()
            screen.way(window)
            yield window
        finally:
            if dialog := QApplication.activeModalWidget():
                dialog.close()
            window.close()
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _pictures(window: Window, *, menus: bool) -> Iterator[tuple[str, bytes]]:
    """Yield the window or its dialog, each tab and all that scrolls, and perhaps its menus."""
    top = QApplication.activeModalWidget() or window
    tabs = top.findChild(QTabWidget)
    for tab in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(tab)
        yield top.windowTitle(), _png(top)
    for area in top.findChildren(QScrollArea):
        if area.isVisible() and area.verticalScrollBar().maximum():
            top.resize(top.width(), top.height() + area.verticalScrollBar().maximum())
            yield top.windowTitle(), _png(top)
    for bar_menu in window.menus.all if menus else ():
        bar_menu.aboutToShow.emit()
        for menu in (bar_menu, *bar_menu.findChildren(QMenu)):
            if not menu.isEmpty():
                menu.adjustSize()
                yield menu.title().replace("&", ""), _png(menu)


def _png(widget: QWidget) -> bytes:
    _settle()
    widget.grab().save(buffer := QBuffer(), "PNG")
    return bytes(buffer.data().data())


def _settle() -> None:
    for _ in range(4):  # A change of layout takes some rounds to reach every widget.
        QApplication.processEvents()


def _heard(window: Window) -> Iterator[str]:
    """Yield what is said in a short game of each kind, step by step."""
    said: list[str] = []
    window.context.announcer.said.connect(said.append)
    for tour in tours():
        for _ in tour.steps(window):
            yield " ".join(said)
            said.clear()
