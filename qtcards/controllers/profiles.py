"""The profiles as the window keeps them: chosen, added, changed, removed and erased."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtcards.controllers.seat_settings import SeatSettings
from qtcards.storage import settings
from qtcards.storage.personal import aids_in_use
from qtcards.storage.profiles import Profile
from qtcards.table import people
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.views.widgets.table.notice_bar import Offer
from qtcards.words import files, helping
from qtcards.words import profiles as words


class ProfileController(QObject):
    """Emits `leaving` and `opened` around a change of player, and `changed` after any change."""

    leaving = Signal()
    opened = Signal()
    changed = Signal()
    added = Signal(object)  # a profile that a helper has made or brought back, but not opened

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._frame, self._profiles, self._context = frame, frame.profiles, frame.context
        self._seats = SeatSettings(frame)
        self._offer_name()
        self._share_details()
        self._context.changed.connect(self._share_details)  # A usual name follows the language.

    def choose(self, profile: Profile) -> None:
        """Open a profile.

        The voice and the switches stay on until `stop_lending`, so that whoever needs them can
        still get back from a wrong choice.
        """
        if profile is not self._profiles.current:
            own = self._context.settings
            aids = own.copy_of(aids_in_use(own.__getitem__))
            self._frame.notices.dismiss()
            self.leaving.emit()
            self._profiles.choose(profile)
            self._seats.address_listener()
            self.opened.emit()
            own.become(self._profiles.settings_of(profile), aids)
        self._offer_name()
        self.changed.emit()

    def stop_lending(self) -> None:
        """Use only the open profile's own settings."""
        self._context.settings.borrow({})

    def list_everyone(self) -> None:
        """Ask who is playing."""
        dialog = dialogs.EveryoneDialog(self._frame, self._context, self._profiles)
        dialog.chosen.connect(self.choose)
        dialog.open()

    def add(self) -> None:
        """Ask for a new profile's name and face."""
        self._ask(None)

    def edit(self) -> None:
        """Ask for the open profile's name and face."""
        self._ask(self._profiles.current)

    def edit_other(self, parent: QWidget, profile: Profile | None) -> None:
        """Ask for any profile's name and face, or for a new one's, and open neither."""
        title = helping.name_and_face(people.shown_name(profile)) if profile else ""
        dialog = dialogs.ProfileDialog(parent, self._context, self._profiles, profile, title)
        dialog.saved.connect(self._changed_other if profile else self._add_other)
        dialog.removed.connect(self._remove)
        dialog.restored.connect(self._restore_other)
        dialog.erased.connect(self._erase)
        dialog.open()

    def hand_to(self, profile: Profile) -> None:
        """Open a profile with none of the aids of whoever had the window."""
        self._show(profile)
        self.stop_lending()

    def _ask(self, profile: Profile | None) -> None:
        dialog = dialogs.ProfileDialog(self._frame, self._context, self._profiles, profile)
        dialog.saved.connect(self._show if profile else self._welcome)
        dialog.removed.connect(self._remove)
        dialog.restored.connect(self._restore)
        dialog.erased.connect(self._erase)
        dialog.open()

    def _changed_other(self) -> None:
        self._show(self._profiles.current)

    def _add_other(self, profile: Profile) -> None:
        self._begin(profile)
        self._changed_other()
        self.added.emit(profile)

    def _restore_other(self, profile: Profile) -> None:
        if self._mark(profile, removed=0):
            self._changed_other()
            self.added.emit(profile)

    def _show(self, profile: Profile) -> None:
        self._share_details()
        self.choose(profile)

    def _offer_name(self) -> None:
        """Have shared tables suggest the profile's name, unless another was typed for them."""
        details, own = self._profiles.current.details, self._context.settings
        if details.name and own[settings.OWN_NAME] in ("", details.former_name):
            own.set(settings.OWN_NAME, people.shown_name(self._profiles.current))

    def _welcome(self, profile: Profile) -> None:
        """Ask what the newcomer needs while the window still has the aids of whoever asks."""
        other = people.Other(profile, self._begin(profile))
        dialog = dialogs.HowIPlayDialog(self._frame, self._context, other)
        dialog.finished.connect(lambda _result: self.hand_to(profile))
        dialog.open()

    def _begin(self, profile: Profile) -> settings.Settings:
        """Give a new profile the language that it was made in, and nothing else."""
        new = self._profiles.settings_of(profile)
        if language := self._context.settings[settings.LANGUAGE]:
            new.set(settings.LANGUAGE, language)
        self._share_details()
        return new

    def _remove(self, profile: Profile) -> None:
        if self._mark(profile, removed=time.time()):
            self._leave(profile)
            name = people.shown_name(profile)
            undo = Offer(words.bring_back(name), "", partial(self._restore, profile))
            self._frame.notices.tell(words.removed(name), undo)

    def _leave(self, removed: Profile) -> None:
        current = self._profiles.current
        self._show(self._profiles.latest() if removed is current else current)

    def _erase(self, profile: Profile) -> None:
        if not profile.details.removed:  # Its games and settings must be put down first.
            if not self._mark(profile, removed=time.time()):
                return
            self._leave(profile)
        name = people.shown_name(profile)
        self._frame.notices.dismiss()  # It may still offer to bring the profile back.
        try:
            self._profiles.erase(profile)
        except OSError as error:
            self._frame.notices.tell(words.not_erased(name, files.cause(error)))
        else:
            self._frame.notices.tell(words.erased(name))

    def _restore(self, profile: Profile) -> None:
        why = self._frame.not_local() or people.objection(
            self._profiles, people.shown_name(profile)
        )
        if why:
            self._frame.notices.tell(why)
        elif self._mark(profile, removed=0):
            self._show(profile)

    def _mark(self, profile: Profile, *, removed: float) -> bool:
        try:
            profile.change(removed=removed, erased=False)
        except OSError as error:
            self._frame.notices.tell(files.cannot_write(profile.folder, error))
            return False
        return True

    def _share_details(self) -> None:
        people.share_faces(self._profiles)
        people.share_genders(self._profiles)
        self._seats.address_listener()
