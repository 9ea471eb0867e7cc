"""The page of Learn that teaches the deck of sounds, for any game that can be played with it."""

from qtcards.decks import builtin
from qtcards.decks.settings import SOUNDS
from qtcards.decks.words import decks
from qtcards.decks.words.names import own_name
from qtcards.table.lessons import Lesson, Manual, Point
from qtcards.words.translator import tr


def with_sounds(manual: Manual) -> Manual:
    """Add the page to a game's own, before the last, which is about the game in play."""
    pictures = {f"sound-{each.file}": each for each in builtin.load(SOUNDS).pictures}
    # i18n: Learn, above the pictures of the deck of sounds.
    how = tr(
        "While sounds are on, this deck plays them in place of its names, and each card has "
        "its own side. Choose a picture to hear it."
    )
    # i18n: Learn, a heading.
    points = [Point(tr("Sounds for names"), how)]
    points += [Point(own_name(it), "", (name,), it.recording) for name, it in pictures.items()]
    drawn = {name: builtin.source_of(each).decode() for name, each in pictures.items()}
    *general, last = manual.lessons
    lessons = [*general, Lesson(decks.set_names()[SOUNDS], points), last]
    return Manual(manual.title, lessons, {**manual.pictures, **drawn})
