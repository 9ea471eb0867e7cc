"""A game at one screen: how it begins, and what its save needs besides its moves."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from qtcards.decks.sharing import saving
from qtcards.dobble.deck import pictures_needed
from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import IllegalMove, Introduce, SetWait
from qtcards.games.dobble.party import paces
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.engine import PartyEngine
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.net.protocol.attachments import Stored
from qtcards.net.protocol.codec import require
from qtcards.storage.settings import Settings


class Notes(msgspec.Struct, omit_defaults=True):
    """Who plays with what, and where any pictures of their own are. It holds no photo."""

    seated: list[Seated]
    pictures: Stored | None = None


def deal(request: PartyRequest, own: Mapping[int, Settings], before: Game | None = None) -> Game:
    """Deal, with the paces in the seats' `own` settings and the waits that were set by hand.

    After a game `before` it, the first turn goes round.
    """
    engine, (rules, seated, secret) = PartyEngine(), request
    names, levels = [each.name for each in seated], [each.level for each in seated]
    game = engine.start(names, levels, rules, 1, secret or secrets.token_hex(16))
    game = engine.following(game, before) if before and not secret else game
    for seat, settings in own.items():
        if pace := paces.recall(settings, engine.view(game, seat)):
            with suppress(IllegalMove):
                game = game.play(Introduce(seat, pace))
    for seat, each in enumerate(seated):
        if each.wait is not None:
            game = game.play(SetWait(seat, each.wait))
    return game


def notes_for(request: PartyRequest) -> Notes:
    """Return what is saved with a game."""
    return Notes([*request.seated], saving.whereabouts(request.rules))


def recall(game: Game, written: object, home: Path) -> PartyRequest:
    """Find a saved game's pictures again. Raises `CannotGoOn`, or `ValueError` for nonsense."""
    notes = msgspec.convert(written, Notes)
    require(tuple(each.level for each in notes.seated) == game.levels)
    saving.find_again(game.rules.pictures, pictures_needed(game.rules.size), notes.pictures, home)
    return PartyRequest(game.rules, notes.seated)
