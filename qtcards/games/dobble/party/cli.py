"""`qtcards dobble simulate`."""

import re
from itertools import islice
from typing import Any, Final

from qtcards.cli import console, options
from qtcards.cli.arguments import Arguments, Subcommand
from qtcards.cli.options import CliOption, Values, one_of, several
from qtcards.dobble.party.pace import QUICKEST, SLOWEST
from qtcards.games.dobble import deck_options as decks
from qtcards.games.dobble.party.simulated import HABITS, SimulatedPlayer
from qtcards.games.dobble.party.spec import PARTY
from qtcards.games.dobble.party.words import results
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

_USUAL_GAMES: Final = 400
_USUAL_ROW: Final = 20
_WAYS: Final = ("listens", "steady", *HABITS)


def _player(text: str) -> SimulatedPlayer | None:
    """Read a time, with any of `_WAYS` after it: "9:listens"."""
    seconds, *ways = text.lower().split(":")
    typed = re.fullmatch(r"[0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9}", seconds)
    habits = [HABITS[way] for way in ways if way in HABITS]
    if not (typed and QUICKEST <= float(seconds) <= SLOWEST and {*ways} <= {*_WAYS}) or habits[1:]:
        return None
    habit = habits[0] if habits else None
    return SimulatedPlayer(float(seconds), habit, "listens" in ways, "steady" in ways)


def _allowed_players() -> str:
    times = tr("{low} to {high}", low=str(QUICKEST), high=str(SLOWEST))
    return commas([times, *(f"SECONDS:{way}" for way in _WAYS)])


TIMES: Final = CliOption[tuple[SimulatedPlayer, ...]](
    options.PLAYERS.names,
    # i18n: Command-line help for --players. "dobble simulate" is a command.
    lambda: tr("With dobble simulate: each player's usual time for a find, with commas between"),
    several(Values("SECONDS", _player, _allowed_players)),
)
IN_A_ROW: Final = CliOption[int](
    ("--in-a-row",),
    # i18n: Command-line help for --in-a-row. "dobble simulate" is a command.
    lambda: tr("With dobble simulate: how many games the same people play"),
    one_of("N", range(1, 10**9 + 1)),
)


def _declared() -> list[CliOption[Any]]:
    flags = PARTY.flags().by_key
    return [flags["mode"], flags["size"], flags["even"]]


def simulate(args: Arguments) -> None:
    """Play the games, and print each player's wins and cards."""
    from tqdm import tqdm  # slow to import

    from qtcards.games.dobble.party import simulation

    decks.check(args)
    if len(players := args[TIMES] or ()) < 2:
        raise console.UsageError(
            # i18n: Command line. The words in English stay as they are.
            tr("dobble simulate needs two or more times, such as --players 2,9.")
        )
    rules, count = PARTY.flags().rules(args, len(players)), args[options.GAMES] or _USUAL_GAMES
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    in_a_row, times = args[IN_A_ROW] or _USUAL_ROW, [each.seconds for each in players]
    games = islice(simulation.simulate(rules, players, seed, in_a_row), count)
    with tqdm(games, total=count, disable=None, leave=False, bar_format=console.BAR) as counted:
        tally = simulation.tally(counted, len(players), seed)
    if args[options.JSON]:
        asked = {"seed": seed, "mode": rules.mode, "size": rules.size, "even": rules.even}
        console.report(**asked, in_a_row=in_a_row, players=times, **tally._asdict())
    else:
        print(*results.simulated(times, tally.wins, tally.cards), sep="\n")
        if any(tally.second_game_wins):
            print(results.second_games(tally.second_game_wins))
        print(results.longest(tally.longest_wait, tally.longest_lock_out))


SIMULATE: Final = Subcommand(
    "dobble simulate",
    "",
    # i18n: Command-line help.
    lambda: tr("Let quick and slow players race at Dobble, and count their wins."),
    simulate,
    (TIMES, options.GAMES, IN_A_ROW, options.SEED, options.JSON),
    declared=_declared,
)
