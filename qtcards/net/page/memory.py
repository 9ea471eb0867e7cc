"""What a page's presenter must not forget when the page is loaded again."""

from contextlib import suppress
from typing import Final, TypeVar

import msgspec
from typing_extensions import override

from qtcards.net.protocol.chat import ChatHistory
from qtcards.net.protocol.messages import Json, Kept
from qtcards.storage.settings import Setting, Settings, named
from qtcards.table.commands import Action, actions
from qtcards.table.hand_presenter import HandPresenter
from qtcards.table.seat_presenter import SeatPresenter

T = TypeVar("T")

_MOST_MUTED: Final = 40  # so that what is kept always fits in one message


class Memory(Settings):
    """The settings, armed toggles and muted people. The page stores them, and hands them back."""

    def __init__(self, kept: Kept) -> None:
        super().__init__()
        self._kept = kept
        self._changed: Json = {}
        self.chat = ChatHistory()
        self.chat.muted.update(kept.muted)
        self.take_aids(kept.aids)

    @override
    def set(self, setting: Setting[T], value: T, *, remember: bool = True) -> None:
        super().set(setting, value)
        self._changed[setting.key] = value

    def restore_settings(self) -> None:
        """Take up the settings, once the game has declared its own. A wrong one is passed over."""
        for key, value in self._kept.settings.items():
            with suppress(KeyError, msgspec.ValidationError):
                self.set(named(key), value)

    def take_aids(self, aids: Json) -> None:
        """Follow the page's own settings, which it stores by itself. A wrong one is passed over."""
        for key, value in aids.items():
            with suppress(KeyError, msgspec.ValidationError):
                super().set(named(key), value)

    def rearm(self, presenter: SeatPresenter) -> None:
        """Press each toggle that was on again, if the hand is still the same."""
        if self._kept.hand == keys_in_hand(presenter):
            for action in _toggles(presenter, on=False):
                if action.command.name in self._kept.armed:
                    action.run()

    def kept(self, presenter: SeatPresenter | None, *, keyboard: bool) -> Kept:
        """Return what the page is to store."""
        kept = Kept(self._changed, keyboard=keyboard, muted=(*self.chat.muted,)[:_MOST_MUTED])
        if presenter and (armed := _toggles(presenter, on=True)):
            kept.hand, kept.armed = (
                keys_in_hand(presenter),
                tuple(each.command.name for each in armed),
            )
        return kept


def keys_in_hand(presenter: SeatPresenter) -> tuple[str, ...]:
    """List the viewer's cards, if they hold any."""
    hand = presenter.hand() if isinstance(presenter, HandPresenter) else []
    return tuple(sorted(item.key for item in hand))


def _toggles(presenter: SeatPresenter, *, on: bool) -> list[Action]:
    return [
        action
        for action in actions(presenter)
        if action.command.button and action.command.button.checked
        if action.applies() and action.button().checked is on
    ]
