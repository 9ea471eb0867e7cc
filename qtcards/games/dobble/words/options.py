"""The settings of a game of Dobble, in words."""

from collections.abc import Callable, Iterable
from typing import Any

from qtcards import dobble
from qtcards.words import phrasing
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc, trn


def _choices(
    off: str, usual: Iterable[int], now: int | None, name: Callable[[int], str]
) -> dict[Any, str]:
    return {None: off, **{n: name(n) for n in sorted({*usual, now or min(usual)})}}


def _at_most(n: int) -> str:
    # i18n: A choice of length for Dobble's deck.
    return trn("At most {n} card", "At most {n} cards", n)


def size() -> SettingText:
    """Describe the pictures per card."""
    return SettingText(
        # i18n: A setting of Dobble.
        tr("Pictures per card"),
        # i18n: Explains "Pictures per card".
        tr("No full deck exists for 7 or 11: take 6 or 8, or 10 or 12."),
        {
            # i18n: A choice of pictures per card. {n} is the size of the full deck.
            c: trn(
                "{size} (a deck of {n})",
                "{size} (a deck of {n})",
                dobble.pictures_needed(c),
                size=c,
            )
            for c in dobble.SIZES
        },
    )


def cards(now: int | None) -> SettingText:
    """Describe the deck's length."""
    # i18n: A choice of length for Dobble's deck.
    full = tr("The full deck")
    values = _choices(full, (5, 10, 20, 30, 50), now, _at_most)
    # i18n: A setting of Dobble: how many cards are dealt.
    return SettingText(tr("Cards"), "", values)


def seconds(now: int | None) -> SettingText:
    """Describe the time limit."""
    return SettingText(
        # i18n: A setting of Dobble.
        tr("Time"),
        "",
        _choices(tr("No limit"), (60, 120, 180, 300, 600), now, phrasing.seconds),
    )


def rival(now: int | None) -> SettingText:
    """Describe the race."""
    return SettingText(
        # i18n: A setting of Dobble.
        tr("Race a computer"),
        # i18n: Explains "Race a computer".
        tr("It finds each match in this time. Whoever is first takes the card."),
        # i18n: A choice for "Race a computer".
        _choices(trc("race", "No race"), (2, 3, 5, 8, 12, 20, 40), now, phrasing.seconds),
    )


def lives() -> SettingText:
    """Describe the lives."""
    # i18n: A setting of Dobble.
    name = tr("Three lives")
    # i18n: Explains "Three lives".
    return SettingText(name, tr("The third wrong pick ends the game."))


def calm() -> SettingText:
    """Describe the calm layout."""
    # i18n: A setting of Dobble.
    name = tr("Calm layout")
    # i18n: Explains "Calm layout".
    return SettingText(name, tr("All pictures are upright and of one size."))


def by_ear() -> SettingText:
    """Describe the pace for listeners."""
    # i18n: A setting of Dobble.
    name = tr("By ear")
    # i18n: Explains "By ear".
    line = tr("The clock stops while a card is read out. It has its own best scores.")
    # i18n: A choice for "By ear": on while a screen reader or the own voice is.
    values: dict[Any, str] = {None: tr("When I am listening")}
    # i18n: A choice for "By ear".
    values[True] = trc("by ear", "Always")
    # i18n: A choice for "By ear".
    values[False] = trc("by ear", "Never")
    return SettingText(name, line, values)
