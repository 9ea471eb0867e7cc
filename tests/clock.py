"""A clock that a test moves by hand."""


class Call:
    def __init__(self, due, callback):
        self.due, self.callback = due, callback

    def cancel(self):
        self.callback = None


class HandClock:
    def __init__(self):
        self.now, self._calls = 1000.0, []

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        self._calls.append(call := Call(self.now + delay, callback))
        return call

    def pending(self):
        """Return the seconds until each call that is still to come."""
        return sorted(call.due - self.now for call in self._calls if call.callback)

    def wait(self, seconds):
        end = self.now + seconds
        while due := [call for call in self._calls if call.callback and call.due <= end]:
            self._calls.remove(call := min(due, key=lambda each: each.due))
            self.now = call.due
            call.callback()
        self.now = end
