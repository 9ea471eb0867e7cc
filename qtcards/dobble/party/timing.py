"""When each player's cards turn up and their find counts, and what a wrong pick costs."""

from collections.abc import Iterable, Mapping
from typing import Final

from qtcards.dobble.party import even
from qtcards.dobble.party.racer import Race, Racer
from qtcards.dobble.party.rules import Rules

LOCK_OUT: Final = 5  # seconds at most, since it ends when the card goes
TEAM_LOCK_OUT: Final = 2  # The deck's point is cost enough.
MOST_READINGS: Final = 4  # times in one race that a listener may say how long theirs is
_TO_TELL: Final = 1.5  # seconds for a listener's device to do so
_FIRST_GO: Final = 2  # times their usual time, which the others get before a doubtful find counts


def lock_out(rules: Rules) -> int:
    """Return the most seconds that a wrong pick costs."""
    return TEAM_LOCK_OUT if rules.team else LOCK_OUT


def longest_reading(size: int) -> float:
    """Return the most seconds that a table waits for a listener, with `size` pictures on a card."""
    return 10 + 3 * size


def after_miss(race: Race, seat: int, now: float) -> tuple[Racer, int]:
    """Return a player after a wrong pick, and the seconds of their lock-out.

    It costs them this card, however slow they are: a guess is right once in `size`, and looking
    wins one card for each player. Where that is not enough, or the guessing goes on, the others
    get the first go at the next card too.
    """
    racer, rules = race.racers[seat], race.rules
    lock = lock_out(rules)
    pays = len(race.racers) >= rules.size or racer.locked or racer.strikes > 1
    racer = racer._replace(up_at=now + lock, locked=True, doubted=2 if pays else 1)
    return racer._replace(not_before=_not_before(race, seat, racer)), lock


def after_race(race: Race, finds: Mapping[int, float]) -> tuple[Racer, ...]:
    """Learn from a race. Whoever gave no time for a reading in it has stopped listening."""
    return tuple(
        racer._replace(
            doubted=max(0, racer.doubted - 1),
            listens=racer.readings > 0 if seat in race.playing else racer.listens,
            readings=0,
        )
        for seat, racer in enumerate(even.after_race(race, finds))
    )


def lined_up(race: Race, now: float) -> tuple[Racer, ...]:
    """Set the times of a race that begins `now`. A wait by hand takes the place of a reading."""
    begun = any(racer.finds for racer in race.racers)
    waits = [racer.wait for racer in race.racers] if begun else even.waits_of(race)
    racers = (
        racer._replace(
            wait=waits[seat] if racer.by_hand is None else racer.by_hand,
            locked=False,
            reading=_TO_TELL if is_read(racer) and seat in race.playing else 0,
        )
        for seat, racer in enumerate(race.racers)
    )
    return _timed(race._replace(racers=tuple(racers), began=now))


def is_read(racer: Racer) -> bool:
    """Tell whether the table waits for a player's reading."""
    return racer.listens and racer.by_hand is None


def read_until(race: Race, seat: int, until: float) -> tuple[Racer, ...]:
    """Move the end of a seat's reading, and the others' times with it."""
    racers, racer = [*race.racers], race.racers[seat]
    seconds = min(longest_reading(race.rules.size), until - race.began)
    racers[seat] = racer._replace(reading=max(seconds, 0.01))
    return _timed(race._replace(racers=tuple(racers)))


def _timed(race: Race) -> tuple[Racer, ...]:
    """Let the waits run from the end of the readings. Nobody waits for a player who is out."""
    evened = [it.wait for seat in race.playing if (it := race.racers[seat]).by_hand is None]
    saved, read_at = min(evened, default=0), race.read_at

    def timed(racer: Racer) -> Racer:
        start = read_at + max(0, racer.wait - (saved if racer.by_hand is None else 0))
        if racer.reading:
            racer = racer._replace(held=start - (race.began + racer.reading))
            return racer if racer.locked else racer._replace(up_at=race.began)
        return racer._replace(up_at=start, held=0)

    race = race._replace(racers=tuple(map(timed, race.racers)))
    return tuple(
        racer._replace(not_before=_not_before(race, seat, racer))
        for seat, racer in enumerate(race.racers)
    )


def _not_before(race: Race, seat: int, racer: Racer) -> float:
    """Keep a guess, or a reading, from being a way to come first.

    Anyone can claim to listen, and look during the reading. Even play measures that. Without it,
    a listener can draw level with the quickest other person, but gets no start on them.
    """
    times = [0.0]
    if not race.rules.team and (racer.doubted or racer.reading):
        others = [it for it in race.playing if it != seat and not race.racers[it].doubted]
        if racer.doubted:
            times.append(_first_due(race, others, _FIRST_GO))
        if racer.reading and not race.rules.even:
            sighted = (it for it in others if it in race.people and not race.racers[it].reading)
            times.append(_first_due(race, sighted, 1))
    return max(times)


def _first_due(race: Race, seats: Iterable[int], times: float) -> float:
    """Return when the first of some seats has had so many `times` their usual time."""
    racers = (race.racers[seat] for seat in seats)
    return min((racer.starts_at + times * racer.pace.seconds for racer in racers), default=0)
