"""The numbers by which `expert` judges a move. Most lie between 0 and 2.

The network was trained on exactly these, so changing one calls for new weights.
"""

from collections import Counter
from functools import cache
from typing import TypeAlias

from qtcards.hitotsu import cards
from qtcards.hitotsu.cards import COLOURS, DIGITS, PENALTIES, Card, Colour, colours_in, is_wild
from qtcards.hitotsu.computers.odds import Odds
from qtcards.hitotsu.computers.sequel import Sequel
from qtcards.hitotsu.fitting import fitting_face, fitting_for
from qtcards.hitotsu.moves import DRAW, PASS, TAKE
from qtcards.hitotsu.view import View

Features: TypeAlias = dict[str, float]


class Describer:
    """Describes the moves of one view. The rival is the next seat."""

    def __init__(self, view: View) -> None:
        self._view, self._odds = view, Odds(view)
        self._unseen, self._held = Counter[str](), dict.fromkeys(COLOURS, 0.0)
        self._unseen_faces = Counter[str]()
        for kind, count in self._odds.unseen.items():
            self._unseen[kind[0]] += count
            self._unseen_faces[kind[1]] += count
            if not is_wild(kind):
                self._held[kind[0]] += self._odds.held[kind]
        self._all_unseen = self._unseen.total() or 1
        self._lacks = {colour: self._rival_lacks(colour, cards.WILD) for colour in COLOURS}
        self._stuck = cache(self._rival_lacks)
        self._table = self._seats() | self._rules()

    def __call__(self, after: Sequel) -> Features:
        """Describe the table, the move, the hand that it leaves and the rival's likely answer."""
        parts = self._move(after), self._hand(after), self._answer(after), self._colours(after)
        return self._table | {name: value for part in parts for name, value in part.items()}

    def _rival_lacks(self, colour: Colour, face: str) -> float:
        fits = fitting_for(self._view.rules)[colour, face, False]
        return self._odds.chance_of_none(lambda kind: kind in fits and not is_wild(kind))

    def _seats(self) -> Features:
        view, seat = self._view, self._view.seat or 0
        others = []  # their numbers of cards, in the order of play
        while (seat := view.after(seat)) != view.seat:
            others.append(view.counts[seat])
        many = len(others) > 1
        return {
            "rival is short": 1 / others[0],
            "rival has one": others[0] == 1,
            "rival has two": others[0] == 2,
            "rival's cards": min(others[0], 24) / 8,
            "rival is steady": view.levels[view.after(seat)] == "steady",
            "many seats": many,
            "seat before is short": many and 1 / others[-1],
            "some seat is short": many and 1 / min(others),
            "seat after rival is short": many and 1 / others[1],
            "pending": min(view.pending, 24) / 6,
            "just drew": view.drawn is not None,
        }

    def _rules(self) -> Features:
        rules = self._view.rules
        return {
            "stacking": rules.stacking != "off",
            "seven_zero": rules.seven_zero,
            "no-mercy deck": rules.deck == "no-mercy",
            "play_several": rules.play_several,
            "finish_on_number": rules.finish_on_number,
            "victim_plays": rules.victim_plays,
            "draw_to_match": rules.draw_to_match,
            "draw_ends_turn": rules.draw_ends_turn,
            "stock is ending": 0 if rules.reshuffle else 4 / (4 + self._view.stock),
            "rival has a wild": 1 - self._odds.chance_of_none(is_wild),
            "unseen wilds": 8 * self._unseen[cards.NO_COLOUR] / self._all_unseen,
        }

    def _move(self, after: Sequel) -> Features:
        view, face, left = self._view, after.played, len(after.rest)
        doubted = view.rules.wild_four == "challenge" and not view.pending
        bluff = face == cards.WILD_FOUR and doubted and view.colour in colours_in(view.hand)
        size = left if after.giver is None else view.counts[after.giver]
        return {
            "draws": after.move == DRAW,
            "passes": after.move == PASS,
            "takes": after.move == TAKE,
            "plays a wild": face in cards.WILDS,
            "penalty": after.penalty / 4,
            "plays again": after.plays_again,
            "skips": face == cards.SKIP,
            "reverses": face in (cards.REVERSE, cards.REVERSE_FOUR),
            "roulette": face == cards.ROULETTE,
            "bluffs": bluff,
            "bluffs with a big hand": bluff and left >= 6,
            "comes back": after.comes_back,
            "swaps": after.giver is not None,
            "gain by the swap": (left - size) / 4,
            "cards shed": (len(view.hand) - left) / 2,
            "changes colour": after.colour != view.colour,
            "hand is short": 1 / size,
            "one left": size == 1,
            "two left": size == 2,
            "three left": size == 3,
            "cards left": min(size, 24) / 8,
        }

    def _hand(self, after: Sequel) -> Features:
        coloured, run = after.coloured, after.run()
        wilds = [card[1] in PENALTIES for card in after.rest if is_wild(card)]
        faces = {card[1] for card in coloured}
        matches = sum(self._unseen_faces[card[1]] for card in coloured) / self._all_unseen
        return {
            "plain wilds": wilds.count(False),
            "wilds with a penalty": wilds.count(True),
            "highest penalty": max(PENALTIES.get(card[1], 0) for card in after.rest) / 4,
            "can stack again": after.penalty > 0 and not after.stacking.isdisjoint(after.rest),
            "colours": len(set(colours_in(coloured))) / 2,
            "faces": len(faces) / 4,
            "numbers": len(faces.intersection(DIGITS)) / 4,
            "no number": faces.isdisjoint(DIGITS),
            "one face": len(faces) == 1,
            "faces in several colours": (len({card[:2] for card in coloured}) - len(faces)) / 2,
            "can follow": bool(after.followers),
            "can follow by face": any(card[0] != after.colour for card in after.followers),
            "run": run / 2,
            "run goes out": run == len(coloured),
            "unseen of the same faces": 10 * matches / max(1, len(coloured)),
            "best later block": max((self._stuck(c[0], c[1]) for c in coloured), default=0),
        }

    def _answer(self, after: Sequel) -> Features:
        held = self._odds.held
        answers = [kind for kind in held if kind in after.fitting and not is_wild(kind)]
        colours = colours_in(after.coloured)
        faces = {fitting_face(self._view.rules, card[1]) for card in after.coloured}
        welcome = sum(held[kind] for kind in answers if kind[0] in colours or kind[1] in faces)
        stacks = after.penalty and 1 - self._odds.chance_of_none(after.stacking.__contains__)
        return {
            "rival is stuck": self._stuck(after.colour, after.face),
            "rival's actions": sum(held[kind] for kind in answers if kind[1] not in DIGITS),
            "rival's switches": 2 * sum(held[kind] for kind in answers if kind[0] != after.colour),
            "can follow the answer": welcome / (sum(held[kind] for kind in answers) + 1e-9),
            "rival can stack": stacks,
        }

    def _colours(self, after: Sequel) -> Features:
        """Describe the colour in force first, and then the others from the longest."""
        suits = {colour: [c for c in after.coloured if c[0] == colour] for colour in COLOURS}

        def rank(colour: Colour) -> tuple[float, ...]:
            _, actions, penalties = _sorts(suits[colour])
            held = round(self._held[colour], 6)
            return colour == after.colour, len(suits[colour]), penalties, actions, held

        features: Features = {}
        for place, colour in enumerate(sorted(COLOURS, key=rank, reverse=True), 1):
            numbers, actions, penalties = _sorts(suits[colour])
            features |= {
                f"colour {place}: held": bool(suits[colour]),
                f"colour {place}: numbers": numbers / 2,
                f"colour {place}: actions": actions,
                f"colour {place}: penalties": penalties,
                f"colour {place}: rival has none": self._lacks[colour],
                f"colour {place}: rival's cards": self._held[colour] / 2,
                f"colour {place}: unseen": 4 * self._unseen[colour] / self._all_unseen - 1,
                f"colour {place}: share": len(suits[colour]) / max(1, len(after.coloured)),
            }
        return features


def _sorts(suit: list[Card]) -> tuple[int, int, int]:
    """Count the numbers, the actions without a penalty, and those with one."""
    numbers = sum(card[1] in DIGITS for card in suit)
    penalties = sum(card[1] in PENALTIES for card in suit)
    return numbers, len(suit) - numbers - penalties, penalties
