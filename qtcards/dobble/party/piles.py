"""Where the cards lie in each of the five games, and where a find moves them."""

from math import ceil
from typing import NamedTuple, TypeAlias

from qtcards.dobble.party.moves import Event
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.rules import POTATO_ROUNDS, Mode, Rules

Pile: TypeAlias = tuple[int, ...]  # Its top card is the last.


class Piles(NamedTuple):
    """The table. `kept` counts each player's cards that are out of play."""

    mode: Mode
    lying: dict[Place, Pile]  # never changed
    kept: tuple[int, ...]
    stock: Pile = ()
    round: int = 1

    def held(self, seat: int) -> Pile:
        """Return the pile before a seat."""
        return self.lying.get(Place("seat", seat), ())

    def source(self, seat: int) -> Place:
        """Return the place of the card that a seat must match."""
        return Place("seat", seat) if self.mode == "potato" else MIDDLE

    def targets(self, seat: int) -> list[Place]:
        """List the places of the cards that a seat may match it with."""
        own = Place("seat", seat)
        if not self.lying[self.source(seat)]:
            return []
        if self.mode in ("tower", "well"):
            return [own] if self.lying[own] else []
        return [place for place, pile in self.lying.items() if pile and place not in (own, MIDDLE)]

    def target_of(self, seat: int, source: int, target: int) -> Place | None:
        """Return the place of a `target` card, if a seat can still match it with the `source`."""
        found = (place for place in self.targets(seat) if self.lying[place][-1] == target)
        return next(found, None) if self.lying[self.source(seat)][-1:] == (source,) else None

    @property
    def counts(self) -> tuple[int, ...]:
        """Each player's cards."""
        return tuple(kept + len(self.held(seat)) for seat, kept in enumerate(self.kept))

    @property
    def left(self) -> int:
        """How many cards are still to be played for."""
        if self.mode in ("tower", "gift"):
            return len(self.lying[MIDDLE])
        return len(self.stock) + sum(len(self.lying[at]) for at in self.lying if at != MIDDLE)

    @property
    def done(self) -> bool:
        """Whether nobody has anything left to match."""
        return not any(map(self.targets, range(len(self.kept))))

    @property
    def lasts_a_round(self) -> bool:
        """Whether there are cards enough for everyone to have another turn."""
        if self.mode == "grab":
            return max(len(self.stock), self.left - len(self.stock)) >= len(self.kept)
        if self.mode == "well":
            return 0 not in self.counts
        return self.mode == "potato" or self.left >= len(self.kept)

    def after_find(self, seat: int, target: Place, picture: int) -> tuple["Piles", list[Event]]:
        """Move the cards for a find, and deal again if that has ended a round."""
        lying, kept, own = dict(self.lying), list(self.kept), Place("seat", seat)
        count = len(lying[own]) if self.mode == "potato" else 1
        if self.mode == "grab":
            lying[target], kept[seat] = (), kept[seat] + 1
        else:
            start, end = (own, MIDDLE) if self.mode == "well" else (self.source(seat), target)
            lying[start], lying[end] = lying[start][:-count], lying[end] + lying[start][-count:]
        other = target.number if self.mode in ("potato", "gift") else None
        events = [Event("found", seat, picture, other, count, target)]
        piles = self._replace(lying=lying, kept=tuple(kept))
        if self.mode not in ("potato", "grab") or not piles.done:
            return piles, events
        if self.mode == "potato":
            kept[target.number] += len(lying[target])
            events.append(Event("kept", target.number, count=len(lying[target])))
        stock = lying.get(MIDDLE, ()) + self.stock
        piles = Piles(self.mode, dict.fromkeys(lying, ()), tuple(kept), stock, self.round)
        if len(stock) < len(lying):
            return piles._replace(stock=()), events
        piles = piles._dealt()._replace(round=self.round + 1)
        return piles, [*events, Event("dealt", count=piles.round)]

    def _dealt(self) -> "Piles":
        lying: dict[Place, Pile] = {
            place: (self.stock[-1 - n],) for n, place in enumerate(self.lying)
        }
        return self._replace(lying=lying, stock=self.stock[: -len(lying)])


def lay(rules: Rules, cards: int, players: int) -> Piles:
    """Deal so many cards. In turns, they give everyone as many turns, or as many starts."""
    mode, turns, deck, kept = rules.mode, rules.turns, tuple(range(cards)), (0,) * players
    if mode == "potato" and rules.equal_turns:
        starts = max(cards // players**2, ceil(POTATO_ROUNDS / players))
        deck = (deck * 2)[-starts * players**2 :]  # A small deck is gone through again.
    seats = [Place("seat", seat) for seat in range(players)]
    if mode in ("potato", "grab"):
        around = [MIDDLE, *(Place("around", number) for number in range(players))]
        return Piles(
            mode, dict.fromkeys(seats if mode == "potato" else around, ()), kept, deck
        )._dealt()
    each = (cards - 1) // players if mode == "well" else 1
    lying = {place: deck[n * each : (n + 1) * each] for n, place in enumerate(seats)}
    spare = cards % players if turns and mode != "well" else 0
    return Piles(mode, {MIDDLE: deck[players * each + spare :], **lying}, kept)
