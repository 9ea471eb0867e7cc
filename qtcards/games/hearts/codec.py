"""Hearts as JSON. A save holds the deal and the moves."""

from qtcards.games.hearts.engine import HeartsEngine
from qtcards.games.hearts.rules import Event, Game, Move, Rules, View
from qtcards.net.protocol.dealt import DealtCodec


class _HeartsCodec(DealtCodec[Game, View, Move, Rules]):
    deal = ("players", "levels", "rules", "size", "secret", "undone")
    levels = HeartsEngine.levels


CODEC = _HeartsCodec(game=Game, view=View, move=Move, event=Event, rules=Rules)
