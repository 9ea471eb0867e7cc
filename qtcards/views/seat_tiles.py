"""The players of a new game as tiles, and the dialog that changes one of them."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards.art.faces import faces_of
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import ROWS, Tile
from qtcards.views.widgets.tiles.toggles import ToggleTile
from qtcards.words import players
from qtcards.words.translator import tr


class Occupant(NamedTuple):
    """Who takes a seat: a computer of some `level`, or with none a person."""

    name: str
    level: str | None


def _is_unspoken(player: Occupant, stored: settings.Settings) -> bool:
    return player.level is None and player.name in stored[settings.UNSPOKEN]


class PlayerDialog(TileDialog):
    """Emits the player as `changed`, or `None` if they are to be removed.

    `profiles` names the people who can be seated with one press.
    """

    changed = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        seat: int,
        player: Occupant,
        levels: Sequence[str],
        profiles: Sequence[str],
    ) -> None:
        super().__init__(parent, context, players.numbered(seat), Button.Ok | Button.Cancel, 58)
        # i18n: The button that keeps the changes to a player, in the set-up of a game.
        self.buttons.button(Button.Ok).setText(tr("Done"))
        self._seat = seat
        if profiles:
            self._offer(profiles)
        kinds = {each: players.occupant(each) for each in (None, *levels)}
        self.kind = TileChoice(context, chips(kinds), player.level)
        # i18n: A choice in the set-up of a game: a person, or a computer of some level.
        self.form.field(tr("Who sits here"), self.kind)
        longest = max(len(player.name) * 2, players.LONGEST_NAME)
        self.name = TextField(player.name, maxLength=longest)
        # i18n: A field in the set-up of a game: what a player is called.
        self.form.field(tr("Player's name"), self.name)
        self.spoken = ToggleTile(context, value=not _is_unspoken(player, context.settings))
        # i18n: Explains "Read this player's cards aloud".
        line = tr("Turn this off for a friend who shares the screen with someone who listens.")
        # i18n: A tick box in the set-up of a game, for a seat that a person takes.
        self.form.field(tr("Read this player's cards aloud"), self.spoken, line)
        self.spoken.setEnabled(player.level is None)
        self.remove = PanelButton(context)
        # i18n: A button in the set-up of a game.
        self.remove.describe(tr("Remove this player"))
        self.form.button(self.remove)
        self.remove.clicked.connect(lambda: self._finish(None))
        self.kind.edited.connect(self._suggest_name)
        self.kind.edited.connect(lambda: self.spoken.setEnabled(self.kind.value is None))
        (self.profiles if profiles else self.kind).setFocus()

    @qt_override
    def accept(self) -> None:
        """Keep the changes."""
        player, stored = Occupant(self.name.text().strip(), self.kind.value), self._context.settings
        if player.level is None and self.spoken.isChecked() == _is_unspoken(player, stored):
            stored.set(settings.UNSPOKEN, sorted({*stored[settings.UNSPOKEN]} ^ {player.name}))
        self._finish(player)

    def _offer(self, profiles: Sequence[str]) -> None:
        tiles = (
            Tile(Occupant(name, None), name, picture=partial(draw_face, face=face))
            for name, face in zip(profiles, faces_of(profiles), strict=True)
        )
        self.profiles = TileButtons(self._context, tiles, ROWS)
        # i18n: Explains "Profiles" in the dialog for one seat.
        line = tr("Their own size, speech and switch apply on their turn.")
        self.form.field(tr("Profiles"), self.profiles, line)
        self.profiles.picked.connect(self._finish)

    def _finish(self, player: Occupant | None) -> None:
        self.changed.emit(player)
        super().accept()

    def _suggest_name(self) -> None:
        """Change a name that is still the suggested one."""
        suggested = (players.person_name(self._seat), players.computer_name(self._seat))
        if self.name.text() in suggested:
            self.name.setText(suggested[bool(self.kind.value)])


class SeatTiles(TileButtons):
    """A tile for each player, and one that adds a computer of the `usual` level.

    It emits `edited` when the user has changed the players.
    """

    edited = Signal()

    def __init__(
        self,
        context: Context,
        seated: Iterable[Occupant],
        counts: range,
        levels: Sequence[str],
        usual: str,
    ) -> None:
        super().__init__(context, [], ROWS)
        self._counts, self._levels, self._usual = counts, levels, usual
        self.players: list[Occupant] = []
        self.seat(seated)
        self.picked.connect(self._pick_seat)

    def seat(self, seated: Iterable[Occupant], row: int = 0) -> None:
        """Show other players."""
        self.players = list(seated)
        names = players.names([each.name for each in self.players])
        tiles = [
            Tile(seat, name, self._occupant(player), partial(draw_face, face=face))
            for seat, (player, name, face) in enumerate(
                zip(self.players, names, faces_of(names), strict=True)
            )
        ]
        if len(tiles) < self._counts[-1]:
            # i18n: A tile in the set-up of a game.
            tiles.append(Tile(None, tr("Add a player"), empty=True))
        self.show_tiles(tiles, row)

    def _occupant(self, player: Occupant) -> str:
        if _is_unspoken(player, self.context.settings):
            # i18n: On a player's tile in the set-up of a game: their cards are not read aloud.
            return tr("Person, not spoken")
        return players.occupant(player.level)

    def _pick_seat(self, seat: int | None) -> None:
        if seat is None:
            taken = {each.name for each in self.players}
            names = (players.computer_name(each + 1) for each in range(self._counts[-1]))
            name = next((name for name in names if name not in taken), "")
            self._change(len(self.players), Occupant(name, self._usual))
            return
        seated = {each.name for each in self.players if each.level is None}
        everyone = self.context.profile_names()
        free = [name for name in everyone if name not in seated] if everyone[1:] else []
        player = self.players[seat]
        dialog = PlayerDialog(self.window(), self.context, seat, player, self._levels, free)
        dialog.form.show_field(dialog.remove, shown=len(self.players) > self._counts[0])
        dialog.changed.connect(partial(self._change, seat))
        dialog.open()

    def _change(self, seat: int, player: Occupant | None) -> None:
        seated = self.players[:seat] + ([player] if player else []) + self.players[seat + 1 :]
        self.seat(seated, min(seat, len(seated) - 1))
        self.edited.emit()
