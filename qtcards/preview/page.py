"""Writes the preview: `index.html`, and its pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from PySide6.QtCore import QBuffer, QEvent, QSize, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea, QWidget

from qtcards import app
from qtcards.bundled import RESOURCES
from qtcards.catalogs.library import CatalogLibrary
from qtcards.controllers.window import Window
from qtcards.models.together.session import SharedSession
from qtcards.net.protocol.updates import Update
from qtcards.preview import phone
from qtcards.preview.screens import TourStop, all_screens, tours, wait_until
from qtcards.words import locales, translator
from qtcards.words.translator import tr

_SIZE = QSize(960, 680)
_FIGURE = '<figure><img src="{file}" alt="{label}"><figcaption>{label}</figcaption></figure>'
_PHONE = '<iframe src="phone/{name}.html" title="{name}"></iframe>'
_ROW = '<tr><td lang="en">{english}</td><td lang="{tag}" dir="auto">{ours}</td></tr>'


def write(folder: Path, language: str, library: CatalogLibrary) -> Path:
    """Write the page for a language, and return its path. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    own = translator.current().language
    application = QApplication.instance() or app.application()
    qInstallMessageHandler(lambda *_: None)  # Without a screen, Qt remarks on every window.
    with _marking(language):
        figures = [*_figures(folder, language, library)]
        phones = [*_phones(folder, language, library)]
        ours = _speech(language, library)
    english = _speech(translator.SOURCE_LANGUAGE, library)
    application.processEvents()
    translator.use(own)
    tag = escape(language.replace("_", "-"))
    rows = (
        _ROW.format(english=escape(before), tag=tag, ours=_highlighted(after))
        for before, after in zip(english, ours, strict=True)
    )
    words = {
        "page_language": own.replace("_", "-"),
        "name": locales.own_name(language),
        # i18n: A heading on the page that "catalog preview" writes.
        "speech": tr("What a player hears"),
        # i18n: A heading on the page that "catalog preview" writes.
        "screens": tr("Every screen"),
        # i18n: A heading on the page that "catalog preview" writes.
        "phone": tr("The phone's page"),
        # i18n: Under "The phone's page" in the preview.
        "try_it": tr("The buttons along its top open more."),
        # i18n: At the top of the page that "catalog preview" writes. Keep the brackets.
        "marks": tr("Whatever stands between ⟦ and ⟧ is not translated yet."),
    }
    page = Template((RESOURCES / "preview.html").read_text(encoding="utf-8")).substitute(
        {key: escape(text) for key, text in words.items()},
        rows="\n".join(rows),
        figures="\n".join(figures),
        phones="\n".join(phones),
    )
    (folder / "index.html").write_text(page, encoding="utf-8")
    return folder / "index.html"


@contextmanager
def _marking(language: str) -> Iterator[None]:
    """Put brackets round the English that stands in for a language, unless it has no words."""

    def marked(english: str) -> str:
        has_words = any(map(str.isalpha, translator.PLACEHOLDER.sub("", english)))
        return f"⟦{english}⟧" if has_words else english

    ours = translator.load(language)
    usual, ours.stand_in = ours.stand_in, marked
    try:
        yield
    finally:
        ours.stand_in = usual


def _highlighted(text: str) -> str:
    return escape(text).replace("⟦", "<mark>⟦").replace("⟧", "⟧</mark>")


def _figures(folder: Path, language: str, library: CatalogLibrary) -> Iterator[str]:
    for name, screen in all_screens().items():
        with _window(screen, language, library) as window:
            for number, (caption, png) in enumerate(_pictures(window, menus=name == "table"), 1):
                (folder / (file := f"{name}-{number}.png")).write_bytes(png)
                yield _FIGURE.format(file=file, label=escape(f"{name}: {caption}"))


def _phones(folder: Path, language: str, library: CatalogLibrary) -> Iterator[str]:
    with _window(all_screens()["lobby"], language, library) as window:
        for name in phone.write(folder / "phone", _lobby_and_deal(window)):
            yield _PHONE.format(name=name)


def _lobby_and_deal(window: Window) -> dict[str, Update]:
    """Return what a guest is told in the lobby that a window shows, and then after the deal."""
    session = window.findChild(SharedSession)
    assert session is not None
    heard = [session.update]
    session.heard.connect(heard.append)
    window.table.stops()[0].choose()
    wait_until(lambda: session.update and session.update.view)
    updates = [each for each in heard if isinstance(each, Update)]
    return {"lobby": updates[0], "table": next(each for each in updates if each.view)}


@contextmanager
def _window(screen: TourStop, language: str, library: CatalogLibrary) -> Iterator[Window]:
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
    """Yield the window or its dialog, all that scrolls, and perhaps its menus."""
    top = QApplication.activeModalWidget() or window
    yield top.windowTitle(), _png(top)
    for area in top.findChildren(QScrollArea):
        if area.isVisible() and area.verticalScrollBar().maximum():
            top.resize(top.width(), top.height() + area.verticalScrollBar().maximum())
            yield top.windowTitle(), _png(top)
    for bar_menu in window.menus.all if menus else ():
        bar_menu.aboutToShow.emit()
        for menu in (bar_menu, *bar_menu.findChildren(QMenu)):
            if menu.isEnabled() and not menu.isEmpty():
                menu.resize(menu.sizeHint())  # `adjustSize` stops at two thirds of a screen.
                yield menu.title().replace("&", ""), _png(menu)


def _png(widget: QWidget) -> bytes:
    _settle()
    widget.grab().save(buffer := QBuffer(), "PNG")
    return bytes(buffer.data().data())


def _settle() -> None:
    for _ in range(4):  # A change of layout takes some rounds to reach every widget.
        QApplication.processEvents()


def _speech(language: str, library: CatalogLibrary) -> list[str]:
    """Return what is said in a short game of each kind, step by step."""
    said: list[str] = []
    steps = []
    with _window(all_screens()["table"], language, library) as window:
        window.context.announcer.said.connect(said.append)
        for tour in tours():
            for _ in tour.steps(window):
                steps.append(" ".join(said))
                said.clear()
    return steps
