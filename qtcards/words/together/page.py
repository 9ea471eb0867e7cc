"""The words that a phone's page has before the table sends any."""

from qtcards.words.together import company
from qtcards.words.translator import tr


def words(title: str) -> dict[str, str]:
    """Map each placeholder of the page to its text."""
    return {
        "title": title,
        # i18n: The heading of the phone's page, and the title of the dialog for joining.
        "heading": tr("Join a table"),
        # i18n: A field on the phone's page, and in the dialogs for hosting and joining.
        "name": tr("Your name"),
        # i18n: Shown and spoken. The six digits that the host tells the guests.
        "code": tr("Code"),
        # i18n: A button on the phone's page, and in the dialog for joining.
        "join": tr("Join"),
        "players": tr("Players"),
        "middle": tr("Middle of the table"),
        "hand": tr("Your hand"),
        "history": tr("History"),
        # i18n: On the phone's page. It opens a list of buttons: a hint, questions and sorting.
        "questions": tr("Hint and questions"),
        "connecting": company.connecting(),
        "cut": company.cut(),
        # i18n: Shown on the phone's page if the browser runs no scripts.
        "script": tr("This page needs JavaScript."),
    }
