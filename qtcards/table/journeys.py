"""Which cards went where between two scenes."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from qtcards.table.scene import BACK, Hand, Item, Middle, Pile, Region, Scene, Seats

_DEAL_MS: Final = 450  # from the first card of a deal to the last
_MOST_DRAWN: Final = 6  # More backs than these in the air would tell nothing more.
_MOST_PASSED: Final = 4


class Whereabouts(NamedTuple):
    """An item of a region by its key, or a seat by its number."""

    region: type[Region]
    key: str | int


class Journey(NamedTuple):
    """A card that sets off so many milliseconds after the step."""

    picture: str
    start: Whereabouts
    end: Whereabouts
    delay: int


def journeys(before: Scene, after: Scene, viewer: int | None) -> list[Journey]:
    """List the cards that were dealt, or else those played, passed and drawn."""
    if after.dealing.dealt:
        return [*_dealt(after, viewer)]
    if not before.sitters:
        return []
    gains = _gains(before, after)
    played, passed = _played(before, after, gains), _passed(after, viewer)
    return [*_in_tricks(before, after), *played, *passed, *_drawn(before, after, gains, viewer)]


def _gains(before: Scene, after: Scene) -> dict[int, int]:
    """Count by how many cards each seat's hand has grown, wherever that hand is now."""
    now, holders = _counts(after), dict(after.dealing.passed)
    return {
        seat: now.get(holders.get(seat, seat), 0) - held for seat, held in _counts(before).items()
    }


def _dealt(scene: Scene, viewer: int | None) -> Iterator[Journey]:
    stock = _stock(scene) or next((Whereabouts(Middle, each.key) for each in scene.trick), None)
    if stock:
        for seat, count in _counts(scene).items():
            cards = scene.hand if seat == viewer else [None] * count
            yield from _send(stock, seat, cards, _DEAL_MS // max(1, len(cards)), wait=8 * seat)


def _in_tricks(before: Scene, after: Scene) -> Iterator[Journey]:
    """Send a trick that has left the middle to its taker, and each new card to its place."""
    lay, lie = ({each.card for each in scene.trick} for scene in (before, after))
    held = {card.key for card in before.hand}
    taker = next((each.seat or 0 for each in before.trick if each.marked), 0)
    for place in before.trick:
        if place.card and place.card not in lie:
            yield Journey(
                place.picture, Whereabouts(Middle, place.key), Whereabouts(Seats, taker), 0
            )
    for place in after.trick:
        if place.card and place.card not in lay:
            own = place.card in held
            start = Whereabouts(Hand, place.card) if own else Whereabouts(Seats, place.seat or 0)
            yield Journey(place.picture, start, Whereabouts(Middle, place.key), 0)


def _played(before: Scene, after: Scene, gains: dict[int, int]) -> Iterator[Journey]:
    """Let each card that is new on a pile come from the hand, or from a seat that has fewer."""
    lay = {card.key for pile in _piles(before) for card in pile.cards}
    held = {card.key for card in before.hand}
    likeliest = min(before.sitters, key=lambda each: (gains[each.seat] >= 0, not each.tile.marked))
    for pile in _piles(after):
        for place, card in enumerate(card for card in pile.cards if card.key not in lay):
            own = card.key in held
            start = Whereabouts(Hand, card.key) if own else Whereabouts(Seats, likeliest.seat)
            yield Journey(card.picture, start, Whereabouts(Middle, pile.key), 60 * place)


def _passed(scene: Scene, viewer: int | None) -> Iterator[Journey]:
    counts = _counts(scene)
    for giver, taker in scene.dealing.passed:
        cards = scene.hand if taker == viewer else [None] * min(counts[taker], _MOST_PASSED)
        yield from _send(Whereabouts(Seats, giver), taker, cards, 30)


def _drawn(
    before: Scene, after: Scene, gains: dict[int, int], viewer: int | None
) -> Iterator[Journey]:
    if stock := _stock(after):
        held = {card.key for card in before.hand}
        new = [card for card in after.hand if card.key not in held]
        for seat, gain in gains.items():
            if seat != viewer:
                yield from _send(stock, seat, [None] * min(gain, _MOST_DRAWN), 40)
            elif not after.dealing.renews(seat):
                yield from _send(stock, seat, new, 40)


def _send(
    start: Whereabouts, seat: int, cards: Sequence[Item | None], gap: int, wait: int = 0
) -> Iterator[Journey]:
    """Send cards to the viewer's hand, and for each `None` a card face down to a seat."""
    for place, card in enumerate(cards):
        end = Whereabouts(Hand, card.key) if card else Whereabouts(Seats, seat)
        yield Journey(card.picture if card else BACK, start, end, wait + min(_DEAL_MS, place * gap))


def _counts(scene: Scene) -> dict[int, int]:
    return {each.seat: each.tile.cards or 0 for each in scene.sitters}


def _piles(scene: Scene) -> list[Pile]:
    return [each for each in scene.middle if isinstance(each, Pile)]


def _stock(scene: Scene) -> Whereabouts | None:
    face_down = (Whereabouts(Middle, pile.key) for pile in _piles(scene) if pile.picture == BACK)
    return next(face_down, None)
