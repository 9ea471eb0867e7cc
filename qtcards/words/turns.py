"""The words between the turns of any game: handing the screen over, and results."""

from collections.abc import Sequence
from typing import NamedTuple

from qtcards.words import players
from qtcards.words.translator import tr, trn


class Standing(NamedTuple):
    """A line of scores: who or when, the figure, all of it as speech, and whether it is news."""

    label: str
    figure: str
    spoken: str
    marked: bool
    pictures: tuple[str, ...] = ()  # of cards, by their names among the presenter's
    note: str = ""  # about those cards


class Prompt(NamedTuple):
    """What the table asks of the player."""

    shown: str
    spoken: str


def to_play(name: str) -> str:
    """Say that it is another player's turn."""
    # i18n: Shown in any game while it is another player's turn, and spoken for the T key.
    return tr("{name} is to play.", name=name)


def hand_over(name: str) -> str:
    """Ask for the screen to be passed on."""
    # i18n: Shown and spoken when people share one screen and the next of them is to play.
    return tr("Hand over to {name}.", name=name)


def look_first(name: str, key: str) -> str:
    """Let a player see the cards that they have drawn, before the screen is passed on."""
    if key:
        # i18n: Shown and spoken after you draw, when people share one screen.
        return tr(
            "Look at your cards, then press {key} to hand over to {name}.", key=key, name=name
        )
    # i18n: Shown and spoken after you draw, when people share one screen and use no keys.
    return tr("Look at your cards, then hand over to {name}.", name=name)


def go_on(*, hands_over: bool) -> str:
    """Label the button that lets the table take its next step."""
    if hands_over:
        # i18n: The button that hides your cards, so that the next person can take the screen.
        return tr("Hand over")
    # i18n: The button that lets the next computer move.
    return tr("Go on")


def a_draw() -> str:
    """Head a result with several winners."""
    # i18n: The heading of a result: a tie.
    return tr("A draw")


def game_won(view: players.SeatedView) -> str:
    """Head the result of a game."""
    if len(view.winners) != 1:
        return a_draw()
    if view.seat in view.winners:
        # i18n: The heading of a game's result.
        return tr("You win!")
    # i18n: The heading of a game's result.
    return tr("{name} wins", name=players.names(view.players)[view.winners[0]])


def round_won(view: players.SeatedView, winners: Sequence[int]) -> str:
    """Head the result of a round that has these `winners`, or of the game if that has ended."""
    if view.winners:
        return game_won(view)
    if len(winners) > 1:
        return a_draw()
    if view.seat in winners:
        # i18n: The heading of a round's result.
        return tr("You win the round")
    # i18n: The heading of a round's result.
    return tr("{name} wins the round", name=players.names(view.players)[winners[0]])


def after_result(*, over: bool) -> str:
    """Label the button under a result."""
    if over:
        # i18n: A button and a menu item: new cards, with the same players and rules.
        return tr("Play again")
    # i18n: The button under a hand's result.
    return tr("Next round")


def not_now(key: str, button: str) -> str:
    """Answer a key that needs the cards, while they are off the table."""
    if not key:
        # i18n: The same as "Not now. Press {key} for: {button}.", where no key presses buttons.
        return tr("Not now. First choose: {button}.", button=button)
    # i18n: Spoken for a key that does nothing on a result or hand-over. {button} is its button.
    return tr("Not now. Press {key} for: {button}.", key=key, button=button)


def refusal(reason: str) -> str:
    """Say why a move was refused, for a game that has no words of its own for that."""
    return tr("It is not your turn.") if reason == "not_your_turn" else tr("That is not a move.")


def not_with_others() -> str:
    """Answer an undo, or stepping through before the end."""
    # i18n: Shown and spoken at a shared table, for a key that would rewind the game.
    return tr("That cannot be done while others are playing with you.")


def only_looking() -> str:
    """Refuse a move while a game is stepped through."""
    # i18n: Shown and spoken for a key that would make a move.
    return tr("You are stepping through the game. Stop stepping to play.")


def length_label(size: int) -> str:
    """Name a game's length."""
    if size == 1:
        # i18n: A choice of length for a new game.
        return tr("One round")
    # i18n: A choice of length for a new game: hands are played until someone has this score.
    return trn("To {n} point", "To {n} points", size)
