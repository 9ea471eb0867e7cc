"""The dialog for choosing the part of a picture that its cards show."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QWidget

from qtcards.decks.editor.crop_area import GROWTH, STEP, CropArea
from qtcards.decks.editor.tools import Tool, Tools
from qtcards.decks.images.crop import Crop
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.stage_dialog import StageDialog
from qtcards.views.widgets.tiles.toggles import ToggleTile
from qtcards.words.phrasing import per_cent
from qtcards.words.translator import tr, trc


class CropDialog(StageDialog):
    """The frame of `area` is the answer. Buttons do all that a drag does."""

    def __init__(
        self, parent: QWidget, context: Context, name: str, original: bytes, frame: Crop
    ) -> None:
        # i18n: The title of a dialog.
        title = tr("Crop “{picture}”", picture=name)
        super().__init__(parent, context, title, Button.Ok | Button.Cancel)
        # i18n: A button that chooses the part of a picture that cards show.
        self.buttons.button(Button.Ok).setText(tr("Crop").replace("&", "&&"))
        self.area = CropArea(context, original, frame)
        # i18n: The part of a picture that is kept when it is cropped.
        self.area.setAccessibleName(tr("Frame"))
        # i18n: Spoken on the frame that crops a picture.
        keys = tr("Arrow keys move it. With Shift they change its size.")
        self.area.setAccessibleDescription(keys)
        self.set_stage([self.area], self.area, 62)
        self.round = ToggleTile(context, value=frame.round)
        # i18n: Explains "Round" in the dialog that crops a picture.
        line = tr("Good for faces.")
        self.form.field(trc("shape", "Round"), self.round, line)
        self.tools = Tools(context, "")
        self.tools.offer(self._tools())
        # i18n: Explains "Frame".
        line = tr("Drag over the picture, or use these.")
        self.form.field(tr("Frame"), self.tools, line)
        self.tab_through(self.area, self.round, self.tools)
        self.round.edited.connect(self._shape_changed)
        self.area.moved.connect(self._say_frame)
        self.area.setFocus()

    def _tools(self) -> Iterator[Tool]:
        # i18n: A button that changes the frame that crops a picture.
        yield Tool(trc("frame", "Smaller"), "", partial(self._scale, 1 / GROWTH))
        # i18n: A button that changes the frame that crops a picture.
        yield Tool(trc("frame", "Larger"), "", partial(self._scale, GROWTH))
        # i18n: A button that moves the frame that crops a picture.
        yield Tool(trc("frame", "Left"), "", partial(self._move, -STEP, 0))
        # i18n: A button that moves the frame that crops a picture.
        yield Tool(trc("frame", "Right"), "", partial(self._move, STEP, 0))
        # i18n: A button that moves the frame that crops a picture.
        yield Tool(trc("frame", "Up"), "", partial(self._move, 0, -STEP))
        # i18n: A button that moves the frame that crops a picture.
        yield Tool(trc("frame", "Down"), "", partial(self._move, 0, STEP))
        # i18n: A button that makes the frame that crops a picture as wide as it is high.
        yield Tool(tr("Equal sides"), "", self._equal_sides)
        # i18n: A button that undoes the cropping of a picture.
        yield Tool(tr("The whole picture"), "", self._reset)

    def _scale(self, by: float) -> None:
        self.area.set_frame(self.area.frame.scaled(by, by))

    def _move(self, across: float, down: float) -> None:
        self.area.set_frame(self.area.frame.moved(across, down))

    def _equal_sides(self) -> None:
        frame, picture = self.area.frame, self.area.picture
        ratio = frame.width * picture.width() / (frame.height * picture.height())
        self.area.set_frame(frame.scaled(min(1, 1 / ratio), min(1, ratio)))

    def _reset(self) -> None:
        self.round.value = False
        self.area.set_frame(Crop())

    def _shape_changed(self) -> None:
        self.area.frame = structs.replace(self.area.frame, round=self.round.isChecked())
        self.area.update()
        if self.round.isChecked():
            self._equal_sides()

    def _say_frame(self) -> None:
        frame = self.area.frame
        self._context.announcer.say(
            # i18n: Spoken when the frame that crops a picture has changed. All are percentages.
            tr(
                "Across, {left} to {right}. Down, {top} to {bottom}.",
                left=per_cent(frame.left),
                right=per_cent(frame.left + frame.width),
                top=per_cent(frame.top),
                bottom=per_cent(frame.top + frame.height),
            )
        )
