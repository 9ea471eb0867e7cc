"""`qtcards dobble simulate`."""

import re
from itertools import islice
from typing import Any, Final

from qtcards.cli import console, options
from qtcards.cli.arguments import Arguments, Subcommand
from qtcards.cli.options import CliOption, Values, several
from qtcards.dobble.party.pace import QUICKEST, SLOWEST
from qtcards.games.dobble import deck_options as decks
from qtcards.games.dobble.party.spec import PARTY
from qtcards.games.dobble.party.words import results
from qtcards.words.translator import tr

_USUAL_GAMES: Final = 400


def _seconds(text: str) -> float | None:
    typed = re.fullmatch(r"[0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9}", text)
    return float(text) if typed and QUICKEST <= float(text) <= SLOWEST else None


TIMES: Final = CliOption[tuple[float, ...]](
    options.PLAYERS.names,
    # i18n: Command-line help for --players. "dobble simulate" is a command.
    lambda: tr("With dobble simulate: each player's usual time for a find, with commas between"),
    several(
        Values(
            "SECONDS", _seconds, lambda: tr("{low} to {high}", low=str(QUICKEST), high=str(SLOWEST))
        )
    ),
)


def _declared() -> list[CliOption[Any]]:
    flags = PARTY.flags().by_key
    return [flags["mode"], flags["size"], flags["even"]]


def simulate(args: Arguments) -> None:
    """Play the games, and print each player's wins and cards."""
    from tqdm import tqdm  # slow to import

    from qtcards.games.dobble.party import simulation

    decks.check(args)
    if len(times := args[TIMES] or ()) < 2:
        raise console.UsageError(
            # i18n: Command line. The words in English stay as they are.
            tr("dobble simulate needs two or more times, such as --players 2,9.")
        )
    rules, count = PARTY.flags().rules(args, len(times)), args[options.GAMES] or _USUAL_GAMES
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    games = islice(
        simulation.simulate(rules, [*map(simulation.SimulatedPlayer, times)], seed), count
    )
    with tqdm(games, total=count, disable=None, leave=False, bar_format=console.BAR) as counted:
        tally = simulation.tally(iter(counted), len(times), seed)
    if args[options.JSON]:
        asked = {"seed": seed, "mode": rules.mode, "size": rules.size, "even": rules.even}
        console.report(**asked, players=times, **tally._asdict())
    else:
        print(*results.simulated(times, tally.wins, tally.cards), sep="\n")


SIMULATE: Final = Subcommand(
    "dobble simulate",
    "",
    # i18n: Command-line help.
    lambda: tr("Let quick and slow players race at Dobble, and count their wins."),
    simulate,
    (TIMES, options.GAMES, options.SEED, options.JSON),
    declared=_declared,
)
