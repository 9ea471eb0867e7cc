"""What QtCards is, and whom it has to thank."""

from collections.abc import Iterable

from qtcards import __version__
from qtcards.words.translator import tr


def lines(thanks: Iterable[str]) -> list[str]:
    """Return the name and version, then a paragraph at a time."""
    return [
        f"QtCards {__version__}",
        # i18n: About.
        tr(
            "A card table for playing by eye, by ear and by keyboard. It is free software, under "
            "the MIT licence."
        ),
        *filter(None, thanks),
        # i18n: About.
        tr("We are not connected with the makers of UNO or Dobble."),
        # i18n: About. Qt and PySide6 are names of software.
        tr("Made with Qt and PySide6, under the GNU LGPL version 3."),
    ]


def picture_credit() -> str:
    """Credit the built-in pictures."""
    # i18n: In About, and on printed pages. Keep the names, the address and the licence as they are.
    return tr("Pictures by OpenMoji (openmoji.org), under CC BY-SA 4.0.")


def for_the_desktop() -> dict[str, str]:
    """Return what a desktop's menu, software centre and file manager say of QtCards."""
    return {
        # i18n: In the desktop's menu of programs: what kind of program this is.
        "kind": tr("Card games"),
        # i18n: In the desktop's menu and software centre. One short line, with no full stop.
        "summary": tr("Play cards by eye, by ear or by switch"),
        # i18n: In the desktop's software centre.
        "description": tr(
            "Blind, low-vision, one-switch and sighted players enjoy the same game in the same "
            "window. Play Hitotsu, the colour-card shedding game, against computers or with "
            "friends on their own devices, or spot the matching picture in Dobble. Pairs and "
            "Hearts are here too."
        ),
        # i18n: Words that find QtCards in the desktop's menu. A semicolon follows each.
        "keywords": tr("cards;Hitotsu;Dobble;Pairs;Hearts;accessible;"),
        # i18n: In the file manager: the kind of file that a saved game is.
        "save": tr("Saved game of Hitotsu"),
        "deck": tr("Picture deck"),
    }


def for_the_installer() -> dict[str, str]:
    """Return what the Windows installer and the portable copy say."""
    return {
        # i18n: The first page of the Windows installer. "Install" is its button.
        "welcome": tr(
            "QtCards will be installed for you alone, so you need no administrator. If you have it "
            "already, your games and settings are kept. Choose Install to begin."
        ),
        # i18n: The last page of the Windows installer.
        "installed": tr(
            "QtCards is in your Start menu. It speaks through your screen reader. If you have "
            "none, F8 turns on its own voice."
        ),
        # i18n: A message of the Windows installer. "Retry" is its button.
        "running": tr("QtCards is running. Close it, and then choose Retry."),
        # i18n: The first page of the Windows uninstaller.
        "removing": tr("QtCards will be removed. Your games and settings are kept."),
        # i18n: The text of a file in the portable copy for Windows. "data" is a folder's name.
        "portable": tr(
            "Start QtCards with qtcardsw.exe. While this file is here, your games and settings are "
            "kept in the folder “data” beside it."
        ),
    }
