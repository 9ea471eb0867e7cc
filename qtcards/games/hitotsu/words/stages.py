"""The words between the turns: opening a game, handing the screen over, and results."""

from collections.abc import Sequence

from qtcards.games.hitotsu.words.rules import length_label, preset_label, preset_name
from qtcards.hitotsu import HandEnded, Rules, View
from qtcards.hitotsu.rules import preset_of
from qtcards.words import players
from qtcards.words.phrasing import commas, date_and_time, plain
from qtcards.words.translator import tr, trn


def opening(view: View, *, resumed: bool) -> str:
    """Introduce a game."""
    rules, n = preset_name(preset_of(view.rules)), len(view.players)
    if resumed:
        # i18n: Spoken as a saved game opens. {n} is how many play.
        return tr("Back to Hitotsu for {n}, {rules} rules.", n=n, rules=rules)
    # i18n: Spoken as a new game begins. {n} is how many play.
    return tr("Hitotsu for {n}, {rules} rules.", n=n, rules=rules)


def hand_over(view: View) -> str:
    """Ask for the screen to be passed on."""
    # i18n: Shown and spoken when people share one screen and the next of them is to play.
    return tr("Hand over to {name}.", name=_next_person(view))


def take_over(view: View) -> str:
    """Label the button that ends a hand-over."""
    # i18n: The button that the next person presses when nobody else can see or hear.
    return tr("Show {name}'s hand", name=_next_person(view))


def _next_person(view: View) -> str:
    return players.names(view.players)[view.turn or 0]


def headline(view: View, result: HandEnded) -> str:
    """Head a result."""
    winners = view.winners or result.winners
    name = players.names(view.players)[winners[0]]
    if len(winners) > 1:
        # i18n: The heading of a result: a tie.
        return tr("A draw")
    if view.over:
        # i18n: The heading of a game's result.
        yours = tr("You win!")
        # i18n: The heading of a game's result.
        return yours if view.seat in winners else tr("{name} wins", name=name)
    # i18n: The heading of a hand's result.
    yours = tr("You win the hand")
    # i18n: The heading of a hand's result.
    return yours if view.seat in winners else tr("{name} wins the hand", name=name)


def after_result(view: View) -> str:
    """Label the button under a result."""
    if view.over:
        # i18n: A button and a menu item: new cards, with the same players and rules.
        return tr("Play again")
    # i18n: The button under a hand's result.
    return tr("Next hand")


def not_now(key: str, button: str) -> str:
    """Answer a key that needs the cards, while they are off the table."""
    # i18n: Spoken for a key that does nothing on a result or hand-over. {button} is its button.
    return tr("Not now. Press {key} for: {button}.", key=key, button=button)


def recent_game(names: Sequence[str], moves: int, when: float) -> str:
    """Describe an unfinished game in a menu."""
    # i18n: An item of the recent games menu. {names} is a list of the players.
    return trn(
        "{when}: {names}, {n} move",
        "{when}: {names}, {n} moves",
        moves,
        when=date_and_time(when),
        names=plain(commas(players.names(names)), 40),
    )


def privacy() -> str:
    """Say why the table is hidden."""
    # i18n: Under "Hand over to Ben."
    return tr("The cards stay hidden, from the screen reader too, until the button is pressed.")


def stakes(rules: Rules, size: int) -> str:
    """Say what kind of game it is."""
    label, length = preset_label(preset_of(rules)), length_label(size)
    # i18n: Under the heading of a result: the rules and the length, as the new game named them.
    return tr("{rules} · {length}", rules=label, length=length)
