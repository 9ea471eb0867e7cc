"""The preview's screens, and a few that need more than it has, for the tests that walk them all."""

import socket

from qtcards.decks.editor.deck_editor import DeckEditor
from qtcards.decks.models import editing
from qtcards.games.dobble.needs import DobbleNeeds
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.preview import table
from qtcards.preview import screens
from qtcards.preview.screens import TourStop, host, wait_until
from qtcards.table.set_up import JoinRequest
from qtcards.views.settings.dialog import SettingsDialog
from qtcards.words import translator
from tests.folders import fruit


def own_pictures(window):
    folder = fruit(window.home.parent / "pictures")
    (folder / "bad.png").write_text("?")
    library = window.controller.library
    library.read_folder(folder)
    library.reading.result.result()
    library._glance()
    editing.rename(library, library.set.pictures[0], "ja", "りんご")
    DeckEditor(window, window.context, library, DobbleNeeds(window.context.settings)).open()


def add_profile(window):
    window.profiles.add("", "owl").change(removed=1)
    window.people.add()


def every_setting(window):
    """Turn through the pages, since each is made only when it is shown."""
    window.commands.run("settings")
    dialog = window.findChild(SettingsDialog)
    for page in dialog.contents.pages:
        dialog.turn_to(page)


def turned_away(window):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        window.shared().sit(JoinRequest(f"http://127.0.0.1:{silent.getsockname()[1]}", "1"))
        said = window.context.announcer.last
        wait_until(lambda: window.context.announcer.last != said)


SCREENS = {
    **screens.all_screens(),
    "own-pictures": TourStop(lambda: DobbleRequest(1), own_pictures),
    "add-profile": TourStop(table, add_profile),
    "every-setting": TourStop(table, every_setting),
    "shared": TourStop(table, lambda window: host(window, 0)),
    "turned-away": TourStop(table, turned_away),
}


def visit(sit, screen, **options):
    """Open a screen. Return the driver, and the window or dialog that shows it."""
    request, way = SCREENS[screen]
    translator.use(options.get("language", "en"))
    you = sit(request(), motion="off", **options)
    way(you.window)
    you.set()
    return you, you.dialog or you.window
