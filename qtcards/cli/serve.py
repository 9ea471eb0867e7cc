"""`qtcards serve`."""

import asyncio
import signal
import ssl
import sys
from contextlib import suppress
from dataclasses import replace
from threading import Thread
from typing import Final

from qtcards import registry
from qtcards.cli import console, options
from qtcards.cli.arguments import Arguments, no_more_words, pick
from qtcards.net import addresses
from qtcards.net.far import relays
from qtcards.net.far.door import Door
from qtcards.net.far.keys import Keys
from qtcards.net.host.claims import Claim
from qtcards.net.host.room import HostedRoom
from qtcards.net.host.server import Host, open_room
from qtcards.net.host.table_store import Record, TableStore
from qtcards.net.host.terms import Terms
from qtcards.net.protocol.refusals import Refused
from qtcards.storage import files
from qtcards.storage.journal import Journal
from qtcards.words import files as file_words
from qtcards.words.kana import speech
from qtcards.words.phrasing import plain, sentences
from qtcards.words.together import company, hosting, watching
from qtcards.words.together.far import no_relay_yet
from qtcards.words.together.refusals import cannot_listen
from qtcards.words.translator import tr

_FILES: Final = 10_000


def serve(args: Arguments) -> None:
    """Host a room until the process is ended."""
    no_more_words(args.words)
    if args[options.RELAY] and not args[options.ANYWHERE]:
        # i18n: Command line. Both are options.
        raise console.UsageError(tr("--relay needs --anywhere."))
    speech.set_for_pages(wanted=bool(args[options.KANA]))
    tls, origins = _tls(args), args[options.ORIGIN] or ()
    asked, folder = args[options.PORT], files.home() / "tables"
    port = addresses.HOST_PORT if asked is None else asked
    address, tables = args[options.HOST] or addresses.LOOPBACK, args[options.TABLES] or 1
    record = Record(terms=_terms(args), address=address, port=port, tables=tables)
    if args[options.OPEN]:
        record = record.as_club(args[options.TABLES])
    _allow_many_files()
    if args[options.NEW]:
        store = TableStore(record, Journal.new(folder), console.warn)
    else:
        store = TableStore.like(record, folder, console.warn, any_port=not asked)

    async def host() -> None:
        async with (
            Door() as door,
            open_room(
                store,
                origins=origins,
                tls=tls,
                announced_as=args[options.NAME] or "",
                any_port=not asked,
                apart=True,
                on_listening=door.lead_to,
            ) as (table, room),
        ):
            if any(each.playing for each in room.tables):
                # i18n: Command line, when "serve" is started again.
                console.warn(tr("The unfinished game is taken up. Its guests can come back."))
            room.on_claim = _Claims(room).ask
            room.on_pictures = lambda to: console.warn(hosting.sent_pictures(*to))
            if tls and origins:
                table = replace(table, url=f"{origins[0].rstrip('/')}/")
            far = await _invite(door, args) if args[options.ANYWHERE] else ""
            print(_invitation(table, far, as_json=bool(args[options.JSON])), flush=True)
            if others := addresses.other_addresses(record.address):
                console.warn(hosting.elsewhere(others))
            await asyncio.Event().wait()

    try:
        asyncio.run(host())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise console.Failure(cannot_listen(record.address, port, error)) from None


def _allow_many_files() -> None:
    """Each guest and each table holds one, and a system may start a process with only 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # macOS has a lower limit than it names.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, min(most, _FILES)), most))


async def _invite(door: Door, args: Arguments) -> str:
    """Open the door. A room with the same name and port has the same invitation as before."""
    name, port = args[options.NAME] or "", args[options.PORT] or 0
    keys = Keys(files.home(), f"serve {port} {name}", console.warn)
    if args[options.NEW]:
        keys.renew()
    keys.stored.port = port or keys.stored.port
    try:
        invitation = await door.open(keys, relays.chosen(args[options.RELAY]), name)
    except Refused as refusal:
        raise console.Failure(str(refusal)) from None
    if not await door.comes_online():
        console.warn(no_relay_yet())
    return invitation.text


def _invitation(table: Host, far: str, *, as_json: bool) -> str:
    if as_json:
        near = {"url": table.url, "code": table.code, "link": table.link}
        return console.to_json(near | ({"invitation": far} if far else {}))
    # i18n: Command line: what "serve" prints once it listens.
    opened = tr(
        "The table is open at {address} with the code {code}. Ctrl+C stops it.",
        address=table.url,
        code=company.grouped(table.code),
    )
    # i18n: Command line, after the table's address and code. {link} is a web address.
    link = tr("This link holds both, and the table's key: {link}", link=table.link)
    # i18n: Command line, after the table's link. {invitation} is a long line of letters.
    anywhere = [tr("Friends far away can join with this: {invitation}", invitation=far)]
    return "\n".join([opened, link, *(anywhere if far else [])])


class _Claims:
    """Asks on the console whether a watcher may have the seat that they ask for."""

    def __init__(self, room: HostedRoom) -> None:
        self._room = room
        self._asked: dict[str, Claim] = {}

    def ask(self, claim: Claim) -> None:
        if not self._asked:
            if sys.platform != "win32":  # Reading would stop a shell's background job.
                signal.signal(signal.SIGTTIN, signal.SIG_IGN)
            Thread(target=self._read, args=(asyncio.get_running_loop(),), daemon=True).start()
        self._asked[number := str(len(self._asked) + 1)] = claim
        # i18n: Command line, after "Bo asks for the seat of Ann". {n} is a number.
        how = tr("To agree, type {n} and press Enter.", n=number)
        asked = watching.claim(claim.watcher.name, claim.owner.name, back=claim.back)
        console.warn(sentences(asked, how))

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        # Without a buffer, whose lock would hold up the end of the process.
        with suppress(OSError, RuntimeError), open(0, "rb", buffering=0, closefd=False) as typed:
            for line in typed:
                loop.call_soon_threadsafe(self._answer, line.decode(errors="replace").strip())

    def _answer(self, number: str) -> None:
        if claim := self._asked.get(number):
            self._room.agree(claim)


def _tls(args: Arguments) -> ssl.SSLContext | None:
    if (certificate := args[options.CERT]) is None:
        if args[options.KEY]:
            # i18n: Command line. Both are options.
            raise console.UsageError(tr("--key needs --cert."))
        return None
    key, context = args[options.KEY] or certificate, ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    for path in (certificate, key):  # OpenSSL would not say which of them it cannot open.
        try:
            path.open("rb").close()
        except OSError as error:
            raise console.Failure(file_words.cannot_read(path, file_words.cause(error))) from None
    try:
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise console.Failure(
            # i18n: Command line. Both placeholders are files; PEM is the name of their format.
            tr(
                "{certificate} and {key} are not a certificate and its private key, in PEM form "
                "and with no password.",
                certificate=plain(str(certificate)),
                key=plain(str(key)),
            )
        ) from None
    return context


def _terms(args: Arguments) -> Terms:
    game = registry.shared_games()[args[options.GAME] or registry.DEFAULT.name]
    engine, computers = game.engine, args[options.COMPUTERS] or ()
    flags = game.flags()
    flags.refuse_others(args)
    rules = flags.hosted_rules(
        args, args[options.PLAYERS] or min(options.SEATS[-1], len(computers) + 1)
    )
    for level in computers:
        pick(options.COMPUTERS, level, engine.levels)
    players = args[options.PLAYERS] or min(
        max(engine.usual_seats(rules), len(computers) + 1), engine.seat_counts(rules)[-1]
    )
    if len(computers) >= players:
        # i18n: Command line. --computers is an option.
        raise console.UsageError(tr("--computers must leave a seat for a guest."))
    asked = engine.presets.get(args[options.RULES] or "", rules)  # with what the table cannot have
    if notice := game.seat_presenter.shared_notice(asked):
        console.warn(notice)
    wait = Terms().wait if args[options.WAIT] is None else args[options.WAIT]
    try:
        return Terms(
            game=game.name,
            chat=args[options.CHAT] or Terms().chat,
            players=players,
            computers=computers,
            rules=rules,
            delays=flags.waits(args),
            size=args[options.SIZE] or engine.usual_size,
            wait=None if isinstance(wait, str) else wait,
            timers=args[options.TIMER] or (0,),
            pace=pace / 1000 if isinstance(pace := args[options.PACE], int) else None,
        )
    except engine.invalid_setup as error:
        raise console.UsageError(game.seat_presenter.explain(error)) from None
