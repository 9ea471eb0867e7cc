"""A game as JSON. What is read must fit the table, since the other end can be any program."""

from collections.abc import Sequence
from typing import Final

from typing_extensions import override

from qtcards.decks.sharing import sets
from qtcards.decks.sharing.attacher import PictureAttacher
from qtcards.games.pairs.engine import MEMORY
from qtcards.games.pairs.rules import Event, Game, Move, Rules, View
from qtcards.net.protocol.codec import require
from qtcards.net.protocol.dealt import DealtCodec
from qtcards.net.protocol.messages import State
from qtcards.table.engine import Events


class _Codec(DealtCodec[Game, View, Move, Rules]):
    deal, levels = ("rules", "players", "levels", "cards", "undone"), MEMORY

    @override
    def read_view(
        self, state: State, rules: Rules, lines: Sequence[Events], before: View | None
    ) -> View:
        view = super().read_view(state, rules, lines, before)
        seats, places = range(len(view.players)), range(2 * rules.pairs)
        events, deck = [each for line in lines for each in line], sets.find(rules.pictures)
        require(len(view.cards) == len(view.owners) == len(places))
        require({view.turn, *view.looking, *view.owners} <= {None, *seats})
        require({*view.seen, *view.up, *(each.place for each in events)} <= {*places})
        cards = filter(None, (*view.cards, *(each.card for each in events)))
        require(all(card.picture in range(len(deck)) for card in cards))
        return view


CODEC: Final = _Codec(
    game=Game, view=View, move=Move, event=Event, rules=Rules, attacher=PictureAttacher()
)
