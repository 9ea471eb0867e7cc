"""What QtCards is, and whom it has to thank."""

from qtcards import __version__
from qtcards.words.dobble.printing import credit
from qtcards.words.translator import tr


def lines() -> list[str]:
    """Return the name and version, then a paragraph at a time."""
    return [
        f"QtCards {__version__}",
        # i18n: About.
        tr(
            "A card table for playing by eye, by ear and by keyboard. It is free software, under "
            "the MIT licence."
        ),
        # i18n: About.
        tr("The game of Hitotsu and its save format are by John Morris."),
        credit(),
        # i18n: About.
        tr("We are not connected with the makers of UNO or Dobble."),
        # i18n: About. Qt and PySide6 are names of software.
        tr("Made with Qt and PySide6, under the GNU LGPL version 3."),
    ]
