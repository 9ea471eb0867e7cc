"""What Hitotsu's statistics count: games by their rules and level, and those with an undo apart."""

from collections.abc import Iterator
from itertools import product

from typing_extensions import override

from qtcards import hitotsu
from qtcards.games.hitotsu.words.rules import preset_label
from qtcards.hitotsu.rules import preset_of
from qtcards.table.statistics import Counting, Kind, against


class HitotsuCounting(Counting[hitotsu.Game]):
    """Its keys do not name the game, since the file once held no other."""

    @override
    def kinds(self) -> Iterator[Kind]:
        for preset, level in product((*hitotsu.PRESETS, None), hitotsu.LEVELS):
            heading = preset_label(preset)
            for undone in (False, True):
                key = _key(preset, level, undone=undone)
                yield Kind(key, against(level, undone=undone), heading)

    @override
    def key_of(self, game: hitotsu.Game) -> str | None:
        level = self.strongest(game)
        return level and _key(preset_of(game.rules), level, undone=game.undone)


def _key(preset: str | None, level: str, *, undone: bool) -> str:
    return f"{preset or 'house'} {level}{' undo' if undone else ''}"
