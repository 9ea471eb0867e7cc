from contextlib import ExitStack

import pytest

from tests.windows.hear import RIG, Windows


@pytest.fixture
def listen(home):
    """Start the app as a Windows program, in the language of that Windows."""
    if not (RIG / "listener.exe").exists():
        pytest.fail("there is no rig; `python3 packaging/run.py --test-windows` makes it")
    with ExitStack() as running:

        def start(*args, language="en", launcher=("python",), **options):
            command, env = (
                [*launcher, "-m", "qtcards", *map(str, args)],
                {"QTCARDS_HOME": f"Z:{home}"},
            )
            windows = running.enter_context(Windows(command, language, env=env, **options))
            running.callback(check_quiet, windows, home)
            return windows

        yield start


def check_quiet(windows, home):
    print(*(f"{source}: {text}" for source, text in windows.events), sep="\n")  # shown on failure
    assert "Traceback" not in windows.log()
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text("utf-8")
