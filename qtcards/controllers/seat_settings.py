"""When people share a screen, each plays with the settings of their own profile."""

from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QObject, Qt

from qtcards import registry
from qtcards.storage import settings
from qtcards.storage.personal import PERSONAL, aids_in_use
from qtcards.storage.profiles import Profile
from qtcards.table import people
from qtcards.table.seat import Seat, Stage
from qtcards.views.frame import Frame
from qtcards.words import genders

if TYPE_CHECKING:
    from qtcards.views.scene_table import SceneTable


class SeatSettings(QObject):
    """Follows the table in sight, and lends the window the settings of whoever is to play."""

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._frame, self._own = frame, frame.context.settings
        self._read: dict[Profile, settings.Settings] = {}
        self._table: SceneTable[Any] | None = None
        frame.switching.connect(self._table_changed)

    def address_listener(self) -> None:
        """Have "you" take the gender of whoever has the screen, or is being handed it."""
        profiles, seat = self._frame.profiles, self._table.seat if self._table else None
        profile: Profile | None = profiles.current
        if seat and seat.view.levels.count(None) > 1:
            at = seat.movers[0] if seat.stage is Stage.HAND_OVER else seat.view.seat
            profile = None if at is None else people.seated_as(profiles, seat.view.players[at])
        genders.set_listener(people.gender_of(profile) if profile else "")

    def _table_changed(self) -> None:
        table, self._read, self._table = self._frame.table, {}, None
        self._own.share_screen(shared=False)
        # Not `isinstance`, for which the home screen would have to import all that runs a game.
        if hasattr(table.presenter, "seat") and self._frame.controller.is_local:
            self._table = cast("SceneTable[Any]", table)
            self._table.stepped.connect(self._follow, Qt.ConnectionType.UniqueConnection)
        self._follow()

    def _follow(self) -> None:
        self.address_listener()
        seat: Seat | None = self._table.seat if self._table else None
        shared = seat is not None and seat.view.levels.count(None) > 1
        self._own.share_screen(shared=shared)
        if seat is None or not shared:
            self._own.borrow({})
        elif self._table and (looker := self._table.presenter.looker()):
            self._play_at_once(seat, looker.seat)
        elif seat.stage is Stage.HAND_OVER:
            self._hand_over(self._settings_of(seat.view.players[seat.movers[0]]))
        elif seat.stage is Stage.PLAYING and seat.view.seat is not None:
            self._own.borrow(self._lenders(self._settings_of(seat.view.players[seat.view.seat])))

    def _play_at_once(self, seat: Seat, looker: int) -> None:
        """Borrow the settings of whoever is heard, and the dwell of whoever points."""
        players, heard = seat.view.players, seat.view.seat
        lenders = {} if heard is None else {**self._lenders(self._settings_of(players[heard]))}
        lenders[settings.DWELL_MS] = self._settings_of(players[looker])
        self._own.borrow(lenders)

    def _hand_over(self, coming: settings.Settings) -> None:
        """Whoever hands over must still hear the end of the turn, and be able to press on."""
        theirs = aids_in_use(coming.stored)
        kept = [each for each in aids_in_use(self._own.__getitem__) if each not in theirs]
        self._own.borrow({**self._lenders(coming), **self._own.copy_of(kept)})

    def _settings_of(self, name: str) -> settings.Settings:
        profiles = self._frame.profiles
        profile = people.seated_as(profiles, name)
        if profile is None or profile is profiles.current:
            return self._own
        if profile not in self._read:
            self._read[profile] = profiles.settings_of(profile)
        return self._read[profile]

    def _lenders(self, lender: settings.Settings) -> settings.Lenders:
        if lender is self._own:
            return {}
        of_games = (key for game in registry.GAMES.values() for key in game.options())
        return dict.fromkeys([*PERSONAL, *map(settings.named, of_games)], lender)
