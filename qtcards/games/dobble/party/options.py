"""What can be chosen for Dobble together, at one screen and for hosting."""

from collections.abc import Iterator
from dataclasses import replace

from typing_extensions import override

from qtcards.dobble.errors import InvalidSetup
from qtcards.dobble.party.rules import MODES, PLAYERS, Rules
from qtcards.games.dobble.options import DeckSetUp
from qtcards.games.dobble.party import controls, diagrams
from qtcards.games.dobble.party.seating import SeatingAtOnce
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.games.dobble.party.words import modes, refusals, set_up
from qtcards.table.options import Alternative, ChoiceOption, GameOption, Objection, ToggleOption
from qtcards.table.options.seating import SEATS
from qtcards.words.options import SettingText
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import trc


class PartySetUp(DeckSetUp):
    """The game, the seats, the way to play and the deck."""

    leads_to_hosting = True

    @override
    def title(self) -> str:
        return self.spec.shown_name

    @override
    def declare(self) -> Iterator[GameOption]:
        stored = self.settings
        # i18n: A choice in the set-up of Dobble together: one of its five games.
        text = SettingText(trc("mode", "Game"))
        yield ChoiceOption("mode", text, setting=controls.MODE, tiles=_games(), look="wide")
        self._seating = SeatingAtOnce(self.spec.engine, stored, self.profiles)
        yield replace(self._seating.option(self._seating.last()), setting=controls.SEATS)
        yield ChoiceOption(
            "way", set_up.way(), value=(stored[controls.TURNS], stored[controls.TEAM])
        )
        yield ToggleOption(
            "even", set_up.even(), setting=controls.EVEN, applies=lambda it: not it["way"][0]
        )
        yield self.deck_option()
        yield self.size_option(controls.SIZE, more=True)
        yield from self.word_options()

    @override
    def remember(self) -> None:
        super().remember()
        for setting, value in zip((controls.TURNS, controls.TEAM), self.values["way"], strict=True):
            self.settings.set(setting, value)

    @override
    def rules(self) -> Rules:
        values, (turns, team) = self.values, self.values["way"]
        try:
            rules = Rules(
                mode=values["mode"],
                size=values["size"],
                turns=turns,
                team=team,
                even=values["even"] and not turns,
                words=values["words"],
                word_language=values["word_language"],
            )
            rules.check_room(PLAYERS[0] if self.shared else len(self.seated))
        except InvalidSetup as error:
            raise Objection(refusals.explain(error), "size") from None
        return replace(rules, pictures=self.pictures()) if self.deck else rules

    @override
    def request(self) -> PartyRequest:
        seated = self.values[SEATS]
        if why := next(self._seating.objections(seated, self.values["size"]), ""):
            raise Objection(why, SEATS)
        return PartyRequest(self.rules(), seated)


def _games() -> list[Alternative]:
    return [
        Alternative(
            mode,
            modes.name(mode),
            goal := modes.goal(Rules(mode=mode, size=8)),
            diagrams.of_mode(mode),
            sentences(recital([modes.name(mode)]), modes.how(mode), recital([goal])),
        )
        for mode in MODES
    ]
