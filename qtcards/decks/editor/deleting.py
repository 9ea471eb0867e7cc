"""The question before a deck or a picture is deleted."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtcards.decks.models.library import Library
from qtcards.decks.pictures import Picture
from qtcards.views.context import Context
from qtcards.views.widgets.forms.question import Question
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr


def ask(parent: QWidget, context: Context, name: str, line: str, then: Callable[[], None]) -> None:
    """Ask about the thing called `name`, with a `line` of warning."""
    # i18n: The title of a dialog. {name} is a deck of pictures, or one picture.
    title = tr("Delete “{name}”?", name=plain(name, 60))
    # i18n: The button that deletes a deck of pictures, or one picture.
    question = Question(parent, context, title, line, tr("Delete"))
    question.accepted.connect(then)
    question.open()


def warning(library: Library, picture: Picture | None = None) -> str:
    """Say so, if deleting the deck or that picture of it would end a stored game."""
    if not library.is_in_a_stored_game(picture.file if picture else ""):
        return ""
    # i18n: Under the question whether to delete a deck of pictures, or one picture.
    return tr("A shared game that uses it is unfinished, and will end.")
