"""`qtcards join`."""

import asyncio
from contextlib import nullcontext

from qtcards import registry
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, no_more_words, pick
from qtcards.net import addresses
from qtcards.net.far.invitation import find
from qtcards.net.far.visit import Visit
from qtcards.net.guest.client import Guest
from qtcards.net.guest.robot import play_as
from qtcards.net.guest.tickets import Ticket
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Update
from qtcards.storage import files
from qtcards.table.engine import Game, Move
from qtcards.table.set_up import JoinRequest
from qtcards.table.spec import GameSpec
from qtcards.words.together import hosting
from qtcards.words.translator import tr


def join(args: Arguments) -> None:
    """Take a seat or watch, in the window; or follow one game without it."""
    if not args.words:
        # i18n: Command line. "join" is a command.
        raise console.UsageError(tr("join needs the table's address."))
    address, name = " ".join(args.words), args[options.NAME]  # A shell splits a wrapped line.
    try:
        far = find(address)
        visit = Visit(far, name or "", args[options.RELAY]) if far else None
        invitation = visit.table if visit else _nearby(args)
    except Refused as refusal:
        raise console.UsageError(str(refusal)) from None
    level, watch = args[options.COMPUTER], bool(args[options.WATCH])
    if level and watch:
        # i18n: Command line. Both are options.
        raise console.UsageError(tr("--watch and --computer cannot be used together."))
    if not (level or (watch and args[options.JSON])):
        window.show(JoinRequest(address, invitation.code, name, watch, args[options.RELAY]), args)
        return
    spec, game = _play(invitation, visit, level, name or "")
    if args[options.JSON]:
        saved = spec.part("codec").dumps(game)
        print(console.to_json({"winners": game.winners, "scores": game.scores, "saved": saved}))
    else:
        print(hosting.winners(game.players, game.winners))
        print(spec.seat_presenter.final_scores(game))


def _nearby(args: Arguments) -> addresses.Invitation:
    no_more_words(args.words[1:])
    invitation = addresses.invitation(args.words[0], args[options.CODE] or "")
    if not invitation.code:
        # i18n: Command line. "join" is a command, and --code an option.
        raise console.UsageError(tr("join needs the table's --code."))
    if args[options.RELAY]:
        # i18n: Command line. --relay is an option; an invitation is for joining from far away.
        raise console.UsageError(tr("--relay is only for an invitation."))
    return invitation


def _play(
    invitation: addresses.Invitation, visit: Visit | None, level: str | None, name: str
) -> tuple[GameSpec, Game]:
    """Have a computer of that `level` play a seat, or with none only watch."""

    def choose(update: Update) -> Move:
        return pick(options.COMPUTER, level or "", update.game.engine.levels)(update.view)

    ticket, interrupted = Ticket(files.home(), invitation), False
    illegal = tuple(game.engine.illegal_move for game in registry.shared_games().values())
    dial, watch = visit.dial if visit else nullcontext, None if level else True
    guest = Guest(invitation, name, ticket.token, program=True, watch=watch, dial=dial)
    try:
        return asyncio.run(play_as(guest, choose))
    except Refused as refusal:
        raise console.Failure(str(refusal)) from None
    except illegal:
        raise console.Failure(str(Refused("malformed"))) from None
    except KeyboardInterrupt:
        interrupted = True
        raise
    finally:
        ticket.put_down(keep=interrupted)
