"""The pages that teach Dobble together, with their pictures."""

from qtcards.art.crown import crown_svg
from qtcards.decks.sound_lesson import with_sounds
from qtcards.dobble.party.rules import MODES, Rules
from qtcards.games.dobble import samples
from qtcards.games.dobble.party import diagrams
from qtcards.games.dobble.party.words import lessons
from qtcards.table.lessons import Manual


def manual(rules: Rules) -> Manual:
    """Teach all five games, beginning with that of the `rules`."""
    pictures = {
        **samples.for_lessons(rules.size),
        **{str(mode): diagrams.of_mode(mode) for mode in MODES},
        "waiting": diagrams.waiting(),
        "company": diagrams.company("panda", "koala", "lion", "frog"),
        "crown": crown_svg(),
    }
    return with_sounds(Manual(lessons.title(), lessons.lessons(rules), pictures))
