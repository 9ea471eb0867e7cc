"""`serve` and `join`. The network's libraries are imported only when one of them runs."""

from typing import TYPE_CHECKING

from qtcards import registry
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, no_more_words, pick
from qtcards.storage import files
from qtcards.table.engine import Game, Move
from qtcards.table.setup import JoinRequest
from qtcards.table.spec import GameSpec
from qtcards.words.together import hosting
from qtcards.words.together.refusals import cannot_listen
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.net import Terms
    from qtcards.net.addresses import Invitation
    from qtcards.net.updates import Update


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
            invitation = console.to_json({"url": table.url, "code": table.code})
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
    spec, game = _play(invitation, level, args[options.NAME] or "")
    if args[options.JSON]:
        saved = spec.part("codec").dumps(game)
        print(console.to_json({"winners": game.winners, "scores": game.scores, "saved": saved}))
    else:
        print(hosting.winners(game.players, game.winners))
        print(spec.seat_presenter.final_scores(game))


def _play(invitation: "Invitation", level: str, name: str) -> tuple[GameSpec, Game]:
    import asyncio

    from qtcards.net.guest import Guest
    from qtcards.net.refusals import Refused
    from qtcards.net.robot import play_as
    from qtcards.net.tickets import Ticket

    def choose(update: "Update") -> Move:
        return pick(options.COMPUTER, level, update.game.engine.levels)(update.view)

    ticket, interrupted = Ticket(files.home(), invitation), False
    illegal = tuple(game.engine.illegal_move for game in registry.shared_games().values())
    try:
        return asyncio.run(play_as(Guest(invitation, name, ticket.token, program=True), choose))
    except Refused as refusal:
        raise console.Failure(str(refusal)) from None
    except illegal:
        raise console.Failure(str(Refused("malformed"))) from None
    except KeyboardInterrupt:
        interrupted = True
        raise
    finally:
        ticket.put_down(keep=interrupted)


def _terms(args: Arguments) -> "Terms":
    from qtcards.net.terms import Terms

    game = registry.GAMES[args[options.GAME] or registry.DEFAULT.name]
    engine, computers = game.engine, args[options.COMPUTERS] or ()
    rules = pick(options.RULES, args[options.RULES] or next(iter(engine.presets)), engine.presets)
    for level in computers:
        pick(options.COMPUTERS, level, engine.levels)
    players = args[options.PLAYERS] or min(
        max(engine.usual_seats(rules), len(computers) + 1), engine.seat_counts(rules)[-1]
    )
    if len(computers) >= players:
        # i18n: Command line. --computers is an option.
        raise console.UsageError(tr("--computers must leave a seat for a guest."))
    if notice := game.seat_presenter.shared_notice(rules):
        console.warn(notice)
    wait = Terms().wait if args[options.WAIT] is None else args[options.WAIT]
    try:
        return Terms(
            game=game.name,
            players=players,
            computers=computers,
            rules=rules,
            size=args[options.SIZE] or 1,
            wait=None if isinstance(wait, str) else wait,
            timers=args[options.TIMER] or (0,),
            pace=pace / 1000 if isinstance(pace := args[options.PACE], int) else None,
        )
    except engine.invalid_setup as error:
        raise console.UsageError(game.seat_presenter.explain(error)) from None
