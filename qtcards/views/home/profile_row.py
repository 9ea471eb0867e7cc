"""The faces at the top of the home screen."""

from functools import partial
from typing import Final

from PySide6.QtCore import Signal

from qtcards.storage.profiles import Profile, Profiles
from qtcards.table import people
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.home.buttons import FaceButton
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.layout.flow import Flow
from qtcards.words import profiles as words

_PLACES: Final = 3


class ProfileRow(Flow):
    """Shows those who played last, in the order that they were added. Emits one as `chosen`."""

    chosen = Signal(object)

    def __init__(self, context: Context, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self._listed: list[Profile] = []
        self._question = label()
        self._question.setWordWrap(False)
        self._question.setContentsMargins(0, 0, paint.RING, 0)
        self.faces = [FaceButton(context) for _ in range(_PLACES)]
        for part in (self._question, *self.faces):
            self.add(part)
        for place, face in enumerate(self.faces):
            face.clicked.connect(partial(self._choose, place))

    @property
    def own(self) -> FaceButton:
        """The face of whoever is playing."""
        return next(face for face in self.faces if face.isChecked())

    @property
    def shows_all(self) -> bool:
        """Whether every profile has a place."""
        return len(self._profiles.present) <= _PLACES

    def refresh(self) -> None:
        """Follow the profiles."""
        present, current = self._profiles.present, self._profiles.current
        latest = sorted(present, key=lambda each: (each is current, each.details.used))[-_PLACES:]
        self._listed = [each for each in present if each in latest]
        self._question.setText(words.who_is_playing())
        for face, profile in zip(self.faces, self._listed, strict=False):
            name = people.shown_name(profile)
            face.show_face(people.face_of(profile), name, chosen=profile is current)
            face.setAccessibleDescription(words.role(is_open=profile is current))
            face.show()
        for face in self.faces[len(self._listed) :]:
            face.setChecked(False)
            face.hide()

    def fit_into(self, width: int) -> None:
        """Leave the question out where it would cost another line."""
        shown = {self._question, *(each for each in self.items if not each.isHidden())}
        self._question.setVisible(sum(each.sizeHint().width() for each in shown) <= width)

    def _choose(self, place: int, _checked: bool = False) -> None:
        self.chosen.emit(self._listed[place])
