"""Zips, and copies in other formats, in the dialogs for decks."""

import pytest

from qtcards.decks.models import making
from qtcards.decks.words.names import own_name
from tests.decks.editor.test_decks import drop, teach  # noqa: F401
from tests.decks.images.test_twins import photo
from tests.decks.reading.test_zips import png, zipped
from tests.folders import FRUIT


@pytest.fixture
def photos(tmp_path):
    entries = {f"{name}.png": png(number) for number, name in enumerate(FRUIT[:7])}
    return zipped(tmp_path / "Class 2B.zip", entries)


def test_a_zip_that_is_opened_joins_the_decks(teach, photos):  # noqa: F811
    library = teach(size=3, folder=str(photos)).library
    assert (library.deck.name, [*map(own_name, library.in_use())]) == ("Class 2B", FRUIT[:7])


def test_a_zip_that_is_dropped_on_the_window_is_opened(teach, photos):  # noqa: F811
    drop(you := teach(size=3), photos)
    assert you.library.deck.name == "Class 2B"


def test_a_dropped_zip_makes_a_deck_and_in_the_editor_adds_to_it(teach, photos, tmp_path):  # noqa: F811
    you = teach(size=3)
    you.press("Ctrl+I")
    drop(you, photos)
    assert (you.library.deck.name, len(you.library.in_use())) == ("Class 2B", 7)
    drop(you, zipped(tmp_path / "more.zip", {"Ann.png": png(9), "notes.txt": "?"}))
    assert (you.library.deck.name, own_name(you.library.in_use()[7])) == ("Class 2B", "Ann")
    assert "notes.txt is skipped: it is not a picture." in you.said[-1]


def test_a_copy_in_another_format_is_not_added_but_the_next_shot_is(teach, photos, tmp_path):  # noqa: F811
    you, shot = teach(size=3, folder=str(photos)), photo()
    for name, count in (("IMG_1.png", 8), ("IMG_1.jpg", 8), ("IMG_2.jpg", 9)):
        shot.save(tmp_path / name)
        making.add(you.library, [tmp_path / name])
        you.wait()
        assert len(you.library.in_use()) == count
