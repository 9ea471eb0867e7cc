"""Profiles: what each keeps, their faces, their removal, and their seats in one game."""

import json
import re
import shutil
from contextlib import suppress
from itertools import count

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from qtcards import app, hitotsu
from qtcards.art import faces
from qtcards.games.hitotsu.positions import played_out
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings
from qtcards.storage.profiles import Profiles
from qtcards.table.people import ProfileError, face_of
from qtcards.table.scene import Seats
from tests.decks.library.changing import full, stopping
from tests.programs import QTCARDS, spawn
from tests.reference import ROOT


def make(sit, name, request=None, **values):
    you = sit(request, profile=name)
    you.set(**values)
    you.window.close()
    return you.window.profiles.current


def names(you):
    return [each.name for each in you.window.profiles.present]


def type_in(you, text):
    QApplication.focusWidget().setText(text)
    return you.press("Return")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def test_each_has_its_own_language_size_keys_games_and_scores(sit, home):
    make(sit, "Ann", DealRequest(7), scale=150, language="ja", keys={"hitotsu.pass": "X"})
    anns = files_in(home)
    you = sit(profile="Bo")
    own = you.window.context.settings
    assert (own[settings.SCALE], you.focus()) == (100, "Play Hitotsu")
    you.press("Return")
    assert (you.game.players[0], you.table.commands.key_of("pass")) == ("Bo", "P")
    you.table.start(played_out(you.game))
    you.window.controller._count(you.game)
    you.press("Ctrl+2")
    you.window.controller._record()
    folder = you.window.profiles.current.folder
    assert {"statistics.json", "scores.json", "games"} <= {each.name for each in folder.iterdir()}
    assert {
        path: data for path, data in files_in(home).items() if folder not in path.parents
    } == anns
    you.press("Alt+Home")
    assert you.click("Ann") == "Annが遊びます。"
    you.click("ヒトツを続きから遊ぶ")
    assert (you.game.seed, own[settings.SCALE], you.table.commands.key_of("pass")) == (7, 150, "X")


def test_several_profiles_start_on_home_unless_one_is_named(sit):
    make(sit, "Ann", DealRequest(7))
    make(sit, "Bo", DealRequest(8))
    you = sit()
    assert (you.said, you.focus()) == (
        ["Home. Choose a game. Bo is playing."],
        "Go on with Hitotsu",
    )
    named = sit(profile=" ＡＮＮ ")
    assert (named.game.seed, names(named)) == (7, ["Ann", "Bo"])


def test_what_was_stored_before_profiles_is_the_first_and_stays_in_place(sit, home):
    (home / "games").mkdir(parents=True)
    for kind in ("settings", "scores", "statistics"):
        shutil.copy(ROOT / f"tests/samples/{kind}-1.json", home / f"{kind}.json")
    shutil.copy(ROOT / "tests/samples/hitotsu-1.json", home / "games/old.json")
    before = files_in(home)
    you = sit(profile="Bo")
    assert (names(you), you.window.profiles.present[0].folder) == (["Player 1", "Bo"], home)
    assert before.items() <= files_in(home).items()


def test_the_sample_opens(sit, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/profile-1.json", home / "profile.json")
    assert "花子" in sit().buttons()
    assert [face.animal for face in faces.faces_of(["花子", "Hana"])] == ["owl", "owl"]


@pytest.mark.parametrize("stored", ["{", '{"v": 1, "name": 7}', '{"v": 1, "photo": "../x.png"}'])
def test_a_damaged_profile_keeps_its_games(sit, stored):
    make(sit, "Ann")
    (make(sit, "Bo", DealRequest(8)).folder / "profile.json").write_text(stored)
    you = sit()
    assert "set aside" in you.window.notices.words.text
    you.click("Player 2")
    you.click("Go on with Hitotsu")
    assert you.game.seed == 8


def test_a_profile_that_cannot_be_made_is_refused_in_words(qapp, home):
    with pytest.raises(ProfileError, match="at most 40 characters"):
        app.build_window(profile="x" * 41)
    home.write_text("a file, where the folder should be")
    with pytest.raises(ProfileError, match="cannot be saved"):
        app.build_window(profile="Ann")


def test_adding_by_keyboard(sit):
    you = sit(profile="Ann")
    you.click("Add a profile")
    assert you.press("Return") == "Type a name first."
    assert type_in(you, "ann") == "There is already a profile called Ann."
    you.dialog.name.setText("<b>Bo & co")
    you.press("Tab", "Right")
    assert you.focus() == "frog"
    you.dialog.accept()
    you.settle()
    assert you.dialog.windowTitle() == "How <b>Bo & co plays"
    you.press("Esc")
    assert (you.focus(), faces.faces_of(["<b>Bo & co"])[0].animal) == ("<b>Bo & co", "frog")
    assert you.window.context.settings[settings.OWN_NAME] == "<b>Bo & co"


def test_a_photo_is_kept_small_upright_and_without_its_place(sit, tmp_path):
    photo, exif = Image.new("RGB", (900, 600), "red"), Image.Exif()
    photo.paste("blue", (450, 0, 900, 600))
    exif[0x0112], exif[0x010E] = 6, "taken at home"
    photo.save(tmp_path / "me.jpg", exif=exif)
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "me.jpg").read_bytes()[:2000])
    you = sit(profile="Ann")
    you.click("Change my name or face")
    you.dialog.use_photo(tmp_path / "cut.jpg")
    assert "needs an undamaged photo" in you.said[-1]
    you.dialog.use_photo(tmp_path / "me.jpg")
    assert you.focus() == "My photo"
    you.dialog.accept()
    stored = faces.faces_of(["Ann"])[0].photo
    with Image.open(stored) as kept:
        top, bottom = kept.getpixel((160, 5)), kept.getpixel((160, 315))
        assert (kept.size, top[0] > 200, bottom[2] > 200) == ((320, 320), True, True)
    assert b"taken at home" not in stored.read_bytes()
    you.settle()
    you.click("Change my name or face")
    you.press("Tab", "Home")
    you.dialog.accept()
    assert (faces.faces_of(["Ann"])[0].photo, stored.exists()) == (None, False)


def remove(you):
    you.click("Change my name or face")
    you.click("Remove this profile…")
    return you.click("Remove")


def test_removing_asks_first_and_can_be_undone_at_once_or_later(sit):
    make(sit, "Ann")
    make(sit, "Bo", DealRequest(8), scale=125)
    you = sit()
    you.click("Change my name or face")
    you.click("Remove this profile…")
    assert you.dialog.windowTitle() == "Remove Bo?"
    you.press("Return", "Esc")
    assert names(you) == ["Ann", "Bo"]
    assert remove(you) == "Ann is playing. The profile Bo is removed."
    assert you.click("Bring back Bo") == "Bo is playing."
    remove(you)
    you.click("Change my name or face")
    assert "Remove this profile…" not in you.buttons()  # Someone must be left.
    you.press("Esc")
    later = sit()
    assert names(later) == ["Ann"]
    later.click("Add a profile")
    later.click("Bring back Bo")
    later.click("Go on with Hitotsu")
    assert (later.game.seed, later.window.context.settings[settings.SCALE]) == (8, 125)


def holding(home, word):
    """List the files that have a word in them, and the photos."""
    paths = (path for path in home.rglob("*") if path.is_file())
    return [path for path in paths if word in path.read_bytes() or path.suffix == ".png"]


def documented_files():
    """Name one file for each entry in the manual's list of what a profile stores."""
    listed = (ROOT / "docs/formats.md").read_text("utf-8").partition("All profiles share")[0]
    names = re.findall(r"(?m)^- `(.+?)`", listed)
    assert {"rooms.json", "invitations/*.jsonl"} < set(names)
    return [f"{name.replace('*', 'a')}{'a' if name.endswith('/') else ''}" for name in names]


@pytest.mark.parametrize("order", [("Zoe", "Ann"), ("Ann", "Zoe")])
@pytest.mark.parametrize("removed_first", [False, True])
def test_erasing_leaves_nothing_of_a_person_and_all_of_the_rest(sit, home, order, removed_first):
    made = {name: make(sit, name, DealRequest(7), scale=125) for name in order}
    made["Zoe"].set_photo(b"photo")
    for name in ("profile.json.damaged-1", "settings.json.spare", *documented_files()):
        (path := made["Zoe"].folder / name).parent.mkdir(exist_ok=True)
        if not path.exists():
            path.write_text('{"v": 1, "Zoe": []}')
    (shared := home / "decks/a/deck.json").parent.mkdir(parents=True)
    shared.write_text('{"v": 1}')
    you = sit(profile="Zoe")
    you.press("Alt+Home")
    if removed_first:
        remove(you)
        you.click("Add a profile")
        you.buttons()["Erase a removed profile…"].setFocus()
        you.press("Space")
        assert you.focus() == "Zoe"
        you.press("Return")
    else:
        you.click("Change my name or face")
        you.click("Erase for good…")
        you.press("Return")  # Focus starts on Cancel.
        assert names(you) == [*order]
        you.click("Erase for good…")
    assert you.dialog.windowTitle() == "Erase Zoe for good?"
    assert you.click("Erase for good").endswith("The profile Zoe is erased.")
    assert "Bring back Zoe" not in you.buttons()
    you.window.close()
    assert (holding(home, b"Zoe"), shared.exists()) == ([], True)
    later = sit()
    assert (names(later), later.window.profiles.removed, later.game.seed) == (["Ann"], [], 7)
    assert later.window.context.settings[settings.SCALE] == 125


def test_a_switch_can_erase_a_removed_profile(sit):
    make(sit, "Ann", switches=2)
    make(sit, "Zoe").change(removed=1)
    you = sit()
    you.window.people.add()
    you.settle()
    for name in ("Erase a removed profile…", "Zoe", "Erase for good"):
        for _ in range(40):
            if name in (you.focus(), QApplication.focusWidget().property("text")):
                break
            you.press("Space")
        you.press("Return")
    assert (you.said[-1], you.window.profiles.removed) == ("The profile Zoe is erased.", [])


@pytest.mark.parametrize("place", [0, 1])
def test_an_erasure_that_is_cut_short_is_finished_at_the_next_start(sit, home, place):
    def opened(folder):
        return Profiles(folder, str, pytest.fail, pytest.fail)

    def of_zoe(folder):
        return sorted(path.relative_to(folder) for path in holding(folder, b"Zoe"))

    for name in ("Zoe", "Ann") if place == 0 else ("Ann", "Zoe"):
        make(sit, name, DealRequest(7))
    zoe = opened(home).present[place]
    zoe.set_photo(b"photo")
    zoe.change(removed=1)
    for at in count(1):
        # Windows would not delete the folder that the windows above have used.
        profiles = opened(copy := shutil.copytree(home, home.with_name(f"cut-{at}")))
        with stopping(at, full, for_good=True) as calls, suppress(OSError):
            profiles.erase(profiles.removed[0])
        expected = of_zoe(home) if opened(copy).removed else []
        assert of_zoe(copy) == expected
        if len(calls) < at:
            break
    assert (at > 4, opened(copy).removed) == (True, [])


def test_a_class_is_listed_under_everyone(sit):
    you = sit(profile="Zoe")
    for name in ("Di", "Cy", "Bo", "Al"):
        you.window.profiles.add(name, "cat")
    you.window.home_screen.open()
    you.click("Everyone")
    assert you.focus() == "Zoe"
    you.press("Left")
    assert you.press("Return") == "Di is playing."
    assert you.focus() == "Di"


def test_a_switch_can_get_back_from_the_wrong_profile(sit):
    ann = make(sit, "Ann")
    make(sit, "Bo", switches=2)
    you = sit()

    def choose(name):
        for _ in range(40):
            if you.focus() == name:
                return you.press("Return")
            you.press("Space")
        raise AssertionError(name)

    assert (choose("Ann"), choose("Bo"), choose("Ann"))[1] == "Bo is playing."
    choose("Play Hitotsu")
    assert you.window.context.settings[settings.SWITCHES] == 0
    assert "switches" not in json.loads((ann.folder / "settings.json").read_bytes())


def test_in_one_game_each_turn_has_its_own_profiles_settings(sit):
    make(sit, "Ann", scale=400)
    bo = make(sit, "Bo", switches=2)
    you = sit(profile="Ann")
    own = you.window.context.settings

    def in_force():
        return own[settings.SCALE], own[settings.SWITCHES]

    you.window.games["hitotsu"].open(hitotsu.start(["Ann", "Bo", "Guest"], seed=2))
    seen = [in_force()]
    for _ in range(2):
        you.press("Return")
        seen.append(in_force())
        if you.game.turn == 1:
            you.press("Ctrl++")
            assert in_force() == (125, 2)
        you.table.seat.play(hitotsu.steady(you.game.view(you.game.turn)))
        you.settle()
        seen.append(in_force())
    # At a hand-over, the switch of whoever hands over still works.
    assert seen == [(400, 0), (400, 0), (100, 2), (100, 2), (400, 2)]
    you.press("Return")
    assert (you.game.turn, in_force()) == (2, (400, 0))
    assert "scale" not in json.loads((bo.folder / "settings.json").read_bytes())


def test_the_command_line_passes_the_name_on_and_refuses_in_words():
    done = spawn(*QTCARDS, "dobble", "--profile", "x" * 41)
    assert (done.code, done.err) == (1, "qtcards: A name has at most 40 characters.\n")


def test_reset_all_can_be_undone_at_once_and_after_a_restart(sit):
    own = {"confirm": True, "switches": 2, "keys": {"hitotsu.pass": "X"}, "language": "ja"}

    def values(you):
        return {key: you.window.context.settings[settings.named(key)] for key in own}

    def reset(you):
        you.dialog.reset_all.click()
        you.set()
        assert values(you) == {key: settings.named(key).default for key in own}
        assert you.focus() == "Undo the last reset"

    you = sit()
    you.set(**own)
    you.press("Ctrl+,")
    reset(you)
    you.press("Return")
    you.set()
    assert (values(you), you.dialog.undo_reset.isVisible()) == (own, False)
    reset(you)
    you.press("Esc")
    later = sit()
    later.press("Ctrl+,")
    later.click("Undo the last reset")
    assert values(later) == own


def test_the_set_up_seats_a_profile_with_one_press(sit):
    make(sit, "Ann")
    you = sit(profile="Bo")
    you.click("Set up Hitotsu")
    you.dialog.fields["seats"].setFocus()
    you.press("Right", "Return")
    assert (you.focus(), you.rows("Profiles")) == ("Ann", ["Ann"])  # Bo has a seat already.
    you.press("Return")
    you.dialog.accept()
    assert (you.game.players[:2], you.game.levels[:3]) == (("Bo", "Ann"), (None, None, "steady"))


@pytest.mark.parametrize("opened_by", ["Ann", "Bo"])
def test_the_quick_keys_change_no_profile_in_a_game_for_several(sit, opened_by):
    ann = make(sit, "Ann", scale=400, sound=True, switches=2)
    make(sit, "Bo")
    you = sit(profile=opened_by)
    own, before = you.window.context.settings, (ann.folder / "settings.json").read_bytes()
    you.window.games["hitotsu"].open(hitotsu.start(["Ann", "Bo"], seed=2))
    you.press("Return", "Ctrl+0", "F7")
    you.window.commands.run("leave-switches")
    assert (own[settings.SCALE], own[settings.SOUND], own[settings.SWITCHES]) == (100, False, 0)
    assert (ann.folder / "settings.json").read_bytes() == before
    you.press("Alt+Home")
    you.window.people.choose(you.window.profiles.present[0])
    assert (own[settings.SCALE], own[settings.SOUND], own[settings.SWITCHES]) == (400, True, 2)
    you.press("Ctrl+0")
    assert json.loads((ann.folder / "settings.json").read_bytes())["scale"] == 100


def test_a_new_profile_takes_no_aid_from_whoever_adds_it(sit):
    make(sit, "Ann", switches=2, step_ms=500, scale=150, language="en")
    you = sit(profile="Ann")
    own = you.window.context.settings
    you.click("Add a profile")
    you.dialog.name.setText("Bo")
    you.dialog.accept()
    you.settle()
    assert (you.dialog.toggles.on, own[settings.SWITCHES], own[settings.SCALE]) == ([], 2, 150)
    you.dialog.reject()
    stored = json.loads((you.window.profiles.current.folder / "settings.json").read_bytes())
    assert stored == {"v": 1, "language": "en", "together.name": "Bo"}
    assert (own[settings.SWITCHES], own[settings.SCALE]) == (0, 100)


def test_a_computer_with_the_name_of_a_profile_does_not_wear_its_face(sit):
    make(sit, "Aki")
    you = sit(DealRequest(7), profile="Ann")
    owned = {*map(face_of, you.window.profiles.present)}
    [seats] = (each for each in you.table.presenter.scene().regions if isinstance(each, Seats))
    assert "Aki" in you.game.players
    assert [each.seat for each in seats.sitters if each.face in owned] == [0]
