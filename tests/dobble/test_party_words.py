"""What a listener is told of a game for four."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from qtcards.dobble.party.game import start
from qtcards.dobble.party.moves import Tick
from qtcards.dobble.party.rules import MODES, Rules
from qtcards.dobble.party.sight import view_of
from qtcards.games.dobble.party.words import events, lessons, modes, prompts

NAMES = ("Ann", "Ben", "Cy", "Dee")


def steps(rules, seed=1):
    """Yield the game after each find, by whoever chance has it."""
    game, dice = start(rules, NAMES, (None,) * 4, seed), Random(seed)
    while not game.over:
        game = game if rules.turns else game.play(Tick(game.time + 3))
        view = view_of(game, dice.choice([n for n in range(4) if game.state(n) == "picking"]))
        target = dice.choice(view.targets)
        game = game.play(replace(view.pick(target, view.match(target)), at=game.time))
        yield game


@pytest.mark.parametrize("tell", [events.briefly, events.tell])
@pytest.mark.parametrize("mode", MODES)
def test_a_listener_can_keep_the_others_scores_and_is_never_named(mode, tell):
    rules = Rules(mode=mode, size=6)
    held = Counter(
        dict(zip(("you", *NAMES[1:]), start(rules, NAMES, (None,) * 4, 1).scores, strict=True))
    )
    for game in steps(rules):
        said, found = tell(game.events, view_of(game, 0)), game.events[0]
        assert "Ann" not in said
        if found.seat == 0:  # They know what they have done themselves.
            held = Counter(dict(zip(held, game.scores, strict=True)))
            continue
        held.update(re.findall(r"(\w+) takes", said))
        held.subtract(re.findall(r"(\w+) puts one down", said))
        for giver, taker, count in re.findall(r"(\w+) gives (\w+) (\d+) card", said):
            held.update({taker: int(count), giver: -int(count) if mode == "potato" else 0})
        held.update([*held] if mode == "potato" and "begins" in said else [])
        assert tuple(held.values()) == game.scores
        assert mode != "grab" or f"card {found.place.number + 1}." in said
    assert re.search(rf"You end with {game.scores[0]} cards?\.$", said)


def test_a_team_hears_the_decks_score_and_its_own_part_at_the_end():
    *_, game = steps(Rules(team=True, turns=True, size=4))
    assert events.tell(game.events, view_of(game, 0)).endswith(
        "The team wins! The deck has 0 of 3 points. You found 2 matches."
    )


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("way", ["team", "turns", "even"])
def test_the_rules_and_the_opening_words_are_this_tables(mode, way):
    rules = Rules(mode=mode, size=6, **{way: True})
    (line,) = modes.variations(rules)
    page = " ".join(f"{it.title} {it.text}" for it in lessons.lessons(rules)[0].points)
    assert line in page
    assert line in modes.description(rules, watching=False)
    assert (modes.goal(replace(rules, team=False)) in page) == (way != "team")
    assert ("A wrong pick " in page.replace(line, "")) == (way != "turns")


@pytest.mark.parametrize("mode", MODES)
def test_a_watcher_is_not_told_to_play(mode):
    game = next(steps(rules := Rules(mode=mode, size=6)))
    prompt = prompts.task(view_of(game, None), shared=False)
    assert [prompt] == modes.description(rules, watching=True)
    assert prompt.startswith("Whoever matches")
