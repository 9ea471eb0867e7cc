"""Hitotsu's view as the regions of a scene."""

from collections.abc import Sequence
from typing import Final

from qtcards import hitotsu
from qtcards.games.hitotsu import choices
from qtcards.games.hitotsu.choices import Decision
from qtcards.games.hitotsu.words import answers, cards, replies, seats
from qtcards.hitotsu import View
from qtcards.hitotsu.cards import COLOURS, Card, face_of, kind_of
from qtcards.hitotsu.events import Events
from qtcards.table.scene import BACK, CANCEL, Badge, Dealing, Item, Middle, Pile, SeatSummary
from qtcards.words import players
from qtcards.words.phrasing import points_won, sentences
from qtcards.words.translator import tr, trn

_PILE_CARDS: Final = 8  # enough for all that one play can put on the pile


def hand(
    view: View, held: Sequence[Card], waiting: Sequence[Card], may_join: Sequence[Card]
) -> list[Item]:
    """Describe the cards that are `held`. While some `may_join`, only those are playable."""
    twins = {jump.card for jump in view.jump_ins}
    fit = {*may_join} or twins | choices.playable(view)
    return [
        Item(card, replies.chosen(card), kind_of(card), card in fit, chosen=waiting.index(card) + 1)
        if card in waiting
        else Item(
            card,
            cards.in_hand(card, playable=card in fit, can_jump=card in twins),
            kind_of(card),
            card in fit,
        )
        for card in held
    ]


def middle(view: View) -> Middle:
    """Describe the stock, the pile and the colour in force."""
    left = seats.cards_held(view.stock)
    # i18n: Spoken on the face-down cards that players draw from.
    name = trn("Draw pile, {n} card", "Draw pile, {n} cards", view.stock)
    stock = Pile("stock", name, BACK, caption=left, command="draw", height=view.stock)
    pile = Pile(
        "pile",
        answers.top_card(view),
        kind_of(view.top),
        caption=cards.card_name(view.top),
        height=len(view.pile),
        cards=tuple(Item(card, "", kind_of(card)) for card in view.pile[-_PILE_CARDS:]),
        figure=f"+{view.pending}" if view.pending else "",
    )
    colour = Badge(
        "colour",
        answers.colour(view),
        f"colour-{view.colour}",
        caption=cards.colour_label(view.colour),
        colour=view.colour,
        captions=tuple(map(cards.colour_label, COLOURS)),
    )
    # i18n: The spoken name of the stock, the pile and the colour in force.
    return Middle(tr("Middle of the table"), (stock, pile, colour))


def signs(view: View) -> tuple[str, ...]:
    """Put the prompt in pictures. The deck of numbers is for children, who may not read."""
    if view.rules.deck != "numbers":
        return ()
    if not view.legal_moves:
        return ("sign-wait",)
    if view.drawn:
        return (kind_of(view.drawn),)
    if choices.playable(view):
        return f"sign-{view.colour}", f"sign-{face_of(view.top)}"
    return ("sign-draw",) if hitotsu.Draw() in view.legal_moves else ("sign-wait",)


def options(view: View, decision: Decision) -> tuple[Item, ...]:
    """List a decision's options. Cards that wait for it can be taken back."""
    items = []
    for number, option in enumerate(decision.options, 1):
        key, label = str(option), decision.label(option, view)
        if (colour := key[:1]) in COLOURS:
            name = f"colour-{colour}"
            items.append(Item(key, label, name, colour=colour, command=name))
        else:
            items.append(Item(key, label, command=f"number-{number}"))
    # i18n: The button that takes a card back into the hand, before it is played.
    cancel = Item(CANCEL, tr("Cancel"), command="pause")
    return (*items, cancel) if decision.cards else tuple(items)


def tile(view: View, seat: int, absence: str) -> SeatSummary:
    """Describe a seat. A game of one round shows no scores."""
    scored = view.size > 1
    score = points_won(view.scores[seat]) if scored else ""
    # i18n: A seat's score on a small tile, not spoken. Keep to a letter or two besides the number.
    short = trn("{n} pt", "{n} pt", view.scores[seat]) if scored else ""
    return SeatSummary(
        players.label(view, seat),
        [*filter(None, [seats.holding(view, seat), score, absence])],
        sentences(seats.describe(view, seat), absence),
        marked=seat == view.turn,
        cards=view.counts[seat],
        score=score,
        short_score=short,
        out=seat in view.out,
    )


def dealing(view: View, events: Events) -> Dealing:
    """Tell whether a step has dealt, and which hands it has swapped or passed round."""
    passed: list[tuple[int, int]] = []
    for event in events:
        if isinstance(event, hitotsu.Swapped):
            passed += [(event.seat, event.other), (event.other, event.seat)]
        elif isinstance(event, hitotsu.Rotated):
            passed += [(giver, taker) for taker, giver in event.givers(len(view.players)).items()]
    return Dealing(any(isinstance(event, hitotsu.Dealt) for event in events), tuple(passed))
