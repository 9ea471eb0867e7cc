"""Progress, as it is read from stored games."""

import csv
import io
import json
import re
import shutil
from datetime import date

import pytest
from PIL import Image

from qtcards import dobble, registry
from qtcards.decks import builtin, legends
from qtcards.decks.reading import fresh
from qtcards.decks.settings import PICTURE_FOLDER
from qtcards.dobble.party.game import start
from qtcards.dobble.party.moves import Pick, Tick
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.cards import PictureDeal
from qtcards.games.dobble.party.codec import CODEC
from qtcards.games.dobble.party.spec import PARTY
from qtcards.games.dobble.saves import FORMAT, SavedGame, Step
from qtcards.games.dobble.set_up import Round
from qtcards.storage.profiles import Profiles
from qtcards.table import saves
from qtcards.table.progress import export, figures, history
from tests.progress import alone, store, store_alone
from tests.reference import ROOT


@pytest.fixture
def profiles(home):
    made = Profiles(home, str, pytest.fail, pytest.fail)
    made.current.change(name="Ann")
    return made


def games_of(profiles, profile=None):
    return history.PastGames(registry.window_games().values(), profiles).of(
        profile or profiles.current
    )


def figures_of(profiles, profile=None):
    return [(it.work.tried, it.work.at_once, it.work.seconds) for it in games_of(profiles, profile)]


def rows_of(profiles, name="Ann"):
    data = export.spreadsheet(name, games_of(profiles), profiles.settings_of(profiles.current))
    assert data.startswith(b"\xef\xbb\xbf")
    return [*csv.reader(io.StringIO(data.decode("utf-8-sig")))]


def together(names, levels=(None, None), pictures="all"):
    """Have the second seat pick a wrong picture, and the first the right one."""
    game = start(Rules(size=3, pictures=pictures), names, levels, 5).play(Tick(10))
    for seat, took in ((1, 1.0), (0, 4.0)):
        view = PARTY.engine.view(game, seat)
        source, target = view.top(view.source), view.top(view.targets[0])
        picture = next(it for it in source.pictures if (it in target.pictures) == (seat == 0))
        game = game.play(Pick(seat, source.card, target.card, picture, took, 10, 10))
    return game


def test_a_card_is_right_at_the_first_try_without_a_mistake_or_a_hint(profiles, home):
    saved = alone([0, 2, 0], 3)
    saved = saved.play(Step(10, "hint"))
    (right,) = {*saved.game.deck} & {*saved.game.pile}
    store(home, FORMAT.dumps(saved.play(Step(14, right))))
    assert figures_of(profiles) == [(4, 2, (3, 3, 3, 5))]


def test_a_card_that_the_computer_took_is_no_try_and_no_part_of_the_next_time(profiles, home):
    rules = dobble.Rules(size=3, seconds=None, rival=5)
    saved = SavedGame.begin(Round(rules, 1, ()), "Ann").play(Step(11))
    (right,) = {*saved.game.deck} & {*saved.game.pile}
    store(home, FORMAT.dumps(saved.play(Step(12, right))))
    assert figures_of(profiles) == [(1, 1, (2,))]


def test_the_spreadsheet_has_a_row_for_each_game_and_names_the_pictures(profiles, home):
    store_alone(home, 1, [0, 0, 0, 0], 1.5)
    store_alone(home, 0, [1, 0])
    game, pictures = (
        alone([]).game,
        PictureDeal(3, tuple(builtin.load().pictures), 1, calm=False).pictures,
    )
    (right,) = {*game.deck} & {*game.pile}
    wrong = next(each for each in game.deck if each != right)
    mistake = f"{pictures[wrong].english} for {pictures[right].english} (1)"
    assert rows_of(profiles)[1:] == [
        ["2026-11-03", "10:30", "Ann", "Dobble alone, 3 pictures", "2", "1", "50%", "2.0", mistake],
        ["2026-11-04", "10:30", "Ann", "Dobble alone, 3 pictures", "4", "4", "100%", "1.5", ""],
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("＠花子", "'＠花子"),
        ("007", "'007"),
        ("3-1", "'3-1"),
        ('花,"子', '花,"子'),
    ],
)
def test_a_name_stays_text(profiles, home, name, cell):
    store_alone(home, 0, [0])
    assert rows_of(profiles, name)[1][2] == cell


def test_a_game_for_several_counts_for_each_wherever_it_is_stored(profiles, home):
    bo, cy = profiles.add("Bo", "owl"), profiles.add("Cy", "cat")
    for each in (bo, cy):
        each.change(made=0)
    store(cy.folder, CODEC.dumps(together(("ＡＮＮ", "Bo"))), saves=PARTY.saves)
    bo.change(name="Bob", former_name="Bo")
    assert [figures_of(profiles, each) for each in profiles.present] == [
        [(1, 1, (4,))],
        [(1, 0, ())],
        [],
    ]
    assert len(figures.mixed_up(games_of(profiles, bo))) == 1


def test_a_new_profile_does_not_get_the_games_of_an_earlier_one_of_its_name(profiles, home):
    store(home, CODEC.dumps(together(("Ann", "Bo"))), saves=PARTY.saves)
    (bo := profiles.add("Bo", "owl")).change(made=2**32)
    assert (len(games_of(profiles)), games_of(profiles, bo)) == (1, [])


def test_work_at_a_shared_table_is_kept_without_anyones_name(profiles, home):
    history.keep_shared(PARTY, home, home, together(("Zebedee", "Yolanda")), 0)
    assert figures_of(profiles) == [(1, 1, (4,))]
    written = b"".join(path.read_bytes() for path in home.glob("games/**/*.*"))
    assert (b"Zebedee" in written, b"Yolanda" in written) == (False, False)


def test_photos_are_named_while_they_are_there_and_no_game_holds_a_name(profiles, home, tmp_path):
    (photos := tmp_path / "Class 3").mkdir()
    for n in range(7):
        Image.new("RGB", (40, 40), (n * 35, 0, 255 - n * 35)).save(
            photos / f"Hanako {'abcdefg'[n]}.png"
        )
    profiles.settings_of(profiles.current).set(PICTURE_FOLDER, str(photos))
    pictures = tuple(fresh.load(photos).pictures)

    def marks(some):
        return legends.marks_of(home, str(photos), some)

    store_alone(home, 0, [1], pictures=pictures, marks=marks)
    legends.keep(home, "own", marks(pictures))
    game = together(("Bo", "Ann"), pictures="own")
    store(home, CODEC.dumps(game), 1, PARTY.saves)
    dealt = PictureDeal(3, pictures, game.seed, calm=False)
    first, second = (row[-1] for row in rows_of(profiles)[1:])
    assert first.count("Hanako") == 2
    assert second.startswith(f"{dealt.name_of(game.moves[1].picture)} for Hanako")
    stored = [*home.glob("games/**/*.*"), *home.glob("legends/*")]
    assert [path for path in stored if re.search(b"Hanako|Class", path.read_bytes())] == []
    shutil.rmtree(photos)
    assert rows_of(profiles)[1][-1] == "a deleted picture for a deleted picture (1)"


def test_the_samples_open(profiles, home):
    for day, name in enumerate(("dobble-alone-1", "dobble-alone-2")):
        store(home, (ROOT / f"tests/samples/{name}.json").read_text("utf-8").strip(), day)
    (shared := home / PARTY.saves / "shared").mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/shared-work-1.json", shared / "20261201-090000-0.json")
    first, second, third = (each.work for each in games_of(profiles))
    assert (bool(first.tried), first.mix_ups) == (True, ())
    assert (second.tried, len(second.mix_ups), third.seconds) == (2, 1, (4,))
    legends.keep(home, "own", ["1F431", "0a1b2c3d/0123456789ab"])
    [kept] = home.glob("legends/*")
    assert json.loads(kept.read_bytes()) == json.loads(
        (ROOT / "tests/samples/legend-1.json").read_bytes()
    )


def test_a_game_is_replayed_once_and_damage_costs_only_that_game(profiles, home, monkeypatch):
    store_alone(home, 0, [0])
    store(home, '{"v": 2, "moves": [', 1)
    changing = store_alone(home, 2, [0])
    assert len(games_of(profiles)) == 2
    changing.write_text(FORMAT.dumps(alone([0, 1])), encoding="utf-8")
    replayed, replay = [], saves.replay
    monkeypatch.setattr(saves, "replay", lambda *args: replayed.append(1) or replay(*args))
    assert ([it.work.tried for it in games_of(profiles)], len(replayed)) == ([1, 2], 1)
    (home / "games/dobble-alone/progress.cache").write_bytes(b"\xff[")
    assert [it.work.tried for it in games_of(profiles)] == [1, 2]


@pytest.mark.parametrize(
    ("days", "span", "count", "start"),
    [
        ([0, 0, 3], "day", 2, date(2026, 11, 3)),
        (range(30), "week", 5, date(2026, 11, 2)),
        (range(0, 364, 7), "month", 12, date(2026, 11, 1)),
    ],
)
def test_a_long_time_is_charted_by_weeks_or_months(profiles, home, days, span, count, start):
    text = FORMAT.dumps(alone([0, 1]))
    for day in days:
        store(home, text, day)
    points = figures.by_date(games_of(profiles))
    assert (points[0].span, len(points), points[0].start) == (span, count, start)
    assert (sum(each.games for each in points), {each.share for each in points}) == (
        len(days),
        {0.5},
    )


def test_first_steps_count_what_could_be_wrong_and_time_the_rest(profiles, home):
    text, saves = (
        (ROOT / "tests/samples/dobble-steps-1.json").read_text("utf-8"),
        "games/dobble-steps",
    )
    store(home, text.strip(), 0, saves)
    cards, moves = [{"asked": 0, "choices": [0]}], [{"move": 0, "at": 7.0}]
    press = json.loads(text) | {"step": "press", "cards": cards, "moves": moves}
    store(home, json.dumps(press), 1, saves)
    assert [row[3:] for row in rows_of(profiles)[1:]] == [
        ["Dobble, Two choices", "2", "0", "0%", "6.9", "apple for ladybird (1)"],
        ["Dobble, Any press", "0", "0", "", "7.0", ""],
    ]
