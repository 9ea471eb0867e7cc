"""What a host's table sends to its guests: to each of them, only what they may know."""

from collections import deque
from collections.abc import Callable, Collection

from qtcards.net.host.roster import Player
from qtcards.net.host.table_state import TableState
from qtcards.net.protocol import chat
from qtcards.net.protocol.updates import ClubList, News, Said, Update
from qtcards.net.protocol.wire import codec_of
from qtcards.table.seat import HISTORY_LINES


class Updater:
    """Keeps what someone who comes later is to be told. `on_told` follows each `tell`."""

    def __init__(self, table: TableState, on_told: Callable[[], object]) -> None:
        self._table, self._roster, self._terms = table, table.roster, table.terms
        self._on_told = on_told
        self._club = ClubList()
        self._said: deque[Said] = deque(maxlen=chat.RESENT)
        self._untold: dict[str, list[News]] = {}  # who won, for each guest who missed the end

    def show_club(self, club: ClubList) -> None:
        """Tell those who are not playing how their club stands."""
        before, self._club = self._club, club
        if club != before and not self._table.match:
            self.tell()

    def tell(
        self,
        *news: News,
        lines: int = 0,
        fresh: bool = False,
        said: tuple[Said, ...] = (),
        but: Collection[Player] = (),
    ) -> None:
        """Send everyone the table as it is, with its last `lines` steps."""
        public = self._public(news, said, fresh=fresh)
        for player in (*self._roster, *self._roster.watchers):
            if (link := player.link) and player not in but and (link.can_watch or not said):
                link.update(self._for(player, public, lines, missed=lines))
        self._on_told()

    def greet(self, player: Player, seen: int | None, *news: News) -> None:
        """Send someone the whole table. They have `seen` so many steps, if they know that."""
        if player.link is None:
            return
        table, seat, lines, missed = self._table, self._roster.seat_of(player), 0, 0
        if match := table.match:
            this_round = match.steps_since(table.engine.is_deal) + 1
            lines = min(len(match.lines), max(HISTORY_LINES, this_round))
            seen = player.left_after if seen is None else seen
            missed = table.since_move_of(seat) if seen is None else table.at - seen
        public = self._public((*self._untold.pop(player.key, ()), *news), (), fresh=True)
        places = sorted(step - 1 - table.at + lines for step in player.stood_in)
        public = public._replace(stood_in=tuple(place for place in places if place >= 0))
        player.stood_in.clear()
        player.link.update(self._for(player, public, lines, missed=max(0, min(missed, lines))))

    def tell_only(self, player: Player, news: News) -> None:
        """Send one person the table as it is, with news that is for nobody else."""
        assert player.link is not None
        player.link.update(self._for(player, self._public((news,), (), fresh=False), 0, missed=0))

    def pass_on(self, said: Said) -> None:
        """Tell a line of chat to everyone here."""
        self._said.append(said)
        self.tell(said=(said,))

    def keep_for_absent(self, news: list[News]) -> None:
        """Keep the end of a game for each guest who has missed it, until they are greeted."""
        self._untold = {each.key: news for each in self._roster if each.covered}

    def _public(self, news: tuple[News, ...], said: tuple[Said, ...], *, fresh: bool) -> Update:
        """Return the part of an update that is the same for everyone."""
        terms, match, record = self._terms, self._table.match, self._table.store.record
        return Update(
            game=terms.spec,
            seat=None,
            seats=self._roster.public(),
            rules=self._table.rules,
            size=terms.size,
            players=terms.players,
            at=self._table.at,
            view=None,
            result=match.result if match else None,
            lines=(),
            fresh=fresh,
            missed=0,
            news=news,
            saved=codec_of(terms.spec).dumps(match.game) if match and match.game.over else None,
            you="",
            watchers=self._roster.public_watchers(),
            chat=terms.chat,
            said=tuple(self._said) if fresh else said,
            stood_in=(),
            table=self._table.number if record.has_several else None,
            paused=self._table.paused,
            club=(ClubList() if match else self._club) if record.club else None,
        )

    def _for(self, player: Player, public: Update, lines: int, *, missed: int) -> Update:
        seat, match = self._roster.seat_of(player), self._table.match
        assert player.link is not None
        if seat is None and not player.link.can_watch:
            # It has come between two games, and is shown the next one's lobby.
            coming = [*(each for each in self._roster.next_game if each is not player), player]
            coming = coming[-self._terms.capacity :]
            seats = self._roster.public(coming)
            public = public._replace(rules=self._terms.rules)
            return public._replace(seat=coming.index(player), seats=seats, result=None, saved=None)
        view = match.view_now(seat) if match else None
        steps = tuple(match.last_lines(seat, lines)) if match else ()
        may_pause = self._table.may_pause(player)
        return public._replace(
            seat=seat, you=player.id, view=view, lines=steps, missed=missed, may_pause=may_pause
        )
