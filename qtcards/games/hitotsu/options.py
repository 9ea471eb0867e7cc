"""What can be chosen for a game of Hitotsu."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Final, cast

from typing_extensions import override

from qtcards import hitotsu
from qtcards.games.hitotsu.art import card_svg
from qtcards.games.hitotsu.settings import MIXES, SETUP
from qtcards.games.hitotsu.words.rules import house_rules
from qtcards.hitotsu.notation import read_rules, write_rules
from qtcards.hitotsu.rules import SIZES, usual_seats
from qtcards.table.options import (
    Alternative,
    ChoiceOption,
    Chosen,
    GameOption,
    NumberOption,
    ToggleOption,
)
from qtcards.table.options.presets import Mixes, Preset, Presets
from qtcards.table.options.seating import SEATS
from qtcards.table.options.set_up import SetUp, deal_number
from qtcards.table.set_up import random_seed
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc
from qtcards.words.turns import length_label

_LENGTHS: Final = (1, 200, 500, 1000)


class HitotsuSetUp(SetUp):
    """The presets, the seats and the length; and behind "more", each house rule."""

    @override
    def more_title(self) -> str:
        # i18n: A button in the set-up of a game, and the title of the page that it opens.
        return tr("House rules and more")

    @override
    def declare(self) -> Iterator[GameOption]:
        mixes = Mixes(MIXES, write_rules, _read_mix, card_svg("WW"))
        presets, rules = Presets(self, [*_presets(shared=self.shared)], mixes), self.first_rules()
        yield presets.option()
        yield from super().declare()
        yield from _length(self.last.size if self.last else 1)
        for key, rule in house_rules().items():
            kind = ChoiceOption if rule.values else ToggleOption
            text = SettingText(rule.name, rule.line, rule.values)
            yield kind(key, text, value=getattr(rules, key), more=True, shared=key != "jump_in")
        yield from presets.keeping()
        yield deal_number()

    @override
    def rules(self) -> hitotsu.Rules:
        """Leave jumping in out of a shared table's preset, as its tile says."""
        rules = cast(hitotsu.Rules, super().rules())
        return replace(rules, jump_in=False) if self.shared else rules

    @override
    def length(self) -> int:
        return int(self.values["length"] or self.values["target"])

    @override
    def request(self) -> hitotsu.Game:
        seated = self.values[SEATS]
        names, levels = [each.name for each in seated], [each.level for each in seated]
        rules, seed = self.rules(), self.values["seed"] or random_seed()
        try:
            game = hitotsu.start(names, levels=levels, rules=rules, size=self.length(), seed=seed)
        except hitotsu.InvalidSetup as error:
            raise self.objection(error, SEATS) from None
        self.settings.set(SETUP, hitotsu.dumps(game))
        return game


def _presets(*, shared: bool) -> Iterator[Preset]:
    def preset(key: str, card: str, title: str, line: str) -> Preset:
        return Preset(Alternative(key, title, line, card_svg(card)), hitotsu.PRESETS[key])

    yield preset(
        "classic",
        "R7",
        # i18n: A tile: the name of a set of rules.
        trc("preset", "Classic"),
        # i18n: Under "Classic". Keep it short.
        tr("The usual game"),
    )
    yield preset(
        "party",
        "YD",
        # i18n: A tile: the name of a set of rules.
        trc("preset", "Party"),
        # i18n: Under "Party" for a shared table, which has no jumping in. Keep it short.
        tr("Stack, swap hands")
        if shared
        # i18n: Under "Party". Keep it short.
        else tr("Stack, jump in, swap hands"),
    )
    yield preset(
        "duel",
        "GS",
        # i18n: A tile: the name of a set of rules.
        trc("preset", "Duel"),
        # i18n: Under "Duel". Keep it short.
        tr("One against one"),
    )._replace(players=usual_seats(hitotsu.DUEL))
    yield preset(
        "no-mercy",
        "WT",
        # i18n: A tile: the name of a set of rules.
        trc("preset", "No Mercy"),
        # i18n: Under "No Mercy". Keep it short.
        tr("Draw tens and knock-outs"),
    )._replace(suggests=lambda _chosen: {"length": _LENGTHS[-1]})
    yield preset(
        "japanese",
        "BR",
        # i18n: A tile: the name of the rules that are usual in Japan.
        trc("preset", "Japanese"),
        # i18n: Under "Japanese". Keep it short.
        tr("Several cards at once"),
    )
    yield preset(
        "first-steps",
        "G1",
        # i18n: A tile: the name of a set of rules for small children.
        trc("preset", "First steps"),
        # i18n: Under "First steps". Keep it short.
        tr("Numbers only"),
    )._replace(players=usual_seats(hitotsu.FIRST_STEPS), suggests=_easy_computers)


def _easy_computers(chosen: Chosen) -> Chosen:
    return {SEATS: [each._replace(level=each.level and "casual") for each in chosen[SEATS]]}


def _length(size: int) -> Iterator[GameOption]:
    lengths = {n: length_label(n) for n in _LENGTHS}
    # i18n: A choice of length for a new game. A field for the score then appears.
    lengths[0] = tr("To another score")
    # i18n: A field in the new-game dialog: one round, or up to a score.
    text = SettingText(tr("Length"), "", lengths)
    yield ChoiceOption("length", text, value=size if size in _LENGTHS else 0)
    yield NumberOption(
        "target",
        # i18n: A field in the new-game dialog: the score that ends the game.
        SettingText(tr("Target score")),
        value=None if size in _LENGTHS else size,
        numbers=SIZES[1:],
        applies=lambda chosen: not chosen["length"],
    )


def _read_mix(stored: object) -> hitotsu.Rules | None:
    with suppress(hitotsu.InvalidSave):
        return read_rules(stored, original=False)
    return None
