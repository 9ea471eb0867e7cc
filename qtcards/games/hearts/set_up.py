"""What can be chosen for a game of Hearts."""

from collections.abc import Iterator
from typing import Final

from typing_extensions import override

from qtcards.games.hearts.words import lessons
from qtcards.storage.settings import Setting, choice
from qtcards.table.options import ChoiceOption, GameOption, ToggleOption
from qtcards.table.options.set_up import SetUp, deal_number
from qtcards.words.options import SettingText
from qtcards.words.translator import tr
from qtcards.words.turns import length_label

_LENGTH: Final = choice("hearts.length", 100, 50, 1)
_JACK: Final = choice("hearts.jack", False, True)


class HeartsSetUp(SetUp):
    """The seats, the length and the house rule."""

    kept_seats = Setting("hearts.seats", [], list[tuple[str, str | None]])

    @override
    def declare(self) -> Iterator[GameOption]:
        yield from super().declare()
        lengths = {size: length_label(size) for size in (1, 50, 100)}
        yield ChoiceOption("length", SettingText(tr("Length"), "", lengths), setting=_LENGTH)
        yield ToggleOption("jack", lessons.jack(), setting=_JACK)
        yield deal_number()

    @override
    def length(self) -> int:
        return int(self.values["length"])
