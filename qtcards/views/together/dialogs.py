"""The dialogs for hosting and joining. Each stays open until there is a seat."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.art.faces import faces_of
from qtcards.models.safety import qt_override
from qtcards.models.together.tasks import Looking
from qtcards.net import Terms, addresses
from qtcards.net.far import relays
from qtcards.net.far.invitation import MAX_TEXT, find
from qtcards.net.far.rooms import KnownRooms
from qtcards.net.host.table_store import Record, TableStore
from qtcards.net.protocol.refusals import Refused
from qtcards.storage import settings
from qtcards.table.options.set_up import SetUp
from qtcards.table.set_up import JoinRequest
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.set_up.option_fields import OptionFields
from qtcards.views.together.far import RoomsDialog, after_telling
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Complaint
from qtcards.views.widgets.tiles.choices import TileChoice, chips
from qtcards.views.widgets.tiles.dialog import SetUpDialog
from qtcards.views.widgets.tiles.form import TileForm
from qtcards.views.widgets.tiles.one_of import OneOf
from qtcards.views.widgets.tiles.shapes import ROWS, Tile
from qtcards.words import helping, players
from qtcards.words.phrasing import commas, plain
from qtcards.words.together import chatting, classes, company, faces, far, hosting, watching
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.net.discovery import NearbyTable  # slow to import


class HostRequest(NamedTuple):
    """A table to open at `address`. A `notice` says which chosen rule it cannot have."""

    terms: Terms
    address: str
    notice: str = ""
    watch: bool = False  # The host takes no seat.
    faces: Literal["off", "animals", "photos"] = "off"  # how it offers its profiles
    class_size: int = 0  # how many sit at each table of a class
    club: bool = False  # The guests open the tables.


def _part(context: Context, form: TileForm) -> TileChoice:
    """Add the choice between playing and watching."""
    # i18n: A choice under "Your part", in the dialogs for hosting and joining.
    choice = TileChoice(context, chips({False: tr("I play"), True: watching.only_watch()}))
    # i18n: A field in the dialogs for hosting and joining: to play, or only to watch.
    name = tr("Your part")
    # i18n: Explains "Your part".
    form.field(name, choice, tr("If you only watch, this window becomes a big screen."))
    return choice


class SeatDialog(SetUpDialog):
    """Emits `asked` with what is wanted, and is then told to `close` or `complain`."""

    asked = Signal(object)

    def __init__(
        self, parent: QWidget, context: Context, title: str, button: str, more: str, across: int
    ) -> None:
        super().__init__(parent, context, title, button, more, across)
        self.name = TextField(context.settings[settings.OWN_NAME], maxLength=players.LONGEST_NAME)
        self.form.field(tr("Your name"), self.name)

    def complain(self, text: str, reason: str = "") -> None:
        """Say why there is no seat. A `reason` of the protocol's picks the field at fault."""
        raise NotImplementedError

    def _ask(self, request: object) -> None:
        self._context.settings.set(settings.OWN_NAME, self.name.text().strip().replace("\0", ""))
        self.asked.emit(request)


class HostDialog(SeatDialog):
    """Asks for a `HostRequest`, or for the `unfinished` table.

    With a `running` class, it asks only for what that is to play next.
    """

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        set_up: SetUp,
        unfinished: TableStore | None,
        running: Record | None = None,
    ) -> None:
        # i18n: The title of the dialog for hosting.
        title = classes.change() if running else tr("Host a table")
        # i18n: The button that starts hosting.
        button = classes.change() if running else tr("Open the table")
        super().__init__(parent, context, title, button, set_up.more_title(), 74)
        form, self.set_up = self.form, set_up
        if unfinished and unfinished.game:
            names = plain(commas(players.names(unfinished.game.players)), 60)
            # i18n: A button in the dialog for hosting. {names} is a list of the players.
            label = tr("Go on with the game of {names}", names=names)
            self.resume = PanelButton(context, label, lambda: self._ask(unfinished))
            form.button(self.resume)
        networks = hosting.networks(addresses.on_networks(), addresses.LOOPBACK)
        self.network = TileChoice(context, chips(networks))
        # i18n: A field in the dialog for hosting: which network guests come from.
        name = tr("Open to")
        # i18n: Explains "Open to".
        line = tr("Guests need the table's code. The connection is encrypted.")
        form.field(name, self.network, line)
        self.trouble = Complaint(context, form)
        self.watch = _part(context, self.more)
        name, line, ways = faces.offering()
        self.faces = TileChoice(context, chips(ways or {}))
        form.field(name, self.faces, line)
        form.show_field(self.faces, shown=len(set_up.profiles.present) > 1)
        self.chat = TileChoice(context, chips(chatting.modes()), Terms().chat)
        self.more.field(chatting.title(), self.chat)
        name, _, timers = hosting.timer()
        self.timer = TileChoice(context, chips(timers or {}))
        # i18n: Explains "Time for a turn".
        line = tr("You can change it for each guest once they have joined.")
        self.more.field(name, self.timer, line)
        self.wait = TileChoice(context, chips(hosting.waits()), Terms().wait)
        # i18n: A field in the dialog for hosting.
        name = tr("Wait for a lost guest")
        self.more.field(
            name,
            self.wait,
            # i18n: Explains "Wait for a lost guest".
            tr("After that, a computer keeps the seat until they are back."),
        )
        self.fields = OptionFields(context, set_up, self, self.more)
        name, line, sizes = classes.sizes(only_classes=bool(running))
        self.class_size = TileChoice(context, chips(sizes or {}), 0)
        form.field(name, self.class_size, line)
        self.name.setFocus()
        if running:
            self._start_from(running)
        else:
            form.show_field(self.class_size, shown=False)
            # i18n: A button in the dialog for hosting. It adds the choice of how many sit together.
            self.for_class = PanelButton(context, tr("Host a class or a club"), self._ask_for_class)
            self.ways_out.append(self.for_class)

    def offer_instead(self, games: Mapping[str, Callable[[], object]]) -> None:
        """Add a way out of this dialog to that of other games, by their names."""

        def leave_for(name: str) -> None:
            self.reject()
            QTimer.singleShot(0, self._context, games[name])

        def ask() -> None:
            names = {name: name for name in games}
            OneOf(self, self._context, label).ask(helping.which_game(), names, leave_for)

        # i18n: A button in the dialog for hosting, and the title of the list that it opens.
        label = tr("Host another game")
        self.ways_out.append(PanelButton(self._context, label, ask))

    @qt_override
    def accept(self) -> None:
        """Ask for the table, unless something is wrong: then say what."""
        if request := self.fields.attempt(self._request):
            self.set_up.remember()
            self._ask(request)

    @override
    def complain(self, text: str, reason: str = "") -> None:
        self.trouble.tell(text, self.network)

    def _ask_for_class(self) -> None:
        self._show_page(self.form)
        self.form.show_field(self.class_size, shown=True)
        self.class_size.value = classes.USUAL_SIZE
        self.fit(self.height())
        self.class_size.setFocus()
        self.for_class.hide()

    def _start_from(self, record: Record) -> None:
        """Show a class's choices, and hide what is fixed while it is open."""
        terms = record.terms
        self.class_size.value, self.chat.value = record.class_size, terms.chat
        self.timer.value, self.wait.value = terms.timers[0], terms.wait
        for fixed in (self.name, self.network, self.faces):
            self.form.show_field(fixed, shown=False)
        self.more.show_field(self.watch, shown=False)
        self.class_size.setFocus()

    def _request(self) -> HostRequest:
        game, rules = self.set_up.spec, self.set_up.rules()
        terms = Terms(
            players=None,
            rules=rules,
            size=self.set_up.length(),
            wait=self.wait.value,
            timers=(self.timer.value,),
            game=game.name,
            chat=self.chat.value,
        )
        notice = game.seat_presenter.shared_notice(rules)
        watch, size = self.watch.value, self.class_size.value
        request = HostRequest(terms, self.network.value, notice, watch, self.faces.value)
        return request._replace(class_size=size or 0, club=size is None)


class JoinDialog(SeatDialog):
    """Asks for a `JoinRequest`."""

    def __init__(self, parent: QWidget, context: Context, rooms: KnownRooms | None = None) -> None:
        super().__init__(parent, context, tr("Join a table"), tr("Join"), "", 44)
        form = self.form
        self._found: list[NearbyTable] = []
        self.nearby = TileChoice(context, self._choices(), shape=ROWS)
        # i18n: A field in the dialog for joining: the tables found on the local network.
        form.field(tr("Tables nearby"), self.nearby)
        self.address = TextField(context.settings[settings.LAST_TABLE], maxLength=MAX_TEXT + 1)
        # i18n: Explains "Address" in the dialog for joining.
        line = tr("Or paste an invitation here, which needs no code.")
        form.field(hosting.address_title(), self.address, line)
        self.code = TextField(maxLength=20)
        for field in (self.address, self.code):
            field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        # i18n: Explains "Code".
        line = tr("The host has the six digits.")
        form.field(tr("Code"), self.code, line)
        self.trouble = Complaint(context, form)
        self.watch = _part(context, form)
        self.relay: str | None = None  # if one is to replace the usual
        if rooms and rooms.all():
            self.far_rooms = PanelButton(context, far.rooms_title(), partial(self._list, rooms))
            self.ways_out.append(self.far_rooms)
        self.nearby.edited.connect(self._take_nearby)
        self.nearby.chosen.connect(self._take_nearby)
        self.name.setFocus()

    def take(self, address: str) -> None:
        """Join at an address, as if it had been typed."""
        self.address.setText(address)
        self.address.setModified(True)
        self.accept()

    def look_around(self) -> None:
        """Ask the network for tables, for as long as the dialog is open."""
        looking = Looking(self)
        looking.found.connect(self.offer)
        self.finished.connect(looking.stop)

    def offer(self, tables: "list[NearbyTable]") -> None:
        """List the tables nearby. The first fills in the address, unless one has been typed."""
        if tables == self._found:
            return
        new = [table for table in tables if table not in self._found]
        chosen, self._found = self.nearby.value, tables
        self.nearby.offer(self._choices(), chosen)
        self.fit(self.height())
        if not (chosen or self.address.isModified()):
            self._take_nearby()
        if new:
            names = commas(map(self._label, new))
            # i18n: Spoken in the dialog for joining. {tables} lists hosts' names and addresses.
            self._context.announcer.say(tr("Found nearby: {tables}.", tables=names))

    @qt_override
    def accept(self) -> None:
        """Ask for the seat, unless the address is none."""
        request = JoinRequest(
            self.address.text().strip(),
            self.code.text(),
            self.name.text().strip(),
            self.watch.value,
            self.relay,
        )
        try:
            if invitation := find(request.address):
                used = relays.used(invitation.relay, self.relay)
                after_telling(self, self._context, used, partial(self._connect, request))
            elif not addresses.invitation(request.address, request.code).code:
                # i18n: Shown and spoken in the dialog for joining, while that field is empty.
                self.complain(tr("Type the code first."), "wrong-code")
            else:
                self._connect(request)
        except Refused as refusal:
            self.complain(str(refusal))

    @override
    def complain(self, text: str, reason: str = "") -> None:
        fields = {"wrong-code": self.code, "too-many-codes": self.code, "long-name": self.name}
        self.trouble.tell(text, culprit := fields.get(reason, self.address))
        culprit.selectAll()

    def _connect(self, request: JoinRequest) -> None:
        self.trouble.show_quietly(company.connecting())
        self._ask(request)

    def _list(self, known: KnownRooms) -> None:
        if rooms := known.all():
            dialog = RoomsDialog(self, self._context, known, rooms)
            dialog.picked.connect(self.take)
            dialog.finished.connect(lambda: self.far_rooms.setVisible(bool(known.all())))
            dialog.open()

    def _choices(self) -> list[Tile]:
        animals = faces_of(table.name for table in self._found)
        found = [
            Tile(
                each.url,
                plain(each.name, 60),
                addresses.as_typed(each.url),
                partial(draw_face, face=face),
            )
            for each, face in zip(self._found, animals, strict=True)
        ]
        # i18n: Stands in the list of tables nearby while it is empty.
        return found or [Tile("", tr("None found yet"), empty=True)]

    def _label(self, table: "NearbyTable") -> str:
        return commas(filter(None, [plain(table.name), addresses.as_typed(table.url)]))

    def _take_nearby(self) -> None:
        if self.nearby.value:
            self.address.setText(addresses.as_typed(cast(str, self.nearby.value)))
