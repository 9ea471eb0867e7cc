"""The words for offering the host's profiles to guests."""

from qtcards.words import profiles
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc


def offering() -> SettingText:
    """Describe the host's choice."""
    return SettingText(
        # i18n: A field in the dialog for hosting.
        tr("Offer this computer's profiles"),
        # i18n: Explains "Offer this computer's profiles".
        tr(
            "Whoever has the code sees them in a browser, taps a face, and gets that player's aids."
        ),
        {
            # i18n: A choice for "Offer this computer's profiles".
            "off": trc("offer", "No"),
            # i18n: A choice for "Offer this computer's profiles". No photo leaves the computer.
            "animals": tr("Names and animals"),
            # i18n: A choice for "Offer this computer's profiles".
            "photos": tr("Names and photos"),
        },
    )


def on_the_page() -> dict[str, str]:
    """Map the page's placeholders to their texts."""
    return {
        "who": profiles.who_is_playing(),
        # i18n: A button on the phone's page, under the faces of the host's profiles.
        "other_name": tr("Someone else"),
        # i18n: On the phone's page, under the face of a profile that is at the table already.
        "face_in_use": tr("At the table"),
        # i18n: Shown and spoken on the phone's page, after a tap on a face.
        "face_taken": tr("That player is not free. Choose another face."),
    }
