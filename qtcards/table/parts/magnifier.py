"""Showing one picture of a round card as large as the card."""

from collections.abc import Callable

from qtcards.table.commands import Button, Command
from qtcards.table.presenter import Presenter
from qtcards.words.translator import tr


class Magnifier:
    """A part of a presenter, whose `RoundCards` are `magnified` while this is `on`.

    It has a button while it is `offered`.
    """

    def __init__(self, presenter: Presenter, offered: Callable[[], object] = lambda: True) -> None:
        self._presenter, self.offered, self.on = presenter, offered, False

    @Command(
        "Z",
        # i18n: Table menu of Dobble. One key does both.
        lambda: tr("Enlarge one picture, or show all"),
        "play",
        button=Button(
            # i18n: A button in Dobble, shown and spoken: shows one picture large. Keep it short.
            lambda _self: tr("Enlarge"),
            lambda self: self.offered(),
            checked=lambda self: self.on,
            icon="enlarge",
        ),
        by_switch=True,
    )
    def _enlarge(self) -> None:
        self.on = not self.on
        display = self._presenter.display
        display.refresh()
        if self.on:
            # i18n: Spoken in Dobble when "Enlarge" is turned on.
            display.say(tr("The picture that you go to is shown large."))
        else:
            # i18n: Spoken in Dobble when "Enlarge" is turned off.
            display.say(tr("All the pictures are shown."))
