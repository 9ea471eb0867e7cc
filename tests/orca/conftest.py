import shutil
from contextlib import ExitStack

import pytest

from tests.orca.hear import Desktop
from tests.programs import QTCARDS

LOCALES = {"en": "en_US.UTF-8", "ja": "ja_JP.UTF-8"}


@pytest.fixture
def listen(home):
    """Start the app under Orca, in the language of the desktop."""
    if not shutil.which("orca"):
        pytest.skip("Orca is not installed; `python3 packaging/run.py --test` installs it")
    with ExitStack() as running:

        def start(*args, language="en", **options):
            command, env = [*QTCARDS, *map(str, args)], {"QTCARDS_HOME": str(home)}
            desktop = running.enter_context(Desktop(command, LOCALES[language], env, **options))
            running.callback(check_quiet, desktop)
            return desktop

        yield start


def check_quiet(desktop):
    print(*(event.text for event in desktop.events if event.text), sep="\n")  # shown on failure
    assert "Traceback" not in desktop.log()
