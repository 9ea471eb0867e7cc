"""Hitotsu as one seat sees it, at this machine's table or at another's."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from qtcards import hitotsu
from qtcards.access import keymap
from qtcards.access.keys import pressed
from qtcards.access.scanner import Stop, press
from qtcards.games.hitotsu.choices import Choice
from qtcards.games.hitotsu.models.player import Player
from qtcards.games.hitotsu.models.session import Session
from qtcards.games.hitotsu.review import Review
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.views.bindings import Bindings
from qtcards.games.hitotsu.views.feedback import Feedback
from qtcards.games.hitotsu.views.play_area import PlayArea
from qtcards.games.hitotsu.words import learning, stages
from qtcards.games.hitotsu.words.rules import differences, how_to_play
from qtcards.hitotsu.cards import kind_of
from qtcards.models.lines import Line, fixed
from qtcards.models.safety import qt_override
from qtcards.table.seat import Seat, Stage
from qtcards.views.card_table import CardTable
from qtcards.views.context import Context
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


def rules_page(rules: hitotsu.Rules) -> list[Line]:
    """Explain the classic game, then how `rules` differ."""
    lines = [*map(fixed, how_to_play())]
    if house_rules := differences(rules):
        lines += [fixed(tr("House rules"), heading=True), *map(fixed, house_rules)]
    return lines


class SeatTable(CardTable):
    """Shows whatever `Seat` it is given. A subclass says where that comes from."""

    def __init__(self, parent: QWidget | None, context: Context | None) -> None:
        super().__init__(keymap.HITOTSU, parent, context)
        self._session = session = Session(self.history, self.context.settings, self.commands.key_of)
        self._player = player = Player(session)
        self._offered: Choice | None = None
        self._viewer: int | None = None
        Bindings(self, session, player)
        self._area = area = PlayArea(self.context, session, self.commands, self.banner)
        self.lay(area, session.scores)
        self._set_tab_order()
        self.feedback = Feedback(self.context, session, area)

        session.changing.connect(self._draw_curtain)
        session.changed.connect(self._refresh)
        session.told.connect(self.context.announcer.say)
        player.changed.connect(self._refresh)
        player.answered.connect(self.answer)
        player.refused.connect(self._buzz)
        self.context.announcer.voice.busy_changed.connect(self._wait_for_voice)
        area.hand.chosen.connect(self._card_clicked)
        area.piles.chosen.connect(self._pile_clicked)
        area.chooser.chosen.connect(player.choose)
        area.chooser.cancelled.connect(player.cancel)
        self._curtain.other.clicked.connect(lambda: self.commands.run("review"))
        self.context.changed.connect(session.refresh)

    @property
    def seat(self) -> Seat:
        """What is being shown."""
        return self._session.table

    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round, the one where focus rests first."""
        area = self._area
        if self._session.table.stage is not Stage.PLAYING:
            return self._curtain_regions(listed=self._session.table.result is not None)
        if self._player.choice:
            return [area.chooser.items[0], area.hand, area.seats]
        return [area.hand, *area.row.offered()[:1], area.piles, area.seats]

    def rules(self) -> list[Line]:
        """Explain the classic game, then how this one differs."""
        return rules_page(self._session.view.rules)

    def where_we_are(self) -> str:
        """Say how the game stands."""
        session = self._session
        return sentences(stages.opening(session.view, resumed=True), session.prompt().shown)

    def stops(self) -> list[Stop]:
        """List what a switch can do now: the call, the cards that fit, then the other buttons."""
        session, area = self._session, self._area
        if session.table.stage is not Stage.PLAYING:
            return [*map(press, self._curtain.buttons())]
        if session.review:
            return [*map(press, area.row.offered())]
        if self._player.choice:
            return [*map(press, area.chooser.items)]
        play, hand, call = (
            partial(self.commands.run, "play"),
            session.hand,
            area.row.buttons["call"],
        )
        twins_once = {
            kind_of(card): row
            for row, card in reversed([*enumerate(hand.rows)])
            if card in hand.playable
        }
        cards = [Stop(area.hand, play, row) for row in sorted(twins_once.values())]
        calls = cards and call in area.row.offered() and not session.will_call
        others = [press(button) for button in area.row.offered() if button is not call]
        return [*([press(call)] if calls else []), *cards, *others]

    def set_large(self, *, large: bool) -> None:
        """Put the top card and the card with focus first, side by side."""
        self.feedback.flights.land()
        self._area.set_large(large=large)

    def holds_changed(self) -> None:
        """Stop the computers, or let them go on."""
        self._session.table.hold("screen", held=self.held)
        self._refresh()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter work on what has focus: it plays a card only from the hand."""
        enter = pressed(event) == "Return" or self.commands.is_key("play", event)
        if not enter or self._area.hand.hasFocus():
            super().keyPressEvent(event)
        elif self._curtain.isVisible():
            if not event.isAutoRepeat():
                self._curtain_pressed()
        elif self._area.piles.hasFocus() and not event.isAutoRepeat():
            self._pile_clicked(self._area.piles.currentIndex().row())
        else:
            self.rest_focus()

    def _sit(self, table: Seat, greeting: str = "") -> None:
        self._holds.discard("pause")
        self._session.sit(table, greeting)
        self._wait_for_voice()
        self.holds_changed()
        self.rest_focus()

    def _start_review(self, review: Review) -> None:
        self._sit(review, learning.how_to_review(*map(self.commands.key_of, ("forward", "back"))))

    def _remark(self) -> str:
        """Say what holds the table up, if the cards do not show it."""
        return ""

    def _set_tab_order(self) -> None:
        self.set_tab_order(
            *self._area.controls(), self._curtain.button, self._curtain.other, self._standings
        )

    def _draw_curtain(self) -> None:
        """Take the hand out of sight, and focus out of the hand, before its cards change."""
        table = self._session.table
        if table.view.seat != self._viewer:
            self._viewer = table.view.seat
            self.context.announcer.forget()
        if table.stage is not Stage.PLAYING:
            self._describe_curtain()
            self._set_curtain(drawn=True)

    def _describe_curtain(self) -> None:
        session, result = self._session, self._session.table.result
        line = stages.stakes(session.view.rules, session.view.size) if result else stages.privacy()
        key = self.enter_key()
        self._curtain.describe(
            session.prompt().shown, self._remark() or line, session.way_on(), key
        )
        other = self.commands.label("review") if session.view.over else ""
        self._curtain.offer_also(other, self.commands.key_of("review"))
        self._standings.setVisible(result is not None)
        # i18n: The spoken name of the list of scores under a result.
        self._standings.setAccessibleName(tr("Scores"))

    def _refresh(self) -> None:
        session, area, choice = self._session, self._area, self._player.choice
        if session.table.stage is not Stage.PLAYING:
            self._describe_curtain()
            return
        if choice and choice is not self._offered:
            area.chooser.offer(choice, session.view)
            self._set_tab_order()
        if area.isHidden() or choice is not self._offered:
            self._offered = choice
            (area.chooser if choice else area.piles).show()
            self._set_curtain(drawn=False)
            (area.piles if choice else area.chooser).hide()
        area.refresh(paused=self.paused)
        self._show_prompt()

    def _show_prompt(self) -> None:
        view = self._session.view
        if self._player.choice:
            self.banner.show_text(self._player.question())
        elif self.paused:
            self.banner.show_text(self.pause_prompt())
        elif remark := self._remark():
            self.banner.show_text(remark, urgent=False)
        else:
            yours = self._session.needs_a_person() or bool(view.jump_ins)
            self.banner.show_text(self._session.prompt().shown, urgent=yours)

    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        result = self._session.table.result
        card_paint.fan(painter, area, ("R1", "Y1", "WW", "G1", "B1") if result else [None] * 5)

    def _buzz(self) -> None:
        self.context.sounds.play(("wrong", 0))

    def _wait_for_voice(self) -> None:
        announcer = self.context.announcer
        self._session.waits_for_speech = announcer.speaks_itself
        self._session.table.hold("voice", held=announcer.voice.busy)

    def _card_clicked(self) -> None:
        if self._player.choice and self._player.choice.cards:
            self._player.cancel()
        else:
            self.commands.run("play")

    def _pile_clicked(self, row: int) -> None:
        self.commands.run(("draw", "top", "colour")[row])
        self.rest_focus()

    def _curtain_pressed(self) -> None:
        self._session.table.go_on()
