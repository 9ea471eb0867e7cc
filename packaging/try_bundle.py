"""Fail if a frozen program lacks a part of the installed one: `python try_bundle.py PROGRAM`."""

import ctypes
import os
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from qtcards.registry import GAMES, shared_games

FOUR_LEVELS = "casual,steady,casual,steady"


def main(program: Path) -> None:
    """Look for each file, load each module and library, and let computers play each game."""
    files = [file for file in metadata.files("qtcards") or () if file.parts[0] == "qtcards"]
    data = [file for file in files if file.suffix not in (".py", ".pyc")]
    if missing := [str(it) for it in data if not (program.with_name("_internal") / it).exists()]:
        sys.exit(f"The bundle lacks {', '.join(missing)}.")
    sources = [file for file in files if file.suffix == ".py" and file.stem != "__main__"]
    modules = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in sources]
    with tempfile.TemporaryDirectory() as home:

        def output(*arguments: str, given: str = "") -> str:
            env = {**os.environ, "QTCARDS_HOME": home}
            command = [str(program), *arguments]
            done = subprocess.run(command, input=given, env=env, capture_output=True, text=True)
            if done.returncode:
                sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
            return done.stdout

        if (games := output("--self-test", given="\n".join(modules)).split()) != [*GAMES]:
            sys.exit(f"The bundle's games are {games}.")
        for game in shared_games():
            output("simulate", "--game", game, "--games", "1", "--computers", FOUR_LEVELS)
        if (log := Path(home, "errors.log")).exists():
            sys.exit(log.read_text("utf-8"))


if __name__ == "__main__":
    if sys.platform == "win32":
        # Under Wine, a child that started the desktop would keep our pipes open after it has ended.
        ctypes.windll.user32.GetDesktopWindow()
    main(Path(sys.argv[1]))
