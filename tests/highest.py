"""Highest, the least that a game can be. It tests the defaults that every real game overrides.

Everyone holds the cards 1 to 3 and plays one at the same time. The highest alone wins a point.
"""

from dataclasses import dataclass, replace

from qtcards.net.protocol.codec import Codec
from qtcards.table.engine import Engine
from qtcards.table.hand_presenter import HandPresenter
from qtcards.table.lessons import Lesson, Manual, Point
from qtcards.table.scene import Item
from qtcards.table.spec import GameSpec
from qtcards.words import players
from qtcards.words.turns import Prompt

CARDS = (1, 2, 3)


@dataclass(frozen=True)
class Play:
    seat: int
    card: int


@dataclass(frozen=True)
class Event:
    kind: str  # dealt, played, won or ended
    seat: int | None = None


@dataclass(frozen=True)
class View:
    seat: int | None
    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    hand: tuple[int, ...]
    legal_moves: tuple[Play, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    over: bool
    rules: None = None
    size: int = 1


@dataclass(frozen=True)
class Game:
    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    scores: tuple[int, ...]
    moves: tuple[Play, ...] = ()
    history: tuple[tuple[Event, ...], ...] = ((Event("dealt"),),)

    @property
    def events(self):
        return self.history[-1]

    @property
    def over(self):
        return len(self.moves) == len(CARDS) * len(self.players)

    @property
    def winners(self):
        best = max(self.scores)
        return tuple(seat for seat, n in enumerate(self.scores) if n == best and self.over)

    def view(self, seat):
        played = [move.card for move in self.moves if move.seat == seat]
        hand = () if seat is None else tuple(card for card in CARDS if card not in played)
        due = len(played) == len(self.moves) // len(self.players)
        moves = tuple(Play(seat, card) for card in hand if due)
        return View(
            seat, self.players, self.levels, hand, moves, self.scores, self.winners, self.over
        )

    def play(self, move):
        game, events = replace(self, moves=(*self.moves, move)), [Event("played", move.seat)]
        if len(game.moves) % len(self.players) == 0:
            *_, second, best = sorted(game.moves[-len(self.players) :], key=lambda each: each.card)
            if best.card > second.card:
                scores = tuple(n + (seat == best.seat) for seat, n in enumerate(self.scores))
                game, events = replace(game, scores=scores), [*events, Event("won", best.seat)]
        return replace(game, history=(*self.history, (*events, *[Event("ended")] * game.over)))


class HighestEngine(Engine):
    races = True
    levels = {"steady": lambda view: view.legal_moves[0]}  # noqa: RUF012

    def start(self, names, levels, rules, size, secret):
        return Game(tuple(names), tuple(levels), (0,) * len(names))

    def as_dealt(self, game):
        return self.start(game.players, game.levels, None, 1, "")

    def result(self, events):
        return events[-1] if events[-1].kind == "ended" else None


class HighestPresenter(HandPresenter):
    scope = "highest"
    engine = HighestEngine()

    @staticmethod
    def pictures():
        card = '<rect width="200" height="300" rx="18" fill="#FFFFFF"/>'
        pips = [f'<circle cx="100" cy="{75 * n}" r="26" fill="#1D2026"/>' for n in CARDS]
        start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 300">'
        return {f"card-{n}": f"{start}{card}{''.join(pips[:n])}</svg>" for n in CARDS}

    @classmethod
    def manual(cls, rules=None):
        trick = Point("Everyone plays at once", "The highest wins a point.", ("card-1", "card-3"))
        return Manual("Learn Highest", [Lesson("How to play", [trick])], cls.pictures())

    @staticmethod
    def tell(events, view):
        words = {"dealt": "The cards are dealt.", "played": "{} plays.", "won": "{} scores."}
        names = players.names(view.players)
        told = (words.get(each.kind, "Game over.").format(names[each.seat or 0]) for each in events)
        return " ".join(told)

    def hand(self):
        fits = bool(self.view.legal_moves)
        return [Item(str(n), f"card {n}", f"card-{n}", fits) for n in self.view.hand]

    def task(self):
        return Prompt(*["Play a card."] * 2) if self.view.legal_moves else Prompt("Wait.", "")

    def play_card(self, key):
        self.make(Play(self.view.seat, int(key)))


CODEC = Codec(game=Game, view=View, move=Play, event=Event)
HIGHEST = GameSpec(
    name="highest",
    title=lambda: "Highest",
    label=lambda: "Play Highest",
    key="Ctrl+3",
    presenter=f"{__name__}:HighestPresenter",
    codec=f"{__name__}:CODEC",
    saves="games/highest",
)
