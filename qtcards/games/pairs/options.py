"""What can be chosen for a game."""

from collections.abc import Iterator, Sequence
from typing import Final

from typing_extensions import override

from qtcards.art.tiles import grid_svg
from qtcards.decks.models.set_up import CountedNeeds, CountedSetUp
from qtcards.games.pairs import words
from qtcards.games.pairs.aids import AID_SIZES, AIDS
from qtcards.games.pairs.rules import PAIRS, Rules
from qtcards.storage.settings import Setting, choice
from qtcards.table.options import Alternative, ChoiceOption, Chosen, GameOption, ToggleOption
from qtcards.table.options.seating import Occupant, SeatingInTurns, is_person
from qtcards.table.options.set_up import deal_number
from qtcards.table.picture_cards import columns_for
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc

_COUNT: Final = choice("pairs.pairs", Rules.pairs, *PAIRS)
_FACE_UP: Final = choice("pairs.face_up", False, True)
_TEAM: Final = choice("pairs.team", False, True)


class PairsNeeds(CountedNeeds):
    """A picture for each pair."""

    setting, counts = _COUNT, PAIRS


class _PairsSeating(SeatingInTurns):
    @override
    def describe(self, player: Occupant) -> str:
        aid = 0 if player.level else self.settings[AIDS].get(player.name, 0)
        return words.aid(aid) if aid else super().describe(player)

    @override
    def options(self, seat: int, seated: Sequence[Occupant]) -> Iterator[GameOption]:
        text = SettingText(*words.about_aid(), {size: words.aid(size) for size in AID_SIZES})
        kept = self.settings[AIDS].get(seated[seat].name)
        yield ChoiceOption("aid", text, value=kept, applies=is_person)

    @override
    def player(self, chosen: Chosen) -> Occupant:
        player = Occupant(chosen["name"].strip(), chosen["level"])
        if is_person(chosen):
            self.settings.set(AIDS, {**self.settings[AIDS], player.name: chosen["aid"]})
        return player


class PairsSetUp(CountedSetUp):
    """The seats, the number of pairs, the way to play and the deck."""

    counted = "pairs"
    kept_seats = Setting("pairs.seats", [], list[tuple[str, str | None]])

    @override
    def declare(self) -> Iterator[GameOption]:
        seating = _PairsSeating(self.spec.engine, self.settings, self.profiles)
        yield seating.option(self._first_players())
        # i18n: A choice in the set-up of Pairs.
        name = tr("Number of pairs")
        # i18n: Explains "Number of pairs".
        text = SettingText(name, tr("A small deck gives as many as it can."))
        yield from self.count_options(text, [*map(_tile, (2, 4, 6, 12, 26))])
        # i18n: A tick box in the set-up of Pairs.
        name = tr("Cards face up")
        # i18n: Explains "Cards face up".
        text = SettingText(name, tr("There is nothing to remember."))
        yield ToggleOption("face_up", text, setting=_FACE_UP)
        # i18n: A tick box in the set-up of Pairs.
        name = trc("way", "As a team")
        # i18n: Explains "Play as a team".
        text = SettingText(name, tr("Find all the pairs together, in few tries."))
        yield ToggleOption("team", text, setting=_TEAM)
        yield self.deck_option()
        yield from self.word_options()
        yield deal_number()


def _tile(pairs: int) -> Alternative:
    picture = grid_svg(2 * pairs, columns_for(2 * pairs))
    return Alternative(pairs, words.pairs(pairs), picture=picture)
