"""Updates as messages and back. A guest checks each value, since a host can be any program."""

from qtcards import registry
from qtcards.net.protocol.codec import Codec, require
from qtcards.net.protocol.messages import State
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Update
from qtcards.table.spec import GameSpec


def codec_of(game: GameSpec) -> Codec:
    """Return the codec of a game that can be shared."""
    codec: Codec = game.part("codec")
    return codec


def write(update: Update) -> State:
    """Return the message for an update."""
    codec = codec_of(update.game)
    return State(
        game=update.game.name,
        seat=update.seat,
        seats=update.seats,
        options=codec.write_rules(update.rules),
        size=update.size,
        players=update.players,
        at=update.at,
        view=codec.write_view(update.view) if update.view else None,
        lines=[[*map(codec.write_event, events)] for events in update.lines],
        fresh=update.fresh,
        missed=update.missed,
        news=update.news,
        saved=update.saved,
        you=update.you,
        watchers=update.watchers,
        chat=update.chat,
        said=update.said,
        stood_in=update.stood_in,
        table=update.table,
        paused=update.paused,
        may_pause=update.may_pause,
        club=update.club,
    )


class UpdateReader:
    """Turns a table's messages into updates. It keeps the one that the next builds on."""

    def __init__(self) -> None:
        self._last: Update | None = None

    def read(self, state: State) -> Update:
        """Return the update, or raise `Refused`."""
        if state.game not in registry.shared_games():
            raise Refused("version")
        try:
            self._last = _read(state, None if state.fresh else self._last)
        except (ValueError, KeyError, TypeError):
            raise Refused("malformed") from None
        return self._last


def _read(state: State, before: Update | None) -> Update:
    game, seats = registry.shared_games()[state.game], len(state.seats)
    codec, engine = codec_of(game), game.engine
    try:
        rules = codec.read_rules(state.options)
    except ValueError:
        raise Refused("version") from None  # A later release may have more rules.
    require(state.seat in (None, *range(seats)) and seats <= engine.seat_counts(rules)[-1])
    require(state.size and (before is None or (before.seat is None) == (state.seat is None)))
    require(all(player.level in (None, *engine.levels) for player in state.seats))
    require(all({it.wants, it.asks_for} <= {None, *range(seats)} for it in state.watchers))
    require(state.missed <= len(state.lines) and all(state.lines))
    require(before is None or before.game is game)
    lines = tuple(tuple(codec.read_event(data, seats) for data in line) for line in state.lines)
    result = engine.result(lines[-1]) if lines else before and before.result
    view = None
    if state.view is not None:
        require(lines if state.fresh else before and before.view and seats == len(before.seats))
        view = codec.read_view(state, rules, lines, before and before.view)
        require(view.seat == state.seat and len(view.players) == len(view.scores) == seats)
        require(view.over == bool(view.winners) or (view.over and engine.all_can_lose))
        require(result or not view.over)
    return Update(
        game,
        state.seat,
        state.seats,
        rules,
        state.size,
        state.players,
        state.at,
        view,
        result,
        lines,
        state.fresh,
        state.missed,
        state.news,
        state.saved,
        state.you,
        state.watchers,
        state.chat,
        state.said,
        state.stood_in,
        state.table,
        state.paused,
        state.may_pause,
        state.club,
    )
