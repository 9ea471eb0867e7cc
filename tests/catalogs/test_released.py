"""A catalog that was written for the first release."""

import polib
import pytest

from qtcards.catalogs import reading
from qtcards.catalogs.checking import Checked
from qtcards.catalogs.reading import forms_of, key_of
from qtcards.catalogs.tiers import template
from tests import release
from tests.programs import run


@pytest.fixture
def path(tmp_path):
    if not release.unpack(tmp_path):
        pytest.skip(f"needs git, and a clone that has the commit {release.COMMIT}")
    return tmp_path / "i18n/ja.po"


def test_it_loads_and_updates_with_every_unchanged_message(path):
    old = {key_of(entry): entry for entry in polib.pofile(path)}
    unchanged = {
        key: entry
        for key, entry in old.items()
        if key in template() and template()[key].msgid_plural == entry.msgid_plural
    }
    assert len(unchanged) > 900
    for _ in ("as it was", "updated"):
        checked = Checked(reading.read(path))
        assert checked.all_faults() == []
        assert all(forms_of(checked.sound[key]) == forms_of(old[key]) for key in unchanged)
        assert run("catalog", "update", path).code == 0
    kept = {form for entry in polib.pofile(path) for form in forms_of(entry)}
    assert {form for entry in old.values() for form in forms_of(entry)} <= kept
    assert checked.fuzzy > 50
