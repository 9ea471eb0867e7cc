"""The dialogs for profiles: a name and a face, the list of all, removing and erasing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QRect, QTemporaryDir, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtcards.art.faces import ANIMALS, Face
from qtcards.models.safety import qt_override
from qtcards.storage.files import unused_name
from qtcards.storage.profiles import Profile, Profiles
from qtcards.table import people
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.home.buttons import HomeButton
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.file_dialog import file_dialog
from qtcards.views.widgets.forms.form import Button, Complaint
from qtcards.views.widgets.forms.question import Question
from qtcards.views.widgets.layout.flow import Flow
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import ROWS, Shape, Tile
from qtcards.words import files, home, players
from qtcards.words import profiles as words
from qtcards.words.phrasing import sound_of, with_ellipsis
from qtcards.words.translator import current, tr, trc

_REMOVED_SHOWN: Final = 5
_PHOTOS: Final = "*.png *.jpg *.jpeg *.webp *.avif *.gif *.bmp *.heic *.heif"
_FACES: Final = Shape(5.4, (4, 4), upright=True)


def _draw(face: Face, painter: QPainter, rect: QRect) -> None:
    draw_face(painter, rect, face)


class ProfileDialog(TileDialog):
    """Changes a `profile`, or with none makes one. Each signal has the profile that it is about."""

    saved = Signal(object)
    removed = Signal(object)
    restored = Signal(object)
    erased = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        profiles: Profiles,
        profile: Profile | None,
        title: str = "",
    ) -> None:
        title = title or (home.change_profile() if profile else home.add_profile())
        super().__init__(parent, context, title, Button.Ok | Button.Cancel, across=56)
        form, self._profiles, self._profile = self.form, profiles, profile
        self._unstored = QTemporaryDir()  # for a photo, until the dialog is done
        # i18n: The button that keeps a profile's name and face, or closes "How I play".
        self.buttons.button(Button.Ok).setText(tr("Done"))
        self.name = TextField(people.shown_name(profile) if profile else "")
        self.name.setMaxLength(players.LONGEST_NAME)
        # i18n: The field for a profile's name.
        form.field(trc("profile", "Name"), self.name)
        self._complaint = Complaint(context, form)
        self.faces = TileChoice(context, [], None, _FACES)
        self._offer(people.face_of(profile) if profile else Face(people.free_animal(profiles)))
        # i18n: A heading over the animals, one of which stands for the player.
        form.field(trc("profile", "Face"), self.faces)
        self.gender: TileChoice | None = None
        if current().grammar.has_genders:
            tiles = [Tile(*each) for each in words.gender_names().items()]
            self.gender = TileChoice(context, tiles, people.gender_of(profile) if profile else "")
            form.field(words.gender_title(), self.gender)
        form.rows.addRow(row := Flow(align=0))
        for text, run in self._other_ways():
            row.add(button := HomeButton(context, on_tile=True))
            button.describe(text)
            button.clicked.connect(lambda _=False, run=run: run())
        self.name.setFocus()

    def use_photo(self, path: Path) -> None:
        """Take a file as the face, or say why not."""
        from qtcards.storage import photos  # Pillow is slow to import.

        try:
            png = photos.portrait(path)
            (copy := unused_name(Path(self._unstored.path(), "face"), "png")).write_bytes(png)
        except OSError as error:
            self._complaint.tell(files.cannot_read(path, files.cause(error)), self.name)
        except photos.NoPhotoError as error:
            why = words.no_photo(error.megapixels)
            self._complaint.tell(files.cannot_read(path, why), self.name)
        else:
            self._offer(self.faces.value._replace(photo=copy))
            self.faces.setFocus()
        self.fit()

    @qt_override
    def accept(self) -> None:
        """Store the profile, unless something is wrong: then say what."""
        name = people.tidy(self.name.text())
        if why := people.objection(self._profiles, name, self._profile):
            self._complaint.tell(why, self.name)
            return
        try:
            profile = self._store(name)
        except OSError as error:
            self._complaint.tell(files.cannot_write(self._profiles.home, error), self.name)
        else:
            super().accept()
            self.saved.emit(profile)

    def _store(self, name: str) -> Profile:
        face: Face = self.faces.value
        profile = self._profile = self._profile or self._profiles.add(name, face.animal)
        if name != profile.name:
            profile.change(name=name, former_name=profile.name)
        profile.change(animal=face.animal)
        if self.gender:
            profile.change(gender=self.gender.value)
        if face.photo != profile.photo:
            profile.set_photo(face.photo.read_bytes() if face.photo else None)
        return profile

    def _offer(self, chosen: Face) -> None:
        names = {Face(animal): words.animal_name(animal) for animal in ANIMALS}
        if chosen.photo:
            # i18n: The spoken name of the player's photo, among the animals.
            names[chosen] = tr("My photo")
        tiles = (Tile(face, "", "", partial(_draw, face), spoken=names[face]) for face in names)
        self.faces.offer(tiles, chosen)

    def _other_ways(self) -> list[tuple[str, Callable[[], object]]]:
        # i18n: A button in a profile's dialog. It opens a file dialog.
        offers: list[tuple[str, Callable[[], object]]] = [(tr("Use a photo…"), self._ask_for_photo)]
        if self._profile is None:
            offers += [
                (words.bring_back(people.shown_name(each)), partial(self._restore, each))
                for each in self._profiles.removed[:_REMOVED_SHOWN]
            ]
            if self._profiles.removed:
                # i18n: A button in the dialog that adds a profile. It opens a list.
                offers.append((tr("Erase a removed profile…"), self._list_removed))
        elif self._profiles.present[1:]:
            # i18n: A button in a profile's dialog. It asks before it removes.
            offers.append((tr("Remove this profile…"), self._ask_to_remove))
            offers.append(
                (with_ellipsis(tr("Erase for good")), partial(self._ask_to_erase, self._profile))
            )
        return offers

    def _ask_for_photo(self) -> None:
        # i18n: A kind of file in a file dialog.
        kinds = {tr("Photos"): _PHOTOS}
        # i18n: The title of a file dialog.
        dialog = file_dialog(self, tr("Choose a photo"), kinds, self.use_photo)
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.open()

    def _restore(self, profile: Profile) -> None:
        if why := people.objection(self._profiles, people.shown_name(profile)):
            self._complaint.tell(why, self.name)
        else:
            self.reject()
            self.restored.emit(profile)

    def _ask_to_remove(self) -> None:
        assert self._profile is not None
        name = people.shown_name(self._profile)
        # i18n: The title of a dialog that asks before a profile is removed.
        title = tr("Remove {name}?", name=name)
        # i18n: Explains the removal of a profile. "Add" is a button on the home screen.
        line = tr("The games, scores and settings are kept, and Add can bring them back.")
        # i18n: The button that removes a profile.
        question = Question(self, self._context, title, line, trc("profile", "Remove"))
        question.accepted.connect(self._remove)
        question.open()

    def _remove(self) -> None:
        self.reject()
        self.removed.emit(self._profile)

    def _list_removed(self) -> None:
        # i18n: The heading of the list of the profiles that have been removed, but not erased.
        heading, removed = tr("Removed profiles"), self._profiles.removed
        dialog = _ListDialog(self, self._context, words.erase(), heading, removed)
        dialog.chosen.connect(self._ask_to_erase)
        dialog.open()

    def _ask_to_erase(self, profile: Profile) -> None:
        # i18n: The title of a dialog that asks before a profile is deleted.
        title = tr("Erase {name} for good?", name=people.shown_name(profile))
        # i18n: Explains the erasing of a profile.
        line = tr("The photo, games, scores and settings are deleted, and cannot be brought back.")
        question = Question(self, self._context, title, line, words.erase())
        question.accepted.connect(partial(self._erase, profile))
        question.open()

    def _erase(self, profile: Profile) -> None:
        self.reject()
        self.erased.emit(profile)


class _ListDialog(TileDialog):
    """Lists some profiles, and emits `chosen` with one."""

    chosen = Signal(object)

    def __init__(
        self, parent: QWidget, context: Context, title: str, heading: str, listed: list[Profile]
    ) -> None:
        super().__init__(parent, context, title, Button.Cancel)
        tiles = (
            Tile(each, people.shown_name(each), picture=partial(_draw, people.face_of(each)))
            for each in listed
        )
        self.list = TileButtons(context, tiles, ROWS)
        self.form.field(heading, self.list)
        self.list.picked.connect(self._choose)
        self.list.go_to(0)
        self.list.setFocus()

    def _choose(self, profile: Profile) -> None:
        self.accept()
        self.chosen.emit(profile)


class EveryoneDialog(_ListDialog):
    """Lists all who are present, starting on the open profile."""

    def __init__(self, parent: QWidget, context: Context, profiles: Profiles) -> None:
        listed = sorted(profiles.present, key=lambda each: sound_of(each.name))
        # i18n: The heading of the list of all the people who have a profile.
        super().__init__(parent, context, words.who_is_playing(), tr("Profiles"), listed)
        self.list.go_to(listed.index(profiles.current))
