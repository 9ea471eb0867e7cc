"""Finding the lists of pictures in a message, so that their recordings are played instead."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from qtcards.decks.words.names import for_a_list
from qtcards.table.round_cards import PictureSpot, RoundCards
from qtcards.table.scripts import Script, ScriptPart
from qtcards.words.phrasing import commas, speaking_time

_SENTENCE: Final = 0.7  # of the time that a list takes, since a voice rests at each comma
_AFTER_A_LIST: Final = " .,。、"


class Recital(NamedTuple):
    """Pictures that are read out in a row, and the side that they are heard on."""

    spots: Sequence[PictureSpot]
    pan: float = 0


def recitals(shown: RoundCards) -> list[Recital]:
    """List what is read out of the viewer's round cards."""
    return [
        Recital([spot for spot in card.spots if spot.counted], shown.side_of(card))
        for card in shown.cards
    ]


def script(text: str, known: Iterable[Recital], pace: float) -> Script:
    """Split a text where it has one of the `known` lists, if that has any sound.

    A listener's speech takes `pace` times the usual time for a list.
    """
    lists = {_listed(it.spots): it for it in known if it.spots}
    either = "|".join(map(re.escape, sorted(lists, key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({either})(?!\w)", text) if lists else []
    parts: list[ScriptPart] = []
    for place, piece in enumerate(pieces):
        if place % 2:
            parts += _parts_of(lists[piece], pace)
            continue
        words = piece.lstrip(_AFTER_A_LIST)
        if parts and not parts[-1].sound:  # A full stop is heard only after a name.
            stop = piece.removesuffix(words).rstrip()
            parts[-1] = parts[-1]._replace(text=parts[-1].text + stop)
        if words := words.rstrip():
            parts.append(ScriptPart(words, _SENTENCE * pace * speaking_time(words)))
    return parts if any(part.sound for part in parts) else ()


def _listed(spots: Iterable[PictureSpot]) -> str:
    return commas(for_a_list(spot.label for spot in spots))


def _parts_of(recital: Recital, pace: float) -> Iterator[ScriptPart]:
    """Yield each sound alone, and together the names that lie between two."""
    for sounds, spots in groupby(recital.spots, lambda spot: bool(spot.sound)):
        if sounds:
            for spot in spots:
                yield ScriptPart(
                    spot.label, pace * speaking_time(spot.label), spot.sound, recital.pan
                )
        else:
            yield ScriptPart(names := _listed(spots), pace * speaking_time(names))
