"""A table's house rules, as a page of Learn and in speech."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Final

from qtcards.games.hitotsu.words.rules import HouseRule, house_rules
from qtcards.hitotsu import CLASSIC, Rules
from qtcards.hitotsu.cards import WILD_FOUR, face_of
from qtcards.table.lessons import Point
from qtcards.words.translator import tr, trc

# The cards that a rule is about. Any other rule is shown with the back of a card.
_CARDS: Final = {
    "stacking": ("RD", "BD", "GD"),
    "wild_four": ("WF",),
    "deck": ("WT", "RA", "WC"),
    "draw_seven": ("WN",),
    "play_several": ("R5", "G5", "B5"),
    "finish_on_number": ("Y3",),
    "jump_in": ("G8", "G8"),
    "seven_zero": ("B7", "Y0"),
    "actions_by_colour": ("RS", "RR"),
    "reverse_skips": ("GR", "GS"),
    "reverse_four_returns": ("WV",),
    "open_hands": ("G2", "R6", "B4"),
    "victim_plays": ("YD", "Y4"),
}


def points(rules: Rules) -> Iterator[Point]:
    """Describe each way in which `rules` are not classic."""
    if rules == CLASSIC:
        yield Point(
            # i18n: Learn, a heading on the page of house rules.
            tr("None at this table"),
            # i18n: Learn.
            tr("This table plays the classic rules. You can choose others for a new game."),
            ("R7",),
        )
    for name, rule, value in _changed(rules):
        # i18n: A heading in Learn: a house rule's name and its state.
        title = tr("{rule}: {state}", rule=rule.name, state=_state(rule, value))
        pictures = ("R1", "Y2", "B3") if value == "numbers" else _CARDS.get(name, ("back",))
        yield Point(rule.name if value is True else title, _line(rule, value), pictures)


def differences(rules: Rules) -> list[str]:
    """Say the same, a sentence or two for each rule."""
    return [
        # i18n: Spoken. A house rule: its name, its state and the sentence that explains it.
        tr(
            "{rule}: {state}. {line}",
            rule=rule.name,
            state=_state(rule, value),
            line=_line(rule, value),
        )
        for _, rule, value in _changed(rules)
    ]


def _changed(rules: Rules) -> Iterator[tuple[str, HouseRule, object]]:
    described = house_rules()
    for name, value in asdict(rules).items():
        moot = name == "wild_four" and WILD_FOUR not in map(face_of, rules.cards)
        if value != getattr(CLASSIC, name) and not moot:
            yield name, described[name], value


def _state(rule: HouseRule, value: object) -> str:
    # i18n: A house rule's state, as in "Jump in: On."
    on = trc("house rule", "On")
    # i18n: A house rule's state, as in "Reshuffle: Off."
    return rule.values[value] if rule.values else on if value else trc("house rule", "Off")


def _line(rule: HouseRule, value: object) -> str:
    if value == "numbers":
        # i18n: Explains the deck "Numbers only, 76 cards".
        return tr("The action cards and the wilds are left out.")
    return rule.when_off if value is False and rule.when_off else rule.line
