"""Dobble's presenter as a listener meets it, on a clock that is moved by hand."""

from contextlib import contextmanager

import pytest

from qtcards import dobble
from qtcards.decks import builtin
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.settings import READING_TIME
from qtcards.games.dobble.solo import SoloPresenter
from qtcards.storage import settings
from qtcards.words.phrasing import speaking_time
from tests.clock import HandClock


class Ear:
    """A display that only listens."""

    speaks_itself, plays_sounds, device = False, False, "keys"

    def __init__(self, *, heard=True, by_ear=None, size=8):
        self.said, self.clock = [], HandClock()
        self.presenter = SoloPresenter(self, settings.Settings())
        self.presenter.is_heard = lambda: heard
        rules, pictures = dobble.Rules(size=size, forgiving=True), tuple(builtin.load().pictures)
        self.presenter.deal(Round(rules, 1, pictures, by_ear=by_ear), self.clock)

    def __getattr__(self, _drawing):
        return lambda *args, **kwargs: None

    def key_of(self, command):
        return self.presenter.action(command).command.key

    def say(self, text):
        self.said.append(text)

    answer = say

    @contextmanager
    def telling(self, news):
        self.said += [news] * bool(news)
        yield

    def run(self, command):
        self.presenter.action(command).run()
        return self.said[-1]

    def names(self, numbers):
        return ", ".join(map(self.presenter.cards.name_of, numbers))

    def find(self):
        game = self.presenter.game
        self.presenter.pick(*set(game.deck) & set(game.pile))
        return self.said[-1]

    def counted(self, seconds):
        """Let time pass, and return how much of it the game counted."""
        before = self.presenter.match.time
        self.clock.now += seconds
        return pytest.approx(self.presenter.match.time - before, abs=0.05)


@pytest.mark.parametrize(
    ("heard", "setting", "counted"),
    [(True, None, 0), (False, None, 5), (True, False, 5), (False, True, 0)],
)
def test_by_ear_is_on_for_a_listener_unless_the_setting_says_otherwise(heard, setting, counted):
    you = Ear(heard=heard, by_ear=setting)
    you.run("start")
    you.presenter.is_heard = lambda: not heard  # The start has settled it.
    you.find()
    assert you.counted(5) == counted


def test_the_pictures_follow_a_find_at_once():
    you = Ear()
    you.run("start")
    assert you.find() == f"Right. {you.names(you.presenter.game.deck)}."


def test_the_clock_stops_once_a_card_however_often_it_is_read():
    you = Ear()
    you.run("start")
    allowed = 2.3 * speaking_time(you.find())
    assert you.counted(allowed + 1) == 1
    for command in ("deck", "pile", "hint", "deck"):
        you.run(command)
        assert you.counted(2) == 2


def test_the_own_voice_holds_the_clock_until_it_has_finished():
    you = Ear()
    you.speaks_itself = True
    you.run("start")
    assert you.counted(3 * speaking_time(you.said[-1])) == 0
    you.presenter.voice_changed(busy=False)
    assert you.counted(2) == 2


def test_after_a_hint_only_what_is_left_is_read():
    you = Ear()
    you.run("start")
    hint = you.run("hint")
    left = you.names(you.presenter.game.events[0].left)
    assert left.count(",") == 3
    assert (hint, you.run("deck")) == (f"It is one of: {left}.", f"Deck: {left}.")


def test_the_listener_s_speed_is_offered_measured_and_used():
    you = Ear()
    assert "Press L first" in you.presenter.where_we_are()
    assert you.run("speech-speed").startswith("Press Space to hear a card")
    you.clock.wait(speaking_time(you.run("start")) / 2)
    assert you.run("start").endswith("The clock will wait at that speed. Press Space to start.")
    assert you.presenter.settings[READING_TIME] == 50
    assert "Press L" not in you.presenter.where_we_are()
    assert you.counted(speaking_time(you.run("start")) / 2 + 1) == 1
    assert you.run("speech-speed") == "Measure this before a game starts."


@pytest.mark.parametrize(("seconds", "answer"), [(0.1, "too soon"), (90, "too late")])
def test_a_measure_that_cannot_be_right_is_not_kept_and_escape_ends_the_test(seconds, answer):
    you = Ear()
    you.run("speech-speed")
    you.run("start")
    you.clock.wait(seconds)
    assert answer in you.run("start")
    assert you.presenter.settings[READING_TIME] is None
    assert you.run("pause") == "Press Space to start."
    assert you.run("start").startswith("Pile:")
