"""The big buttons of a profile's own home screen: made with a game's set-up, shown and pressed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtcards import registry
from qtcards.controllers.games import Games
from qtcards.storage.own_home import BUTTONS, GameButton
from qtcards.table.options import Objection, PictureDeck, kept
from qtcards.table.options.set_up import Occasion, SetUp
from qtcards.table.people import Other
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.shapes import Drawing, Tile
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.words import helping
from qtcards.words.phrasing import commas


@dataclass(frozen=True)
class _Picture:
    """A game's picture, with one of its deck's beside it or under it."""

    game: Drawing
    deck: Drawing | None

    def __call__(self, painter: QPainter, rect: QRect) -> None:
        if not self.deck:
            self.game(painter, rect)
            return
        short, long = sorted((rect.width(), rect.height()))
        side = min(short * 3 // 4, long // 3)
        main, beside = QRect(rect), QRect(0, 0, side, side)
        beside.moveCenter(rect.center())
        if rect.width() >= rect.height():
            beside.moveRight(rect.right())
            main.setRight(beside.left() - side // 10)
        else:
            beside.moveBottom(rect.bottom())
            main.setBottom(beside.top() - side // 10)
        self.game(painter, main)
        self.deck(painter, beside)


class GameButtons(QObject):
    """Emits `kept` with the place of a button that has been stored."""

    kept = Signal(object)

    def __init__(self, frame: Frame, games: Games, parent: QObject) -> None:
        super().__init__(parent)
        self._frame, self._games, self._specs = frame, games, registry.window_games()
        self._pressed: GameButton | None = None  # the last, which outranks one that still waits

    def tiles(self, person: Other) -> list[Tile]:
        """Describe someone's buttons. Those of a later release's games are passed over."""
        buttons = enumerate(person.settings[BUTTONS])
        return [self._tile(person, *each) for each in buttons if each[1].game in self._specs]

    def ask(self, parent: QWidget, person: Other, place: int, button: GameButton) -> None:
        """Open a game's set-up as a `button` has it, and store what is chosen at a `place`."""
        deck = self._deck(person, button)
        if deck and button.deck:
            deck.take(button.deck)
        set_up = self._set_up(person, button, deck)
        dialog = dialogs.NewGameDialog(parent, self._frame.context, set_up)
        dialog.setWindowTitle(helping.set_up_title(set_up.spec.shown_name, person.name))
        dialog.form.title.show_text(dialog.windowTitle())
        dialog.buttons.button(Button.Ok).setText(helping.keep())
        dialog.ways_out.clear()
        dialog.dealt.connect(lambda _request: self._keep(person, place, button.game, set_up))
        dialog.open()

    def press(self, person: Other, place: int, is_wanted: Callable[[], bool]) -> None:
        """Deal for the open profile. Its deck may take a while, after which it must be wanted."""
        button = self._pressed = person.settings[BUTTONS][place]
        deck = self._deck(person, button)
        deal = partial(self._deal, person, button, deck, is_wanted)
        if not (deck and button.deck):
            deal()
        elif not deck.take(button.deck, deal):
            self._frame.answer(helping.opening())

    def _deal(
        self,
        person: Other,
        button: GameButton,
        deck: PictureDeck | None,
        is_wanted: Callable[[], bool],
    ) -> None:
        if button is not self._pressed or not is_wanted():
            return
        set_up = self._set_up(person, button, deck)
        try:
            request = set_up.request()
        except Objection as objection:
            self._frame.answer(str(objection))
        else:
            set_up.remember()
            self._games[button.game].deal(request)

    def _keep(self, person: Other, place: int, game: str, set_up: SetUp) -> None:
        buttons, deck = [*person.settings[BUTTONS]], set_up.deck
        buttons[place : place + 1] = [
            GameButton(game, kept.written(set_up), deck.key if deck else "")
        ]
        person.settings.set(BUTTONS, buttons)
        self.kept.emit(place)

    def _deck(self, person: Other, button: GameButton) -> PictureDeck | None:
        spec = self._specs[button.game]
        return spec.part("deck")(self._frame, spec, person) if spec.needs else None

    def _set_up(self, person: Other, button: GameButton, deck: PictureDeck | None) -> SetUp:
        spec, profiles = self._specs[button.game], self._frame.profiles.seen_by(person.profile)
        set_up: SetUp = spec.part("set_up")(Occasion(spec, person.settings, profiles, deck=deck))
        kept.fill_in(set_up, button.choices)
        set_up.meant_for = None  # The seats are as they were chosen.
        return set_up

    def _tile(self, person: Other, place: int, button: GameButton) -> Tile:
        spec = self._specs[button.game]
        chosen = [*kept.main_choices(self._set_up(person, button, None))]
        title = commas([spec.shown_name, *(each.title for each in chosen[:1])])
        svg = next((each.picture for each in reversed(chosen[:2]) if each.picture), "")
        name, sample = "", None
        if spec.needs and button.deck:
            name, sample = spec.part("deck").describe(button.deck, self._frame.home)
        picture = _Picture(SvgRow((svg,)) if svg else spec.part("cover"), sample)
        line = commas(filter(None, [*(each.title for each in chosen[1:2]), name]))
        return Tile(place, title, line, picture)
