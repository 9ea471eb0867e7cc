"""The commands that make no move: finding a card, sorting, and the questions."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from typing_extensions import override

from qtcards.games.hitotsu.presenter.moves import Moves
from qtcards.games.hitotsu.presenter.part import Hands, HitotsuPart
from qtcards.games.hitotsu.presenter.speech import Speech
from qtcards.games.hitotsu.settings import SORT
from qtcards.games.hitotsu.words import answers, held, hints, holding, replies
from qtcards.games.hitotsu.words.events import tell
from qtcards.hitotsu import Game, Move, Rules, View
from qtcards.hitotsu.cards import DIGITS, Card, colour_of, face_of
from qtcards.hitotsu.computers.counter import advise
from qtcards.table.commands import Command, several
from qtcards.table.parts.questions import Questions
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


def _with_cards(
    key: str, label: Callable[[], str], group: str, name: str, *values: object
) -> Command:
    return Command(key, label, group, HitotsuPart.no_cards, name=name, values=values)


def _playable(key: str, label: Callable[[], str], name: str, step: int) -> Command:
    def unless(self: "HitotsuQuestions") -> str:
        return self.no_cards() or self.moves.question()

    return Command(key, label, "go", unless, repeats=True, name=name, values=(step,))


def _colour(colour: str, label: Callable[[], str]) -> Command:
    command = _with_cards(colour, label, "go", f"colour-{colour}", colour)
    return _not_for_numbers(command) if colour == "W" else command


def _not_for_numbers(command: Command) -> Command:
    return replace(command, in_rules=lambda rules: rules.deck != "numbers")


def _number(digit: int) -> Command:
    # i18n: Table menu, under "Go to". {n} is a digit.
    return _with_cards(
        str(digit), lambda: tr("Number {n}", n=digit), "digits", f"number-{digit}", digit
    )


def _question(key: str, label: Callable[[], str], name: str, ask: Callable[[View], str]) -> Command:
    return Command(key, label, "say", Questions.no_table, name=name, values=(ask,))


class HitotsuQuestions(HitotsuPart, Questions[Game, View, Move, Rules]):
    """None of these changes the game, unless it answers an open choice."""

    def __init__(self, presenter: Hands, moves: Moves, speech: Speech) -> None:
        super().__init__(presenter)
        self.moves, self._speech = moves, speech

    # i18n: Table menu, under "Go to".
    @_playable("Z", lambda: tr("Next playable card"), "playable", 1)
    # i18n: Table menu, under "Go to".
    @_playable("Shift+Z", lambda: tr("Previous playable card"), "playable-back", -1)
    def go_to_playable(self, step: int) -> None:
        """Go to the next card that can be played, or with a `step` of -1 the previous."""
        self.seek(lambda item: item.marked, replies.no_playable(self.view), step)

    # i18n: Table menu, under "Go to".
    @_colour("R", lambda: tr("Red cards"))
    # i18n: Table menu, under "Go to".
    @_colour("Y", lambda: tr("Yellow cards"))
    # i18n: Table menu, under "Go to".
    @_colour("G", lambda: tr("Green cards"))
    # i18n: Table menu, under "Go to".
    @_colour("B", lambda: tr("Blue cards"))
    # i18n: Table menu, under "Go to".
    @_colour("W", lambda: tr("Wild cards"))
    def go_to_colour(self, colour: str) -> None:
        """Go to the next card of a colour; in a choice, take that colour or its card."""
        if decision := self.moves.decision:
            keys = (key for key in map(str, decision.options) if key[:1] == colour)
            self.moves.choose(next(keys, colour))
        else:
            self.seek(lambda item: colour_of(item.key) == colour, replies.no_colour(colour))

    # i18n: Table menu, under "Go to": skips, reverses, draw cards and wilds.
    @_not_for_numbers(_with_cards("A", lambda: tr("Action cards"), "go", "action"))
    def go_to_action(self) -> None:
        """Go to the next card that has no number."""
        if self.moves.decision:
            self.answer(self.moves.question())
        else:
            # i18n: Shown and spoken for the A key.
            self.seek(lambda item: face_of(item.key) not in DIGITS, tr("You hold no action card."))

    @several(map(_number, range(10)))
    def go_to_number(self, digit: int) -> None:
        """Go to the next card with a number; in a choice, take the option with that number."""
        if (decision := self.moves.decision) is None:
            # i18n: Shown and spoken for a digit key. {n} is that digit.
            none = tr("You hold no {n}.", n=digit)
            self.seek(lambda item: face_of(item.key) == str(digit), none)
        elif decision.wanted in ("seat", "more") and 0 < digit <= len(decision.options):
            self.moves.choose(str([*decision.options][digit - 1]))
        else:
            self.answer(self.moves.question())

    # i18n: Table menu, under "Say".
    @_with_cards("D", lambda: tr("My hand"), "say", "hand")
    def read_hand(self) -> None:
        """Say the hand. It is in plain sight, and as text it would crowd the table."""
        self._speech.read_hand()

    # i18n: Table menu, under "Say".
    @_with_cards("Shift+D", lambda: tr("My playable cards"), "say", "playable-cards")
    def read_playable(self) -> None:
        """Name the cards that can be played."""
        cards = [item.key for item in self.presenter.hand() if item.marked]
        self.answer(holding.playable(cards) if cards else replies.no_playable(self.view))

    # i18n: Table menu, under "Say".
    @_with_cards("K", lambda: tr("My cards by colour"), "say", "my-colours", holding.by_colour)
    # i18n: Table menu, under "Say".
    @_with_cards("Shift+S", lambda: tr("The points in my hand"), "say", "my-points", holding.worth)
    def sum_up(self, summary: Callable[[Sequence[Card]], str]) -> None:
        """Answer a question about the hand."""
        self.answer(summary(self.view.hand) if self.view.hand else answers.hand(()))

    # i18n: Table menu, under "Say".
    @_with_cards("Shift+M", lambda: tr("Everything since my last turn"), "say", "since")
    def read_since(self) -> None:
        """Tell the steps in order. They are in the history, and as text would crowd the table."""
        told = sentences(*(tell(step, self.view) for step in self._speech.since_my_turn()[1:]))
        if told:
            self.display.say(told)
        else:
            # i18n: Shown and spoken for Shift+M.
            self.answer(tr("Nothing has happened since your last turn."))

    # i18n: Table menu, under "Say".
    @_question("C", lambda: tr("The top card"), "top", answers.top_card)
    # i18n: Table menu, under "Say".
    @_question("V", lambda: tr("The current colour"), "colour", answers.colour)
    # i18n: Table menu, under "Say".
    @_question("E", lambda: tr("Everyone's card count"), "counts", answers.counts)
    # i18n: Table menu, under "Say".
    @_question("L", lambda: tr("What has been played, by colour"), "played", answers.played)
    # i18n: Table menu, under "Say".
    @_question("Shift+L", lambda: tr("Every card played"), "played-cards", answers.played_in_full)
    def ask(self, question: Callable[[View], str]) -> None:
        """Answer a question about the table."""
        self.answer(question(self.view))

    @override
    def turn(self) -> None:
        self.ask(answers.turn_and_direction)

    @override
    def scores(self) -> None:
        self.ask(answers.scores)

    @override
    def hint(self) -> None:
        """Say what a computer that counts cards would do, and why."""
        view = self.view
        advice = hints.hint(view, advise(view)) if view.legal_moves else answers.whose_turn(view)
        self.answer(self.moves.missed_call() or advice)

    @Command(
        "Shift+E",
        # i18n: Table menu, under "Say". It reads them once a round is over, or if hands are open.
        lambda: tr("Everyone's cards"),
        "say",
        when=lambda self: self.seat.result or self.view.open_hands,
        by_switch=True,
    )
    def held_cards(self) -> None:
        """Read the cards under a result, or the open hands."""
        self.answer(held.everyone(self.view, self.seat.result))

    # i18n: View menu.
    @_with_cards("Shift+C", lambda: tr("Sort by colour"), "view", "sort-colour", "colour")
    # i18n: View menu.
    @_with_cards("Shift+N", lambda: tr("Sort by number"), "view", "sort-number", "number")
    def sort(self, order: str) -> None:
        """Put the hand in another order."""
        self.settings.set(SORT, order)
        self.answer(replies.sorted_by(order))
