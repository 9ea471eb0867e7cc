"""How long a card takes to hear. A screen reader does not say when it has finished."""

from typing import Final

from qtcards.games.dobble.settings import READING_TIME, READING_TIMES
from qtcards.games.dobble.words import listening
from qtcards.storage.settings import Settings
from qtcards.table.clock import Clock
from qtcards.words.phrasing import speaking_time

# A list is slower than a sentence, since a voice rests at each comma.
_USUAL_PER_CENT: Final = 230


def reading_time(text: str, settings: Settings, *, own_voice: bool) -> float:
    """Return the seconds to allow for `text`. The own voice gives back what it does not need."""
    per_cent = READING_TIMES[-1] if own_voice else settings[READING_TIME] or _USUAL_PER_CENT
    return speaking_time(text) * per_cent / 100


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
