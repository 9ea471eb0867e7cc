"""The first tier of the template is what a first game shows and says."""

from qtcards.catalogs import tiers
from tests import first_game


def test_a_first_game_by_keys_and_one_by_pointer_need_only_the_first_tier(sit, tmp_path):
    first = tiers.by_tier()[tiers.FIRST_GAME]
    met = first_game.play(sit, tmp_path, seeds=(101, 102))
    assert len(met) > 100
    assert [key for key in met if key not in first] == [], "run pytest tests/first_game.py"


def test_the_template_is_in_tiers_and_the_first_is_small():
    assert [key for keys in tiers.by_tier().values() for key in keys] == [*tiers.template()]
    first = [*map(first_game.line_of, tiers.by_tier()[tiers.FIRST_GAME])]
    assert first == first_game.LISTED.read_text("utf-8").splitlines()
    assert len(first) <= 220
