"""The pages that teach Dobble. `games/dobble/samples.py` draws the pictures that they name."""

from collections.abc import Iterator

from qtcards import dobble
from qtcards.dobble.rules import HINT_COST, MISS_COST
from qtcards.games.dobble.words import options
from qtcards.table.lessons import Lesson, Point
from qtcards.words import phrasing
from qtcards.words.home import learn
from qtcards.words.translator import tr, trc, trn


def title() -> str:
    """Head the pages."""
    return learn(trc("game", "Dobble"))


def lessons(rules: dobble.Rules) -> list[Lesson]:
    """List the pages."""
    return [
        Lesson(tr("How to play"), [*_finding()]),
        Lesson(tr("Scoring"), [*_scoring(rules)]),
        # i18n: A page of Learn: playing Dobble with the keyboard and a screen reader.
        Lesson(tr("By key and by ear"), [*_by_ear()]),
        # i18n: A page of Learn: the settings of the game of Dobble in play.
        Lesson(tr("This game"), [*_this_game(rules)]),
    ]


def _finding() -> Iterator[Point]:
    yield Point(
        # i18n: Learn, a heading.
        tr("Two cards"),
        # i18n: Learn, Dobble.
        tr("Any two cards share exactly one picture. It may be larger, smaller or turned."),
        ("first", "second"),
    )
    yield Point(
        # i18n: Learn, a heading.
        tr("Find the match"),
        # i18n: Learn, Dobble. Both cards beside it have a fox.
        tr("Here it is the fox. Pick it on either card."),
        ("first-fox", "second-fox"),
    )
    yield Point(
        # i18n: Learn, a heading.
        tr("Next card"),
        # i18n: Learn, Dobble. Both cards beside it have a turtle.
        tr("The deck's card moves to the pile, and a new one turns up. Now it is the turtle."),
        ("third-turtle", "first-turtle"),
    )
    yield Point(
        # i18n: Learn, a heading.
        tr("The end"),
        # i18n: Learn, Dobble.
        tr("The game ends when the deck, the lives or the time run out."),
        ("round-back",),
    )


def _scoring(rules: dobble.Rules) -> Iterator[Point]:
    if rules.speed_scores:
        # i18n: Learn, Dobble.
        find = tr("It scores 100 to 200 points: the quicker, the more.")
    else:
        # i18n: Learn, Dobble.
        find = tr("With no time limit it scores 200 points, however long you look.")
    # i18n: Learn, a heading.
    yield Point(tr("A right pick"), find, ("first-fox",))
    yield Point(
        # i18n: Learn, a heading.
        tr("A wrong pick"),
        phrasing.sentences(
            _cost(MISS_COST),
            # i18n: Learn, Dobble. It follows what a wrong pick costs in points.
            tr("It also costs a life.") if rules.lives else "",
            # i18n: Learn, Dobble.
            tr("That picture is crossed out, and costs nothing again."),
        ),
        ("first-wrong",),
    )
    # i18n: Learn, Dobble.
    hint = tr("It rules out half the pictures on the deck's card.")
    # i18n: The heading in Learn that explains this command.
    yield Point(tr("Hint"), phrasing.sentences(hint, _cost(HINT_COST)), ("first-hint",))
    yield Point(
        # i18n: Learn, a heading.
        tr("A race"),
        # i18n: Learn, Dobble.
        tr("Whoever finds the match first takes the card. The most cards win, if you keep a life."),
        ("round-back",) * 3,
    )


def _cost(points: int) -> str:
    # i18n: Learn, Dobble: a wrong pick or a hint.
    return trn("It costs {n} point.", "It costs {n} points.", points)


def _by_ear() -> Iterator[Point]:
    yield Point(
        # i18n: Learn, a heading.
        trc("controls", "Arrow keys"),
        # i18n: Learn, Dobble.
        tr("Up and Down move on a card. Left and Right go to the other card."),
        ("first", "second"),
    )
    yield Point(
        # i18n: Learn, a heading.
        trc("controls", "Number keys"),
        # i18n: Learn, Dobble.
        tr(
            "Each new card is read out in the order of the digit keys. Press the digit of the "
            "name that you heard on both cards."
        ),
        ("first-fox",),
    )
    # i18n: Learn, Dobble.
    line = tr("With this choice for a new game, the clock stops while a card is read out.")
    yield Point(options.by_ear().name, line, ("second",))


def _this_game(rules: dobble.Rules) -> Iterator[Point]:
    deck = rules.cards or dobble.pictures_needed(rules.size)
    time = phrasing.seconds(rules.seconds) if rules.seconds else tr("No limit")
    # i18n: Learn, Dobble: how many wrong picks end the game.
    lives = trn("{n} life", "{n} lives", rules.lives) if rules.lives else tr("No limit")
    rival = phrasing.seconds(rules.rival) if rules.rival else trc("race", "No race")
    pictures = trn("{n} picture", "{n} pictures", rules.size)
    yield Point(options.size().name, pictures, (f"size-{rules.size}",))
    yield Point(tr("Cards"), trn("{n} card", "{n} cards", deck), ("round-back",) * 3)
    yield Point(tr("Time"), time)
    # i18n: Learn, a heading: how many wrong picks end a game of Dobble.
    yield Point(tr("Lives"), lives)
    yield Point(tr("Race a computer"), rival)
