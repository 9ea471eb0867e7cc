"""The players and their cards, in words."""

from collections.abc import Callable

from qtcards.dobble.party.places import Place
from qtcards.dobble.party.rules import Rules
from qtcards.dobble.party.view import View
from qtcards.table.commentary import Glance
from qtcards.words import phrasing, players
from qtcards.words.phrasing import commas, recital
from qtcards.words.translator import tr, trc, trn


def score(rules: Rules, count: int) -> str:
    """Count a player's cards, or in a team their finds."""
    if rules.team:
        # i18n: Shown and spoken: the matches that one player of a team has found.
        return trn("{n} find", "{n} finds", count)
    return trn("{n} card", "{n} cards", count)


def notes(view: View, seat: int) -> list[str]:
    """Describe a seat. A wait that the game has chosen is not put beside anyone's name."""
    lines = [score(view.rules, view.scores[seat])]
    if view.states[seat] == "locked":
        # i18n: On a seat, while its player sits out after a wrong pick. Keep it short.
        lines.append(tr("A wrong pick"))
    elif seat in view.held:
        # i18n: On a seat, while its player's right pick does not count yet. Keep it short.
        lines.append(tr("Has a match"))
    elif seat in view.being_read:
        # i18n: On a seat, while the others wait for its player's cards to be read. Keep it short.
        lines.append(trc("seat", "Listening"))
    elif view.by_hand[seat] and not view.rules.turns:
        lines.append(_wait(view.waits[seat]))
    return lines


def waits(view: View, label: Callable[[int], str]) -> str:
    """Say when everyone's cards turn up."""
    if not any(view.waits):
        # i18n: Shown and spoken for the W key in Dobble together.
        return tr("Everyone's cards turn up at the same time.")
    return recital(
        commas([label(seat), (_hold if seat in view.listeners else _wait)(wait)])
        for seat, wait in enumerate(view.waits)
    )


def _hold(seconds: float) -> str:
    if not round(seconds, 1):
        return _wait(0)
    # i18n: Shown and spoken after a listener's name, in place of a wait. {time} is "3 seconds".
    return tr("Finds count after {time}", time=phrasing.seconds(round(seconds, 1)))


def _wait(seconds: float) -> str:
    if not round(seconds, 1):
        # i18n: Shown and spoken after a name: this player's cards turn up without a wait.
        return tr("Cards at once")
    # i18n: Shown and spoken after a name: when their cards turn up. {time} is "3 seconds".
    return tr("Cards after {time}", time=phrasing.seconds(round(seconds, 1)))


def deck(view: View) -> str:
    """Give the deck's points, if it has a team against it."""
    return deck_points(view.deck_points, view.deck_goal) if view.rules.team else ""


def deck_points(points: int, goal: int) -> str:
    """Say how near the deck is to winning."""
    # i18n: Shown and spoken in a game as a team. The deck wins with {n} points.
    return trn(
        "The deck has {points} of {n} point.",
        "The deck has {points} of {n} points.",
        goal,
        points=points,
    )


def place(view: View, at: Place) -> str:
    """Name the card at a place."""
    if at.kind == "middle":
        # i18n: Names the card in the middle of the table, before its pictures. Keep it short.
        return trc("card", "Middle")
    if at.kind == "around":
        # i18n: Names one of the cards around the middle, before its pictures.
        return trc("card", "Card {number}", number=at.number + 1)
    if at.number == view.seat:
        # i18n: Names the player's own card, before its pictures. Keep it short.
        return trc("card", "Your card")
    # i18n: Names another player's card, before its pictures.
    return trc("card", "{name}'s card", name=players.names(view.players)[at.number])


def to_go(view: View) -> str:
    """Say how far the game is."""
    # i18n: Under the name of a game of Dobble together.
    return trn("{n} card to go", "{n} cards to go", view.left)


def glance(view: View) -> Glance:
    """Sum a table up."""
    done = view.race / max(1, view.race + view.left)
    return Glance(view.scores, [score(view.rules, it) for it in view.scores], to_go(view), done)
