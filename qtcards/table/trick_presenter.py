"""The presenter of a game of tricks, with the usual 52 cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Final

from typing_extensions import override

from qtcards.art import playing_cards as art
from qtcards.storage.settings import Settings
from qtcards.table import tricks
from qtcards.table.commands import Button, Command
from qtcards.table.engine import Events, G, M, R
from qtcards.table.hand_presenter import HandPresenter
from qtcards.table.parts.gathering import Gathering
from qtcards.table.playing_cards import FOUR_COLOURS, Card, in_order
from qtcards.table.presenter import Display
from qtcards.table.scene import BACK, Dealing, Item, Middle, Note
from qtcards.table.seat import Stage
from qtcards.table.tricks import T
from qtcards.words import players
from qtcards.words.kana.speech import AsWritten
from qtcards.words.phrasing import sentences
from qtcards.words.playing_cards import card_name, code
from qtcards.words.translator import tr, trc

_UNTOLD_PACE: Final = 0.3  # seconds before a computer passes, while the viewer is choosing


class TrickPresenter(HandPresenter[G, T, M, R]):
    """It names the cards, and holds those `to_pass`. A game overrides the methods that raise."""

    watched = (FOUR_COLOURS,)
    passed: ClassVar = 3  # how many cards, where the view is `passing`

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.to_pass = Gathering(self.passed)

    def move_of(self, cards: tuple[Card, ...]) -> M:
        """Return the viewer's move that plays a card, or passes several."""
        raise NotImplementedError

    @staticmethod
    def in_codes(events: Events, view: T, /) -> str:
        """Tell a step on a braille display."""
        raise NotImplementedError

    # What is shown

    token = staticmethod(art.token_svg)

    @staticmethod
    @override
    def pictures() -> Mapping[str, str]:
        return art.faces() | {BACK: art.back_svg()}

    def middle(self, note: str, cards: Sequence[Card] | None = None) -> Middle:
        """Show a note, and the trick or else some `cards` that are passed."""
        if cards is None:
            places = tricks.places(self.view, self._picture)
        else:
            places = tricks.row(cards, self.passed, self._picture)
        if cards and self.unspoken:
            places = (replace(each, label=_by_place(n)) for n, each in enumerate(places))
        return Middle(tr("Middle of the table"), (*places, Note("note", note, caption=note)))

    @override
    def hand(self) -> list[Item]:
        playable = self.view.playable
        items = [Item(card, "", self._picture(card), card in playable) for card in self.view.hand]
        items = self.to_pass.shown(items) if self.is_choosing() else items
        if self.unspoken:
            return [replace(item, label=_by_place(n)) for n, item in enumerate(items)]
        return [*map(self._named, items)]

    @override
    def dealing(self, events: Events) -> Dealing:
        return Dealing(bool(events) and self.engine.is_deal(events))

    # What is said

    @override
    def recap(self) -> str:
        return tricks.read(self.view, self.view.trick) if self.view.trick else ""

    @override
    def news(self, events: Events) -> str:
        events = self.engine.seen_by(None, events) if self.unspoken else events
        coded = self.in_braille and not self.seat.result
        return (self.in_codes if coded else self.tell)(events, self.view)

    @override
    def message(self, *news: str) -> str:
        """Keep back what the prompt would tell of a hand that is not to be read out."""
        if self.unspoken and self.seat.stage is Stage.PLAYING and not self.view.passing:
            return sentences(*news, tr("Your turn.") if self.needs_a_person() else "")
        return super().message(*news)

    @override
    def happened(self, events: Events, *, viewer_changed: bool = False) -> None:
        """Do not talk over someone who is choosing, only to say that another has passed."""
        if events and self.is_choosing() and not (viewer_changed or self.engine.is_deal(events)):
            self.display.add_history([self.line_of(events)])
            self.display.refresh()
        else:
            super().happened(events, viewer_changed=viewer_changed)

    @override
    def time_to_follow(self) -> float:
        return _UNTOLD_PACE if self.is_choosing() else super().time_to_follow()

    @override
    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        self.to_pass.chosen.clear()
        super().follow(events, *news, fresh=fresh)
        if events and self.wants_braille and not (self.in_braille or self.seat.result):
            self.display.braille(self.message(self.in_codes(events, self.view)))

    # What the player does

    def is_choosing(self) -> bool:
        """Tell whether the viewer has still to pass cards."""
        return self.view.passing and bool(self.view.playable) and not self.replaying

    @override
    def card_name(self, item: Item) -> str:
        return item.label if self.unspoken else card_name(item.key)

    @override
    def confirmed(self, what: str, situation: object) -> bool:
        """Ask nothing about a card that can still be put back."""
        return self.is_choosing() or super().confirmed(what, situation)

    @override
    def play_card(self, key: str) -> None:
        if not self.is_choosing():
            self.make(self.move_of((key,)))
            return
        name = self.card_name(next(item for item in self.hand() if item.key == key))
        said, way_on = self.to_pass.toggle(key, name), self.display.key_of("pass")
        if not self.to_pass.missing:
            # i18n: Shown and spoken after the last of the cards to pass is chosen.
            how = tr("{key} passes them.", key=way_on) if way_on else self.task().shown
            said = sentences(said, how)
        with self.display.answering(said):
            self.display.refresh()

    @Command(
        "Space",
        # i18n: Table menu of Hearts, and a button.
        lambda: tr("Pass the cards"),
        "play",
        unless=lambda self: self.no_moves(),
        when=lambda self: not self.to_pass.missing,
        button=Button(
            shown=lambda self: self.is_choosing(),
            icon="cards",
            scanned_first=lambda self: not self.to_pass.missing,
        ),
        name="pass",
    )
    def pass_cards(self) -> None:
        """Pass those that are chosen, or say what is still to do."""
        if self.to_pass.missing:
            self.answer(self.to_pass.still_needed() if self.is_choosing() else self.whose_turn())
        elif self.may_move("", legal=True):
            self.make(self.move_of(in_order(self.to_pass.chosen)))

    def _picture(self, card: Card) -> str:
        return art.picture_of(card, four_colours=self.settings[FOUR_COLOURS])

    def _named(self, item: Item) -> Item:
        name, mark = card_name(item.key), ""
        if item.chosen:
            name, mark = tr("{card}, chosen", card=name), "+"
        elif item.marked and not self.view.passing:
            name, mark = trc("in hand", "{card}, playable", card=name), "*"
        line = self._line(code(item.key) + mark) if self.wants_braille else ""
        if self.in_braille:
            return replace(item, label=line)
        return replace(item, label=name, line=line)

    def _line(self, card: str) -> str:
        """Give the turn, the trick or the number of chosen cards, and a card, for braille."""
        view = self.view
        mover = (view.seat or 0) if view.playable else next(iter(view.movers), 0)
        table = [code(each.card) for each in view.trick]
        table += [f"{len(self.to_pass.chosen)}/{self.passed}"] if self.is_choosing() else []
        return AsWritten(" ".join([players.in_braille(view, mover), *table, "-", card]))


def _by_place(row: int) -> str:
    return tr("card {n}", n=row + 1)
