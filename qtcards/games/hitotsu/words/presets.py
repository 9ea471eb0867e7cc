"""How each preset is offered in the set-up of a game."""

from typing import NamedTuple

from qtcards.words.translator import tr, trc


class PresetTile(NamedTuple):
    """The card that stands for a preset, its name, and a few words about it."""

    card: str
    title: str
    line: str = ""


def preset_tile(preset: str | None) -> PresetTile:
    """Describe a preset; `None` is any other mix."""
    return {
        "classic": PresetTile(
            "R7",
            # i18n: A tile: the name of a set of rules.
            trc("preset", "Classic"),
            # i18n: Under "Classic". Keep it short.
            tr("The usual game"),
        ),
        "party": PresetTile(
            "YD",
            # i18n: A tile: the name of a set of rules.
            trc("preset", "Party"),
            # i18n: Under "Party". Keep it short.
            tr("Stack, jump in, swap hands"),
        ),
        "duel": PresetTile(
            "GS",
            # i18n: A tile: the name of a set of rules.
            trc("preset", "Duel"),
            # i18n: Under "Duel". Keep it short.
            tr("One against one"),
        ),
        "no-mercy": PresetTile(
            "WT",
            # i18n: A tile: the name of a set of rules.
            trc("preset", "No Mercy"),
            # i18n: Under "No Mercy". Keep it short.
            tr("Draw tens and knock-outs"),
        ),
        "japanese": PresetTile(
            "BR",
            # i18n: A tile: the name of the rules that are usual in Japan.
            trc("preset", "Japanese"),
            # i18n: Under "Japanese". Keep it short.
            tr("Several cards at once"),
        ),
        "first-steps": PresetTile(
            "G1",
            # i18n: A tile: the name of a set of rules for small children.
            trc("preset", "First steps"),
            # i18n: Under "First steps". Keep it short.
            tr("Numbers only"),
        ),
        None: PresetTile("WW", tr("Your own mix")),
    }[preset]
