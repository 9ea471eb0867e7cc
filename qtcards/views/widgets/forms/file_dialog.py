"""Asking for a file or a folder."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from qtcards.views.busy import busy
from qtcards.words.translator import tr


def file_dialog(
    parent: QWidget, title: str, kinds: Mapping[str, str], use: Callable[[Path], None]
) -> QFileDialog:
    """Make a dialog that passes the chosen path to `use`. `kinds` maps names to patterns."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if Path(documents).is_dir() else str(Path.home())
    with busy():
        dialog = QFileDialog(parent, title, folder)
    dialog.setNameFilters([f"{name} ({pattern})" for name, pattern in kinds.items()])
    # Qt's own Japanese catalog lacks these two.
    # i18n: A label in a file dialog. The letter after & is its key.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    # i18n: A label in a file dialog. The letter after & is its key.
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def ask_to_save(
    parent: QWidget, title: str, kind: str, name: str, use: Callable[[Path], None]
) -> None:
    """Ask where to write a `kind` of file, and offer a `name` with its suffix. Any text will do."""
    stem, _, suffix = name.rpartition(".")
    dialog = file_dialog(parent, title, {kind: f"*.{suffix}"}, use)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    stem = re.sub(r'[\0-\x1f<>:"/\\|?*]', "-", stem)[:60].strip(" .") or "QtCards"
    dialog.selectFile(f"{stem}.{suffix}")
    dialog.open()


def local_paths(data: QMimeData) -> list[Path]:
    """List the files and folders on this machine that are dropped or pasted."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def dropped(event: QDropEvent) -> Path | None:
    """Return the file or folder that is being dropped, if it is one on this machine."""
    return next(iter(local_paths(event.mimeData())), None)
