"""The table of someone who plays alone, as data: the two cards, the gauges and the result."""

from collections.abc import Sequence
from typing import Final

from qtcards import dobble
from qtcards.art.faces import Face
from qtcards.games.dobble.cards import Cards
from qtcards.games.dobble.words import guide, play
from qtcards.table.round_cards import Gauge, RoundCard
from qtcards.table.scene import Scene, Scores, Tableau
from qtcards.table.seat import Stage
from qtcards.words.phrasing import points_won, sentences
from qtcards.words.translator import tr, trn
from qtcards.words.turns import Standing

DECK, PILE = "deck", "pile"
_BLANK: Final = RoundCard("", "")


def face_down(game: dobble.Game) -> tuple[RoundCard, RoundCard]:
    """Describe the deck and the pile, without their pictures."""
    # i18n: Above Dobble's card on the left. Not spoken.
    heading = trn("Deck ({n} card)", "Deck ({n} cards)", game.left)
    # i18n: The spoken name of Dobble's card on the left.
    deck = RoundCard(DECK, tr("Deck"), height=game.left, aimed=True, heading=heading)
    # i18n: The name of Dobble's card on the right, shown and spoken.
    return deck, RoundCard(PILE, tr("Pile"), height=game.turned + 1)


def gauges(game: dobble.Game, seconds: int | None) -> list[Gauge]:
    """Describe the time, the lives and the score."""
    rules, time = game.rules, Gauge(play.time_left(seconds), play.short_time(seconds))
    if rules.seconds:
        full = (seconds or 0) / rules.seconds
        time = time._replace(bar=full, widest=play.short_time(rules.seconds))
    hearts = tuple(life < (game.lives or 0) for life in range(rules.lives or 0))
    # i18n: On the status bar in a race, not spoken: the cards that each side has taken.
    race = tr("You {found}, computer {lost}", found=game.found, lost=game.lost)
    score = Gauge(play.summary(game), points_won(game.score), race if rules.rival else "")
    return [time, Gauge(play.lives(game.lives), "∞", hearts=hearts), score]


def waiting(progress: str) -> Scene:
    """Describe the wait for a folder of pictures."""
    # i18n: The heading while a folder of pictures is read, and a choice of pictures.
    title = tr("Your pictures")
    return Scene(
        Stage.WAITING,
        title,
        line=progress,
        way_on=tr("Cancel"),
        tableau=Tableau(pair=(_BLANK, _BLANK)),
    )


def result(
    game: dobble.Game,
    cards: Cards,
    answer: int | None,
    best: Sequence[Standing] | None,
    face: Face | None = None,
    deck: str = "",
) -> Scene:
    """Describe a result, under the last two cards, the player's `face` and the `deck` so named.

    The guided game has no `best` scores.
    """
    first = min(game.turned, len(game.cards) - 2)
    pair = [cards.turned_up(_BLANK, place) for place in (first + 1, first)]
    pair = [
        it._replace(spots=[s._replace(lit=s.number == answer) for s in it.spots]) for it in pair
    ]
    if best is None:
        # i18n: The heading at the end of Dobble's guided game.
        title = tr("Well done!")
        # i18n: The button at the end of Dobble's guided game.
        way_on, cards_only = tr("Play a real game"), Tableau(pair=pair)
        return Scene(
            Stage.RESULT,
            title,
            line=guide.closing(),
            way_on=way_on,
            icon="play",
            tableau=cards_only,
        )
    # i18n: Between a result of Dobble and the list under it.
    lead = tr("Your best with these settings:")
    return Scene(
        Stage.RESULT,
        play.headline(game),
        # i18n: The spoken name of the list under a result of Dobble.
        (Scores(tr("Best scores"), tuple(best)),),
        line=sentences(play.answer(game, cards.name_of), play.summary(game), lead),
        way_on=tr("Play again"),
        icon="again",
        tableau=Tableau(
            face,
            pair=pair,
            answer=None if answer is None else cards.alone(answer),
            deck=cards.specimen(deck),
        ),
    )
