"""The cards that are face up: open hands, everyone's after a round, and a challenged hand."""

from qtcards.games.hitotsu.words.holding import merged
from qtcards.hitotsu import Challenged, HandEnded, View
from qtcards.hitotsu.cards import by_colour, kind_of, points
from qtcards.hitotsu.effects import KNOCK_OUT_POINTS
from qtcards.words import players
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trn
from qtcards.words.turns import Standing


def with_cards(line: Standing, result: HandEnded, seat: int) -> Standing:
    """Add to a seat's line in a result what it still held, and what that cost."""
    if seat in result.winners and not result.hands[seat]:
        return line
    hand, n = result.hands[seat], _cost(result, seat)
    if hand:
        # i18n: Follows a player's score. {cards} is a list; {n} is what they count together.
        spoken = trn(
            "Held {cards}, worth {n} point.",
            "Held {cards}, worth {n} points.",
            n,
            cards=merged(hand),
        )
        # i18n: Shown beside the cards that a player still held. {n} is their points. Keep it short.
        note = trn("Worth {n}", "Worth {n}", n)
    else:
        # i18n: Follows the score of a player who was out of the round, for too many cards.
        spoken = trn("Was out: {n} point.", "Was out: {n} points.", n)
        # i18n: Shown for a player who was out of the round. {n} is points. Keep it short.
        note = trn("Out, worth {n}", "Out, worth {n}", n)
    return line._replace(
        spoken=sentences(line.spoken, spoken), pictures=tuple(map(kind_of, hand)), note=note
    )


def everyone(view: View, result: HandEnded | None) -> str:
    """Read what each seat still held, and what that cost."""
    if result is None and view.open_hands:
        return sentences(*(line.spoken for line in open_hands(view)))
    if result is None:
        # i18n: Shown and spoken for Shift+E during a round.
        return tr("Everyone's cards are shown when the round is over.")
    return sentences(*(_held(view, result, seat) for seat in players.from_viewer(view)))


def open_hands(view: View) -> list[Standing]:
    """Describe the other seats' hands, if they lie face up."""
    lines = []
    for seat in players.from_viewer(view) if view.open_hands else ():
        name, hand = players.label(view, seat), sorted(view.open_hands[seat], key=by_colour)
        if hand and seat != view.seat:
            # i18n: Spoken on another player's cards, with open hands. {cards} is a list.
            spoken = tr("{name} holds {cards}.", name=name, cards=merged(hand))
            lines.append(Standing(name, "", spoken, seat == view.turn, tuple(map(kind_of, hand))))
    return lines


def shown(view: View, challenge: Challenged) -> Standing:
    """Describe the hand that a challenger is shown."""
    # i18n: Beside the cards that you get to see after your challenge.
    title = tr("{name} shows you", name=players.label(view, challenge.target))
    # i18n: Spoken on those cards. {cards} is a list.
    spoken = tr(
        "{name} held {cards}.",
        name=players.label(view, challenge.target),
        cards=merged(challenge.hand),
    )
    return Standing(title, "", spoken, False, tuple(map(kind_of, challenge.hand)))


def _cost(result: HandEnded, seat: int) -> int:
    return sum(map(points, result.hands[seat])) if result.hands[seat] else KNOCK_OUT_POINTS


def _held(view: View, result: HandEnded, seat: int) -> str:
    name, cards, n = players.label(view, seat), merged(result.hands[seat]), _cost(result, seat)
    if not cards and seat in result.winners:
        return ""
    if not cards and seat == view.seat:
        # i18n: Spoken after a round in which you held too many cards.
        return trn("You were out: {n} point.", "You were out: {n} points.", n)
    if not cards:
        # i18n: Spoken after a round in which {name} held too many cards.
        return trn("{name} was out: {n} point.", "{name} was out: {n} points.", n, name=name)
    if seat == view.seat:
        # i18n: Spoken after a round. {cards} is a list; {n} is what they count together.
        return trn(
            "You held {cards}, worth {n} point.",
            "You held {cards}, worth {n} points.",
            n,
            cards=cards,
        )
    # i18n: Spoken after a round. {cards} is a list; {n} is what they count together.
    return trn(
        "{name} held {cards}, worth {n} point.",
        "{name} held {cards}, worth {n} points.",
        n,
        name=name,
        cards=cards,
    )
