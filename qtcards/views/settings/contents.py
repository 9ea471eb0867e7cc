"""The entries in one column, of which a page or a search shows some."""

import unicodedata
from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.storage.settings import Settings
from qtcards.table.commands import Command
from qtcards.views.context import Context
from qtcards.views.settings.entries import Entries, Plan
from qtcards.views.settings.entry import Entry, Title
from qtcards.views.widgets.layout.scrolling import ScrollingPage
from qtcards.words.options import SettingText

# A search's first letter finds nearly everything. It is shown in portions, between the keys.
_PORTION: Final = 12
_PORTION_MS: Final = 50


class Contents(ScrollingPage):
    """Emits `grown` when it has more entries."""

    grown = Signal()

    def __init__(self, context: Context, own: Settings, commands: Sequence[Command]) -> None:
        content = QWidget()
        self._column = QVBoxLayout(content)
        super().__init__(content)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(8)
        self.source = source = Entries(self, context, own, commands)
        self.pages = {plan.page: source.headings[plan.page] for plan in source.plans}
        self._titles = {page: Title(context, SettingText(it)) for page, it in self.pages.items()}
        for title in self._titles.values():
            self._column.addWidget(title)
        self._column.addStretch()
        self._found: list[Plan] = []
        self._shown = 0  # how many of those
        self._more = QTimer(self, singleShot=True, interval=_PORTION_MS)
        self._more.timeout.connect(lambda: self._show_first(self._shown + _PORTION))
        self._searching = False

    @property
    def entries(self) -> list[Entry]:
        """Those that have been made, from the top."""
        made = self.source.made
        return [made[plan] for plan in self.source.plans if plan in made]

    def add_last(self, button: QWidget) -> None:
        """Add a button at the foot of every page."""
        self._column.addWidget(button)

    def show_page(self, page: object, search: str = "") -> int:
        """Show a page; or with words to `search` for, what they find on any. Count the entries."""
        self.source.withdraw_offer()
        plans, wanted = self.source.plans, _folded(search).split()
        self._searching = bool(wanted)
        if wanted:
            self._found = [plan for plan in plans if self._has_words(plan, wanted)]
        else:
            self._found = [plan for plan in plans if plan.page == page]
        self._show_first(_PORTION if wanted else len(self._found))
        self.verticalScrollBar().setValue(0)
        return len(self._found)

    def controls(self) -> list[QWidget]:
        """List the controls of the page or the search, and show them all now."""
        self._show_first(len(self._found))
        return [self.source.made[plan].control for plan in self._found]

    def _has_words(self, plan: Plan, wanted: list[str]) -> bool:
        words = _folded(" ".join([self.pages[plan.page], *plan.words()]))
        return all(word in words for word in wanted)

    def _show_first(self, count: int) -> None:
        self._shown, shown, made = count, self._found[:count], self.source.made
        if new := [plan for plan in shown if plan not in made]:
            for plan in new:
                self._column.insertWidget(self._place_for(plan), self.source.make(plan))
            self.grown.emit()
        self._column.setEnabled(False)  # Else all are laid out for each one that is shown.
        for page, title in self._titles.items():
            title.setVisible(self._searching and any(plan.page == page for plan in shown))
        for plan, entry in made.items():
            entry.setVisible(plan in shown)
        self._column.setEnabled(True)
        self._column.update()
        if count < len(self._found):
            self._more.start()
        else:
            self._more.stop()

    def _place_for(self, plan: Plan) -> int:
        plans, title = self.source.plans, self._titles[plan.page]
        earlier = (each for each in plans[: plans.index(plan)] if each.page == plan.page)
        return self._column.indexOf(title) + 1 + sum(each in self.source.made for each in earlier)


def _folded(text: str) -> str:
    """Leave out of a text the case and the width, which a search ignores."""
    return unicodedata.normalize("NFKC", text).casefold()
