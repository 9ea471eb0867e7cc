import json
import tomllib
from dataclasses import asdict

import pytest

from qtcards import hitotsu
from qtcards.art import themes
from qtcards.decks import settings as deck_settings
from qtcards.games.hitotsu import settings as hitotsu_settings
from qtcards.storage import settings
from qtcards.storage import themes as theme_files
from qtcards.storage.documents import Document
from tests.reference import SAMPLES


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def opened(path):
    kept = []
    document = Document(path, settings.VERSION, lambda where, _error: kept.append(where))
    return settings.Settings(document), kept


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_released_settings_open_whole(path, encoding):
    path.write_text((SAMPLES / "settings-1.json").read_text("utf-8"), encoding, newline="\r\n")
    stored, kept = opened(path)
    wanted = {
        settings.LANGUAGE: "ja",
        settings.THEME: "light",
        settings.PACE: 2000,
        hitotsu_settings.SORT: "number",
    }
    assert {setting: stored[setting] for setting in wanted} == wanted
    assert hitotsu.loads(stored[hitotsu_settings.SETUP]).size == 200
    sample = json.loads(path.read_text(encoding))
    del sample["v"]
    assert {key: stored[settings.named(key)] for key in sample} == sample
    assert not kept


@pytest.mark.parametrize("name", ["aids", "switches"])
def test_released_settings_of_the_aids_open_whole(path, name):
    path.write_bytes((SAMPLES / f"settings-1-{name}.json").read_bytes())
    sample = json.loads(path.read_bytes())
    del sample["v"]
    stored, kept = opened(path)
    assert {key: stored[settings.named(key)] for key in sample} == sample
    assert [key for key in sample if settings.named(key).default == sample[key]] == []
    assert not kept


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_released_theme_opens_whole(tmp_path, encoding):
    text, path = (SAMPLES / "theme-1.toml").read_text("utf-8"), tmp_path / "plum.toml"
    path.write_text(text, encoding, newline="\r\n")
    sample = tomllib.loads(text)
    del sample["v"]
    assert sample.items() <= asdict(themes.parse(theme_files.read(path))).items()


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"v": 99}', "[" * 99_999])
def test_a_damaged_file_is_set_aside(path, damage):
    path.write_text(damage)
    stored, (kept,) = opened(path)
    stored.set(hitotsu_settings.SORT, "number")
    assert kept.read_text("utf-8") == damage
    assert opened(path)[0][hitotsu_settings.SORT] == "number"


def test_a_bad_value_costs_that_value_only(path):
    text = json.dumps({"v": 1, "pace": True, "theme": "light", "later": 5})
    path.write_text(text)
    stored, (kept,) = opened(path)
    assert (stored[settings.PACE], stored[settings.THEME]) == ("auto", "light")
    assert kept.read_text("utf-8") == text
    assert json.loads(path.read_text("utf-8")) == {"v": 1, "theme": "light", "later": 5}


def test_two_copies_keep_each_other_s_changes_and_not_those_for_one_run(path):
    (first, _), (second, _) = opened(path), opened(path)
    first.set(settings.PACE, 5, remember=False)
    first.set(settings.THEME, "dark")
    second.set(hitotsu_settings.SORT, "number")
    assert json.loads(path.read_text("utf-8")) == {"v": 1, "theme": "dark", "sort": "number"}


def test_two_copies_keep_each_others_keys_mixes_and_pictures(tmp_path):
    def copy():
        return settings.Settings(Document(tmp_path / "settings.json", 1, pytest.fail))

    copy().set(settings.KEYS, {"hitotsu.pass": "X"})
    first, second = copy(), copy()
    first.set(settings.KEYS, {"hitotsu.hint": "I"})
    second.set(settings.KEYS, {"hitotsu.pass": "X", "hitotsu.call": "K"})
    first.set(hitotsu_settings.MIXES, {"ours": {"deal": 5}})
    second.set(hitotsu_settings.MIXES, {"theirs": {"deal": 7}})
    first.set(deck_settings.LEFT_OUT, {"": ["cat"], "mine": ["a"]})
    second.set(deck_settings.LEFT_OUT, {"": ["dog", "owl"]})
    second.set(deck_settings.LEFT_OUT, {"": ["dog"]})
    assert copy()[settings.KEYS] == {"hitotsu.hint": "I", "hitotsu.call": "K"}
    assert copy()[hitotsu_settings.MIXES] == {"ours": {"deal": 5}, "theirs": {"deal": 7}}
    assert copy()[deck_settings.LEFT_OUT] == {"": ["cat", "dog"], "mine": ["a"]}


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("switches", True),
        ("sound", 1),
        ("scale", 100.0),
        ("pace", 60_001),
        ("felt", "gr\udc80en"),
        ("voice", "a\0"),
        ("keys", {"help": 1}),
        ("dobble.cards", 1),
        ("dobble.left_out", {"": "cat"}),
    ],
)
def test_a_value_of_another_type_or_range_is_refused(path, key, value):
    path.write_text(json.dumps({"v": 1, key: value}))
    (stored, kept), setting = opened(path), settings.named(key)
    assert (stored[setting], len(kept)) == (setting.default, 1)
    with pytest.raises(ValueError, match=r"Expected|Invalid|surrogates"):
        stored.set(setting, value)


def test_a_setting_that_is_declared_after_the_file_was_read_is_checked(path, monkeypatch):
    monkeypatch.setattr(settings, "_DECLARED", dict(settings._DECLARED))
    path.write_text(json.dumps({"v": 1, "theme": "light", "late.good": 2, "late.bad": 9}))
    stored, kept = opened(path)
    stored.set(settings.THEME, "dark", remember=False)
    good, bad = settings.choice("late.good", 1, 2), settings.choice("late.bad", 1, 2)
    assert (stored[good], stored[bad], stored[settings.THEME]) == (2, 1, "dark")
    assert len(kept) == 1


def test_a_folder_whose_name_is_not_unicode_is_remembered(path):
    opened(path)[0].set(deck_settings.LEFT_OUT, {"caf\udce9": ["\udce9.png"]})
    assert opened(path)[0][deck_settings.LEFT_OUT] == {"caf\udce9": ["\udce9.png"]}
