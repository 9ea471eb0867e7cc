"""The pages of Learn, and the tips of the guided game."""

from collections.abc import Callable, Iterator

from qtcards.art.tiles import tile_svg
from qtcards.games.pairs import words
from qtcards.games.pairs.engine import best_card
from qtcards.games.pairs.rules import View
from qtcards.table.lessons import Lesson, Manual, Point
from qtcards.words import grid
from qtcards.words.home import learn
from qtcards.words.translator import tr, trc

_PICTURES = {"tile-fox": "1F98A", "tile-owl": "1F989", "tile-back": ""}
FOX, OWL, BACK = _PICTURES


def face_up_title() -> str:
    """Name the way to play with nothing to remember."""
    # i18n: Learn Pairs, a heading.
    return tr("Cards face up")


def manual() -> Manual:
    """Teach the rules, and then what makes the game fair and easy to follow."""
    # i18n: Learn Pairs, a heading.
    title = tr("Turn two cards")
    # i18n: Learn Pairs, under "Turn two cards".
    turn = title, tr("Each picture is on two cards. The most pairs win.")
    # i18n: Learn Pairs, a heading.
    title = tr("The same picture")
    # i18n: Learn Pairs, under "The same picture".
    pair = title, tr("The pair is yours, and you go again.")
    # i18n: Learn Pairs, a heading.
    title = tr("Different pictures")
    # i18n: Learn Pairs, under "Different pictures".
    miss = title, tr("They turn back, so remember them. The next player goes.")
    # i18n: Learn Pairs, a heading.
    title = tr("Rows and columns")
    # i18n: Learn Pairs, under "Rows and columns".
    grid = title, tr("Columns have letters, and rows numbers. A1 is top left.")
    # i18n: Learn Pairs, a heading.
    title = tr("Take your time")
    # i18n: Learn Pairs, under "Take your time". The words in quotes are a command.
    wait = title, tr("“Keep the cards up for me” waits until you go on.")
    # i18n: Learn Pairs, under "Cards face up".
    face_up = face_up_title(), tr("Pick two that match. Everyone has one try in turn.")
    rules = [Point(*turn, (FOX, BACK)), Point(*pair, (FOX, FOX)), Point(*miss, (FOX, OWL))]
    aids = [Point(*grid, (BACK, BACK)), Point(*wait, (OWL, FOX))]
    aids += [Point(*words.about_aid(), (OWL, BACK)), Point(*face_up, (OWL, OWL))]
    # i18n: Learn Pairs: the title of a page.
    lessons = [Lesson(tr("How to play"), rules)]
    # i18n: Learn Pairs: the title of a page.
    lessons.append(Lesson(tr("For every player"), aids))
    pictures = {name: tile_svg(code) for name, code in _PICTURES.items()}
    return Manual(learn(trc("game", "Pairs")), lessons, pictures)


def tips(view: View, key_of: Callable[[str], str]) -> Iterator[tuple[str, str]]:
    """Yield the name and the words of each tip that fits now, the most pressing first."""
    if view.looking:
        yield "miss", tr("They turn back, so remember them. The next player goes.")
    elif view.legal_moves:
        yield "turn", grid.how_to_turn(key_of("play"))
        place, is_sure = best_card(view)
        if is_sure or view.up:
            yield f"{is_sure} {len(view.up)}", words.advice(view, place, is_sure=is_sure)
        if view.scores[0] and not view.up:
            yield "pair", tr("The pair is yours, and you go again.")
