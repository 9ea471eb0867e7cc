"""A phone's page as a presenter's display. It runs on the host, in the guest's language."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from qtcards.net import messages, telling
from qtcards.net.messages import Json, Kept, Leave, Press, Ready
from qtcards.net.page.messages import Control, Screen
from qtcards.net.refusals import Refused
from qtcards.net.seat import RemoteSeat
from qtcards.net.updates import Update
from qtcards.storage.settings import Settings
from qtcards.table.commands import Device, actions
from qtcards.table.engine import Events
from qtcards.table.presenter import Cue
from qtcards.table.seat_presenter import Item, SeatPresenter, Tile
from qtcards.words.phrasing import sentences
from qtcards.words.together import company
from qtcards.words.turns import Standing


class Page:
    """Gathers what a presenter says, and then sends it with the whole screen.

    `act` gives the referee a guest's message, and returns the reason if it is refused.
    """

    speaks_itself = False
    device: Device = "pointer"

    def __init__(
        self,
        show: Callable[[Screen], object],
        act: Callable[[messages.FromGuest], str],
        kept: Kept,
        time_left: Callable[[int], float | None],
    ) -> None:
        self._show, self._act, self._kept, self._time_left = show, act, kept, time_left
        self._settings = Settings()
        self._update: Update | None = None
        self._table: tuple[SeatPresenter, RemoteSeat] | None = None
        self._pressed = Press(0)
        self._said: list[str] = []
        self._lines: list[str] = []
        self._answer = ""
        self._fresh = self._unsent = False

    def follow(self, update: Update) -> None:
        """Show and tell an update."""
        before, self._update, self._unsent = self._update, update, True
        if update.view is None:
            self._table = None
            self.add_history([lambda: telling.news(update)], fresh=update.fresh)
            self.say(telling.greeting(update) if update.fresh else telling.aside(before, update))
        else:
            if self._table is None:
                presenter = update.game.seat_presenter(self, self._settings)
                self._table = presenter, RemoteSeat(update, presenter, self._send)
            self._table[1].follow(update)
        self._flush()

    def press(self, press: Press) -> None:
        """Do what was pressed. Raises `Refused`."""
        if self._table is None:
            raise Refused("not-dealt")
        presenter, self._pressed = self._table[0], press
        offered = {each.key for each in (*self._buttons(presenter), *_questions(presenter))}
        self._unsent = True
        if press.option is not None:
            presenter.choose(press.option)
        elif press.card in {item.key for item in presenter.hand()}:
            presenter.tap(press.card)
        elif press.command in offered:
            presenter.action(press.command).run()
        else:
            raise Refused("stale")
        self._flush()

    # What a presenter asks of its display

    def key_of(self, command: str) -> str:
        """Name no key, since a phone has none."""
        return ""

    def enter_key(self) -> str:
        """Name no key."""
        return ""

    def say(self, text: str) -> None:
        """Speak with the next screen."""
        self._said.append(text)

    @contextmanager
    def telling(self, news: str) -> Iterator[None]:
        """Speak with the next screen."""
        yield
        self.say(news)

    def play(self, *cues: Cue) -> None:
        """Play nothing, since the page has no sounds."""

    def answer(self, text: str, *, refused: bool = False) -> None:
        """Speak, and show the words in place of the prompt."""
        self._answer = text
        self.say(text)

    def add_history(self, lines: Sequence[Callable[[], str]], *, fresh: bool = False) -> None:
        """Add lines to the next screen's history."""
        self._lines = [*([] if fresh else self._lines), *filter(None, (line() for line in lines))]
        self._fresh |= fresh

    def refresh(self) -> None:
        """Do nothing, since each screen is sent whole."""

    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        """Do nothing, for the same reason."""

    def current(self) -> str:
        """Return the card that was pressed."""
        return self._pressed.card

    def go_to(self, key: str | None) -> None:
        """Leave focus to the browser."""

    def _send(self, message: messages.FromGuest) -> None:
        if isinstance(message, messages.Move):
            message.at = self._pressed.at  # The table may have moved on since that screen.
        if (reason := self._act(message)) and self._table:
            self._table[1].refused(reason)

    def _flush(self) -> None:
        if self._unsent and (update := self._update):
            screen = self._draw(self._table[0], update) if self._table else _lobby(update)
            screen.say, screen.lines, screen.fresh = (
                sentences(*self._said),
                self._lines,
                self._fresh,
            )
            if self._answer:
                screen.prompt, screen.urgent = self._answer, True
            self._said, self._lines, self._answer = [], [], ""
            self._fresh = self._unsent = False
            self._show(screen)

    def _draw(self, presenter: SeatPresenter, update: Update) -> Screen:
        at = update.at
        if presenter.seat.result:
            unready = not update.seats[update.seat].ready
            return Screen(
                at=at,
                title=presenter.headline(),
                seats=_rows(presenter.standings()),
                prompt=presenter.subtitle(),
                buttons=[Control("ready", presenter.way_on(), Ready(at), marked=unready), _leave()],
            )
        prompt, urgent = presenter.banner()
        return Screen(
            at=at,
            seats=[tile._asdict() for tile in presenter.tiles()],
            backwards=presenter.backwards(),
            middle=[item._asdict() for item in presenter.middle()],
            prompt=prompt,
            urgent=urgent,
            choice=[_control(each, Press(at, option=each.key)) for each in presenter.options()],
            hand=[_control(each, Press(at, card=each.key)) for each in presenter.hand()],
            buttons=[*self._buttons(presenter)],
            questions=[*_questions(presenter)],
        )

    def _buttons(self, presenter: SeatPresenter) -> Iterator[Control]:
        """Yield the buttons. One that cannot be used keeps its place, unless it is a toggle."""
        at, choosing = self._update.at if self._update else 0, bool(presenter.options())
        for action in actions(presenter):
            if action.command.button and (button := action.button()).shown:
                label, _, enabled, checked = button
                if enabled or not (choosing or checked is not None):
                    press = Press(at, command=(name := action.command.name))
                    marked = enabled if checked is None else checked
                    yield Control(name, label, press, marked=marked, pressed=checked)


def _questions(presenter: SeatPresenter) -> Iterator[Control]:
    for action in actions(presenter):
        command = action.command
        if command.group in ("learn", "say", "view") and not command.button and action.applies():
            yield Control(command.name, command.label(), Press(0, command=command.name))


def _control(item: Item, press: Press) -> Control:
    return Control(item.key, item.label, press, item.picture, item.colour, item.marked)


def _leave() -> Control:
    return Control("leave", company.leave(), Leave())


def _lobby(update: Update) -> Screen:
    return Screen(
        at=update.at,
        title=telling.before_the_deal(update),
        seats=_rows(telling.roll(update)),
        prompt=telling.stakes(update),
        buttons=[_leave()],
    )


def _rows(lines: list[Standing]) -> list[Json]:
    return [Tile(each.label, [each.figure], each.spoken, each.marked)._asdict() for each in lines]
