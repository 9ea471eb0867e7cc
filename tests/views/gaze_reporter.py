"""A program that opens on the home screen with dwell on, and prints what a player would see.

Its arguments are settings, as JSON, and the number of the deal. The tests point at it from outside.
"""

import json
import secrets
import sys

from PySide6.QtCore import QTimer

from qtcards import app
from qtcards.games.dobble import settings as _declared  # noqa: F401
from qtcards.games.hitotsu import settings as _also_declared  # noqa: F401
from tests.views.eyes import targets_in


def report(window, looks):
    scene = getattr(window.table, "scene", None)
    game = scene and window.table.game
    return {
        "active": window.isActiveWindow(),
        "looks": looks,
        "targets": [(it.name, *it.area.center().toTuple()) for it in targets_in(window)],
        "stage": scene and scene.stage.name,
        "options": scene and [option.label for option in scene.options],
        "yours": scene and scene.urgent,
        "lives": getattr(game, "lives", None),
        "found": getattr(game, "found", None),
    }


def main():
    secrets.choice = lambda seeds: seeds[int(sys.argv[2]) - 1]
    application = app.application()
    window, last, looks = app.build_window(**json.loads(sys.argv[1])), None, []
    window.aids.inputs.dwell.used.connect(lambda: looks.append(None))

    def print_changes():
        nonlocal last
        if (now := report(window, len(looks))) != last:
            last = now
            print(json.dumps(now), flush=True)

    QTimer(window, interval=50, timeout=print_changes).start()
    window.show()
    application.exec()


if __name__ == "__main__":
    main()
