"""Named sets of rules, which set many options at once, and the mixes that a user keeps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import Any, Final, NamedTuple, cast

from qtcards.storage.settings import Setting
from qtcards.table.options import (
    Alternative,
    ButtonOption,
    ChoiceOption,
    Chosen,
    GameOption,
    Objection,
    Remark,
    TextOption,
)
from qtcards.table.options.set_up import MeantFor, SetUp
from qtcards.words.options import SettingText
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr

_PRESET: Final = "preset"
_OWN: Final = "own:"  # sets a user's mix apart from a preset of the same name
_LONGEST_NAME: Final = 40


class Preset(NamedTuple):
    """Some `rules` under a name. What it `suggests` for other options lasts until the next one."""

    tile: Alternative
    rules: Any  # a dataclass
    players: int | None = None  # if it is meant for no more than so many
    suggests: Callable[[Chosen], Chosen] = lambda _chosen: {}


class Mixes(NamedTuple):
    """How a game stores a user's own rules, and the `picture` that stands for them."""

    setting: Setting[dict[str, object]]
    write: Callable[[Any], object]
    read: Callable[[object], object]
    picture: str


class Presets:
    """Keeps the choice of a preset and the options for the single rules in step."""

    def __init__(self, set_up: SetUp, presets: Sequence[Preset], mixes: Mixes) -> None:
        self._set_up, self._presets, self._mixes = set_up, presets, mixes
        self._mix = asdict(cast(Any, set_up.first_rules()))
        self._unnamed: Chosen | None = None  # the last mix that has no name
        self._before: dict[str, object] = {}  # what the last preset's suggestions have replaced
        set_up.watchers.append(self._follow)

    def option(self, key: str | None = None) -> ChoiceOption:
        """Declare the choice: the presets, the mixes that are kept, and one without a name."""
        known = self._known()
        key = key or next((it for it in known if asdict(known[it].rules) == self._mix), None)
        if key is None:
            self._unnamed = self._mix
        tiles = [each.tile for each in known.values()]
        if self._unnamed:
            tiles.append(Alternative(None, tr("Your own mix"), picture=self._mixes.picture))
        # i18n: A field in the new-game dialog.
        text = SettingText(tr("Rules"))
        return ChoiceOption(_PRESET, text, value=key, tiles=tiles, look="cards")

    def keeping(self) -> Iterator[GameOption]:
        """Declare the options that keep a mix under a name, and forget it."""
        text = SettingText(
            # i18n: A field in the new-game dialog.
            tr("Name for this mix"),
            # i18n: Explains "Name for this mix".
            tr("A mix that you keep joins the choices under Rules."),
        )
        yield TextOption("mix", text, value="", longest=_LONGEST_NAME, more=True)
        # i18n: A button in the new-game dialog.
        yield ButtonOption("keep", SettingText(tr("Keep this mix")), run=self._keep, more=True)
        yield ButtonOption(
            "forget",
            # i18n: A button in the new-game dialog: removes the chosen mix of your own.
            SettingText(tr("Forget this mix")),
            run=self._forget,
            more=True,
            applies=lambda chosen: str(chosen[_PRESET]).startswith(_OWN),
        )

    def _known(self) -> dict[str, Preset]:
        known = {str(each.tile.value): each for each in self._presets}
        for name, stored in self._set_up.settings[self._mixes.setting].items():
            if rules := self._mixes.read(stored):
                words = plain(name, _LONGEST_NAME), tr("Your own mix")
                tile = Alternative(_OWN + name, *words, self._mixes.picture)
                known[_OWN + name] = Preset(tile, rules)
        return known

    def _follow(self, key: str) -> None:
        values = self._set_up.values
        self._before.pop(key, None)
        if key == _PRESET:
            self._take(self._known().get(values[key]))
        elif key in self._mix:
            self._mix = {**self._mix, key: values[key]}
            self._offer()

    def _take(self, preset: Preset | None) -> None:
        set_up = self._set_up
        set_up.values |= self._before
        suggested = preset.suggests(set_up.values) if preset else {}
        self._before = {key: set_up.values[key] for key in suggested}
        self._mix = asdict(preset.rules) if preset else {**(self._unnamed or self._mix)}
        set_up.values |= {**self._mix, **suggested}
        few = preset and preset.players
        set_up.meant_for = MeantFor(preset.tile.title, few) if preset and few else None

    def _offer(self, key: str | None = None) -> None:
        option = self._set_up.options[_PRESET] = self.option(key)
        self._set_up.values[_PRESET] = option.value

    def _keep(self) -> Remark:
        stored, (setting, write, *_) = self._set_up.settings, self._mixes
        if not (name := " ".join(self._set_up.values["mix"].split())):
            # i18n: Shown and spoken for "Keep this mix" while its field is empty.
            raise Objection(tr("Type a name for the mix first."), "mix")
        stored.set(setting, {**stored[setting], name: write(self._set_up.rules())})
        self._unnamed = None
        self._offer(_OWN + name)
        # i18n: Shown and spoken after "Keep this mix".
        return Remark(tr("The mix is kept as {name}.", name=plain(name)), "keep")

    def _forget(self) -> Remark:
        stored, setting = self._set_up.settings, self._mixes.setting
        name = self._set_up.values[_PRESET].removeprefix(_OWN)
        stored.set(setting, {other: it for other, it in stored[setting].items() if other != name})
        self._offer()
        # i18n: Shown and spoken after "Forget this mix".
        return Remark(tr("The mix {name} is forgotten.", name=plain(name, _LONGEST_NAME)), "keep")
