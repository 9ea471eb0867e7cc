"""The numbers by which `expert` judges a move. Most lie between 0 and 2.

The network was trained on exactly these, so changing one calls for training it again.
"""

from collections.abc import Mapping
from functools import lru_cache
from operator import truediv
from typing import Final, NamedTuple, TypeAlias

from qtcards.hitotsu import cards
from qtcards.hitotsu.cards import COLOURS, PENALTIES, Card, Colour, colours_in
from qtcards.hitotsu.computers.by_colour import NUMBERS, ByColour
from qtcards.hitotsu.computers.clues import Clues
from qtcards.hitotsu.computers.inference import Inference
from qtcards.hitotsu.computers.odds import Odds
from qtcards.hitotsu.computers.sequel import Sequel
from qtcards.hitotsu.fitting import fitting_face
from qtcards.hitotsu.moves import DRAW, PASS, TAKE
from qtcards.hitotsu.rules import Rules
from qtcards.hitotsu.view import View

Features: TypeAlias = dict[str, float]


class _Others(NamedTuple):
    """The other hands after a move. The rival is the one that plays next."""

    features: Features
    next_seat: Odds  # who gets any penalty
    rival: Odds
    # With more than two seats, the chances that three of them have none of each colour
    lacks: tuple[Mapping[Colour, float], ...]


_TWO_SEATS: Final = (dict.fromkeys(COLOURS, 0.0),) * 3


class Describer:
    """Describes the moves of one view."""

    def __init__(self, view: View, inference: Inference) -> None:
        self._view, self._inference, self._clues = view, inference, inference.clues
        clues, unseen = inference.clues, inference.clues.copies.copy()
        for card in (*view.hand, *view.pile):
            unseen[clues.places[card[:2]]] -= 1
        self._unseen, self._all_unseen = unseen, sum(unseen) or 1
        self._unseen_share = [*map(truediv, unseen, clues.copies)]
        self._unseen_colour = {
            colour: 4 * sum(unseen[kinds]) / self._all_unseen - 1
            for colour, kinds in clues.suits.items()
        }
        self._table = _rules(view.rules) | self._piles()
        # Most of a view's moves share these.
        self._odds: dict[int, Odds] = {}
        self._others: dict[object, _Others] = {}
        self._hands: dict[tuple[Card, ...], tuple[ByColour, Features]] = {}

    def numbers(self, after: Sequel) -> list[float]:
        """Describe a move."""
        numbers: list[float] = []
        for part in self._parts(after):
            numbers += part.values()
        return numbers

    def names(self, after: Sequel) -> list[str]:
        """Name the `numbers`, which are the same for every move."""
        parts = self._parts(after)
        suits = enumerate(parts[-len(COLOURS) :], 1)
        names = [name for part in parts[: -len(COLOURS)] for name in part]
        return names + [f"colour {place}: {name}" for place, suit in suits for name in suit]

    def odds(self, seat: int) -> Odds:
        """Return what is known of another seat's hand."""
        if seat not in self._odds:
            hand = self._inference.cards_of(seat, self._view.counts[seat])
            self._odds[seat] = Odds(self._clues, hand, self._unseen_share)
        return self._odds[seat]

    def _parts(self, after: Sequel) -> list[Features]:
        order = after.direction, after.skips, after.cards if after.givers else (), after.giver
        if order not in self._others:
            self._others[order] = self._look_at_others(after)
        hand = () if after.givers else tuple(after.rest)
        if hand not in self._hands:
            kept = ByColour([*hand], seven_zero=self._view.rules.seven_zero)
            self._hands[hand] = kept, self._hand(kept)
        others, (kept, of_hand) = self._others[order], self._hands[hand]
        of_answer, answers = self._answer(after, kept, others)
        suits = self._suits(after.colour, kept, others, answers)
        return [self._table, others.features, self._move(after), of_hand, of_answer, *suits]

    def _piles(self) -> Features:
        view = self._view
        return {
            "pending": min(view.pending, 24) / 6,
            "stock is ending": 0 if view.rules.reshuffle else 4 / (4 + view.stock),
            "unseen wilds": 8 * sum(self._unseen[self._clues.wilds]) / self._all_unseen,
        }

    def _look_at_others(self, after: Sequel) -> _Others:
        view, seats = self._view, after.others()
        origins = [after.givers.get(seat, seat) for seat in seats]
        sizes = [len(after.rest) if seat == view.seat else view.counts[seat] for seat in origins]
        many = len(seats) > 1
        answers = 1 if many and after.skips else 0  # the rival's place among them
        second = min(answers + 1, len(seats) - 1)

        def odds_of(place: int) -> Odds:
            if origins[place] != view.seat:
                return self.odds(origins[place])
            given = [self._clues.of(Clues.is_kind, card) for card in after.rest]
            return Odds(self._clues, given, self._clues.copies)

        next_seat = odds_of(0)
        rival = odds_of(answers) if answers else next_seat
        features = {
            "rival is short": 1 / sizes[answers],
            "rival has one": sizes[answers] == 1,
            "rival has two": sizes[answers] == 2,
            "rival has three": sizes[answers] == 3,
            "rival's cards": min(sizes[answers], 24) / 8,
            "rival is steady": view.levels[seats[answers]] == "steady",
            "rival has a wild": 1 - rival.lacks_wilds,
            "rival's wilds": min(rival.wilds, 3),
            "rival's penalties": min(rival.penalties, 3),
            "many seats": many,
            "share of the seats": 2 / (1 + len(seats)),
            "skipped seat is short": answers and 1 / sizes[0],
            "seat after rival is short": many and 1 / sizes[second],
            "seat before is short": many and 1 / sizes[-1],
            "seat before has one": many and sizes[-1] == 1,
            "some seat has one": many and 1 in sizes,
            "some seat is short": many and 1 / min(sizes),
            "all seats are short": many and sum([1 / size for size in sizes]) / len(sizes),
        }
        places = second, -1, sizes.index(min(sizes))
        lacks = tuple([odds_of(place).lacks_colour for place in places]) if many else _TWO_SEATS
        return _Others(features, next_seat, rival, lacks)

    def _move(self, after: Sequel) -> Features:
        view, move, face, left = self._view, after.move, after.played, len(after.rest)
        doubted = face == cards.WILD_FOUR and view.rules.wild_four == "challenge"
        doubted = doubted and not view.pending
        bluff = doubted and view.colour in colours_in(view.hand)
        swaps = after.giver is not None
        size = left if after.giver is None else view.counts[after.giver]
        run, followers = (0, []) if swaps else (after.run(), after.followers)
        return {
            "draws": not face and move == DRAW,
            "passes": not face and move == PASS,
            "takes": not face and move == TAKE,
            "plays a wild": face in cards.WILDS,
            "penalty": after.penalty / 4,
            "plays again": after.plays_again,
            "skips": after.skips,
            "roulette": face == cards.ROULETTE,
            "bluffs": bluff,
            "bluffs with a big hand": bluff and left >= 6,
            "invites a challenge": doubted and not bluff and left >= 6,
            "comes back": after.comes_back,
            "swaps": swaps,
            "wilds by the swap": after.giver is not None and min(self.odds(after.giver).wilds, 3),
            "hand is short": 1 / size,
            "one left": size == 1,
            "two left": size == 2,
            "three left": size == 3,
            "cards left": min(size, 24) / 8,
            "can stack": not (swaps or after.stacking.isdisjoint(after.rest)),
            "can follow": bool(followers),
            "can follow by face": any(card[0] != after.colour for card in followers),
            "run": run / 2,
            "run goes out": run == len(after.coloured) and not swaps,
            "run leaves one": run + 1 == len(after.coloured) and not swaps,
        }

    def _hand(self, kept: ByColour) -> Features:
        penalties = [PENALTIES[face] for face in (*kept.wilds, *kept.faces) if face in PENALTIES]
        strong = len([face for face in kept.wilds if face in PENALTIES])
        numbers, same_face = len(kept.faces & NUMBERS), self._clues.same_face
        matches = sum([sum(self._unseen[same_face[face]]) for face in kept.faces])
        return {
            "plain wilds": len(kept.wilds) - strong,
            "wilds with a penalty": strong,
            "has a wild": bool(kept.wilds),
            "highest penalty": max(penalties, default=0) / 4,
            "colours": len([suit for suit in kept.suits.values() if suit.length]) / 2,
            "faces": len(kept.faces) / 4,
            "numbers": numbers / 4,
            "no number": not numbers,
            "one face": len(kept.faces) == 1,
            "shared faces": len(kept.shared) / 2,
            "unseen of the same faces": 10 * matches / self._all_unseen / max(1, len(kept.faces)),
        }

    def _answer(
        self, after: Sequel, kept: ByColour, others: _Others
    ) -> tuple[Features, dict[Colour, float]]:
        """Describe the rival's likely answer, and give the chance that it is in each colour."""
        rules, clues, rival, colour = self._view.rules, self._clues, others.rival, after.colour
        face, likely, top = fitting_face(rules, after.face), rival.likely, (colour, after.face)
        by_face = likely[clues.same_face[face]] if face else [0.0] * len(COLOURS)
        answers = dict(zip(COLOURS, by_face, strict=True))
        in_colour = likely[clues.suits[colour]]
        answers[colour] = sum(in_colour)
        total = sum(answers.values()) + 1e-9
        if kept.suits[colour].length:
            welcome = answers[colour]
        else:
            faces = [each for each in kept.faces if fitting_face(rules, each)]
            welcome = sum([likely[clues.places[colour + each]] for each in faces])
        for other, suit in kept.suits.items():
            if other != colour and (suit.length or face in kept.faces):
                welcome += answers[other]
        can_stack = 0.0
        if after.penalty and rules.stacking != "off":
            can_stack = 1 - others.next_seat.lacks(clues.of(Clues.stacks, top))
        blocks = [rival.lacks_match(c[0], fitting_face(rules, c[1])) for c in after.followers[:3]]
        features = {
            "rival is stuck": rival.lacks_match(colour, face),
            "rival is stuck after the next card": 0 if after.givers else max(blocks, default=0),
            "rival's actions": sum(rival.held[clues.suits[colour]][len(NUMBERS) :]),
            "answer is an action": sum(in_colour[len(NUMBERS) :]) / total,
            "can follow the answer": welcome / total,
            "next seat can stack": can_stack,
            "rival can swap": rules.seven_zero and 1 - rival.lacks(clues.of(Clues.swaps, top)),
        }
        return features, {each: weight / total for each, weight in answers.items()}

    def _suits(
        self, current: Colour, kept: ByColour, others: _Others, answers: dict[Colour, float]
    ) -> list[Features]:
        """Describe the current colour first, and then the others from the longest."""
        _, _, rival, (second, before, shortest) = others
        ranks = [
            (colour == current, suit[:3], round(rival.in_colour[colour], 6), colour)
            for colour, suit in kept.suits.items()
        ]
        described = []
        for _, _, held, colour in sorted(ranks, reverse=True):
            suit = kept.suits[colour]
            shared = kept.shared.intersection(suit.faces)
            described.append(
                {
                    "held": suit.length > 0,
                    "numbers": suit.numbers / 2,
                    "actions": suit.actions,
                    "penalties": suit.penalties,
                    "special": suit.special,
                    "share": suit.length / (kept.coloured or 1),
                    "shares a face": bool(shared),
                    "shares an action": not shared <= NUMBERS,
                    "rival has its faces": sum(map(rival.in_face.__getitem__, suit.faces)),
                    "rival has none": rival.lacks_colour[colour],
                    "rival's cards": held / 2,
                    "rival answers in it": answers[colour],
                    "seat after rival has none": second[colour],
                    "seat before has none": before[colour],
                    "shortest hand has none": shortest[colour],
                    "unseen": self._unseen_colour[colour],
                }
            )
        return described


@lru_cache(16)
def _rules(rules: Rules) -> Features:
    return {
        "stacking": rules.stacking != "off",
        "seven_zero": rules.seven_zero,
        "no-mercy deck": rules.deck == "no-mercy",
        "play_several": rules.play_several,
        "finish_on_number": rules.finish_on_number,
        "victim_plays": rules.victim_plays,
        "draw_to_match": rules.draw_to_match,
        "draw_ends_turn": rules.draw_ends_turn,
    }
