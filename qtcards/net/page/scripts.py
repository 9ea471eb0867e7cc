"""A message's words and sounds, as the page plays them."""

from qtcards.net.page.messages import PagePart
from qtcards.storage import audio
from qtcards.table import scripts


def part(heard: scripts.ScriptPart) -> PagePart:
    """Name a sound by its key. The page has its samples already, or can fetch them."""
    return PagePart(heard.text, round(heard.seconds, 2), audio.key_of(heard.sound), heard.pan)
