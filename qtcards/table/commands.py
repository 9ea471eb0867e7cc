"""Commands. Each is declared on its handler, and its key, menu item, button and help follow."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

F = TypeVar("F", bound=Callable[..., object])

Device: TypeAlias = Literal["keys", "pointer", "pad", "switch"]  # what a command is given with


class Button(NamedTuple):
    """A command's button under the table. Each function gets the handler's object.

    By default it has the command's label, is shown while the command applies, and is scanned after
    the cards. With `scanned_first` it comes before them while that is true, and else not at all.
    """

    label: Callable[[Any], str] | None = None
    shown: Callable[[Any], object] | None = None
    checked: Callable[[Any], object] | None = None
    icon: str = ""  # its name in `art/icons.py`
    scanned_first: Callable[[Any], object] | None = None


@dataclass(frozen=True)
class Command:
    """Decorates a method that the user can ask for. `group` is its menu, and its heading in Help.

    While `unless` gives a sentence, that is the answer and the method does not run. Without
    `when`, the command is greyed out but still runs, so that it can say why it does nothing.
    """

    key: str
    label: Callable[[], str]
    group: str
    unless: Callable[[Any], str] = lambda _target: ""
    when: Callable[[Any], object] = lambda _target: True
    button: Button | None = None
    repeats: bool = False  # It runs again while its key is held.
    by_switch: bool = False  # A switch reaches it under "Pause and more".
    in_dialogs: bool = False  # Its key works in dialogs and menus too.
    on_page: bool = True  # Else a page has its own way, and leaves the key alone.
    in_rules: Callable[[Any], object] = lambda _rules: True  # Else a page does not list its key.
    needs_pin: bool = False  # The lock asks first, as it does in the groups of settings and files.
    name: str = ""  # by default the method's, with hyphens
    values: tuple[object, ...] = ()  # the method's arguments
    scope: str = ""  # that of its class: "window", "table" for every game, or a game
    method: str = ""
    part: str = ""  # the attribute that holds the method's object, if that is one of the `parts`

    def __call__(self, handler: F) -> F:
        """Declare the command on its handler."""
        name = self.name or handler.__name__.strip("_").replace("_", "-")
        declared = vars(handler).setdefault("commands", [])
        declared.insert(0, replace(self, name=name, method=handler.__name__))
        return handler

    @property
    def id(self) -> str:
        """The command's name in the settings."""
        return f"{self.scope}.{self.name}"


def several(commands: Iterable[Command]) -> Callable[[F], F]:
    """Declare a series of commands on one handler."""

    def declare(handler: F) -> F:
        for command in reversed([*commands]):
            command(handler)
        return handler

    return declare


def declared(owner: type) -> tuple[Command, ...]:
    """List a class's commands as they are written: its bases' first, and every table's last.

    Those of its `parts`, which maps the names of attributes to their classes, count as its own.
    """
    return _declared(owner.__mro__)


@cache
def _declared(lineage: tuple[type, ...]) -> tuple[Command, ...]:
    scope = getattr(lineage[0], "scope", "")
    found = [
        replace(command, scope=vars(base).get("scope") or scope)
        for base in reversed(lineage)
        for member in vars(base).values()
        if callable(member)
        for command in getattr(member, "__dict__", {}).get("commands", ())
    ]
    for name, part in getattr(lineage[0], "parts", {}).items():
        found += [replace(command, scope=scope, part=name) for command in declared(part)]
    return tuple(sorted(found, key=lambda command: command.scope == "table"))


class ButtonState(NamedTuple):
    """How a command's button is to be shown now."""

    label: str
    shown: bool
    enabled: bool
    checked: bool | None


class Action(NamedTuple):
    """A command, and the object whose method it is. That object has an `answer` method."""

    command: Command
    target: Any
    guard: Callable[[Callable[[], object]], None] | None = None  # decides whether and when it runs

    def run(self) -> None:
        """Do it, or say why not."""
        if why := self.command.unless(self.target):
            self.target.answer(why)
        elif self.guard:
            self.guard(self._replace(guard=None).run)
        else:
            getattr(self.target, self.command.method)(*self.command.values)

    def applies(self) -> bool:
        """Tell whether it can do its job now."""
        return not self.command.unless(self.target) and bool(self.command.when(self.target))

    def button(self) -> ButtonState:
        """Describe its button."""
        (label, shown, checked, *_), enabled = self.command.button or Button(), self.applies()
        visible = bool(shown(self.target)) if shown else enabled
        text = (label(self.target) if label else self.command.label()) if visible else ""
        on = enabled and bool(checked(self.target)) if checked else None
        return ButtonState(text, visible, enabled, on)


def actions(*targets: object) -> Iterator[Action]:
    """Yield the commands of some objects."""
    for target in targets:
        for command in declared(type(target)):
            yield Action(command, getattr(target, command.part) if command.part else target)
