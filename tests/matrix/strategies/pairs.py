"""Pairs. The player remembers each card that they were told of or saw, and knows no other."""

import re
from itertools import combinations
from typing import ClassVar

from qtcards.decks import builtin
from qtcards.decks.words.names import names_of
from qtcards.games.pairs.rules import Rules
from qtcards.games.pairs.spec import PAIRS
from qtcards.table.picture_cards import card_name
from qtcards.words.phrasing import commas
from tests.matrix.device import LetDown
from tests.matrix.phrases import either, phrase, whole
from tests.matrix.player import Wanted
from tests.matrix.strategies.strategy import Strategy, Table


class Pairs(Strategy):
    # With five pairs, a switch picks a row first.
    modes: ClassVar = {"classic": Rules(5), "face-up": Rules(2, face_up=True, team=True)}

    def __init__(self, mode):
        rules = self.modes[mode]
        game = PAIRS.engine.start(["Ann", "Ben"], [None, "casual"], rules, 1, "3")
        terms = {"game": "pairs", "rules": rules, "players": 2, "computers": ("casual",)}
        self.table = Table(game, terms=terms)
        found = phrase(("All found in {n} try!", "All found in {n} tries!"))
        self.over = either(phrase("Game over."), found, whole(phrase("You win!", "{name} wins")))
        self._places = [card_name(place, len(game.cards)) for place in range(len(game.cards))]
        names = sorted(names_of(builtin.load().pictures).values(), key=len, reverse=True)
        comma = re.escape(commas(["", "\0"]).rstrip("\0"))
        self.taken = re.compile(rf"([A-G]\d){comma}({'|'.join(map(re.escape, names))})")
        self._turn, self._pair = (
            phrase("Your turn."),
            phrase("A pair for you!", "A pair for {name}!"),
        )
        self._go_on = phrase("Press {key} to go on.")
        self._gone_word = phrase("{card}, taken")
        self._known, self._gone, self._face_up = {}, set(), rules.face_up
        self._misses, self._pairs = 0, rules.pairs

    def act(self, you):
        told = self._take_in(you)
        if self._go_on.search(told):
            return you.choose(Wanted(phrase("Go on"), kind="button", shortcut="Space"))
        if not self._turn.search(told):
            return you.wait()
        if self._face_up and not you.sees:
            you.choose(Wanted(self._turn, kind="button", shortcut="D"))
            self._take_in(you)
        first = self._pick(None)
        self._turn_card(you, first, self._turn)
        self._turn_card(you, second := self._pick(first), phrase("Turn a second card."))
        if self._known[first] == self._known[second]:
            self._gone |= {first, second}
        else:
            self._misses += 1
        return None

    def review(self, history):
        """Someone who forgets nothing learns of a new card with every miss."""
        if self._misses > (0 if self._face_up else 2 * self._pairs):
            raise LetDown("the player was not shown the cards that were turned")

    def _take_in(self, you):
        """Note the cards that are named, and which are gone. Return what was told."""
        told = you.told()
        items = [each.name for each in you.look() if each.kind == "item"] if you.sees else []
        for text in (told, *items):
            self._known |= dict(self.taken.findall(text))
        self._gone |= {name[:2] for name in items if self._gone_word.search(name)}
        for pair in [] if you.sees else self._pair.finditer(told):
            _, picture = self.taken.findall(told[: pair.start()])[-1]
            self._gone |= {place for place, it in self._known.items() if it == picture}
        return told

    def _pick(self, first):
        left = [place for place in self._places if place not in self._gone]
        known = [place for place in left if place in self._known]
        for both in combinations(known, 2):
            if self._known[both[0]] == self._known[both[1]] and first in (None, *both):
                return next(place for place in both if place != first)
        return next(it for it in (*(it for it in left if it not in known), *left) if it != first)

    def _turn_card(self, you, place, prompt):
        before = [it for it in self._places[: self._places.index(place)] if it not in self._gone]
        keys, name = " ".join(["Home", *["Right"] * len(before)]), either(rf"(?<![A-Z]){place}")
        with you.moving():
            you.choose(Wanted(name, key=keys, prompt=prompt, in_grid=True))
        self._take_in(you)
        if place not in self._known:
            raise LetDown(f"nothing told the player what {place} is")
