"""A move, and the Game menu, with games of 13,000 moves beside short ones."""

import os
from functools import cache
from itertools import count
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QMenu

from qtcards import hitotsu
from qtcards.games.hitotsu.storage import saves
from tests.benchmarks.measuring import key_to_repaint, open_window, timed

LENGTHS = (100, 13_000)


@cache
def game_of(moves):
    """Return a game in which one person plays, and that goes on for at least 60 more moves."""
    for seed in count(1):
        game = hitotsu.start(["A", "B"], seed=seed, size=10_000, computers=[False, True])
        for number in range(moves + 60):
            if number == moves:
                wanted = game
            if game.over:
                break
            game = game.play(hitotsu.steady(game.view(game.turn)))
        else:
            return wanted
    raise LookupError


def move_ms(window, game):
    """Time the moves of a person and of the computer, each with its save and its repaint."""
    table, times = window.table, []
    table.start(game)
    for _ in range(60):
        table.seat.go_on()
        if table.seat.waiting:
            times.append(key_to_repaint(window, "N"))
        else:
            move = hitotsu.steady(table.seat.view)
            times.append(1000 * timed(table.seat.play, move) + key_to_repaint(window, "Shift+F12"))
    return sum(times) / len(times)


def menu_ms(game):
    """Time the Game menu and then its Recent games, with 20 such games."""
    window = open_window(game_of(LENGTHS[0]), (1280, 800), pace="wait")
    for number in range(20):
        saves.write(Path(os.environ["QTCARDS_HOME"], "games", f"{number}.json"), game)
    menu, times = window.menus.all[0], []
    for _ in range(9):
        opening = timed(menu.aboutToShow.emit)
        times.append((opening, timed(menu.findChildren(QMenu)[-1].aboutToShow.emit)))
    window.close()
    return [1000 * median(each) for each in zip(*times, strict=True)]


def main():
    short, long = map(game_of, LENGTHS)
    window = open_window(short, (1280, 800), pace="wait", motion="off")
    rounds = [[move_ms(window, game) for game in (short, long)] for _ in range(5)]
    window.close()
    figures = {"a move": [median(each) for each in zip(*rounds, strict=True)]}
    figures["Game menu"], figures["Recent games"] = zip(menu_ms(short), menu_ms(long), strict=True)
    for name, (before, after) in figures.items():
        print(
            f"{name}: {before:.1f} ms in short games, {after:.1f} in long ({after / before:.2f}x)"
        )
