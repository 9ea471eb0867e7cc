"""The settings: named pages beside a list of them, and a search through them all."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from qtcards.access.dwell import SECOND_LOOK
from qtcards.access.keys import key_name, pressed
from qtcards.access.scanner import NOT_BY_SWITCH
from qtcards.models.safety import qt_override
from qtcards.storage import reset
from qtcards.table.commands import Command
from qtcards.table.people import Other
from qtcards.views import paint
from qtcards.views.context import ON_TABLE, Context
from qtcards.views.settings.contents import Contents
from qtcards.views.settings.icons import page_tiles
from qtcards.views.widgets.forms.fields import Choice, TextField
from qtcards.views.widgets.forms.form import Button, Dialog
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.layout.scrolling import ScrollingPage
from qtcards.views.widgets.tiles.button import TileButton
from qtcards.views.widgets.tiles.choices import TileChoice
from qtcards.views.widgets.tiles.shapes import Shape
from qtcards.words import translator
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trn

_TURNS: Final = {"Ctrl+Tab": 1, "Ctrl+PgDown": 1, "Ctrl+Shift+Backtab": -1, "Ctrl+PgUp": -1}
_PAGE: Final = Shape(14, (1.2, 1.2))
_LEAST_WIDTH: Final = 48  # in ems, for the pages to be listed at the side
_LEAST_HEIGHT: Final = 36


class SettingsDialog(Dialog):
    """Opens on the first page, with focus in the search field. It may be for some `other`."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        commands: Sequence[Command],
        other: Other | None = None,
    ) -> None:
        self._context, self._commands, self._other = context, commands, other
        self._settings = other.settings if other else context.settings
        body = QWidget()
        super().__init__(parent, "", body, Button.Close)
        self.setProperty(ON_TABLE, True)
        self.resize(QSize(70 * paint.em(parent), 50 * paint.em(parent)).boundedTo(self.limit))
        self._body = QHBoxLayout(body)
        self._body.setContentsMargins(0, 0, 0, 0)
        self._main = QVBoxLayout()
        self._body.addLayout(self._main, 1)
        self.search, self._news = TextField(), Caption(context, on_felt=True)
        self.search.textChanged.connect(self._searched)
        self._whose = Caption(context, heading=True, scale=1.5)
        self._whose.setVisible(other is not None)
        self.column.insertWidget(0, self._whose)
        self._nothing = Caption(context, on_felt=True)
        self._nothing.setContentsMargins(paint.RING, 0, 0, 0)
        self._main.addWidget(self.search)
        self._main.addWidget(self._nothing)
        self.column.insertWidget(2, self._news)
        self._news.hide()
        self._counter = QTimer(self, singleShot=True, interval=700)
        self._counter.timeout.connect(self._say_count)
        self._found = 0
        self._fill("")
        context.changed.connect(self._follow)
        context.announcer.output_changed.connect(self._follow)
        self.search.setFocus()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Turn the page from anywhere."""
        if step := _TURNS.get(pressed(event)):
            menu = self._page_menu
            self._page_control().setFocus(Qt.FocusReason.TabFocusReason)
            menu.setCurrentIndex((menu.currentIndex() + step) % menu.count())
        else:
            super().keyPressEvent(event)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the list of pages where it fits."""
        self._arrange()

    def _fill(self, page: object) -> None:
        context, self._built_for = self._context, self._wording()
        self.setWindowTitle(_title(self._other))
        self._whose.show_text(self.windowTitle())
        # i18n: The field at the top of the settings.
        self.search.setPlaceholderText(tr("Search the settings"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.contents = Contents(context, self._settings, self._commands)
        self.contents.source.told.connect(self._tell)
        self.contents.grown.connect(self._set_tab_order)
        names = self.contents.pages
        self.pages = TileChoice(context, page_tiles(context, names), page, _PAGE, on_felt=True)
        side = QVBoxLayout(holder := QWidget())
        side.setContentsMargins(0, 0, 0, 0)
        side.addWidget(self.pages)
        side.addStretch()
        self._side = ScrollingPage(holder)  # It scrolls, since each game adds a page.
        self._side.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._page_menu = Choice(context, names, page)  # for where the list has no room
        for each in (self.pages, self._page_menu):
            each.setAccessibleName(tr("Pages"))
            each.edited.connect(lambda each=each: self.turn_to(each.value))
        self.pages.chosen.connect(lambda: self.turn_to(self.pages.value))
        self.reset_all = TileButton(context)
        # i18n: The last button of the settings.
        self.reset_all.describe(tr("Reset all settings and keys"))
        self.reset_all.setProperty(NOT_BY_SWITCH, True)  # It would turn the switch off.
        self.reset_all.setProperty(SECOND_LOOK, True)
        self.reset_all.clicked.connect(self._reset_all)
        self.undo_reset = TileButton(context)
        # i18n: A button under "Reset all settings and keys", once that has been used.
        self.undo_reset.describe(tr("Undo the last reset"))
        self.undo_reset.clicked.connect(self._undo_reset)
        self.contents.add_last(self.reset_all)
        self.contents.add_last(self.undo_reset)
        self._main.addWidget(self._page_menu)
        self._main.addWidget(self.contents, 1)
        self._body.insertWidget(0, self._side)
        self._show()
        self._arrange()

    def _set_tab_order(self) -> None:
        entries = (each for entry in self.contents.entries for each in (entry.control, entry.reset))
        last = self.reset_all, self.undo_reset, self.buttons.button(Button.Close)
        for first, second in pairwise([self.search, self.pages, self._page_menu, *entries, *last]):
            QWidget.setTabOrder(first, second)

    def _arrange(self) -> None:
        self.pages.ensurePolished()
        em, focused = paint.em(self.pages), self.pages.hasFocus() or self._page_menu.hasFocus()
        self._side.setFixedWidth(19 * em)
        beside = self.width() >= _LEAST_WIDTH * em and self.height() >= _LEAST_HEIGHT * em
        self._side.setVisible(beside)
        self._page_menu.setVisible(not beside)
        if focused:
            self._page_control().setFocus()

    def _page_control(self) -> QWidget:
        return self._page_menu if self._side.isHidden() else self.pages

    def _show(self) -> None:
        self._found = self.contents.show_page(self.pages.value, self.search.text())
        self._nothing.show_text(_nothing_found(self.search.text()))
        self._nothing.setVisible(not self._found)
        for button in (self.reset_all, self.undo_reset):  # They are no answer to a search.
            button.setVisible(bool(self._found) and self._is_offered(button))
        for each in (self.pages, self._page_menu):
            # What a search finds comes straight after its field.
            policy = Qt.FocusPolicy
            each.setFocusPolicy(policy.ClickFocus if self.search.text() else policy.StrongFocus)

    def _is_offered(self, button: QWidget) -> bool:
        return button is self.reset_all or bool(self._settings[reset.BEFORE_RESET])

    def turn_to(self, page: object) -> None:
        """Show a page, in place of any search."""
        self.pages.value = self._page_menu.value = page
        with QSignalBlocker(self.search):
            self.search.clear()
        self._counter.stop()
        self._news.hide()
        self._show()

    def _searched(self) -> None:
        self._news.hide()
        self._show()
        self._counter.start()

    def _say_count(self) -> None:
        """Say that nothing is found wherever focus has gone, as a switch's keyboard takes it."""
        if not self._found:
            self._context.announcer.say(self._nothing.text)
        elif self.search.hasFocus():
            # i18n: Shown and spoken a moment after typing in the search field.
            self._tell(trn("{n} setting found.", "{n} settings found.", self._found))

    def _reset_all(self) -> None:
        """Leave focus on the way back, as this may have taken someone's voice or scan."""
        announcer, own = self._context.announcer, self._settings
        had_voice = announcer.speaks_itself
        reset.reset(own, self.contents.source.resettable())
        self.contents.source.refresh()
        if not own[reset.BEFORE_RESET]:
            self._tell(tr("Back to the default."))
            return
        self.undo_reset.show()
        self.undo_reset.setFocus()
        # i18n: Shown and spoken after "Reset all settings and keys". {key} is "Enter".
        self._tell(said := tr("Everything is reset. {key} undoes that.", key=key_name("Return")))
        if had_voice and not announcer.listening:
            announcer.voice.say(said)

    def _undo_reset(self) -> None:
        self.reset_all.setFocus()
        self.undo_reset.hide()
        reset.undo(self._settings, self.contents.source.resettable())
        self.contents.source.refresh()
        # i18n: Shown and spoken after "Undo the last reset".
        self._tell(tr("Your settings are back."))

    def _tell(self, text: str) -> None:
        self._news.show_text(text)
        self._news.show()
        self._context.announcer.say(text)

    def _wording(self) -> tuple[translator.Translator, bool]:
        return translator.current(), self._context.announcer.speaks_itself

    def _follow(self) -> None:
        if self._wording() != self._built_for:
            QTimer.singleShot(0, self, self._rebuild)  # not from inside the control that changed
        else:
            self.contents.source.refresh()
            self._arrange()

    def _rebuild(self) -> None:
        if self._wording() == self._built_for:
            return
        focused = [place for place, each in enumerate(self._controls()) if each.hasFocus()]
        was_search = self.search.text()
        old = self.contents, self._side, self._page_menu
        if self._wording()[0] != self._built_for[0]:
            self.name_buttons()
            with QSignalBlocker(self.search):
                self.search.clear()  # Its words were of the other language.
        self._news.hide()
        for each in old:  # They stay until focus has left them, but take no room.
            self._main.removeWidget(each)
            self._body.removeWidget(each)
        self._fill(self.pages.value)
        self.contents.show()
        same = focused and self.search.text() == was_search
        (self._controls()[focused[0]] if same else self.search).setFocus()
        for each in old:
            each.hide()
            each.deleteLater()

    def _controls(self) -> list[QWidget]:
        return [self._page_control(), *self.contents.controls(), self.reset_all, self.undo_reset]


def _title(other: Other | None) -> str:
    if other:
        # i18n: The title of the settings while a helper changes those of the profile {name}.
        return tr("Settings for {name}", name=other.name)
    # i18n: The title of a dialog.
    return tr("Settings")


def _nothing_found(search: str) -> str:
    # i18n: Shown and spoken in the settings. {words} is what was typed in the search field.
    return tr("No setting matches “{words}”. Try another word.", words=plain(search.strip(), 40))
