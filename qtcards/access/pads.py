"""Gamepads, and switch boxes that pose as joysticks, through SDL."""

import warnings
from collections.abc import Iterator
from itertools import count
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from qtcards.access.presses import Press

with warnings.catch_warnings(action="ignore", category=UserWarning):  # It says where SDL was found.
    import sdl2

_POLL_MS: Final = 16
# Of an axis's 32767. It is let go at less than it is pressed at, so that a tremor is one press.
_PRESSED, _LET_GO = 20_000, 12_000
_STICK: Final = (("left", "right"), ("up", "down"))
_HAT: Final = {
    sdl2.SDL_HAT_UP: "up",
    sdl2.SDL_HAT_DOWN: "down",
    sdl2.SDL_HAT_LEFT: "left",
    sdl2.SDL_HAT_RIGHT: "right",
}
_AXES: Final = {
    sdl2.SDL_CONTROLLER_AXIS_LEFTX: _STICK[0],
    sdl2.SDL_CONTROLLER_AXIS_LEFTY: _STICK[1],
    sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT: ("", "lefttrigger"),
    sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT: ("", "righttrigger"),
}


class _Pad(NamedTuple):
    number: int
    handle: object  # SDL's pointer
    known: bool  # SDL knows its layout, so its buttons have names and not only numbers.
    down: set[tuple[object, str]]  # each part of the pad, and the name of what it presses
    rests: dict[int, int]  # each axis, and its value when nobody touches it


class Pads(QObject):
    """Emits `changed` with a `Press` and its phase, from now until `close`.

    The direction pad and the left stick both press "up", "down", "left" and "right". SDL has one
    queue of events, so a program has one of these at a time.
    """

    changed = Signal(object, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, b"1")  # It has no window.
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER):
            raise OSError(sdl2.SDL_GetError().decode(errors="replace"))
        self._pads: dict[int, _Pad] = {}
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self.poll)
        self._timer.start()
        self._open_all()

    def close(self) -> None:
        """Let go of the devices."""
        self._timer.stop()
        for instance in [*self._pads]:
            self._close(instance)
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
        self.deleteLater()

    def poll(self) -> None:
        """Emit what has happened since the last time."""
        event = sdl2.SDL_Event()
        while self._timer.isActive() and sdl2.SDL_PollEvent(event):
            if event.type == sdl2.SDL_JOYDEVICEADDED:
                self._open_all()
            elif pad := self._pads.get(event.jdevice.which):  # Every pad's event has it there.
                for part, name, down in [*_changes(pad, event)]:
                    self._note(pad, part, name, down=down)
                if event.type == sdl2.SDL_JOYDEVICEREMOVED:
                    self._close(event.jdevice.which)

    def _note(self, pad: _Pad, part: object, name: str, *, down: bool) -> None:
        if name and down != ((part, name) in pad.down):
            pad.down.symmetric_difference_update({(part, name)})
            self.changed.emit(Press("pad", name, pad.number), "down" if down else "up")

    def _open_all(self) -> None:
        for index in range(sdl2.SDL_NumJoysticks()):
            if (instance := sdl2.SDL_JoystickGetDeviceInstanceID(index)) not in self._pads:
                known = bool(sdl2.SDL_IsGameController(index))
                if handle := (sdl2.SDL_GameControllerOpen if known else sdl2.SDL_JoystickOpen)(
                    index
                ):
                    taken = {pad.number for pad in self._pads.values()}
                    number = next(each for each in count() if each not in taken)
                    self._pads[instance] = _Pad(number, handle, known, set(), {})

    def _close(self, instance: int) -> None:
        if pad := self._pads.pop(instance, None):
            (sdl2.SDL_GameControllerClose if pad.known else sdl2.SDL_JoystickClose)(pad.handle)


def _changes(pad: _Pad, event: sdl2.SDL_Event) -> Iterator[tuple[object, str, bool]]:
    """Yield each part that an event concerns, what it presses, and whether it is down."""
    kind = event.type
    if kind == sdl2.SDL_JOYDEVICEREMOVED:
        yield from ((part, name, False) for part, name in pad.down)
    elif kind in (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP):
        name = sdl2.SDL_GameControllerGetStringForButton(event.cbutton.button).decode()
        yield "button", name.removeprefix("dp"), bool(event.cbutton.state)
    elif kind == sdl2.SDL_CONTROLLERAXISMOTION:
        yield from _tilts(pad, event.caxis, _AXES.get(event.caxis.axis, ("", "")))
    elif pad.known:
        return  # It sends each event as a plain joystick too.
    elif kind in (sdl2.SDL_JOYBUTTONDOWN, sdl2.SDL_JOYBUTTONUP):
        yield "button", str(event.jbutton.button + 1), bool(event.jbutton.state)
    elif kind == sdl2.SDL_JOYHATMOTION:
        yield from (("hat", name, bool(event.jhat.value & bit)) for bit, name in _HAT.items())
    elif kind == sdl2.SDL_JOYAXISMOTION and event.jaxis.axis < len(_STICK):
        yield from _tilts(pad, event.jaxis, _STICK[event.jaxis.axis])


def _tilts(
    pad: _Pad, motion: sdl2.SDL_JoyAxisEvent, ends: tuple[str, str]
) -> Iterator[tuple[object, str, bool]]:
    """Leave out the end at which a pedal or a trigger rests. SDL sends that value first."""
    value = motion.value
    rest = pad.rests.setdefault(motion.axis, value)
    for name, sign in zip(ends, (-1, 1), strict=True):
        if sign * rest <= _PRESSED:
            yield "axis", name, sign * value > (_LET_GO if ("axis", name) in pad.down else _PRESSED)
