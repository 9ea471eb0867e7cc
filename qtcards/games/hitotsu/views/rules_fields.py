"""The fields that choose the rules and the length, for a new game or a hosted one."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any, Final, cast

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from typing_extensions import override

from qtcards import hitotsu
from qtcards.games.hitotsu import settings as own_settings
from qtcards.games.hitotsu.words import rules as rule_words
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.hitotsu.notation import read_rules, write_rules
from qtcards.hitotsu.rules import SIZES
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.fields import Choice, Switch, TextField
from qtcards.views.widgets.forms import Complaint, Form, RuleFields
from qtcards.views.widgets.number_field import NumberField
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr

_LENGTHS: Final = (1, 200, 500, 1000)
_OWN: Final = "own:"  # sets a user's mix apart from a preset of the same name


class RulesFields(QObject, RuleFields):
    """Adds the choice of rules and of length to `form`; `add_house_rules` adds the rest."""

    chosen = Signal(object)

    def __init__(self, context: Context, form: Form, rules: hitotsu.Rules, size: int) -> None:
        super().__init__(form)
        self._context, self._form, self._first = context, form, rules
        self._length_before: object = None
        self._clashes: dict[str, Complaint] = {}
        self.fields: dict[str, Choice | Switch] = {}
        self.preset = Choice(context, self._labels(), self._key_of(rules))
        # i18n: A field in the new-game dialog, and a page of Help.
        form.field(tr("Rules"), self.preset)
        lengths = {n: rule_words.length_label(n) for n in _LENGTHS}
        # i18n: A choice of length for a new game. A field for the score then appears.
        lengths[0] = tr("To another score")
        self.length = Choice(context, lengths, size if size in _LENGTHS else 0)
        # i18n: A field in the new-game dialog: one hand, or up to a score.
        form.field(tr("Length"), self.length)
        # i18n: A field in the new-game dialog: the score that ends the game.
        self.target = NumberField(context, form, tr("Target score"), SIZES[1:])
        self.target.setText("" if size in _LENGTHS else str(size))
        self.preset.edited.connect(self._apply_preset)
        self.length.edited.connect(self._length_chosen)
        self._length_chosen()

    @override
    def read(self) -> tuple[hitotsu.Rules, int] | None:
        """Return the rules and the length, unless something is wrong: then say what."""
        return (rules, size) if (size := self.size()) and (rules := self.rules()) else None

    @override
    def add_house_rules(self) -> None:
        """Add a field for each house rule, and those that keep a mix under a name."""
        context, form = self._context, self._form
        # i18n: A heading in the new-game dialog, and in Help.
        form.heading(tr("House rules"))
        for name, rule in rule_words.house_rules().items():
            value = getattr(self._first, name)
            field = (
                Choice(context, rule.values, value) if rule.values else Switch(context, value=value)
            )
            field.edited.connect(self._name_the_mix)
            form.field(rule.name, field, rule.line)
            self.fields[name] = field
            if name in ("deck", "play_drawn"):
                self._clashes[name] = Complaint(context, form)
        self.name = TextField(maxLength=40)
        # i18n: A field in the new-game dialog.
        label = tr("Name for this mix")
        # i18n: Explains "Name for this mix".
        form.field(label, self.name, tr("A mix that you keep joins the choices under Rules."))
        self.keep, self.forget = PanelButton(context), PanelButton(context)
        # i18n: A button in the new-game dialog.
        self.keep.describe(tr("Keep this mix"))
        # i18n: A button in the new-game dialog: removes the chosen mix of your own.
        self.forget.describe(tr("Forget this mix"))
        for button, run in ((self.keep, self._keep), (self.forget, self._forget)):
            button.clicked.connect(run)
            form.rows.addRow(button)
        self.outcome = Complaint(context, form)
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

    def _mix(self) -> hitotsu.Rules:
        values: dict[str, Any] = {name: field.value for name, field in self.fields.items()}
        return hitotsu.Rules(**values)

    def _known(self) -> dict[str, hitotsu.Rules]:
        known = dict(hitotsu.PRESETS)
        for name, options in self._context.settings[own_settings.MIXES].items():
            with suppress(hitotsu.InvalidSave):
                known[_OWN + name] = read_rules(options, original=False)
        return known

    def _labels(self) -> dict[str | None, str]:
        return {
            key: plain(key.removeprefix(_OWN), 40)
            if key and key.startswith(_OWN)
            else rule_words.preset_label(key)
            for key in (*self._known(), None)
        }

    def _key_of(self, rules: hitotsu.Rules | None) -> str | None:
        return next((key for key, known in self._known().items() if known == rules), None)

    def _apply_preset(self) -> None:
        self._show_forget()
        if preset := self._known().get(cast(str, self.preset.value)):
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
        self._form.rows.setRowVisible(self.target, not self.length.value)

    def _name_the_mix(self) -> None:
        mix = None
        with suppress(hitotsu.InvalidSetup):
            mix = self._mix()
        self.preset.offer(self._labels(), self._key_of(mix))
        self._show_forget()

    def _show_forget(self) -> None:
        self._form.rows.setRowVisible(self.forget, str(self.preset.value).startswith(_OWN))

    def _keep(self) -> None:
        name, stored = " ".join(self.name.text().split()), self._context.settings
        if not name:
            # i18n: Shown and spoken for "Keep this mix" while its field is empty.
            self.outcome.tell(tr("Type a name for the mix first."), self.name)
        elif rules := self.rules():
            stored.set(own_settings.MIXES, {**stored[own_settings.MIXES], name: write_rules(rules)})
            self.preset.offer(self._labels(), _OWN + name)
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
