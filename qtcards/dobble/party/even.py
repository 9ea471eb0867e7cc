"""Even play from card to card: what it learns of each player, and the waits that follow."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from qtcards.dobble.party.pace import Pace
from qtcards.dobble.party.racer import Race, Racer
from qtcards.dobble.party.waits import even_waits

LARGEST_STEP: Final = 1.9  # seconds by which one card moves a wait. Storing a pace rounds it.
_MOST_LUCK: Final = 2  # finds running. More show that the pace was wrong.
_HALVINGS: Final = 8


def after_race(race: Race, finds: Mapping[int, float]) -> tuple[Racer, ...]:
    """Learn from the times of some seats' `finds`, of which the first ended the race."""
    shares = _short_of_a_share(race, next(iter(finds)))
    racers = [*race.racers]
    for seat in race.playing:
        racers[seat] = _learnt(race, seat, finds, shares.get(seat, 0))
    if not race.rules.even:
        return tuple(racers)
    paces = _restrained(race, [racer.pace for racer in racers])
    racers = [racer._replace(pace=pace) for racer, pace in zip(racers, paces, strict=True)]
    return tuple(
        racer._replace(wait=max(racer.wait - LARGEST_STEP, min(racer.wait + LARGEST_STEP, wait)))
        for racer, wait in zip(racers, waits_of(race._replace(racers=tuple(racers))), strict=True)
    )


def waits_of(race: Race) -> list[float]:
    """Return the wait that each seat's pace calls for."""
    racers = race.racers
    awaited = [seat for seat in range(len(racers)) if _is_awaited(race, seat)]
    if not (race.rules.even and awaited):
        return [0] * len(racers)
    found = _waits(race, [racers[seat].pace.seconds for seat in awaited])
    waits = dict(zip(awaited, found, strict=True))
    return [waits.get(seat, 0) for seat in range(len(racers))]


def _waits(race: Race, paces: Sequence[float]) -> list[float]:
    return even_waits(paces, last_loses=race.rules.mode == "potato" and not race.rules.team)


def _is_awaited(race: Race, seat: int) -> bool:
    """Someone who has long found nothing may have gone, and is waited for only half the time."""
    patience = 8 + 4 * len(race.racers)
    return race.racers[seat].dry // patience % 2 == 0


def _short_of_a_share(race: Race, finder: int) -> dict[int, float]:
    """Return what each seat got less than its share of this card, where the waits promised one."""
    evened = {
        seat: racer.pace
        for seat in race.playing
        if (racer := race.racers[seat]).by_hand is None and _is_awaited(race, seat)
        if racer.locked or not racer.doubted
    }
    if not (race.rules.even and finder in evened):
        return {}
    # Whoever is at their limit gets no more help, so the cards that they miss are not held against
    # the others. Else the others' waits would pay for a thrown game.
    count = sum(pace.seconds < pace.limit or seat == finder for seat, pace in evened.items())
    return {seat: 1 / count - (1 if seat == finder else 0) for seat in evened}


def _learnt(race: Race, seat: int, finds: Mapping[int, float], short: float) -> Racer:
    """Learn nothing from the time of someone who may be guessing, or may have gone."""
    racer = race.racers[seat]
    timed, pace = not racer.doubted and _is_awaited(race, seat), racer.pace
    took = finds.get(seat, min(finds.values())) - racer.starts_at
    if seat not in finds:
        pace = pace.after_looking(took if timed else 0, short) if timed or short else pace
        return racer._replace(pace=pace, dry=racer.dry + 1)
    if not timed:
        return racer._replace(pace=pace.after_looking(0, short), dry=0)
    lucky = racer.lucky + 1 if pace.is_lucky(took) else 0
    pace = pace.doubted() if lucky > _MOST_LUCK else pace
    return racer._replace(pace=pace.after_find(took, short), dry=0, lucky=lucky)


def _restrained(race: Race, learnt: Sequence[Pace]) -> list[Pace]:
    """Go only so far towards some paces that no wait jumps, in this game or in the next."""
    old = [racer.pace.seconds for racer in race.racers]
    before = _waits(race, old)

    def part_way(part: float) -> list[float]:
        return [it + part * (pace.seconds - it) for it, pace in zip(old, learnt, strict=True)]

    def is_gentle(part: float) -> bool:
        after = _waits(race, part_way(part))
        return all(abs(a - b) <= LARGEST_STEP for a, b in zip(before, after, strict=True))

    if is_gentle(1):
        return [*learnt]
    part = 0.0
    for halvings in range(1, _HALVINGS + 1):
        if is_gentle(further := part + 0.5**halvings):
            part = further
    return [
        replace(pace, seconds=seconds, limit=max(seconds, pace.limit))
        for pace, seconds in zip(learnt, part_way(part), strict=True)
    ]
