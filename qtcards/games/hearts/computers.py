"""The four levels. Each is a function from a view to a move, and gives the same view the same."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Final

from qtcards.games.hearts.playouts import bits, by_thumb, play_out
from qtcards.games.hearts.rules import JACK, PASSED, QUEEN, SEATS, Move, View, worth
from qtcards.table.playing_cards import DECK, Card, in_order, of_suit, rank_of, suit_of
from qtcards.table.tricks import voids, winning, would_win

_ABOVE_QUEEN: Final = ("KS", "AS")
_GUARDS: Final = 3  # With so many low spades, the high ones are seldom forced out.
_PLAYOUTS: Final = 160  # for one move of the expert's, shared among its cards
_ATTEMPTS: Final = 1000  # at a deal, some of which come to a dead end
_TRUST: Final = 0.6  # the weight of the counter's estimate, beside that of the playouts


def casual(view: View) -> Move:
    """Play by rules of thumb half of the time, and else any card."""
    dice = _dice(view)
    return steady(view) if dice.random() < 0.5 else dice.choice(view.legal_moves)


def steady(view: View) -> Move:
    """Pass the highest cards and play by rules of thumb, remembering nothing."""
    cards = [card for card in view.playable if worth(card, view.rules) >= 0] or [*view.playable]
    if view.passing:
        cards.sort(key=lambda card: (card in (QUEEN, *_ABOVE_QUEEN), rank_of(card)))
        return _move(view, *cards[-PASSED:])
    best = bits([winning(view.trick).card]) if view.trick else 0
    points = sum(worth(card, view.rules) for _, card in view.trick)
    chosen = by_thumb(bits(cards), best, max(0, points), last=len(view.trick) == SEATS - 1)
    return _move(view, DECK[chosen.bit_length() - 1])


def counter(view: View) -> Move:
    """Count the cards, and weigh what each may cost now against what it may cost later."""
    if not view.passing:
        return _move(view, min(view.playable, key=CardCount(view).cost))
    kept = [*view.hand]
    for _ in range(PASSED):
        kept.remove(max(kept, key=lambda card: _unwanted(card, kept, view)))
    return _move(view, *{*view.hand} - {*kept})


def expert(view: View) -> Move:
    """Deal the unseen cards in many ways that fit what is known, and play each card out on them."""
    if view.passing or len(view.playable) == 1:
        return counter(view)
    count, dice, me = CardCount(view), _dice(view), view.seat or 0
    deals, leader = _PLAYOUTS // len(view.playable), view.trick[0].seat if view.trick else me
    taken = [bits(view.taken(seat)) for seat in range(SEATS)]
    trick = [bits([card]) for _, card in view.trick]
    costs = {card: _TRUST * count.cost(card) for card in view.playable}
    for hands in islice(count.guesses(dice), deals):
        for card in costs:
            rest, bit = [*hands], bits([card])
            rest[me] ^= bit
            points = play_out(rest, [*taken], leader, [*trick, bit], jack=view.rules.jack)
            costs[card] += points[me] / deals
    return _move(view, min(costs, key=costs.__getitem__))


class CardCount:
    """What a seat can work out: the cards that others hold, and who has run out of which suit."""

    def __init__(self, view: View) -> None:
        self._view, self._me = view, view.seat or 0
        gone = {card for _, card in view.plays}
        self.unseen = [card for card in DECK if card not in gone and card not in view.hand]
        self.voids = voids(view)

    def holders(self, card: Card) -> list[int]:
        """List the seats that may hold an unseen card."""
        if card in self._view.gave:
            return [(self._me + self._view.distance) % SEATS]
        others = (seat for seat in range(SEATS) if seat != self._me)
        return [seat for seat in others if (seat, suit_of(card)) not in self.voids]

    def guesses(self, dice: Random) -> Iterator[list[int]]:
        """Deal the unseen cards to seats that may hold them, those with the fewest first."""
        view = self._view
        played = {seat for seat, _ in view.trick}
        holders = {card: self.holders(card) for card in self.unseen}
        for _ in range(_ATTEMPTS):
            room = [len(view.hand) - int(seat in played) for seat in range(SEATS)]
            hands = [bits(view.hand) if seat == self._me else 0 for seat in range(SEATS)]
            for card in sorted(holders, key=lambda card: len(holders[card]) + dice.random()):
                places = [seat for seat in holders[card] for _ in range(room[seat])]
                if not places:
                    break
                seat = dice.choice(places)
                room[seat] -= 1
                hands[seat] |= bits([card])
            else:
                yield hands

    def cost(self, card: Card) -> float:
        """Estimate the points that playing a card costs, less those that keeping it would."""
        return self._risk(card) - self._burden(card)

    def _lacks(self, seat: int, cards: Sequence[Card]) -> float:
        """Return the chance that a seat holds none of some unseen cards."""
        chance = 1.0
        for holders in map(self.holders, cards):
            chance *= 1 - 1 / len(holders) if seat in holders else 1
        return chance

    def _risk(self, card: Card) -> float:
        view, suit = self._view, suit_of(card)
        if not would_win(view.trick, card):
            return max(0, -worth(card, view.rules))
        same = of_suit(self.unseen, suit)
        lower = [each for each in same if rank_of(each) < rank_of(card)]
        points: float = sum(worth(each, view.rules) for each in (card, *dict(view.trick).values()))
        holds = 1.0
        for step in range(1, SEATS - len(view.trick)):
            seat = (self._me + step) % SEATS
            void = self._lacks(seat, same)
            queen = 13 * (1 - self._lacks(seat, [QUEEN])) if QUEEN in self.unseen else 0
            holds *= 1 - self._lacks(seat, lower) + void
            if view.tricks:
                points += queen if card in _ABOVE_QUEEN else 0
                points += void * (1 + (0 if suit == "S" else queen))
                points += 1 - void if suit == "H" else 0
        return holds * (points + 0.2)

    def _burden(self, card: Card) -> float:
        suit = suit_of(card)
        same, own = of_suit(self.unseen, suit), of_suit(self._view.hand, suit)
        guards = sum(rank_of(each) < rank_of(card) for each in own)
        if card == QUEEN:
            return 6
        if card in _ABOVE_QUEEN and QUEEN in self.unseen:
            return 5 / (1 + guards / 2)
        if suit == "S" and QUEEN in own:
            return -1  # It guards the queen.
        height = sum(rank_of(each) < rank_of(card) for each in same) / max(1, len(same))
        return height * (2 if suit == "H" else 1.5) / (1 + guards / 8) + 0.4 / len(own)


def _unwanted(card: Card, hand: Sequence[Card], view: View) -> float:
    """Rate a card for passing: high, with few low ones beside it, or the last of its suit."""
    own = of_suit(hand, suit_of(card))
    if suit_of(card) == "S":
        guards = sum(rank_of(each) < rank_of(QUEEN) for each in own)
        return -20 if card in own[:guards] else 5 if guards >= _GUARDS else 30 + rank_of(card)
    if view.rules.jack and card == JACK:
        return -20
    return rank_of(card) + rank_of(own[0]) - 2 * len(own)


def _move(view: View, *cards: Card) -> Move:
    return Move(view.seat or 0, in_order(cards))


def _dice(view: View) -> Random:
    return Random(f"{view.hand} {view.trick}")
