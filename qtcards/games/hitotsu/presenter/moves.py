"""The moves of Hitotsu. What cannot be done is answered with the reason."""

from qtcards.games.hitotsu import choices
from qtcards.games.hitotsu.choices import Decision
from qtcards.games.hitotsu.presenter.part import Hands, HitotsuPart
from qtcards.games.hitotsu.settings import AUTO_CALL
from qtcards.games.hitotsu.words import holding, prompts, replies
from qtcards.games.hitotsu.words.cards import card_name
from qtcards.hitotsu import Call, Catch, Challenge, Draw, Jump, Move, Pass, Play, Take
from qtcards.hitotsu.cards import Card, is_wild
from qtcards.table.commands import Button, Command
from qtcards.table.scene import CANCEL
from qtcards.table.seat import Stage
from qtcards.words import turns
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


class Moves(HitotsuPart):
    """Turns commands into moves. It holds a half-made one: cards that wait, and the call."""

    def __init__(self, presenter: Hands) -> None:
        super().__init__(presenter)
        self.called = False
        self._decision: Decision | None = None
        self._held: frozenset[Card] = frozenset()

    @property
    def decision(self) -> Decision | None:
        """What must be chosen before anything else, if anything."""
        naming = self.view.naming and self.view.legal_moves and not self.replaying
        return choices.ROULETTE if naming else self._decision

    @property
    def waiting(self) -> tuple[Card, ...]:
        """The cards that wait for that."""
        return decision.cards if (decision := self.decision) else ()

    @property
    def will_call(self) -> bool:
        """Whether the call goes with the next card, if that is the moment for it."""
        return self.called or self.settings[AUTO_CALL]

    @property
    def owes_call(self) -> bool:
        """Whether the viewer is down to one card, and can be caught."""
        return isinstance(self.view.call_or_catch, Call)

    @property
    def _seated(self) -> bool:
        return self.view.seat is not None and not self.replaying

    def ask(self, decision: Decision | None) -> None:
        """Open a choice, for which the computers wait, or close it."""
        self._decision = decision
        self.seat.hold("choice", held=decision is not None)

    def follow(self) -> None:
        """Drop what a step has overtaken. The call stays armed while the hand is the same."""
        before, self._held = self._held, frozenset(self.view.hand)
        self.called &= self.seat.stage is Stage.PLAYING and before == self._held
        self.ask(None)

    def question(self) -> str:
        """Ask for what the waiting cards need, if there are any."""
        if (decision := self.decision) is None:
            return ""
        waiting = decision.cards
        due = waiting[1:] and not self.will_call and self.view.ways(waiting)[0].call
        reminder = prompts.call_first(self.display.key_of) if due else ""
        return sentences(replies.question(waiting, decision.wanted), reminder)

    def missed_call(self) -> str:
        """Say that the viewer can still call, or can catch someone, if that is so."""
        return "" if self.replaying else prompts.missed_call(self.view, self.display.key_of)

    def may_join(self) -> tuple[Card, ...]:
        """Return the cards that may join those that are being gathered, if any are."""
        gathering = self.decision and self.decision.wanted == "more"
        return self.view.fellows(self.waiting) if gathering else ()

    def no_moves(self) -> str:
        """Say why no move can be made now, whichever it is."""
        return self.presenter.no_moves()

    def play_card(self, card: Card) -> None:
        """Make the move for a card of the hand, or ask what it still needs."""
        if card in choices.playable(self.view):
            self._go_on(choices.gather(self.view, (card,)))
        else:
            jumps = [jump for jump in self.view.jump_ins if jump.card == card]
            self._go_on(choices.among(jumps or [Play(card)]))

    def gather(self, card: Card) -> None:
        """Answer a tap while cards wait: add the card to them, take it out, or take all back."""
        waiting = self.waiting
        if card in self.may_join():
            self._go_on(choices.gather(self.view, (*waiting, card)))
        elif card in waiting[1:]:
            self._go_on(choices.gather(self.view, tuple(each for each in waiting if each != card)))
        elif self.may_join() and card not in waiting:
            # i18n: Shown and spoken while you gather cards of one number or symbol.
            why = tr("You cannot add {card} to these cards.", card=card_name(card, "object"))
            self.display.answer(why, refused=True)
        else:
            self.choose(CANCEL)

    def choose(self, key: str) -> None:
        """Take an option of the open choice."""
        decision = self.decision
        options = {str(option): option for option in decision.options} if decision else {}
        if decision and key in options:
            self._go_on(decision.after(options[key], self.view))
        elif self.waiting and key == CANCEL:
            self.ask(None)
            # i18n: Shown and spoken when the choice of a colour or a player is cancelled.
            with self.display.answering(tr("Cancelled. You keep the card.")):
                self.display.refresh()
        else:
            self.answer(self.presenter.banner()[0])

    def _call_comes_first(self) -> bool:
        """Tell whether a switch should come to the call: one that is armed needs no stop."""
        can_play = choices.playable(self.view) or self.view.jump_ins
        return self.owes_call or bool(can_play and not self.will_call)

    @Command(
        "Space",
        # i18n: Table menu.
        lambda: tr("Draw, or take the penalty cards"),
        "play",
        unless=no_moves,
        when=lambda self: {Draw(), Take()} & {*self.view.legal_moves},
        button=Button(
            lambda self: replies.draw_button(self.view), lambda self: self._seated, icon="draw"
        ),
    )
    def draw(self) -> None:
        """Draw, or take the pending cards."""
        self._attempt("draw", Take() if self.view.pending else Draw())

    @Command(
        "U",
        # i18n: Table menu.
        lambda: tr("Call Hitotsu"),
        "play",
        unless=HitotsuPart.no_cards,
        when=lambda self: not self.replaying and (self.view.could_call() or self.owes_call),
        button=Button(
            lambda _self: replies.call_button(),
            lambda self: self._seated and self.view.rules.call,
            lambda self: self.will_call and not self.owes_call,
            icon="call",
            scanned_first=_call_comes_first,
        ),
        in_rules=lambda rules: rules.call,
    )
    def call(self) -> None:
        """Call late, or else arm the call, which goes with the next card played."""
        if self.owes_call and not self.replaying:
            if self.presenter.may_move(replies.call_button(), legal=False):
                self.presenter.make(Call(self.view.seat or 0))
            return
        self.called = self.view.could_call()
        self.display.refresh()
        self.answer(replies.call(self.view, armed=self.called))

    def _no_catching(self) -> str:
        if not self.view.rules.catching:
            # i18n: Shown and spoken for the X key.
            return tr("These rules have no catching.")
        return self.no_cards() or (turns.only_looking() if self.replaying else "")

    @Command(
        "X",
        # i18n: Table menu. Points out that another player did not call Hitotsu.
        lambda: tr("Catch a missed call"),
        "play",
        _no_catching,
        when=lambda self: isinstance(self.view.call_or_catch, Catch),
        button=Button(
            # i18n: The button that points out that another player did not call Hitotsu.
            lambda _self: tr("Catch!"),
            icon="catch",
            scanned_first=lambda _self: True,
        ),
        in_rules=lambda rules: rules.catching,
    )
    def catch(self) -> None:
        """Catch whoever has not called."""
        self._attempt("catch", Catch(self.view.seat or 0))

    @Command(
        "P",
        # i18n: Table menu, and a button.
        lambda: tr("Pass"),
        "play",
        unless=no_moves,
        when=lambda self: Pass() in self.view.legal_moves,
        button=Button(icon="next"),
    )
    def pass_(self) -> None:
        """End the turn."""
        self._attempt("pass", Pass())

    @Command(
        "F",
        # i18n: Table menu, and a button.
        lambda: tr("Challenge"),
        "play",
        unless=no_moves,
        when=lambda self: Challenge() in self.view.legal_moves,
        button=Button(icon="question"),
        in_rules=lambda rules: rules.wild_four == "challenge" and rules.deck != "numbers",
    )
    def challenge(self) -> None:
        """Doubt a wild draw four."""
        self._attempt("challenge", Challenge())

    @Command(
        "J",
        # i18n: Table menu, and a button.
        lambda: tr("Jump in"),
        "play",
        unless=no_moves,
        when=lambda self: self.view.jump_ins,
        button=Button(icon="jump"),
        in_rules=lambda rules: rules.jump_in,
    )
    def jump(self) -> None:
        """Jump in with the same card as the top one."""
        view = self.view
        self._attempt("jump", choices.among(view.jump_ins or [Jump(view.top, view.seat or 0)]))

    def _attempt(self, command: str, step: Decision | Move) -> None:
        action = self.presenter.action(command)
        if self.presenter.may_move(action.command.label(), legal=action.applies()):
            self._go_on(step)

    def _go_on(self, step: Decision | Move) -> None:
        """Ask the next question, or make the move."""
        if isinstance(step, Decision):
            self.ask(step)
            coloured = [card for card in self.view.hand if not is_wild(card)]
            counts = holding.by_colour(coloured) if step.wanted == "colour" else ""
            with self.display.answering(sentences(self.question(), counts)):
                self.display.refresh()
            self.display.refresh()  # The counts are for the ear, so show the question alone.
        elif self.will_call and isinstance(step, Play | Jump):
            self.presenter.make(choices.with_call(self.view, step))
        else:
            self.presenter.make(step)
