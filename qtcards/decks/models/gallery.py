"""The pictures of a set as an item model."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from typing_extensions import override

from qtcards.decks.pictures import Picture
from qtcards.decks.words.names import names_of
from qtcards.models.rows import Rows
from qtcards.words.translator import tr


class Gallery(Rows[Picture]):
    """All the pictures of a set, with their `names` and the files that are `left_out`.

    While `picking`, most are left out, so it is the ticked ones that say so.
    """

    def __init__(self, parent: QObject, *, picking: bool = False) -> None:
        super().__init__(parent)
        self._picking = picking
        self.names: dict[Picture, str] = {}
        self.left_out: set[str] = set()
        self.resting: Sequence[Picture] = ()

    @override
    def name(self, value: Picture) -> str:
        """Name a picture, and say if it is left out or sits out."""
        name, out = self.names[value], value.file in self.left_out
        if self._picking:
            # i18n: Spoken on a built-in picture that is chosen for a deck. Keep the picture first.
            return name if out else tr("{picture}, ticked", picture=name)
        if value.recording:
            # i18n: Spoken on a picture that has a sound of its own. Keep the picture first.
            name = tr("{picture}, with a sound", picture=name)
        if out:
            # i18n: Spoken on a picture that the player has left out. Keep the picture first.
            return tr("{picture}, left out", picture=name)
        if value in self.resting:
            # i18n: Spoken on a picture that the next game has no room for. Keep the picture first.
            return tr("{picture}, sits out", picture=name)
        return name

    def show(self, pictures: Sequence[Picture], left_out: set[str]) -> None:
        """Show a set; the cursor stays if it is the same one."""
        self.names, self.left_out = {**self.names, **names_of(pictures)}, left_out
        if list(pictures) == self.rows:
            self.refresh()
        else:
            self.reset(pictures)
        self.names = {picture: self.names[picture] for picture in pictures}
