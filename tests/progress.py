"""Stored games of Dobble, made to order."""

import random
from datetime import datetime, timedelta

from qtcards import dobble
from qtcards.decks import builtin, legends
from qtcards.games.dobble.saves import FORMAT, SavedGame, Step
from qtcards.games.dobble.set_up import Round

FIRST_DAY = datetime(2026, 11, 3, 10, 30)


def alone(misses, seconds=2.0, *, seed=1, size=3, pictures=None, marks=None):
    """Play a card for each of `misses`, with so many wrong picks before the right one."""
    rules = dobble.Rules(size=size, seconds=None, lives=None, forgiving=True)
    played = Round(rules, seed, pictures or tuple(builtin.load().pictures))
    dealt = played.cards().pictures
    saved = SavedGame.begin(played, "").marked(
        marks(dealt) if marks else legends.marks_of(None, "", dealt)
    )
    for count in misses:
        game = saved.game
        (right,) = {*game.deck} & {*game.pile}
        for wrong in [each for each in game.deck if each != right][:count]:
            saved = saved.play(Step(game.time + seconds / 2, wrong))
        saved = saved.play(Step(game.time + seconds, right))
    return saved


def store(folder, text, day=0, saves="games/dobble-alone"):
    (place := folder / saves / "finished").mkdir(parents=True, exist_ok=True)
    when = FIRST_DAY + timedelta(days=day)
    path = place / f"{when:%Y%m%d-%H%M%S}-{random.getrandbits(32):08x}.json"
    path.write_text(f"{text}\n", encoding="utf-8")
    return path


def store_alone(folder, day, *args, **options):
    return store(folder, FORMAT.dumps(alone(*args, **options)), day)
