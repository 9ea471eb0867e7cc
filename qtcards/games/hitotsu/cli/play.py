"""The window on Hitotsu; and `deal`, `play` and `check`, whose results read as the original's."""

import os
import sys
from itertools import cycle, islice
from pathlib import Path

from qtcards import hitotsu, registry
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.games.hitotsu.cli import own_options as own
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.games.hitotsu.storage import saves
from qtcards.games.hitotsu.words import results
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.hitotsu.cards import kind_of
from qtcards.hitotsu.game import MAX_MOVES
from qtcards.hitotsu.notation import is_original
from qtcards.hitotsu.rules import ORIGINAL_SIZES, preset_of, usual_seats
from qtcards.words import files, players
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr


def deal(args: Arguments) -> None:
    """Print each seat's cards and the pile."""
    game = _start(args)
    if args[options.JSON]:
        console.report(**_setup(game), hands=game.hands, top=game.top, stock=len(game.stock))
        return
    for name, hand in zip(game.players, game.hands, strict=True):
        print(f"{name}: {' '.join(map(kind_of, hand))}")
    print(results.pile(game))


def play(args: Arguments) -> None:
    """Let the computers play every seat."""
    game = _start(args)
    for _ in range(MAX_MOVES):
        if game.turn is None:
            break
        game = game.play(hitotsu.LEVELS[game.levels[game.turn] or "steady"](game.view(game.turn)))
    if args[own.SAVED]:
        print(hitotsu.dumps(game))
    elif args[options.JSON]:
        console.report(
            **_setup(game),
            moves=len(game.moves),
            over=game.over,
            winners=game.winners,
            scores=game.scores,
            saved=hitotsu.dumps(game),
        )
    else:
        print(results.played(game), results.scores(game), sep="\n")


def check(args: Arguments) -> None:
    """Replay a save."""
    try:
        game = _read_save(args)
    except hitotsu.InvalidSave as error:
        if args[options.JSON] and error.problem is not hitotsu.Problem.EMPTY:
            console.report(ok=False)
        raise console.Failure(explain(error)) from None
    if not args[options.JSON]:
        print(results.standing(game))
        return
    console.report(
        ok=True,
        size=game.size,
        players=game.players,
        seed=game.seed,
        moves=len(game.moves),
        over=game.over,
        toPlay=game.turn,
        winners=game.winners,
        scores=game.scores,
    )


def read_file(word: str) -> hitotsu.Game:
    """Read the save that a word names. Raises `InvalidSave` or `Failure`."""
    try:
        return saves.read(Path(word))
    except OSError as error:
        raise console.Failure(files.cannot_read(Path(word), files.cause(error))) from None


def _read_save(args: Arguments) -> hitotsu.Game:
    if args[own.STDIN]:
        return saves.read_stream(sys.stdin.buffer) if sys.stdin else hitotsu.loads("")
    if not args.words:
        # i18n: Command line. "check" is a command, and --stdin an option.
        raise console.UsageError(tr("check needs a file, a saved line or --stdin."))
    first = args.words[0].replace("\ufeff", "").strip()
    if first.startswith("{") or not first:
        return hitotsu.loads(" ".join(args.words))
    no_more_words(args.words[1:])
    return read_file(args.words[0])


def _start(args: Arguments) -> hitotsu.Game:
    no_more_words(args.words)
    rules = own.rules(args) or hitotsu.CLASSIC
    if is_original(rules) and args[options.SIZE] not in (None, *ORIGINAL_SIZES):
        raise console.UsageError(
            # i18n: Command line. "deal" and "play" are commands, and --size an option.
            tr("With classic or party rules, deal and play take a --size of 1, 200 or 500.")
        )
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    listed = len(own.levels(args) or ())
    names = [
        players.numbered(seat)
        for seat in range(args[options.PLAYERS] or (listed if listed > 1 else usual_seats(rules)))
    ]
    levels = list(islice(cycle(own.levels(args) or ("steady",)), len(names)))
    return hitotsu.start(names, seed=seed, rules=rules, size=args[options.SIZE] or 1, levels=levels)


def _setup(game: hitotsu.Game) -> dict[str, object]:
    rules = preset_of(game.rules)
    return {"seed": game.seed, "size": game.size, "rules": rules, "players": game.players}


def open_window(args: Arguments) -> None:
    """Open the window on a file, a new deal, another game or the last one."""
    deal = DealRequest(
        args[options.SEED],
        args[options.PLAYERS],
        own.rules(args),
        args[options.SIZE],
        own.levels(args),
    )
    if (name := args[options.GAME] or registry.DEFAULT.name) != registry.DEFAULT.name:
        no_more_words(args.words)
        if any(deal):
            raise console.UsageError(
                # i18n: Command line. The option stays as it is.
                tr("With --game, choose the players and the rules in the window.")
            )
        window.show(registry.GAMES[name], args)
    elif args.words:
        window.show(_named_game(args.words), args)
    else:
        deal.game()  # A set-up that cannot work is refused before the window opens.
        window.show(deal if any(deal) else None, args)


def _named_game(words: list[str]) -> hitotsu.Game:
    if not os.path.lexists(words[0]):
        # i18n: Command line.
        raise console.UsageError(
            tr("“{word}” is neither a command nor a file.", word=plain(words[0], 200))
        )
    no_more_words(words[1:])
    try:
        return read_file(words[0])
    except hitotsu.InvalidSave as error:
        raise console.Failure(files.cannot_read(Path(words[0]), explain(error))) from None
