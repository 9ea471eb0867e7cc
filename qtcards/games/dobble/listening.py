"""How long a card takes to hear. A screen reader does not say when it has finished."""

from typing import Final

from qtcards.decks import hearing
from qtcards.games.dobble.settings import READING_TIME, READING_TIMES
from qtcards.games.dobble.words import listening
from qtcards.storage.settings import Settings
from qtcards.table.clock import Clock
from qtcards.table.round_cards import RoundCards
from qtcards.table.scripts import Script, ScriptPart
from qtcards.words.phrasing import speaking_time

# A list is slower than a sentence, since a voice rests at each comma.
_USUAL_PER_CENT: Final = 230


def script(text: str, shown: RoundCards, settings: Settings) -> Script:
    """Put the pictures' sounds in place of their names, wherever `text` reads out a card."""
    return hearing.script(text, hearing.recitals(shown), _pace(settings))


def reading_time(text: str, settings: Settings, *, own_voice: bool, heard: Script = ()) -> float:
    """Return the seconds to allow for `text`. The own voice gives back what it does not need.

    If it is `heard` with sounds, each of those counts for as long as it lasts.
    """
    pace = READING_TIMES[-1] / 100 if own_voice else _pace(settings)
    if heard and not own_voice:
        return sum(part.length for part in heard)
    parts = heard or [ScriptPart(text)]
    return sum(part.length if part.sound else pace * speaking_time(part.text) for part in parts)


def _pace(settings: Settings) -> float:
    return (settings[READING_TIME] or _USUAL_PER_CENT) / 100


class SpeedTest:
    """Times a `sample` between two presses: one to hear it, and one as it ends."""

    def __init__(self, sample: str, settings: Settings, clock: Clock) -> None:
        self._sample, self._settings, self._clock = sample, settings, clock
        self._began: float | None = None
        self.done = False

    @property
    def reading(self) -> bool:
        """Whether the sample is being timed."""
        return self._began is not None

    def press(self) -> str:
        """Take a press, and return what to say. A time that cannot be right is not kept."""
        if self._began is None:
            self._began = self._clock.time()
            return self._sample
        seconds, self._began = self._clock.time() - self._began, None
        per_cent = round(100 * seconds / speaking_time(self._sample))
        if per_cent not in READING_TIMES:
            return listening.not_measured(early=per_cent < READING_TIMES[0])
        self._settings.set(READING_TIME, per_cent)
        self.done = True
        return listening.measured(seconds)
