"""The fields that choose the rules and the length, for a new game or a hosted one."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any, Final, cast

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from typing_extensions import override

from qtcards import hitotsu
from qtcards.games.hitotsu import settings as own_settings
from qtcards.games.hitotsu.art import card_svg
from qtcards.games.hitotsu.words import rules as rule_words
from qtcards.games.hitotsu.words.presets import preset_tile
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.hitotsu.notation import read_rules, write_rules
from qtcards.hitotsu.rules import SIZES
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Complaint, Form, RuleFields
from qtcards.views.widgets.forms.number_field import NumberField
from qtcards.views.widgets.tiles.choices import TileChoice, chips
from qtcards.views.widgets.tiles.shapes import CARDS, Tile
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.views.widgets.tiles.toggles import ToggleTile
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr

_LENGTHS: Final = (1, 200, 500, 1000)
_OWN: Final = "own:"  # sets a user's mix apart from a preset of the same name


class RulesFields(QObject, RuleFields):
    """Adds the choice of rules to `form`. The length and the house rules follow later."""

    chosen = Signal(object)

    def __init__(self, context: Context, form: Form, rules: hitotsu.Rules, size: int) -> None:
        super().__init__(form)
        self._context, self._form, self._first, self._size = context, form, rules, size
        self._length_before: object = None
        self._unnamed = None if self._key_of(rules) else rules
        self._clashes: dict[str, Complaint] = {}
        self.fields: dict[str, TileChoice | ToggleTile] = {}
        self.preset = TileChoice(context, self._tiles(), self._key_of(rules), CARDS)
        # i18n: A field in the new-game dialog.
        form.field(tr("Rules"), self.preset)
        self.preset.edited.connect(self._apply_preset)

    @override
    def read(self) -> tuple[hitotsu.Rules, int] | None:
        """Return the rules and the length, unless something is wrong: then say what."""
        return (rules, size) if (size := self.size()) and (rules := self.rules()) else None

    @override
    def add_the_rest(self, more: Form) -> None:
        """Add the length; to `more`, each house rule and the fields that keep a mix."""
        self._more = more
        self._add_length()
        context = self._context
        for name, rule in rule_words.house_rules().items():
            value = getattr(self._first, name)
            field = (
                TileChoice(context, chips(rule.values), value)
                if rule.values
                else ToggleTile(context, value=value)
            )
            field.edited.connect(self._name_the_mix)
            more.field(rule.name, field, rule.line)
            self.fields[name] = field
            if name in ("deck", "play_drawn"):
                self._clashes[name] = Complaint(context, more)
        self.name = TextField(maxLength=40)
        # i18n: A field in the new-game dialog.
        label = tr("Name for this mix")
        # i18n: Explains "Name for this mix".
        more.field(label, self.name, tr("A mix that you keep joins the choices under Rules."))
        self.keep, self.forget = PanelButton(context), PanelButton(context)
        # i18n: A button in the new-game dialog.
        self.keep.describe(tr("Keep this mix"))
        # i18n: A button in the new-game dialog: removes the chosen mix of your own.
        self.forget.describe(tr("Forget this mix"))
        for button, run in ((self.keep, self._keep), (self.forget, self._forget)):
            button.clicked.connect(run)
            more.button(button)
        self.outcome = Complaint(context, more)
        self._show_forget()

    def rules(self) -> hitotsu.Rules | None:
        """Return the mix; if it cannot work, say why instead."""
        try:
            return self._mix()
        except hitotsu.InvalidSetup as error:
            self._clashes[error.field].tell(explain(error), self.fields[error.field])
            return None

    def size(self) -> int | None:
        """Return the length, or `None` after a complaint."""
        return cast(int, self.length.value) or self.target.read()

    def _add_length(self) -> None:
        context, form, size = self._context, self._form, self._size
        lengths = {n: rule_words.length_label(n) for n in _LENGTHS}
        # i18n: A choice of length for a new game. A field for the score then appears.
        lengths[0] = tr("To another score")
        self.length = TileChoice(context, chips(lengths), size if size in _LENGTHS else 0)
        # i18n: A field in the new-game dialog: one round, or up to a score.
        form.field(tr("Length"), self.length)
        # i18n: A field in the new-game dialog: the score that ends the game.
        self.target = NumberField(context, form, tr("Target score"), SIZES[1:])
        self.target.setText("" if size in _LENGTHS else str(size))
        self.length.edited.connect(self._length_chosen)
        self._length_chosen()

    def _mix(self) -> hitotsu.Rules:
        values: dict[str, Any] = {name: field.value for name, field in self.fields.items()}
        return hitotsu.Rules(**values)

    def _known(self) -> dict[str, hitotsu.Rules]:
        known = dict(hitotsu.PRESETS)
        for name, options in self._context.settings[own_settings.MIXES].items():
            with suppress(hitotsu.InvalidSave):
                known[_OWN + name] = read_rules(options, original=False)
        return known

    def _tiles(self) -> list[Tile]:
        """List the presets, the mixes that are kept, and the last mix without a name."""
        tiles = []
        for key in (*self._known(), *([None] if self._unnamed else [])):
            own = key is not None and key.startswith(_OWN)
            card, title, line = preset_tile(None if own else key)
            if key and own:
                title, line = plain(key.removeprefix(_OWN), 40), title
            tiles.append(Tile(key, title, line, SvgRow((card_svg(card),))))
        return tiles

    def _key_of(self, rules: hitotsu.Rules | None) -> str | None:
        return next((key for key, known in self._known().items() if known == rules), None)

    def _apply_preset(self) -> None:
        self._show_forget()
        if preset := self._known().get(self.preset.value, self._unnamed):
            for name, value in asdict(preset).items():
                with QSignalBlocker(self.fields[name]):
                    self.fields[name].value = value
            self._suggest_length(preset)
            self.chosen.emit(preset)

    def _suggest_length(self, preset: hitotsu.Rules) -> None:
        """Suggest 1,000 points for No Mercy, and take that back for the next preset."""
        before = self._length_before
        if preset == hitotsu.NO_MERCY:
            before = self.length.value
            self.length.value = _LENGTHS[-1]
            self._length_before = before
        elif before is not None:
            self.length.value = before

    def _length_chosen(self) -> None:
        self._length_before = None
        self._form.show_field(self.target, shown=not self.length.value)

    def _name_the_mix(self) -> None:
        mix = None
        with suppress(hitotsu.InvalidSetup):
            mix = self._mix()
        if not (key := self._key_of(mix)):
            self._unnamed = mix or self._unnamed or self._first
        self.preset.offer(self._tiles(), key)
        self._show_forget()

    def _show_forget(self) -> None:
        self._more.show_field(self.forget, shown=str(self.preset.value).startswith(_OWN))

    def _keep(self) -> None:
        name, stored = " ".join(self.name.text().split()), self._context.settings
        if not name:
            # i18n: Shown and spoken for "Keep this mix" while its field is empty.
            self.outcome.tell(tr("Type a name for the mix first."), self.name)
        elif rules := self.rules():
            stored.set(own_settings.MIXES, {**stored[own_settings.MIXES], name: write_rules(rules)})
            self._unnamed = None
            self.preset.offer(self._tiles(), _OWN + name)
            self._show_forget()
            # i18n: Shown and spoken after "Keep this mix".
            self.outcome.tell(tr("The mix is kept as {name}.", name=plain(name)), self.keep)

    def _forget(self) -> None:
        name, stored = str(self.preset.value).removeprefix(_OWN), self._context.settings
        stored.set(
            own_settings.MIXES, {k: v for k, v in stored[own_settings.MIXES].items() if k != name}
        )
        # i18n: Shown and spoken after "Forget this mix".
        self.outcome.tell(tr("The mix {name} is forgotten.", name=plain(name, 40)), self.keep)
        self._name_the_mix()
