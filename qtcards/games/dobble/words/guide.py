"""The tips of Dobble's guided first game. Each is the prompt, so it must fit one line."""

from collections.abc import Callable

from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


def keys_for(place: int, key_of: Callable[[str], str]) -> str:
    """Say which keys pick the picture at a place on the deck's card, from 1."""
    digit, pick = key_of(f"picture-{place}"), key_of("pick")
    # i18n: Spoken after the first tip of Dobble's guided game. Both are keys.
    keys = tr("It is number {n}, so press {digit}, then {key}.", n=place, digit=digit, key=pick)
    return keys if digit and pick else ""


def later_tip(turned: int) -> str:
    """Give the tip for the second, third or fourth card."""
    return [
        # i18n: A tip of Dobble's guided game. Keep it short.
        tr("Now find the next one yourself."),
        # i18n: A tip of Dobble's guided game. "Hint" is a button. Keep it short.
        tr("Stuck? Hint crosses pictures out."),
        # i18n: A tip of Dobble's guided game. Keep it short.
        tr("Last card! You can pick on either side."),
    ][turned - 1]


def keys_to_read(key_of: Callable[[str], str]) -> str:
    """Tell a listener how the cards follow each other, and how to hear them again."""
    deck, pile = key_of("deck"), key_of("pile")
    # i18n: Spoken in Dobble's guided game, after the first find.
    moved = tr("The card before is now the pile.")
    # i18n: Spoken in Dobble's guided game. The placeholders are keys.
    again = tr("{deck} reads the deck again, and {pile} the pile.", deck=deck, pile=pile)
    return sentences(moved, again if deck and pile else "")


def closing() -> str:
    """Say how a real game differs."""
    # i18n: Shown and spoken at the end of Dobble's guided game.
    return tr("That is Dobble! In a real game, be quick, and mind your lives.")
