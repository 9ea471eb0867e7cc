"""Catalogs that change under the window, and the two pseudo-languages."""

import re

import pytest
from PySide6.QtWidgets import QMenu, QScrollArea

from qtcards.catalogs.library import CatalogLibrary
from qtcards.games.hitotsu.preview import table
from qtcards.preview.screens import wait_until
from qtcards.views import paint
from tests.catalogs.made import catalog, entry
from tests.views.screens import SCREENS, visit

# The program's name, keys as they are printed on them, and a paper size.
UNTRANSLATED = r"QtCards|Ctrl|Shift|Alt\+Home|(?<![A-Za-z])[A-Z](?![A-Za-z])|http:\S+"


def test_a_saved_catalog_is_reloaded_and_the_game_goes_on(sit, tmp_path):
    path = catalog(tmp_path / "work/fr.po", entry("Hitotsu – QtCards", "Un"))
    (library := CatalogLibrary(path)).refresh()
    you = sit(table(), library=library, language="fr")
    you.press("Space")
    game = you.game
    for title in ("Deux", "Trois"):  # in place, as some editors save, and by renaming
        body = entry("Hitotsu – QtCards", title) + entry("{name} is to play.", "{nom}")
        catalog(path if title == "Deux" else path.with_name("draft"), body).replace(path)
        wait_until(lambda title=title: you.window.windowTitle() == title)
    wait_until(lambda: "fr.po:12: Unknown placeholder {nom}." in you.window.notices.words.text)
    assert "The translation is reloaded." in you.said
    assert you.press("T").startswith("Aki is to play.")
    path.unlink()
    wait_until(lambda: "fr.po cannot be read" in you.window.notices.words.text)
    assert (you.window.windowTitle(), you.game) == ("Trois", game)


def test_a_catalog_dropped_in_the_folder_joins_the_menu(sit, home, monkeypatch):
    opened = []
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", opened.append)
    you = sit(table())
    you.menu("View", "Language", "Open the language folder")
    assert [url.toLocalFile() for url in opened] == [(home / "languages").as_posix()]
    catalog(home / "languages/mine.po", entry("Hitotsu – QtCards", "Un"))
    wait_until(lambda: "fr" in you.window.language._library._languages)
    you.menu("View", "Language", "Français")
    assert you.window.windowTitle() == "Un"


def latin_words(you, top, monkeypatch):
    """Collect the Latin letters that are drawn, said, in a menu or told to a screen reader."""
    texts = [*you.said, top.windowTitle(), you.exposed(top)]
    for name in ("text", "paragraph"):
        monkeypatch.setattr(paint, name, lambda _painter, _rect, words, *_: texts.append(words))
    for each in (top, *(page.widget() for page in top.findChildren(QScrollArea))):
        each.grab()
    for menu in you.window.menus.all:
        menu.aboutToShow.emit()
        texts += [a.text() for m in (menu, *menu.findChildren(QMenu)) for a in m.actions()]
    return set(re.findall("[A-Za-z]+", re.sub(UNTRANSLATED, "", " ".join(texts))))


# These show names that are not ours: of files, fonts, voices and libraries.
@pytest.mark.parametrize(
    "screen", [s for s in SCREENS if s not in ("own-pictures", "system-report")]
)
def test_no_word_bypasses_the_catalogs(sit, monkeypatch, screen):
    # A language is listed under its own name.
    assert latin_words(*visit(sit, screen, language="ar_XB"), monkeypatch) == {"English"}


def test_a_word_that_bypassed_them_would_be_found(sit, monkeypatch):
    monkeypatch.setattr("qtcards.games.hitotsu.words.seats.holding", lambda *_: "many")
    assert "many" in latin_words(*visit(sit, "table", language="ar_XB"), monkeypatch)


@pytest.mark.parametrize(("language", "sign"), [("en_XA", 1), ("ar_XB", -1)])
def test_the_layout_mirrors_and_the_arrows_with_it(sit, language, sign):
    def x(widget, row=None):
        place = widget.rect() if row is None else widget.visualRect(widget.model().index(row))
        return widget.mapTo(you.window, place.center()).x()

    you, _ = visit(sit, "table", language=language)
    area, history = you.table.board.area, you.table._lines
    draw, call = area.row.buttons["draw"], area.row.buttons["call"]
    pairs = [(x(area), x(history)), (x(draw), x(call))]
    pairs += [(x(view, 0), x(view, 1)) for view in (area.seats, area.middle)]
    assert all(sign * (second - first) > 0 for first, second in pairs)
    area.seats.setFocus()
    you.press("Right" if sign > 0 else "Left")
    assert area.seats.currentIndex().row() == 1
    you.click(area.middle.accessibleName(), 0)
    assert len(you.game.moves) == 1
    you.press("Ctrl+2")
    assert (
        sign * (x(you.table.board.area.cards["pile"]) - x(you.table.board.area.cards["deck"])) > 0
    )
