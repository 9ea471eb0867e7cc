"""Dobble's first steps. The player picks what is asked for, and is never told where it lies."""

import re
from typing import ClassVar

from qtcards.decks import builtin
from qtcards.dobble.steps import STEPS
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.dobble.steps import words
from qtcards.games.dobble.steps.settings import CALL_AFTER
from qtcards.words.phrasing import commas
from tests.matrix.device import LetDown
from tests.matrix.phrases import phrase, whole
from tests.matrix.player import Wanted
from tests.matrix.strategies.strategy import Strategy, Table


def _around(text):
    """Make a pattern of a sentence that has a null for each name. The names are its groups."""
    return re.compile("(.+)".join(map(re.escape, text.split("\0"))))


class DobbleSteps(Strategy):
    modes: ClassVar = dict.fromkeys(STEPS)

    def __init__(self, mode):
        self.table = Table(DobbleRequest(7, step=mode), {CALL_AFTER.key: 0})
        self.over = phrase("Well done!")
        self.taken = phrase("Yes, {picture}!", "Look, {picture}!")
        self._missed, self._turn = phrase("That was {picture}."), phrase("Turn the card.")
        self._comma = commas(["", "\0"]).rstrip("\0")
        self._card = whole(phrase("Card", context="step"))
        self._find = _around(words.find("\0", builtin.load().pictures[0]))
        self._choices = _around(words.choices(["\0", "\0"]))

    def act(self, you):
        told = [each.strip() for each in re.findall(r"[^.。!！?？\n]+[.。!！?？]", you.told())]
        if any(map(self.taken.search, told[-1:])) or not (wanted := self._wanted(you, told)):
            return you.wait()
        with you.moving():
            you.choose(wanted)
        return None

    def review(self, history):
        if self._missed.search(history):
            raise LetDown("the player picked a wrong picture")

    def _wanted(self, you, told):
        if any(map(self._turn.search, told)):
            return Wanted(self._card, shortcut="K", prompt=self._turn, searched=False)
        # The voice may name the window and the list first.
        last_parts = (each.rpartition(self._comma)[2] for each in told)
        if not (asked := [found[1] for it in last_parts if (found := self._find.fullmatch(it))]):
            return None
        names = self._seen(you) if you.sees else self._heard(told) or asked[-1:]
        name = whole(re.compile(re.escape(asked[-1])))
        key, model = str(names.index(asked[-1]) + 1), {"model": Wanted(self._find)}
        return Wanted(name, key=key, prompt=self._find, given=model, searched=False)

    def _seen(self, you):
        return [each.name for each in you.look() if each.kind == "item"][1:]

    def _heard(self, told):
        lists = [found.groups() for each in told if (found := self._choices.fullmatch(each))]
        return [name for part in lists[-1] for name in part.split(self._comma)] if lists else []
