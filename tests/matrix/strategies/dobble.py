"""Find the match. A listener never asks for a card, so each that changes must be read to them."""

import re
from collections import defaultdict
from typing import ClassVar

from qtcards.dobble.party.rules import MODES, Rules
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.games.dobble.party.words import modes
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.dobble.settings import RIVAL
from qtcards.words.phrasing import commas
from tests.matrix.device import LetDown
from tests.matrix.phrases import either, phrase, sentences_of, whole
from tests.matrix.player import ANY, Wanted
from tests.matrix.strategies.strategy import Strategy, Table

READING = re.compile(r"([^:：、]*)(?:[:：、] ?(.*).)?")  # a card's name, and its pictures


class Matching(Strategy):
    """Picks on a `target` card what is also on the `source`.

    In a race it leaves every third card to the others, so that cards also change under its cursor.
    """

    source: re.Pattern
    target: re.Pattern
    rivals_find: re.Pattern | None = None  # in the history, where each card is raced for
    task: re.Pattern | None = None  # the prompt to wait for, where one picks in turns
    races = False
    finds_for_a_card = 1  # by the others, at most, until the card that is left to them has gone

    def __init__(self):
        self._comma = commas(["", "\0"]).rstrip("\0")
        self._back = phrase("Face down", context="picture")
        self._in_mind = {}  # the two cards, as they lay after the last own find
        self._chances, self._leaving = 0, None

    def act(self, you):
        cards = self.seen(you) if you.sees else self.heard(you.told())
        if cards and cards != self._leaving:
            self._chances += 1
            self._leaving = cards if self.races and self._chances % 3 == 0 else None
        if not cards or cards == self._leaving:
            return you.wait()
        with you.moving():
            you.choose(self._match(**cards))
        lost = self.came_second(you.told())
        self._in_mind = Matching.after_find(self, **cards) if lost else self.after_find(**cards)
        return None

    def review(self, history):
        left = self._chances // 3 * self.finds_for_a_card
        if self.rivals_find and len(self.rivals_find.findall(history)) > left:
            raise LetDown("a card went by that the player was never told of")

    def seen(self, you):
        """Return the source, and the target that is aimed at or else the first."""
        cards, aimed = defaultdict(list), None
        for thing in you.look():
            if not self._back.fullmatch(thing.name):
                cards[thing.group].append(thing.name)
            aimed = thing.group if thing.aimed else aimed
        sources = [*filter(self.source.fullmatch, cards)]
        targets = [name for name in cards if self.target.fullmatch(name) and name not in sources]
        if not (sources and targets):
            return None
        name = aimed if aimed in targets else targets[0]
        return {"source": cards[sources[0]], "target": cards[name], "name": name}

    def heard(self, told):
        """Return the two cards, if they are known and have been read since the last find."""
        cards, is_up = dict(self._in_mind), False
        for sentence in sentences_of(told):
            card, pictures = READING.match(sentence).groups("")
            if self.source.fullmatch(card):
                cards["source"], is_up = pictures.split(self._comma), True
            elif self.target.fullmatch(card):
                cards["target"], is_up = pictures.split(self._comma), True
            else:
                is_up = self.hear(sentence, cards, is_up=is_up)
        return cards if is_up and {"source", "target"} <= cards.keys() else None

    def hear(self, sentence, cards, *, is_up):
        """Take in a sentence that names no card, and tell whether one may pick after it."""
        return is_up

    def came_second(self, _told):
        return False

    def after_find(self, source, target, name=""):
        return {"source": source, "target": target}

    def _match(self, source, target, name=""):
        if len(shared := {*source} & {*target}) != 1 or len(source) != len(target):
            raise LetDown(f"these are not the two cards: {source}, {target}")
        (picture,) = shared
        card = whole(either(re.escape(name))) if name else ANY
        given = {"picture": Wanted(ANY, either(card, whole(self.source)))}
        key = str(target.index(picture) + 1)
        named = either(rf"(?<!\w){re.escape(picture)}($| - )")  # A braille line may go on.
        return Wanted(named, card, key=key, prompt=self.task, given=given)


class Dobble(Matching):
    modes: ClassVar = {"alone": None, "against the computer": 5}

    def __init__(self, mode):
        super().__init__()
        rival = self.modes[mode]
        self.table = Table(DobbleRequest(seed=1, seconds="off"), {RIVAL.key: rival})
        self.over = phrase("The deck is done!", "You win the race!", "The computer wins the race.")
        self.taken = phrase(("Right: {picture}, {n} point.", "Right: {picture}, {n} points."))
        self.source, self.target = phrase("Pile"), phrase("Deck")
        self.races = bool(rival)
        self.rivals_find = phrase("The computer takes the card with {picture}.")
        self._ready = phrase(
            "Press {key} to start.", "Click the deck to start.", "Choose Start when you are ready."
        )
        self._start = Wanted(phrase("Start"), kind="button", shortcut="Space", prompt=self._ready)

    def act(self, you):
        if not self._chances and self._ready.search(you.told()):
            you.choose(self._start)
        super().act(you)

    def hear(self, sentence, cards, *, is_up):
        """Take a bare list, which follows "Right.", for the deck's next card."""
        if self.rivals_find.fullmatch(sentence) and "target" in cards:
            cards["source"] = cards.pop("target")
        pictures = sentence[:-1].split(self._comma)
        if "source" in cards and len(pictures) == len(cards["source"]):
            cards["target"] = pictures
            return True
        return is_up

    def after_find(self, source, target, name=""):
        return {"source": target}


class DobbleTogether(Matching):
    modes: ClassVar = {
        **{mode: {"mode": mode} for mode in MODES},
        "in turns": {"mode": "gift", "turns": True},
        "team": {"team": True},
        "even": {"even": True},
    }

    def __init__(self, mode):
        super().__init__()
        self.rules = rules = Rules(size=5 if mode == "potato" else 4, **self.modes[mode])
        seated = [Seated("Ann"), *(Seated(name, "casual") for name in ("Ben", "Cy", "Dee"))]
        terms = {"game": "dobble", "players": 4, "computers": ("casual",) * 3, "rules": rules}
        self.table = Table(PartyRequest(rules, seated, "matrix"), terms=terms)
        self.over = either(
            phrase("Won by {names}.", "The team wins!", "The deck wins this time.", "You win!"),
            phrase("You share the win with {names}."),
            whole(phrase("{name} wins", "A draw")),
        )
        self._own_find = phrase(
            "You take it.",
            "You take card {number}.",
            "You put one down.",
            ("You give {other} {n} card.", "You give {other} {n} cards."),
        )
        self._by_others = by_others = phrase(
            "{name} takes it.",
            "{name} takes card {number}.",
            "{name} puts one down.",
            ("{name} gives you {n} card.", "{name} gives you {n} cards."),
            ("{name} gives {other} {n} card.", "{name} gives {other} {n} cards."),
        )
        finds = either(self._own_find, by_others)
        self._own_miss = phrase("You try {picture}: no match.")
        # Even play holds the quick back, so a right pick can still come second.
        self.taken = finds if rules.even else self._own_find
        self.races = not rules.turns
        self.finds_for_a_card = len(seated) if rules.mode == "grab" else 1
        if self.races and rules.mode != "potato" and not rules.even:  # Else one sits some out.
            self.rivals_find = either(rf"^(?!.*{self.taken.pattern}).*{by_others.pattern}")
        self.source = phrase("Your card" if rules.mode == "potato" else "Middle", context="card")
        self.target = phrase("Your card", "{name}'s card", "Card {number}", context="card")
        self._go = phrase("Go!", "Your turn.")
        self._gone = finds
        self.task = (
            either(re.escape(modes.how(rules.mode)), phrase("Your turn.")) if rules.turns else None
        )

    def review(self, history):
        super().review(history)
        if self._own_miss.search(history) or not self._own_find.search(history):
            raise LetDown("the player picked a wrong picture, or never won a card")

    def seen(self, you):
        return super().seen(you) if self.races or self.task.search(you.told()) else None

    def hear(self, sentence, cards, *, is_up):
        return bool(self._go.fullmatch(sentence)) or (is_up and not self._gone.fullmatch(sentence))

    def came_second(self, told):
        # A listener's wait in Even play comes after their find, so another's can overtake it.
        return self.rules.even and bool(self._by_others.search(told))

    def after_find(self, source, target, name=""):
        moved = {"tower": {"target": source}, "well": {"source": target}}
        return moved.get(self.rules.mode, {"source": source, "target": target})
