"""The choice of a game, its deck and its pictures, for one screen and for hosting."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from typing_extensions import override

from qtcards.decks.models.library import Library
from qtcards.decks.pictures import DeckError
from qtcards.decks.settings import PICTURE_SET, WORD_LANGUAGE, WORDS
from qtcards.decks.sharing import sets
from qtcards.decks.words import decks, word_cards
from qtcards.dobble.deck import SIZES, pictures_needed
from qtcards.dobble.errors import InvalidSetup
from qtcards.dobble.party.rules import MODES, Rules
from qtcards.games.dobble.party import controls, diagrams
from qtcards.games.dobble.party.presenter import PartyPresenter
from qtcards.games.dobble.party.words import modes, set_up
from qtcards.games.dobble.words import options
from qtcards.games.dobble.words import sizes as size_words
from qtcards.storage.settings import Setting
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.form import Complaint, Form, RuleFields
from qtcards.views.widgets.tiles.choices import TileChoice, chips
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.views.widgets.tiles.toggles import ToggleTile
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr, trc, trn

_GAMES = Shape(9, (9.4, 5), upright=True)


class PartyFields(RuleFields):
    """Starts from the last set-up. `choose_pictures` opens the chooser of the `library`."""

    def __init__(
        self, context: Context, form: Form, library: Library, choose_pictures: Callable[[], None]
    ) -> None:
        self._context, self._form, self._library = context, form, library
        self._choose_pictures = choose_pictures
        self.mode = TileChoice(context, _games(), context.settings[controls.MODE], _GAMES)
        # i18n: A choice in the set-up of Dobble together: one of its five games.
        form.field(trc("mode", "Game"), self.mode)

    @override
    def add_the_rest(self, more: Form) -> None:
        context, stored, form = self._context, self._context.settings, self._form
        way, even, size = set_up.way(), set_up.even(), options.size()
        now = stored[controls.TURNS], stored[controls.TEAM]
        self.way = TileChoice(context, chips(way.values or {}), now)
        form.field(way.name, self.way, way.line)
        self.even = ToggleTile(context, value=stored[controls.EVEN])
        form.field(even.name, self.even, even.line)
        self.size = TileChoice(context, _sizes(), stored[controls.SIZE])
        more.field(size.name, self.size, size.line)
        self.trouble = Complaint(context, more)
        self._words: dict[Setting[Any], TileChoice] = {}
        for setting, option in (
            (WORDS, word_cards.style()),
            (WORD_LANGUAGE, word_cards.language()),
        ):
            self._words[setting] = TileChoice(context, chips(option.values or {}), stored[setting])
            more.field(option.name, self._words[setting], option.line)
        self.pictures = PanelButton(context)
        self.pictures.describe(tr("Pictures for Dobble…"))
        self.pictures.clicked.connect(lambda: self._choose_pictures())
        more.button(self.pictures)
        self.way.edited.connect(lambda: self.even.setEnabled(not self.way.value[0]))
        self.even.setEnabled(not now[0])

    @override
    def read(self, players: int = 2) -> tuple[Rules, int] | None:
        library, (turns, team), size = self._library, self.way.value, self.size.value
        try:
            rules = Rules(mode=self.mode.value, size=size, turns=turns, team=team)
            rules.check_room(players)
        except InvalidSetup as error:
            self.trouble.tell(PartyPresenter.explain(error), self.size)
            return None
        if library.reading:
            self.trouble.tell(decks.progress(*library.reading.progress), self.pictures)
            return None
        try:
            outgoing = library.outgoing()
        except DeckError as error:
            self.trouble.tell(str(error), self.pictures)
            return None
        if len(outgoing.pictures) < pictures_needed(size):
            self.trouble.tell(size_words.too_few(len(outgoing.pictures), size), self.size)
            return None
        self.remember()
        whole = not (library.set.folder or library.left_out)
        theme = self._context.settings[PICTURE_SET].replace("folder", "all")
        named = theme if whole else sets.share(outgoing)
        words, language = (each.value for each in self._words.values())
        rules = replace(rules, pictures=named, words=words, word_language=language)
        return replace(rules, even=self.even.isChecked() and not turns), 1

    def remember(self) -> None:
        """Store the choices for the next set-up."""
        stored, (turns, team) = self._context.settings, self.way.value
        stored.set(controls.MODE, self.mode.value)
        stored.set(controls.TURNS, turns)
        stored.set(controls.TEAM, team)
        stored.set(controls.EVEN, self.even.isChecked())
        stored.set(controls.SIZE, self.size.value)
        for setting, field in self._words.items():
            stored.set(setting, field.value)


def _games() -> list[Tile]:
    return [
        Tile(
            mode,
            modes.name(mode),
            goal := modes.goal(Rules(mode=mode, size=8)),
            SvgRow((diagrams.of_mode(mode),)),
            spoken=sentences(recital([modes.name(mode)]), modes.how(mode), recital([goal])),
        )
        for mode in MODES
    ]


def _sizes() -> list[Tile]:
    return [
        Tile(size, trn("{n} picture", "{n} pictures", size), trn("{n} card", "{n} cards", cards))
        for size, cards in zip(SIZES, map(pictures_needed, SIZES), strict=True)
    ]
