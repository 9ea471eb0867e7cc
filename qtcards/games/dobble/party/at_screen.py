"""A game at one screen: how it begins, and what its save needs besides its moves."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from qtcards.decks.sharing import origins, payload, sets
from qtcards.decks.sharing.attacher import PictureAttacher
from qtcards.dobble.deck import pictures_needed
from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import IllegalMove, Introduce, SetWait
from qtcards.games.dobble.party import paces
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.engine import PartyEngine
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.net.protocol.attachments import Stored, Withdrawn
from qtcards.net.protocol.codec import require
from qtcards.storage.settings import Settings
from qtcards.table.autosave import CannotGoOn
from qtcards.words.translator import tr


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
    attacher = PictureAttacher()
    if not (key := attacher.key(request.rules)):
        return Notes([*request.seated])
    # Built-in pictures have no origin, and are packed without pixels.
    built_in = attacher.pack(key) if all(each.is_built_in for each in sets.find(key)) else ()
    return Notes([*request.seated], Stored(v=2, origin=attacher.origin(key), attachments=built_in))


def recall(game: Game, written: object, home: Path) -> PartyRequest:
    """Find a saved game's pictures again. Raises `CannotGoOn`, or `ValueError` for nonsense."""
    notes = msgspec.convert(written, Notes)
    require(tuple(each.level for each in notes.seated) == game.levels)
    if sets.is_own(key := game.rules.pictures):
        try:
            _find_again(key, notes.pictures or Stored(v=2), home)
        except Withdrawn as error:
            # i18n: A notice, shown and spoken, for "Go on" with a saved game of Dobble together.
            why = tr("That game cannot go on, because some of its pictures are unticked or gone.")
            raise CannotGoOn(why, ended=bool(error.ended)) from None
    require(len(sets.find(key)) >= pictures_needed(game.rules.size))
    return PartyRequest(game.rules, notes.seated)


def _find_again(key: str, stored: Stored, home: Path) -> None:
    """Do as a host does, but without its limit: nothing is sent, so a deck can have any size."""
    if stored.origin:
        sets.share(origins.recall(msgspec.convert(stored.origin, origins.Origin), home), key)
    elif not sets.is_here(key):
        require(stored.attachments)
        sets.offer(payload.unpacked(stored.attachments), key)
