"""A game's set-up on the command line: the flags that follow from its declared options."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cached_property
from typing import Any, ClassVar, cast

from qtcards import registry
from qtcards.cli import options
from qtcards.cli.arguments import Arguments, all_options, pick
from qtcards.cli.commands import SHARED
from qtcards.cli.console import UsageError
from qtcards.cli.options import CliOption, free_text, one_of
from qtcards.storage import files
from qtcards.storage.profiles import Profiles
from qtcards.storage.settings import Settings
from qtcards.table.engine import Rules
from qtcards.table.options import ChoiceOption, GameOption, NumberOption, Objection, ToggleOption
from qtcards.table.options.set_up import Occasion, SetUp
from qtcards.table.spec import GameSpec
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr


class SetUpFlags:
    """Has a flag for each option that sets one of the rules of a shared table.

    The option "wild_four" is `--wild-four`. Flags start from the defaults, and not from what
    was last chosen in the window.
    """

    # By an option's key, the flag that stands for it because other commands share that flag.
    spelled: ClassVar[Mapping[str, CliOption[Any]]] = {}
    # The flags that are no single option.
    more: ClassVar[tuple[CliOption[Any], ...]] = (options.RULES, options.SIZE)

    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec

    def all(self) -> list[CliOption[Any]]:
        """List the flags."""
        return [*self.more, *self.by_key.values()]

    @cached_property
    def by_key(self) -> dict[str, CliOption[Any]]:
        """The flag of each option that has one."""
        set_up = self._set_up()
        usual = cast(Any, set_up.usual_rules)
        rules = {field.name for field in fields(usual)} if usual else ()
        offered = (each for each in set_up.offered() if each.key in rules)
        return {**{each.key: it for each in offered if (it := self._flag(each))}, **self.spelled}

    def refuse_others(self, args: Arguments) -> None:
        """Raise `UsageError` for a flag that only another game takes."""
        usual = (*all_options(SHARED), *self.all())
        if args.given.keys() <= {option.spelling for option in usual}:
            return  # The other games are slow to load.
        own = {flag.names for flag in self.all()}
        for other in registry.shared_games().values():
            for flag in other.flags().all():
                if args[flag] is not None and flag.names not in own:
                    raise UsageError(
                        # i18n: Command line. {option} is such as --mode, and {game} is "dobble".
                        tr(
                            "{option} is only for --game {game}.",
                            option=flag.names[-1],
                            game=other.name,
                        )
                    )

    def rules(self, args: Arguments, players: int) -> Rules:
        """Return the rules that are asked for, for at least so many. Raises `UsageError`."""
        if preset := args[options.RULES] or "":
            pick(options.RULES, preset, self.spec.engine.presets)
        set_up = self._set_up(preset)
        for key, value in self._given(args, set_up):
            set_up.choose(key, value)
        try:
            self._complete(args, set_up, players)
            return set_up.rules()
        except Objection as objection:
            raise UsageError(str(objection)) from None

    def hosted_rules(self, args: Arguments, players: int) -> Rules:
        """Return the `rules` with all that they need at a table, such as a deck's pictures."""
        return self.rules(args, players)

    def waits(self, args: Arguments) -> tuple[float | None, ...]:
        """Return each seat's wait for its cards, in a game that has such."""
        return ()

    def _complete(self, args: Arguments, set_up: SetUp, players: int) -> None:
        """Choose what follows from `more` flags."""

    def _given(self, args: Arguments, set_up: SetUp) -> Iterator[tuple[str, object]]:
        for key, flag in self.by_key.items():
            option, value = set_up.options[key], args[flag]
            if value is not None:
                is_word = isinstance(option, ChoiceOption) and key not in self.spelled
                yield key, pick(flag, value.lower(), _words(option)) if is_word else value

    def _set_up(self, preset: str = "") -> SetUp:
        # A shared table seats no profile, so the set-up is given a folder that holds none.
        nobody = Profiles(files.home() / "tables", str, lambda *_: None, lambda *_: None)
        occasion = Occasion(self.spec, Settings(), nobody, shared=True, preset=preset)
        return cast(SetUp, self.spec.part("set_up")(occasion))

    def _flag(self, option: GameOption) -> CliOption[Any] | None:
        def purpose() -> str:
            # i18n: Command-line help. {game} is "Hitotsu", and {option} one of its house rules.
            return tr("{game}: {option}", game=self.spec.shown_name, option=option.text.name)

        name = option.key.replace("_", "-")
        match option:
            case ToggleOption():
                return CliOption((f"--no-{name}", f"--{name}"), purpose)
            case NumberOption():
                return CliOption((f"--{name}",), purpose, one_of("N", option.numbers))
            case ChoiceOption():  # The word is checked later: two games may share the flag.
                words = free_text("WORD")._replace(allowed=lambda: commas(_words(option)))
                return CliOption((f"--{name}",), purpose, words)
        return None


def _words(option: GameOption) -> dict[str, object]:
    """Spell each value of a choice. One that is `None` or empty is "off"."""
    values = (each.value for each in cast(ChoiceOption, option).alternatives)
    return {"off" if each in (None, "") else str(each).lower(): each for each in values}
