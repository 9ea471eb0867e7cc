"""The page of Learn for the first steps. It is written for whoever helps."""

from qtcards.games.dobble import samples
from qtcards.games.dobble.steps import words
from qtcards.table.lessons import Lesson, Manual, Point
from qtcards.words.translator import tr


def manual() -> Manual:
    """Explain each step, the help that it gives, and the way out."""
    lines = {
        # i18n: Learn, for the adult who helps with Dobble's first steps.
        "press": tr("Any key, switch, button, touch or look turns the card and names it."),
        # i18n: Learn, for the adult who helps with Dobble's first steps.
        "one": tr("The same picture lies under the model. Picking it is always right."),
        # i18n: Learn, for the adult who helps with Dobble's first steps.
        "two": tr("Find the model's picture. A wrong choice fades, and nothing is lost."),
        # i18n: Learn, for the adult who helps with Dobble's first steps.
        "three": tr("The same among three. After a while, the right picture lights up."),
    }
    points = [Point(words.name(step), line, (step,)) for step, line in lines.items()]
    leaving = Point(
        # i18n: A heading in Learn, for the adult who helps with Dobble's first steps.
        tr("Leaving the game"),
        # i18n: Learn, for the adult who helps with Dobble's first steps.
        tr("No key leads out of the game by accident. Pause first, and then use the menus."),
    )
    pictures = {step: samples.of_step(step) for step in lines}
    return Manual(words.title(), [Lesson(words.title(), [*points, leaving])], pictures)
