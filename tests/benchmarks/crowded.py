"""What one waits for after a year: 60 profiles, ten games a day, and a deck of 500 pictures."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from urllib.request import ProxyHandler, build_opener

from tests.benchmarks import presses as timing
from tests.benchmarks.startup import BARE, OURS, PROBE, first_frame

DAYS, GAMES_A_DAY, PICTURES = 365, 10, 500


def fill(home):
    """Store the profiles and the games, and return a folder of pictures."""
    from qtcards import hitotsu
    from qtcards.games.hitotsu.positions import played_out
    from qtcards.games.hitotsu.set_up import DealRequest
    from qtcards.storage.profiles import Profiles
    from tests.folders import picture

    profiles = Profiles(home, str, print, print)
    for number in range(timing.PROFILES - 1):
        profiles.add(f"Child {number}", "owl")
    profiles.choose(profiles.present[0])
    (finished := home / "games" / "finished").mkdir(parents=True)
    for day in range(DAYS):
        whole = hitotsu.dumps(played_out(game := DealRequest(day + 1).game()))
        for number in range(GAMES_A_DAY - 1):
            (finished / f"{day}-{number}.json").write_text(whole)
        (home / "games" / f"{day}.json").write_text(hitotsu.dumps(played_out(game, 12)))
    (folder := home / "photos").mkdir()
    for number in range(PICTURES):
        picture(number, (300 + number, 400)).save(folder / f"child {number}.png")
    return folder


def presses(window):
    """Yield each press's name, and the press, as `presses.presses` does."""
    from PySide6.QtWidgets import QApplication

    from qtcards.decks.models import making
    from qtcards.decks.models.library import Library
    from qtcards.preview.screens import host
    from qtcards.views.together.dialogs import JoinDialog

    run, front = window.commands.run, QApplication.activeModalWidget

    def opening(*names, where=""):
        for name in names:
            yield f"open {name}{where}", partial(run, name)
            front().reject()

    yield "go on with Hitotsu", window.games["hitotsu"].go_on
    yield "open the Game menu", (menu := window.menus.all[0]).aboutToShow.emit
    recent = next(each.menu() for each in menu.actions() if each.menu())
    yield "list the recent games", recent.aboutToShow.emit
    menu.aboutToHide.emit()
    yield from opening("new", "statistics", "help", "log", "open", "host")
    yield "open join", lambda: JoinDialog(window, window.context).open()  # It asks no network.
    front().reject()
    yield "play Dobble", window.games["dobble"].play
    library = Library.of(window)
    yield "make a deck", partial(making.make, library, [window.home / "photos"])
    yield "deal with it", partial(run, "again")
    yield from opening("new", "together", "help", "print", "host", where=", for Dobble")
    yield "open the decks", partial(run, "pictures")
    yield "open the deck's editor", front().edit
    front().reject()
    yield "close the decks", front().reject
    yield "go home", partial(run, "home")
    host(window)
    yield "arrange the seats", partial(run, "host")
    front().reject()
    yield from opening("chat")


def commands(home, folder):
    """Yield the name of each command that needs no window, and its processor's seconds."""
    for words in (
        "--help",
        "deal -s 1",
        "serve --game dobble --mode none",
        f"dobble deck -c 12 -i {folder}",
        f"dobble print -c 12 -i {folder} -o {home}/deck.pdf",
    ):
        before = sum(getrusage(RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, "-m", "qtcards", *words.split()], capture_output=True)
        yield f"qtcards {words.partition(' -i')[0]}", sum(getrusage(RUSAGE_CHILDREN)[:2]) - before


def page(folder):
    """Yield the seconds until `serve` listens with those pictures, and until it gives its page."""
    from tests.net.peers import served

    began = time.monotonic()
    with served("--game", "dobble", "-c", 12, "-i", folder) as (_, url, _):
        yield "serve that folder", time.monotonic() - began
        for visit in ("first", "second"):
            began = time.monotonic()
            build_opener(ProxyHandler({})).open(url).read()
            yield f"its page, for the {visit} phone", time.monotonic() - began


def main(rounds=3):
    runs, bare = {}, []
    with tempfile.TemporaryDirectory() as scratch:
        fill(kept := Path(scratch, "kept"))
        for number in range(rounds):
            home = shutil.copytree(kept, Path(scratch, str(number)))
            os.environ["QTCARDS_HOME"], folder = str(home), home / "photos"
            bare.append(first_frame(BARE)[1])
            start = subprocess.check_output([sys.executable, "-c", PROBE + OURS])
            timed = [("first frame", float(start.split()[1]))]
            timed += [*timing.in_a_window(__name__, home), *commands(home, folder), *page(folder)]
            for name, seconds in timed:
                runs.setdefault(name, []).append(seconds)
    timing.report(runs, median(bare))
