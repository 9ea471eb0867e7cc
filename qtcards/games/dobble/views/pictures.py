"""The dialog for choosing Dobble's pictures. Every change applies at once."""

from itertools import pairwise
from typing import cast

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QHBoxLayout,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from qtcards.access.keys import pressed
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.models.items import Gallery
from qtcards.games.dobble.models.library import Library
from qtcards.games.dobble.views.gallery import GalleryView
from qtcards.games.dobble.words import folders
from qtcards.games.dobble.words.names import LONGEST_NAME, own_name
from qtcards.models.lines import Lines, fixed
from qtcards.models.safety import qt_override
from qtcards.views.context import Context
from qtcards.views.widgets.fields import Choice, TextField
from qtcards.views.widgets.file_dialog import dropped, file_dialog
from qtcards.views.widgets.forms import Button, Dialog
from qtcards.views.widgets.labels import Caption, title_for
from qtcards.views.widgets.text_list import TextList
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


class PicturesDialog(Dialog):
    """The set to use, its pictures, the name of the one at the cursor, and the skipped files."""

    def __init__(self, parent: QWidget, context: Context, library: Library) -> None:
        # Not a QTabWidget, whose stack of pages Orca announces as a "layered pane".
        body, self._tabs = QWidget(), QTabBar(expanding=False, drawBase=False)
        # i18n: The title of a dialog, and the spoken name of its list of pictures.
        super().__init__(parent, tr("Pictures"), body, Button.Close)
        self._context = context
        self._library = library
        self.gallery, self._skipped = Gallery(self), Lines(self)
        self.view = GalleryView(context, self.gallery)
        self.view.setAccessibleName(tr("Pictures"))
        # i18n: Spoken on the list of pictures.
        self._hint = tr("Space leaves a picture out, or puts it back.")
        # i18n: A page of the pictures dialog.
        skipped = TextList(context, self._skipped, tr("Skipped files"))
        self._pages: tuple[QWidget, ...] = self.view, skipped
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._tabs)
        for page in self._pages:
            self._tabs.addTab(page.accessibleName())
            column.addWidget(page, 1)
        self._show_page()
        self.status = Caption(context)
        self.column.insertWidget(0, self.status)
        self.column.insertLayout(0, self._source_row())
        self.column.insertWidget(3, self._name_row())
        close = self.buttons.button(Button.Close)
        close.setAutoDefault(False)
        self.setAcceptDrops(True)
        order: list[QWidget] = [self.source, self._folder, self._tabs, *self._pages]
        for first, second in pairwise([*order, self.name, self._rename, close]):
            QWidget.setTabOrder(first, second)

        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_moved)
        self._tabs.currentChanged.connect(self._show_page)
        self.view.toggled.connect(self._toggle)
        self.view.selectionModel().currentChanged.connect(self._show_name)
        library.progressed.connect(self._show_progress)
        library.changed.connect(self._loaded)
        library.trouble.connect(self._tell)
        self._show_set()
        self.source.setAccessibleDescription(self._allowance())
        self.source.setFocus()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Escape stop the reading of a folder before it closes the dialog."""
        if pressed(event) == "Esc" and self._library.reading:
            self._library.cancel()
        elif pressed(event) == "Return" and self.name.hasFocus():
            self._apply_name()
        elif pressed(event) == "Return" and isinstance(button := self.focusWidget(), QPushButton):
            button.click()
        else:
            super().keyPressEvent(event)

    @qt_override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take a folder, or a file for its folder."""
        event.setAccepted(dropped(event) is not None)

    @qt_override
    def dropEvent(self, event: QDropEvent) -> None:
        """Read the folder."""
        if path := dropped(event):
            self._library.read_folder(path if path.is_dir() else path.parent)

    def _source_row(self) -> QHBoxLayout:
        self.source = Choice(self._context, {**folders.set_names(), "folder": tr("Your pictures")})
        # i18n: A field in the pictures dialog: which pictures to play with.
        title = title_for(self.source, tr("Set"))
        self.source.currentIndexChanged.connect(self._choose_set)
        self._folder = QPushButton(autoDefault=False)
        self._folder.clicked.connect(self._folder_pressed)
        row = QHBoxLayout()
        for widget, stretch in ((title, 0), (self.source, 1), (self._folder, 0)):
            row.addWidget(widget, stretch)
        return row

    def _name_row(self) -> QWidget:
        self._naming, self.name = QWidget(), TextField(maxLength=LONGEST_NAME)
        # i18n: A field in the pictures dialog: what the chosen picture is called.
        title = title_for(self.name, tr("Name"))
        # i18n: A button in the pictures dialog.
        self._rename = QPushButton(tr("Rename"), autoDefault=False)
        self._rename.clicked.connect(self._apply_name)
        row = QHBoxLayout(self._naming)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (title, self.name, self._rename):
            row.addWidget(widget)
        return self._naming

    def _show_page(self) -> None:
        for place, page in enumerate(self._pages):
            page.setVisible(place == self._tabs.currentIndex())

    def _focus_moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is not self.source:  # While it has focus, Orca would read out the change.
            self.source.setAccessibleDescription(self._allowance())
        if new is self.view and self._hint:  # Once. Orca does not read a list's description.
            hint, self._hint = self._hint, ""
            QTimer.singleShot(0, self, lambda: self._context.announcer.say(hint))

    def _current(self) -> Picture | None:
        row = self.view.currentIndex().row()
        return self.gallery.rows[row] if row >= 0 else None

    def _choose_set(self) -> None:
        theme = cast(str, self.source.value)
        if theme == "folder" and not self._context.settings[own_settings.PICTURE_FOLDER]:
            # i18n: Shown and spoken when "Your pictures" is chosen for the first time.
            self._tell(tr("Choose a folder with the next button, or drop one here."))
        else:
            self._library.choose(theme)

    def _folder_pressed(self) -> None:
        if self._library.reading:
            self._library.cancel()
            return
        # i18n: The title of a file dialog.
        dialog = file_dialog(self, tr("Choose a folder of pictures"), {}, self._library.read_folder)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def _show_progress(self) -> None:
        if reading := self._library.reading:
            self.status.show_text(folders.progress(*reading.progress))
            # i18n: The button that stops the reading of a folder.
            self._folder.setText(tr("Stop reading"))

    def _loaded(self) -> None:
        self._show_set()
        self._context.announcer.say(self._allowance())

    def _show_set(self) -> None:
        found, theme = self._library.set, self._context.settings[own_settings.PICTURE_SET]
        with QSignalBlocker(self.source):
            self.source.value = "folder" if found.folder else theme.replace("folder", "all")
        # i18n: A button in the pictures dialog.
        self._folder.setText(tr("Choose a folder…"))
        self.gallery.show(found.pictures, self._library.left_out)
        self.view.go_to(0)
        self._skipped.reset([fixed(folders.skipped_file(each)) for each in found.skipped])
        self._tabs.setCurrentIndex(0)
        self._tabs.setVisible(bool(found.skipped))
        self._naming.setVisible(bool(found.folder and found.pictures))
        self.status.show_text(self._allowance())

    def _allowance(self) -> str:
        return folders.allowance(len(self._library.in_use()))

    def _tell(self, text: str) -> None:
        self.status.show_text(sentences(self._allowance(), text))
        self._context.announcer.say(text)

    def _toggle(self) -> None:
        if picture := self._current():
            out = picture.file not in self._library.left_out
            self._library.leave_out(picture, out=out)
            self.gallery.show(self.gallery.rows, self._library.left_out)
            self.status.show_text(self._allowance())
            self.source.setAccessibleDescription(self._allowance())
            self._context.announcer.say(sentences(folders.toggled(out=out), self._allowance()))

    def _show_name(self) -> None:
        if picture := self._current():
            self.name.setText(own_name(picture))

    def _apply_name(self) -> None:
        if picture := self._current():
            trouble = self._library.rename(picture, self.name.text().strip())
            self.gallery.show(self.gallery.rows, self._library.left_out)
            self._show_name()
            self.view.setFocus()
            # i18n: Shown and spoken after a picture is renamed.
            self._tell(trouble or tr("Renamed."))
