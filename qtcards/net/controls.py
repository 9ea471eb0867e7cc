"""The buttons of a phone's page. Each carries the message that pressing it sends."""

from collections.abc import Iterator

from qtcards import hitotsu
from qtcards.games.hitotsu import choices
from qtcards.games.hitotsu.choices import Choice
from qtcards.games.hitotsu.words import buttons, cards
from qtcards.hitotsu.cards import COLOURS, Card, by_colour, kind_of
from qtcards.hitotsu.notation import write_move
from qtcards.net.messages import Control, Look, Move
from qtcards.words.translator import tr


class Controls:
    """What the guest who has `view` after `at` steps can press, having asked for `look`."""

    def __init__(self, view: hitotsu.View, at: int, look: Look) -> None:
        self._view, self._at, self._called = view, at, look.called
        self._playable = choices.playable(view)
        self.choice = self._open_choice(look)

    def hand(self) -> Iterator[Control]:
        """Yield the cards. One that does not fit is sent too, and its refusal says why."""
        for card in sorted(self._view.hand, key=by_colour):
            fits = card in self._playable
            step = choices.gather(self._view, (card,)) if fits else hitotsu.Play(card)
            label = cards.in_hand(card, playable=fits)
            yield Control(card, label, self._message(step), card=kind_of(card), marked=fits)

    def options(self) -> Iterator[Control]:
        """Yield the options of the open choice."""
        if self.choice is None:
            return
        for option in self.choice.options:
            step = self.choice.after(option, self._view)
            colour = str(option)[:1] if str(option)[:1] in COLOURS else ""
            label = self.choice.label(option, self._view)
            yield Control(f"option-{option}", label, self._message(step), colour=colour)
        if self.choice.cards:
            yield Control("cancel", buttons.cancel(), Look(called=self._called))

    def buttons(self) -> Iterator[Control]:
        """Yield the moves that are no card, and the call. Draw always keeps its place."""
        view = self._view
        draw = hitotsu.Take() if view.pending else hitotsu.Draw()
        if not self.choice:
            yield Control(
                "draw", buttons.draw(view), self._message(draw), marked=draw in view.legal_moves
            )
        if view.could_call():
            picked = self.choice.cards if self.choice else ()
            gathered = self.choice is not None and self.choice.wanted != "more"
            toggled = Look(picked, gathered, not self._called)
            yield Control("call", buttons.call(), toggled, marked=self._called)
        labels = {hitotsu.Pass(): tr("Pass"), hitotsu.Challenge(): tr("Challenge")}
        for move, label in labels.items():
            if move in view.legal_moves and not self.choice:
                yield Control(type(move).__name__.lower(), label, self._message(move), marked=True)

    def _open_choice(self, look: Look) -> Choice | None:
        view = self._view
        if view.naming and view.legal_moves:
            return choices.ROULETTE
        if not self._can_pick(look.cards):
            return None
        if look.gathered:
            step = choices.among(view.ways(look.cards))
        else:
            step = choices.gather(view, look.cards)
        return step if isinstance(step, Choice) else None

    def _can_pick(self, picked: tuple[Card, ...]) -> bool:
        return bool(picked) and all(
            card in (self._view.fellows(picked[:place]) if place else self._playable)
            for place, card in enumerate(picked)
        )

    def _message(self, step: Choice | hitotsu.Move) -> Look | Move:
        if isinstance(step, Choice):
            return Look(step.cards, step.wanted != "more", self._called)
        if self._called and isinstance(step, hitotsu.Play) and step.card in self._playable:
            step = choices.with_call(self._view, step)
        return Move(self._view.seat or 0, self._at, write_move(step))
