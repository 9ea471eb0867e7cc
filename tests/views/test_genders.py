"""A player's grammatical gender, from the profile to the sentences."""

import json

import pytest

from qtcards.games.hitotsu.positions import arranged
from qtcards.games.hitotsu.preview import table
from qtcards.models.together.session import SharedSession
from qtcards.preview.screens import host
from tests.catalogs.made import russian


def game(*names, **options):
    return arranged("R70 B50 B70", "R30 G60 G70", pile="R20", names=names, **options)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_language_without_genders_does_not_ask_and_keeps_the_answer(sit, language):
    you = sit(table(), language=language)
    you.window.profiles.current.change(gender="f")
    you.window.people.edit()
    assert you.dialog.gender is None
    you.dialog.accept()
    assert you.window.profiles.current.details.gender == "f"


def test_the_choice_in_a_profile_is_stored_and_used_at_once(sit, home):
    you = sit(game("Саша", "Аня"), library=russian(), language="ru", profile="Саша")
    assert you.press("T").startswith("Начнём? Твой ход.")
    you.window.people.edit()
    you.dialog.gender.setFocus()
    you.press("Right", "Right")
    assert you.focus().startswith("Она")
    you.dialog.accept()
    assert json.loads((home / "profile.json").read_text("utf-8"))["gender"] == "f"
    assert you.press("T").startswith("Готова? Твой ход.")


def test_people_who_share_the_screen_each_have_their_own(sit):
    you = sit(table(), library=russian(), language="ru", profile="Саша")
    profiles = you.window.profiles
    profiles.current.change(gender="f")
    profiles.add("Женя", "cat").change(gender="m")
    you.window.context.changed.emit()
    you.table.start(game("Саша", "Женя", people=2))
    assert "Готова? Твой ход." in you.press("Return")
    you.table.go_to("R70")
    assert "Саша положила красную семёрку." in you.press("Return")
    assert "Готов? Твой ход." in you.press("Return")


def test_a_guest_brings_the_profiles_gender_to_a_shared_table(sit):
    you = sit(table(), library=russian(), language="ru", profile="Саша")
    you.window.profiles.current.change(gender="f")
    you.window.context.changed.emit()
    host(you.window)
    seats = you.window.findChild(SharedSession).update.seats
    assert [(each.name, each.gender) for each in seats] == [("Саша", "f"), ("Аня", "")]
