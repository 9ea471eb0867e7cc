"""SDL's virtual devices, which reach the app as real ones do."""

from qtcards.access.pads import sdl2


class VirtualPad:
    """A gamepad; or if not `known`, a joystick with a hat whose layout SDL does not know."""

    def __init__(self, you, *, known=True, resting=None):
        self.you = you
        kind = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER if known else sdl2.SDL_JOYSTICK_TYPE_UNKNOWN
        index = sdl2.SDL_JoystickAttachVirtual(kind, 6, 15, not known)
        for axis, value in (resting or {}).items():  # as it lay before it was plugged in
            sdl2.SDL_JoystickSetVirtualAxis(stick := sdl2.SDL_JoystickOpen(index), axis, value)
            sdl2.SDL_JoystickClose(stick)
            sdl2.SDL_FlushEvent(sdl2.SDL_JOYAXISMOTION)
        self.stick = sdl2.SDL_JoystickOpen(index)
        assert self.stick, sdl2.SDL_GetError()
        self._poll()

    def set(self, button, *, down):
        if isinstance(button, str):
            name = f"dp{button}" if button in ("up", "down", "left", "right") else button
            button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
        sdl2.SDL_JoystickSetVirtualButton(self.stick, button, down)
        self._poll()

    def press(self, *buttons):
        """Press buttons, and return what was announced meanwhile."""
        before = len(self.you.said)
        for button in buttons:
            self.set(button, down=True)
            self.set(button, down=False)
            self.you.settle()
        return " ".join(self.you.said[before:])

    def tilt(self, axis, *values):
        for value in values:
            sdl2.SDL_JoystickSetVirtualAxis(self.stick, axis, value)
            self._poll()

    def hat(self, *values):
        for value in values:
            sdl2.SDL_JoystickSetVirtualHat(self.stick, 0, value)
            self._poll()

    def unplug(self):
        ours = sdl2.SDL_JoystickInstanceID(self.stick)
        ids = [*map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks()))]
        sdl2.SDL_JoystickDetachVirtual(ids.index(ours))
        self._poll()

    def _poll(self):
        for _ in range(2):
            if pads := self.you.window.aids.inputs.pads:
                pads.poll()
