"""Two places where Python and Qt must be kept from crashing each other."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast

from PySide6.QtCore import QObject

from qtcards.storage.settings import Setting, Settings

P = ParamSpec("P")
R = TypeVar("R")


def _reporting(method: Callable[P, R]) -> Callable[P, R]:
    """Mark a method that Qt calls, so that an error in it is reported, and is no crash.

    The error must not travel back through Qt. If Qt was itself called from Python, PySide 6.12
    crashes on some errors, and keeps others to crash on later. The method returns `None` instead.
    """

    @wraps(method)
    def call(*args: P.args, **keywords: P.kwargs) -> R:
        try:
            return method(*args, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return cast(R, None)

    return call


if TYPE_CHECKING:
    from typing_extensions import override as qt_override
else:
    qt_override = _reporting

__all__ = ["qt_override", "watch"]


def watch(preferences: Settings, method: Callable[[], object], *settings: Setting[Any]) -> None:
    """Call a `QObject`'s method after each change of `settings`, until Qt deletes the object."""
    owner: QObject = method.__self__  # type: ignore[attr-defined]
    stop = preferences.watch(method, *settings)
    owner.destroyed.connect(lambda: stop())
