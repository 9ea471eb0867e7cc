"""A field for each option, kept in step with the choices."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtWidgets import QWidget

from qtcards.table import options
from qtcards.table.options import GameOption, Objection, Remark
from qtcards.table.options.choices import Choices
from qtcards.views.context import Context
from qtcards.views.set_up.fields import ChoiceField, DeckField, LineField, OwnSwitchField
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.form import Complaint
from qtcards.views.widgets.forms.number_field import NumberField
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.form import TileForm
from qtcards.views.widgets.tiles.toggles import ToggleTile

T = TypeVar("T")


class OptionFields(QObject):
    """Adds the fields to the `dialog`'s form, and the rarer ones to the page `more`.

    `own` has the fields that the dialog has made itself, by their options' keys.
    """

    def __init__(
        self,
        context: Context,
        choices: Choices,
        dialog: TileDialog,
        more: TileForm,
        own: Mapping[str, QWidget] = {},
    ) -> None:
        super().__init__(dialog)
        self._context, self._choices, self._dialog, self._more = context, choices, dialog, more
        self._fields: dict[str, Any] = {}  # Qt's widgets cannot share a protocol for `value`.
        self._complaints: dict[str, Complaint] = {}
        self._hidden: set[str] = set()
        for option in choices.offered():
            self._add(option, own.get(option.key) or self._make(option))
        choices.watchers.append(self._follow)
        self._follow()

    def __getitem__(self, key: str) -> Any:  # noqa: ANN401
        return self._fields[key]

    @property
    def first(self) -> QWidget:
        """The field on which focus starts."""
        field: QWidget = next(iter(self._fields.values()))
        return field

    def attempt(self, read: Callable[[], T]) -> T | None:
        """Return what `read` makes of the choices, unless something is wrong: then say what."""
        for key, field in self._fields.items():
            if isinstance(field, NumberField) and key not in self._hidden and field.fault():
                field.selectAll()
                self._tell(Remark(field.fault(), key))
                return None
        try:
            return read()
        except Objection as objection:
            self._tell(objection.remark)
            return None

    def _make(self, option: GameOption) -> QWidget:
        context = self._context
        match option:
            case options.ChoiceOption():
                return ChoiceField(context, option)
            case options.ToggleOption():
                return ToggleTile(context)
            case options.NumberOption():
                return NumberField(option.numbers, option.blank)
            case options.TextOption():
                return LineField(option.longest)
            case options.SwitchOption():
                return OwnSwitchField(context, option.place, self._choices.values[option.key])
            case options.DeckOption():
                return DeckField(context, option)
            case options.ButtonOption():
                return PanelButton(context, option.text.name, lambda: self._run(option))
        raise TypeError(option)

    def _add(self, option: GameOption, field: Any) -> None:  # noqa: ANN401
        form, key, (name, line, _) = self._form_of(option.key), option.key, option.text
        self._fields[key] = field
        if isinstance(field, PanelButton):
            form.button(field)
            return
        if isinstance(field, DeckField):
            form.tile(name, field, line)
            field.edited.connect(partial(self._choices.changed, key))
            return
        if isinstance(field, OwnSwitchField):
            form.button(field)
            field.setMaximumWidth(self._dialog.width() // 2)  # for the name of any switch
        else:
            form.field(name, field, line)
        field.edited.connect(partial(self._edited, key))

    def _form_of(self, key: str) -> TileForm:
        return self._more if self._choices.options[key].more else self._dialog.form

    def _edited(self, key: str) -> None:
        self._choices.choose(key, self._fields[key].value)

    def _follow(self, changed: str = "") -> None:
        """Show the choices as they are, and none of what was said about the ones before."""
        choices = self._choices
        hidden = {key for key in self._fields if not choices.applies(key)}
        for key, field in self._fields.items():
            option, value = choices.options[key], choices.values[key]
            if isinstance(field, ChoiceField) and isinstance(option, options.ChoiceOption):
                field.follow(option, value)
            elif getattr(field, "value", value) != value:
                with QSignalBlocker(field):
                    field.value = value
            if key in hidden ^ self._hidden:
                self._form_of(key).show_field(field, shown=key not in hidden)
        may_grow = self._hidden - hidden or isinstance(self._fields.get(changed), TileButtons)
        self._hidden = hidden
        for key, complaint in self._complaints.items():
            self._form_of(key).show_field(complaint, shown=False)
        if may_grow and self._dialog.isVisible():
            self._dialog.fit(self._dialog.height())

    def _run(self, option: options.ButtonOption) -> None:
        try:
            remark = option.run()
        except Objection as objection:
            remark = objection.remark
        self._fields[remark.key].setFocus()  # before the button is hidden, and Qt moves focus on
        self._follow()
        self._tell(remark)

    def _tell(self, remark: Remark) -> None:
        text, key = remark
        if key not in self._complaints:
            self._complaints[key] = self._form_of(key).complaint_under(self._fields[key])
        self._complaints[key].tell(text, self._fields[key])
