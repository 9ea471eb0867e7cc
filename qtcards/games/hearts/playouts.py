"""Quick play by rules of thumb, with sets of cards as bits, for trying a card on many deals."""

from collections.abc import Iterable, Sequence
from typing import Final

from qtcards.games.hearts import rules
from qtcards.games.hearts.rules import MOON, SEATS
from qtcards.table.playing_cards import DECK, PLACE, RANKS, SUITS, Card, of_suit, suit_of


def bits(cards: Iterable[Card]) -> int:
    """Make a set of cards. Within a suit, a higher card is a higher bit."""
    return sum(1 << PLACE[card] for card in cards)


_SUIT: Final = {bits([card]): bits(of_suit(DECK, suit_of(card))) for card in DECK}
_PENALTY: Final = {bits([card]): rules.penalty(card) for card in DECK}
_RANKS: Final = [bits(rank + suit for suit in SUITS) for rank in RANKS]
_HEARTS: Final = bits(of_suit(DECK, "H"))
_QUEEN, _JACK, _TOP_SPADES = bits([rules.QUEEN]), bits([rules.JACK]), bits(["QS", "KS", "AS"])


def by_thumb(legal: int, best: int, points: int, *, last: bool) -> int:
    """Lead low, stay under the `best` card of the trick, and throw away what is most dangerous."""
    if not best:
        legal = legal & ~_TOP_SPADES or legal
        for rank in _RANKS:
            if found := legal & rank:
                return found & -found
    if not legal & _SUIT[best]:
        if legal & _QUEEN:
            return _QUEEN
        legal = legal & _TOP_SPADES or legal & _HEARTS or legal
        for rank in reversed(_RANKS):
            if found := legal & rank:
                return found & -found
    under, spare = legal & (best - 1), legal & ~_QUEEN or legal
    if under & _QUEEN:
        return _QUEEN
    if last and not (points and under):
        return 1 << spare.bit_length() - 1
    return 1 << under.bit_length() - 1 if under else spare & -spare


def play_out(
    hands: list[int], taken: list[int], leader: int, trick: Sequence[int], *, jack: bool
) -> list[int]:
    """Return each seat's points for a round whose `trick` has been begun. It uses up the lists."""
    broken = any(cards & _HEARTS for cards in taken)
    while trick or hands[leader]:
        best = points = cards = 0
        taker = leader
        for place in range(SEATS):
            seat = (leader + place) % SEATS
            if place < len(trick):
                card = trick[place]
            else:
                hand = hands[seat]
                legal = hand & _SUIT[best] if best else hand if broken else hand & ~_HEARTS
                card = by_thumb(legal or hand, best, points, last=place == SEATS - 1)
                hands[seat] = hand ^ card
            if not best or (card > best and card & _SUIT[best]):
                best, taker = card, seat
            cards |= card
            points += _PENALTY[card]
        taken[taker] |= cards
        leader, trick, broken = taker, (), broken or bool(cards & _HEARTS)
    costs = [(cards & _HEARTS).bit_count() + (13 if cards & _QUEEN else 0) for cards in taken]
    costs = [MOON - cost for cost in costs] if MOON in costs else costs
    return [
        n - (10 if jack and cards & _JACK else 0) for n, cards in zip(costs, taken, strict=True)
    ]
