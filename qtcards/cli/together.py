"""`serve` and `join`. The network's libraries are imported only when one of them runs."""

from typing import TYPE_CHECKING

from qtcards import hitotsu
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.games.hitotsu.words import results
from qtcards.hitotsu.notation import to_json
from qtcards.hitotsu.rules import usual_seats
from qtcards.hitotsu.view import Player
from qtcards.storage import files
from qtcards.table.setup import JoinRequest
from qtcards.words.together import company, hosting
from qtcards.words.together.refusals import cannot_listen
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.net import Terms
    from qtcards.net.addresses import Invitation


def serve(args: Arguments) -> None:
    """Host a table until the process is ended."""
    import asyncio

    from qtcards.net import addresses
    from qtcards.net.server import open_table
    from qtcards.net.table_store import Record, TableStore
    from qtcards.storage.journal import Journal

    no_more_words(args.words)
    asked, folder = args[options.PORT], files.home() / "tables"
    port = addresses.HOST_PORT if asked is None else asked
    record = Record(terms=_terms(args), address=args[options.HOST] or addresses.LOOPBACK, port=port)
    if args[options.NEW]:
        store = TableStore(record, Journal.new(folder), console.warn)
    else:
        store = TableStore.like(record, folder, console.warn, any_port=not asked)

    async def host() -> None:
        async with open_table(
            store,
            origins=args[options.ORIGIN] or (),
            announced_as=args[options.NAME] or "",
            any_port=not asked,
            apart=True,
        ) as (table, referee):
            if referee.playing:
                console.warn(hosting.taken_up())
            invitation = to_json({"url": table.url, "code": table.code})
            print(
                invitation if args[options.JSON] else hosting.served(table.url, table.code),
                flush=True,
            )
            await asyncio.Event().wait()

    try:
        asyncio.run(host())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise console.Failure(cannot_listen(record.address, port, error)) from None


def join(args: Arguments) -> None:
    """Take a seat in the window, or have a computer play it."""
    from qtcards.net import Refused, addresses

    if not args.words:
        # i18n: Command line. "join" is a command.
        raise console.UsageError(tr("join needs the table's address."))
    no_more_words(args.words[1:])
    try:
        invitation = addresses.invitation(args.words[0], args[options.CODE] or "")
    except Refused as refusal:
        raise console.UsageError(str(refusal)) from None
    if not invitation.code:
        # i18n: Command line. "join" is a command, and --code an option.
        raise console.UsageError(tr("join needs the table's --code."))
    if (level := args[options.COMPUTER]) is None:
        window.show(JoinRequest(args.words[0], invitation.code, args[options.NAME]), args)
        return
    game = _play(invitation, hitotsu.LEVELS[level], args[options.NAME] or "")
    if args[options.JSON]:
        print(
            to_json({"winners": game.winners, "scores": game.scores, "saved": hitotsu.dumps(game)})
        )
    else:
        print(hosting.winners(game), results.scores(game), sep="\n")


def _play(invitation: "Invitation", player: Player, name: str) -> hitotsu.Game:
    import asyncio

    from qtcards.net import Refused, play
    from qtcards.net.tickets import Ticket

    ticket, interrupted = Ticket(files.home(), invitation), False
    try:
        return asyncio.run(play(*invitation, player, name=name, token=ticket.token))
    except Refused as refusal:
        raise console.Failure(str(refusal)) from None
    except hitotsu.IllegalMove:
        raise console.Failure(str(Refused("malformed"))) from None
    except KeyboardInterrupt:
        interrupted = True
        raise
    finally:
        ticket.put_down(keep=interrupted)


def _terms(args: Arguments) -> "Terms":
    from qtcards.net import Terms

    rules, computers = args[options.RULES] or hitotsu.CLASSIC, args[options.COMPUTERS] or ()
    players = args[options.PLAYERS] or min(
        max(usual_seats(rules), len(computers) + 1), rules.seat_counts[-1]
    )
    if len(computers) >= players:
        # i18n: Command line. --computers is an option.
        raise console.UsageError(tr("--computers must leave a seat for a guest."))
    if rules.jump_in:
        console.warn(company.no_jumping())
    wait = Terms().wait if args[options.WAIT] is None else args[options.WAIT]
    return Terms(
        players=players,
        computers=computers,
        rules=rules,
        size=args[options.SIZE] or 1,
        wait=None if isinstance(wait, str) else wait,
        timers=args[options.TIMER] or (0,),
        pace=pace / 1000 if isinstance(pace := args[options.PACE], int) else None,
    )
