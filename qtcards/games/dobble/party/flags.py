"""What Dobble together adds to the flags that follow from its set-up."""

from dataclasses import replace
from types import MappingProxyType
from typing import Final, cast

from typing_extensions import override

from qtcards.cli import console, options
from qtcards.cli.arguments import Arguments
from qtcards.cli.options import CliOption, one_of, several, spelled
from qtcards.cli.set_up import SetUpFlags
from qtcards.decks.cli.picture_options import IMAGES, SET, WORD_LANGUAGE, WORDS
from qtcards.decks.sharing import sets
from qtcards.dobble.deck import USUAL_SIZE
from qtcards.dobble.party.rules import USUAL_PLAYERS, DeckTooSmall, Rules, smallest_size
from qtcards.dobble.party.waits import LONGEST_WAIT
from qtcards.games.dobble import deck_options
from qtcards.games.dobble.deck_options import PER_CARD
from qtcards.games.dobble.party.words import refusals
from qtcards.table.options.set_up import SetUp
from qtcards.words.translator import tr

# i18n: Command-line help for --turns.
TURNS: Final = CliOption[bool](("--turns",), lambda: tr("Dobble together: in turns, with no clock"))
TEAM: Final = CliOption[bool](
    ("--no-team", "--team"),
    # i18n: Command-line help for --team.
    lambda: tr("Dobble together: as a team against the deck"),
)
CARD_WAITS: Final = CliOption[tuple[int | str, ...]](
    ("--card-waits",),
    # i18n: Command-line help for --card-waits.
    lambda: tr("Dobble together: each seat's wait for its cards, with commas between"),
    several(one_of("SECONDS", range(LONGEST_WAIT + 1), spelled(["auto"]))),
)


class PartyFlags(SetUpFlags):
    """The way to play is two flags, and the deck is a path or a built-in set."""

    spelled = MappingProxyType({"size": PER_CARD, "words": WORDS, "word_language": WORD_LANGUAGE})
    more = IMAGES, SET, TURNS, TEAM, CARD_WAITS

    @override
    def hosted_rules(self, args: Arguments, players: int) -> Rules:
        deck_options.check(args)
        if args[TURNS] and (args[self.by_key["even"]] or args[CARD_WAITS]):
            # i18n: Command line. All three are options.
            raise console.UsageError(tr("--turns has no clock, so no --even and no --card-waits."))
        rules = cast(Rules, self.rules(args, players))
        found = deck_options.asked_for(args, rules.size)
        return replace(rules, pictures=sets.share(found) if args[IMAGES] else args[SET] or "all")

    @override
    def waits(self, args: Arguments) -> tuple[float | None, ...]:
        return tuple(None if isinstance(each, str) else each for each in args[CARD_WAITS] or ())

    @override
    def _complete(self, args: Arguments, set_up: SetUp, players: int) -> None:
        """If no size is asked for, make the deck large enough for the players."""
        set_up.choose("way", (bool(args[TURNS]), bool(args[TEAM])))
        mode, players = set_up.values["mode"], max(2, players)
        usual = args[options.PLAYERS] or max(players, USUAL_PLAYERS)
        size = args[PER_CARD] or max(USUAL_SIZE, smallest_size(mode, usual))
        if size < smallest_size(mode, players):
            raise console.UsageError(refusals.explain(DeckTooSmall(mode, players)))
        set_up.choose("size", size)
