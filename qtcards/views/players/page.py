"""The page itself: everyone at the side, and the panels of whoever is chosen."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Final

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.storage.own_home import BUTTONS, MOST
from qtcards.storage.profiles import Profile
from qtcards.table import people
from qtcards.table.people import Other
from qtcards.views import paint
from qtcards.views.context import ON_TABLE, Context
from qtcards.views.faces import draw_face
from qtcards.views.home.buttons import HomeButton
from qtcards.views.home.how_i_play import NeedToggles, needs_met
from qtcards.views.players.panel import Panel, caption, row_of
from qtcards.views.players.progress import ChartPanel, MixUpPanel
from qtcards.views.widgets.forms.fields import Choice
from qtcards.views.widgets.forms.form import Button, Dialog
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.layout.scrolling import ScrollingPage
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words import helping, home, how_i_play, locales
from qtcards.words.phrasing import commas, per_cent
from qtcards.words.translator import current, tr, trc

_PERSON: Final = Shape(1000, (2.6, 2.6))
_NEED: Final = Shape(picture=(1.6, 1.6))
_GAME: Final = Shape(17, (5.4, 3))
# In sizes of the text:
_LIST: Final = 16
_ROOM_FOR_LIST: Final = 44
_ROOM_FOR_TWO: Final = 66


class PlayersDialog(Dialog):
    """Emits the profile that is `chosen`, and the name of a button that is pressed as `asked`.

    `games` emits the place of a big button, or the next free one.
    """

    chosen = Signal(object)
    asked = Signal(str)

    def __init__(self, parent: QWidget, context: Context) -> None:
        self._context, body = context, QWidget()
        super().__init__(parent, "", body, Button.Close)
        self.setProperty(ON_TABLE, True)
        self.resize(self.limit)
        self._title, self._news = (
            Caption(context, heading=True, on_felt=True, scale=2),
            caption(context),
        )
        self._news.hide()
        self._list, self._how, self._own_home = (Panel(context) for _ in range(3))
        self.progress, self.mix_ups = ChartPanel(context), MixUpPanel(context)
        self.roster, self._menu = TileChoice(context, [], None, _PERSON), Choice(context, {0: ""})
        self.toggles = NeedToggles(context, context.settings, _NEED)
        self.games = TileButtons(context, [], _GAME)
        self._buttons = {
            name: HomeButton(context, on_tile=name not in ("add", "export", "play"))
            for name in ("fine-tune", "settings", "profile", "add", "export", "play")
        }
        for name, button in self._buttons.items():
            button.clicked.connect(lambda _=False, name=name: self.asked.emit(name))
        self.roster.edited.connect(lambda: self._choose(self.roster.value))
        self._menu.edited.connect(lambda: self._choose(self._menu.value))
        self._lay_out(body)

    def show_everyone(self, everyone: Sequence[Other], chosen: Profile) -> None:
        """List the profiles, each with what it has turned on."""
        self.setWindowTitle(helping.title())
        self._title.show_text(helping.title())
        self.buttons.button(Button.Close).setText(tr("Done"))
        self._buttons["add"].describe(trc("profiles", "Add"), icon="add", spoken=home.add_profile())
        self.roster.offer(map(_tile, everyone), chosen)
        self._menu.offer({each.profile: each.name for each in everyone}, chosen)
        for each in (self.roster, self._menu):
            each.setAccessibleName(tr("Profiles"))
        self._arrange()

    def show_person(self, person: Other, games: Sequence[Tile]) -> None:
        """Show how someone plays, and the `games` of their own home screen."""
        self._how.heading.show_text(how_i_play.how_plays(person.name))
        self.toggles.setAccessibleName(self._how.heading.text)
        self.toggles.show_for(person.settings)
        self._own_home.heading.show_text(helping.own_home(person.name))
        self.games.setAccessibleName(self._own_home.heading.text)
        free, line = len(person.settings[BUTTONS]), "" if games else helping.about_own_home()
        more = [Tile(free, helping.add_button(), line, empty=True)] if free < MOST else []
        self.games.shape = _GAME if games else _GAME._replace(width=1000)
        self.games.show_tiles([*games, *more], max(0, self.games.currentIndex().row()))
        for name, (label, spoken) in helping.buttons(person.name).items():
            self._buttons[name].describe(label, spoken=spoken)

    def tell(self, text: str, *, shown: bool = True) -> None:
        """Say what has happened, and show it unless the page already does."""
        self._news.show_text(text)
        self._news.setVisible(shown)
        self._context.announcer.say(text)

    def focus_list(self) -> None:
        """Put focus on whoever is chosen."""
        (self._menu if self._list.isHidden() else self.roster).setFocus()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the list and the panels where they fit."""
        self._arrange()

    def _choose(self, profile: object) -> None:
        with QSignalBlocker(self.roster), QSignalBlocker(self._menu):
            self.roster.value = self._menu.value = profile
        self._news.hide()
        self.chosen.emit(profile)

    def _lay_out(self, body: QWidget) -> None:
        buttons = [*self._buttons.values()]
        self._list.heading.hide()
        self._list.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._list.column.setContentsMargins(4, 8, 0, 8)
        self._list.column.addWidget(ScrollingPage(listed := QWidget()))
        _column_in(listed, self.roster).addStretch()
        self._how.column.addWidget(self.toggles)
        self._how.column.addWidget(row_of(buttons[:3]))
        self._own_home.column.addWidget(self.games)
        for panel in (self._how, self._own_home):
            panel.column.addStretch()
        self._actions = row_of(buttons[3:], align=1)
        self._rows = upper, lower = QHBoxLayout(), QHBoxLayout()
        panels = _column_in(content := QWidget(), self._menu)
        for row, pair in (
            (upper, (self._how, self._own_home)),
            (lower, (self.progress, self.mix_ups)),
        ):
            panels.addLayout(row, int(row is lower))
            for panel in pair:
                row.addWidget(panel)
        self._panels, self._head = panels, QHBoxLayout()
        across = QHBoxLayout(body)
        across.setContentsMargins(0, 0, 0, 0)
        across.setSpacing(12)
        across.addWidget(self._list)
        across.addWidget(ScrollingPage(content), 1)
        self.column.removeWidget(self.buttons)
        self._head.addWidget(self._title, 1)
        self._head.addWidget(self._actions, 3)
        self._head.addWidget(self.buttons)
        self.column.insertLayout(0, self._head)
        self.column.addWidget(self._news)
        progress = self.progress.measure, self.progress.kind, self.progress.chart
        order = [self.roster, self._menu, self.toggles, *buttons[:3], self.games, *progress]
        order += [self.mix_ups.pairs, *buttons[3:], self.buttons.button(Button.Close)]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def _arrange(self) -> None:
        """With little room, choose from a menu, and let all but the title scroll in one column."""
        self.roster.ensurePolished()
        em, focused = paint.em(self.roster), self.roster.hasFocus() or self._menu.hasFocus()
        has_list, has_two = (self.width() >= room * em for room in (_ROOM_FOR_LIST, _ROOM_FOR_TWO))
        self._list.setFixedWidth(_LIST * em)
        self._list.setVisible(has_list)
        self._menu.setVisible(not has_list)
        ways = QBoxLayout.Direction
        for row, shares in zip(self._rows, ((1, 1), (3, 2)), strict=True):
            row.setDirection(ways.LeftToRight if has_two else ways.TopToBottom)
            for place, share in enumerate(shares):
                row.setStretch(place, share if has_two else 0)
        self.progress.choices.setDirection(ways.LeftToRight if has_two else ways.TopToBottom)
        if has_list != (self._head.indexOf(self._actions) >= 0):
            self._actions.align = int(has_list)
            if has_list:
                self._head.insertWidget(1, self._actions, 3)
            else:
                self._panels.addWidget(self._actions)
        if focused:
            self.focus_list()


def _column_in(parent: QWidget, first: QWidget) -> QVBoxLayout:
    column = QVBoxLayout(parent)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(12)
    column.addWidget(first)
    return column


def _tile(person: Other) -> Tile:
    own, titles = person.settings, how_i_play.choices()
    size, language = per_cent(own[settings.SCALE] / 100), own[settings.LANGUAGE]
    aids = [size if need == "larger" else titles[need][0] for need in needs_met(own)]
    differs = language not in ("", current().language)
    line = commas([*aids, *([locales.own_name(language)] if differs else [])])
    face = partial(draw_face, face=people.face_of(person.profile))
    return Tile(person.profile, person.name, line or helping.usual_settings(), face)
