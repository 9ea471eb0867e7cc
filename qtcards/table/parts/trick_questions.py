"""The keys of a game of tricks that make no move."""

from collections.abc import Callable

from qtcards.table import tricks
from qtcards.table.commands import Command, several
from qtcards.table.engine import G, M, R
from qtcards.table.parts import Part
from qtcards.table.parts.questions import Questions
from qtcards.table.playing_cards import FOUR_COLOURS, SUITS, in_order, suit_of
from qtcards.table.tricks import T
from qtcards.words import playing_cards
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


def _suit(digit: int, suit: str) -> Command:
    def label() -> str:
        # i18n: Table menu, under "Go to". {suit} is one such as "clubs".
        return tr("My {suit}", suit=playing_cards.suit_name(suit))

    return Command(str(digit), label, "go", Part.no_cards, name=f"suit-{suit}", values=(suit,))


def _playable(key: str, label: Callable[[], str], name: str, step: int) -> Command:
    return Command(key, label, "go", Part.no_cards, repeats=True, name=name, values=(step,))


class TrickQuestions(Questions[G, T, M, R]):
    """They find a card of the hand, or read what has been played."""

    @_playable("Z", lambda: tr("Next playable card"), "playable", 1)
    @_playable("Shift+Z", lambda: tr("Previous playable card"), "playable-back", -1)
    def go_to_playable(self, step: int) -> None:
        """Go to the next card that can be played or chosen; with a `step` of -1, the previous."""
        self.seek(lambda item: item.marked and not item.chosen, self.presenter.whose_turn(), step)

    @several(_suit(digit, suit) for digit, suit in enumerate(SUITS, 1))
    def go_to_suit(self, suit: str) -> None:
        """Go to the next card of a suit."""
        # i18n: Shown and spoken for the key of a suit. {suit} is one such as "clubs".
        none = tr("You hold no {suit}.", suit=playing_cards.suit_name(suit))
        self.seek(lambda item: suit_of(item.key) == suit, none)

    @Command("D", lambda: tr("My hand"), "say", Part.no_cards, name="hand")
    def read_hand(self) -> None:
        """Say the hand. It is in plain sight, and as text it would crowd the table."""
        presenter, hand = self.presenter, self.view.hand
        codes = " ".join(playing_cards.code(card) for card in hand)
        if not hand:
            self.answer(presenter.whose_turn())
        elif presenter.in_braille:
            self.display.say(codes)
        else:
            self.display.say(playing_cards.by_suit(hand))
            if presenter.wants_braille:
                self.display.braille(codes)

    # i18n: Table menu of Hearts, under "Say".
    @Command("C", lambda: tr("The trick so far"), "say", Questions.no_table)
    def trick(self) -> None:
        """Read it."""
        self.answer(tricks.read(self.view, self.view.trick))

    # i18n: Table menu of Hearts, under "Say".
    @Command("L", lambda: tr("The last trick"), "say", Questions.no_table)
    def last_trick(self) -> None:
        """Read the one that was taken last."""
        self.answer(tricks.read(self.view, self.view.tricks[-1] if self.view.tricks else ()))

    # i18n: Table menu of Hearts, under "Say".
    @Command("G", lambda: tr("The high cards that have gone"), "say", Questions.no_table)
    def gone(self) -> None:
        """Say which cards from the ten up have been played in this round."""
        played = (card for trick in (*self.view.tricks, self.view.trick) for _, card in trick)
        if high := in_order(card for card in played if card[0] in "TJQKA"):
            # i18n: Shown and spoken in Hearts. A list of cards follows.
            self.answer(sentences(tr("These high cards have gone."), playing_cards.by_suit(high)))
        else:
            # i18n: Shown and spoken in Hearts.
            self.answer(tr("No card above a 9 has gone."))

    @Command("Shift+C", lambda: playing_cards.four_colours().name, "view")
    def four_colours(self) -> None:
        """Change between two and four colours."""
        self.settings.set(FOUR_COLOURS, four := not self.settings[FOUR_COLOURS])
        # i18n: Shown and spoken when playing cards change to two colours.
        self.answer(playing_cards.four_colours().line if four else tr("Cards are black or red."))
