"""The table of Hitotsu, as one widget."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards import hitotsu
from qtcards.access.scanner import Stop, press
from qtcards.games.hitotsu import set_up
from qtcards.games.hitotsu.choices import Choice
from qtcards.games.hitotsu.presenter import HitotsuPresenter
from qtcards.games.hitotsu.settings import AUTO_CALL, SORT
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.views.feedback import Feedback
from qtcards.games.hitotsu.views.play_area import HitotsuArea
from qtcards.hitotsu.cards import Card, kind_of
from qtcards.hitotsu.events import Events
from qtcards.models.safety import qt_override, watch
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.views.context import Context
from qtcards.views.room import Room
from qtcards.views.seat_table import SeatTable
from qtcards.views.widgets.buttons import KeyButton

if TYPE_CHECKING:
    from qtcards.games.hitotsu.views.tips import TipList


class HitotsuTable(SeatTable[HitotsuPresenter]):
    """Plays `game` with the people at this screen and its computer seats. It stores nothing."""

    def __init__(
        self,
        game: hitotsu.Game | None,
        parent: QWidget | None = None,
        *,
        context: Context | None = None,
    ) -> None:
        super().__init__(HitotsuPresenter, parent, context)
        self._offered: Choice | None = None
        self._area = area = HitotsuArea(self.context, self.presenter, self.commands, self.banner)
        self.hand = area.hand
        self.lay(area, self.scores)
        self._tips: TipList | None = None
        self._advice = KeyButton(self.context)
        self._advice.clicked.connect(lambda: self.commands.run("advice"))
        self._curtain.add_button(self._advice)
        self._set_tab_order()
        self.feedback = Feedback(self.context, self.presenter, area)
        area.hand.chosen.connect(self._card_clicked)
        area.dragged.dropped.connect(lambda: self.presenter.tap(area.cards.current or ""))
        area.piles.chosen.connect(self._pile_clicked)
        area.chooser.chosen.connect(self.presenter.choose)
        self._curtain.other.clicked.connect(lambda: self.commands.run("review"))
        watch(self.context.settings, self.show_again, SORT, AUTO_CALL)
        if game is not None:
            self.start(game)

    @classmethod
    @override
    def without_game(cls, presenter: type[SeatPresenter], context: Context) -> "HitotsuTable":
        return cls(None, context=context)

    @staticmethod
    @override
    def draw_emblem(painter: QPainter, area: QRect, *, face_up: bool = False) -> None:
        card_paint.fan(painter, area, HitotsuPresenter.emblem if face_up else [None] * 5)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        """Take focus back, since it is lost when another program puts the table in its window."""
        super().showEvent(event)
        if self.window().focusWidget() is None:
            self.rest_focus()

    @override
    def play_again(self) -> None:
        self.start(set_up.again(self.game))

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self.feedback.flights.land()
        self._area.set_room(room)

    @override
    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        self.feedback.note_the_hand()
        super().show_step(events, fresh=fresh)
        self.feedback.show(events)

    @override
    def regions(self) -> list[QWidget]:
        if self._tips and self.presenter.tips():
            return [self._tips, self._curtain.button]
        return super().regions()

    @override
    def stops(self) -> list[Stop]:
        return [
            *(self._tips.stops() if self._tips and self.presenter.tips() else ()),
            *super().stops(),
        ]

    @override
    def current(self) -> Card | None:
        return self._area.cards.current

    @override
    def go_to(self, key: str | None) -> None:
        if key:
            self._area.cards.go_to(key)
        self.rest_focus()

    @override
    def _regions_in_play(self) -> list[QWidget]:
        area = self._area
        if self.presenter.choice and area.chooser.items:
            others = area.hand, area.piles, area.seats
            return [area.chooser.items[0], *(part for part in others if not part.isHidden())]
        shown = [] if area.shown.isHidden() else [area.shown]
        return [area.hand, *area.row.offered()[:1], *shown, area.piles, area.seats]

    @override
    def _stops_in_play(self) -> list[Stop]:
        """List a catch or the call, the cards that fit, and then the other buttons."""
        presenter, area, hand = self.presenter, self._area, self._area.cards
        if presenter.review:
            return [*map(press, area.row.offered())]
        if presenter.choice:
            return [*map(press, area.chooser.items)]
        play, call = partial(self.commands.run, "play"), area.row.buttons["call"]
        twins_once = {
            kind_of(card): row
            for row, card in reversed([*enumerate(hand.rows)])
            if card in hand.playable
        }
        cards = [Stop(area.hand, play, row) for row in sorted(twins_once.values())]
        offered, catch = area.row.offered(), area.row.buttons["catch"]
        calls = presenter.owes_call or (cards and not presenter.will_call)
        first = [button for button in offered if button is catch or (button is call and calls)]
        others = [button for button in offered if button not in (call, catch)]
        return [*map(press, first), *cards, *map(press, others)]

    @override
    def _show_models(self, *, fresh: bool) -> None:
        self._area.show_models(fresh=fresh)
        super()._show_models(fresh=fresh)

    @override
    def _refresh_area(self) -> None:
        area, choice = self._area, self.presenter.choice
        if choice and choice is not self._offered:
            area.chooser.offer(self.presenter.options())
            self._set_tab_order()
        if not self._curtain.isHidden() or choice is not self._offered:
            self._offered = choice
            area.set_choosing(choosing=bool(choice))
            self._set_curtain(drawn=False)
        area.refresh()

    @override
    def _show_own(self, *, shown: bool) -> None:
        self._area.show_own(shown=shown)

    @override
    def _refresh_public(self) -> None:
        self._area.refresh()

    @override
    def _public_regions(self) -> list[QWidget]:
        return [self._area.piles, self._area.seats]

    @override
    def _describe_curtain(self) -> None:
        super()._describe_curtain()
        advice = self.commands["advice"].button()
        self._advice.describe(advice.label, self.commands.key_of("advice"), "hint")
        self._advice.setVisible(advice.shown)
        self._show_tips()
        other = self.commands.label("review") if self.presenter.offers_more else ""
        self._curtain.offer_also(other, self.commands.key_of("review"), "forward")

    @override
    def _enter_elsewhere(self) -> None:
        if self._area.piles.hasFocus():
            self._pile_clicked(self._area.piles.currentIndex().row())
        else:
            self.rest_focus()

    def _show_tips(self) -> None:
        """Put the review in the place of the scores, and take focus to it as it comes."""
        lines = self.presenter.tips()
        if lines and not self._tips:
            from qtcards.games.hitotsu.views.tips import TipList  # not needed for the first frame

            self._tips = TipList(self.context)
            self._tips.picked.connect(self.presenter.choose)
            self._curtain.add_body(self._tips)
            self._tips.hide()
            self._set_tab_order()
        if self._tips:
            self._tips.show_lines(lines)
            if lines and self._tips.isHidden():
                self._tips.show()
                self.rest_focus()
            elif not lines and self._tips.hasFocus():
                (self._curtain.button if self._advice.isHidden() else self._advice).setFocus()
            self._tips.setVisible(bool(lines))
        if lines:  # Enter now opens a tip.
            self._curtain.button.describe(self.presenter.way_on(), "", "again")
            self._standings.hide()

    def _set_tab_order(self) -> None:
        curtain = self._curtain.button, self._curtain.other, self._advice, self._standings
        self.set_tab_order(*self._area.controls(), *filter(None, [self._tips]), *curtain)

    def _card_clicked(self, row: int) -> None:
        self.presenter.tap(self._area.cards.rows[row])

    def _pile_clicked(self, row: int) -> None:
        self.commands.run(("draw", "top", "colour")[row])
        self.rest_focus()
