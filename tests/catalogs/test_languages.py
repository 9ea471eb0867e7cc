"""What a catalog can make QtCards say."""

from gettext import NullTranslations

import pytest

from qtcards import hitotsu, words
from qtcards.catalogs import plurals
from qtcards.catalogs.library import CatalogLibrary
from qtcards.catalogs.tiers import template
from qtcards.games.hitotsu.words import answers, seats
from qtcards.games.hitotsu.words.events import tell
from qtcards.words import phrasing, pseudo, translator
from tests.catalogs.made import RUSSIAN, catalog, entry
from tests.positions import arranged, endless
from tests.programs import run

CARDS = "{n} card|{n} cards"


def use(path):
    (library := CatalogLibrary(path)).refresh()
    translator.use(library.given_language)


def test_three_plural_forms(tmp_path):
    use(
        catalog(
            tmp_path / "x.po", entry(CARDS, "{n} карта", "{n} карты", "{n} карт"), "ru", RUSSIAN
        )
    )
    assert [*map(seats.cards_held, (1, 3, 11, 21))] == ["1 карта", "3 карты", "11 карт", "21 карта"]


def test_six_plural_forms(tmp_path):
    forms = ("لا أوراق", "ورقة", "ورقتان", "{n} أوراق", "{n} ورقةً", "{n} ورقة")
    use(catalog(tmp_path / "x.po", entry(CARDS, *forms), "ar", plurals.usual("ar").header))
    counts = (0, 1, 2, 5, 11, 100)
    assert [*map(seats.cards_held, counts)] == [
        form.format(n=n) for form, n in zip(forms, counts, strict=True)
    ]
    assert translator.current().right_to_left


def test_a_cards_name_is_inflected_by_colour_and_place(tmp_path):
    body = (
        entry("Red seven", "Красная семёрка", context="card, subject")
        + entry("red seven", "красную семёрку", context="card, object")
        + entry("red skip", "красный пропуск", context="card, object")
        + entry("blue seven", "синюю семёрку", context="card, object")
        + entry("{card} is the top card.", "{card} лежит сверху.")
        + entry("{name} plays {card}.", "{name} кладёт {card}.")
    )
    use(catalog(tmp_path / "x.po", body, "ru", RUSSIAN))
    game = arranged("R70 B70 RS0 G10", "Y10", pile="R71")
    told = [
        tell(game.play(hitotsu.Play(card)).events[:1], game.view(1))
        for card in ("R70", "B70", "RS0")
    ]
    assert told == [
        f"Ann кладёт {card}." for card in ("красную семёрку", "синюю семёрку", "красный пропуск")
    ]
    assert answers.top_card(game.view(0)) == "Красная семёрка лежит сверху."


@pytest.mark.parametrize(
    ("charset", "word", "save"),
    [
        ("utf-8", "Siège", lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")),
        ("utf-8", "Siège", lambda data: data.decode().encode("utf-16")),
        ("utf-8", "Siège", lambda data: data.replace(b"\n\n", b"\n").replace(b"\n", b" \r")),
        (
            "utf-8",
            "Siège",
            lambda data: data.replace(b'\nmsgid "Seat ', b'\nmsgid ""\n"Se"\n  "at ').replace(
                b'\nmsgid "', b'\nmsgid\t"'
            ),
        ),
        ("utf-8", "Siège", lambda data: data.replace(b"utf-8", b"CHARSET")),
        ("ISO-8859-1", "Siège", bytes),
        ("ISO-8859-2", "Křeslo", bytes),
        ("KOI8-R", "Место", bytes),
        ("Shift_JIS", "表ソ能", bytes),  # Each ends in the byte of a backslash.
    ],
)
def test_a_catalog_reads_however_it_was_saved(tmp_path, charset, word, save):
    obsolete = '#~| msgid "Old"\n#~ msgid "Seat {n}"\n#~ msgstr "no"\n\n#comment\n'
    path = catalog(tmp_path / "x.po", obsolete + entry("Seat {n}", word + " {n}"), charset=charset)
    path.write_bytes(save(path.read_bytes()))
    code, out, err = run("deal", "--seed", 1, "--catalog", path)
    assert (code, out.partition(":")[0], err) == (0, f"{word} 1", "")


def test_the_language_folder_adds_a_language(home):
    catalog(home / "languages/Mine.PO", entry("Seat {n}", "Siège {n}"), "fr-ca")
    (home / "languages/notes.po").write_text("?")
    _, out, err = run("deal", "--seed", 1, "--lang", "fr_CA")
    assert out.startswith("Siège 1")
    assert "notes.po cannot be read" in err
    assert "fr_CA" in words.languages()


@pytest.mark.parametrize(
    ("language", "number", "names"),
    [("de", "12.345", "A, B und C"), ("ja", "12,345", "A、B、C"), ("qaa", "12,345", "A, B, and C")],
)
def test_numbers_and_lists_are_the_languages_own(tmp_path, language, number, names):
    use(catalog(tmp_path / "x.po", "", language))
    assert phrasing.points_won(12345) == f"{number} points"
    assert phrasing.all_of("ABC") == names


def test_a_number_of_any_size_can_be_written():
    assert seats.cards_held(10**24 - 1).startswith("999,999,")
    assert seats.cards_held(10**25) == f"{10**25} cards"


def test_result_lines_keep_their_plain_numbers():
    game = endless(1000)
    assert ", 1000 moves." in run("check", hitotsu.dumps(game)).out
    assert "seed 1234567:" in run("play", "--seed", 1234567).out


def test_the_long_language_is_two_fifths_longer():
    english = [translator.PLACEHOLDER.sub("", text) for _, text in template()]
    longer = map(pseudo.LANGUAGES["en_XA"].gettext, english)
    assert 1.4 <= sum(map(len, longer)) / sum(map(len, english)) < 1.45


@pytest.mark.parametrize(
    ("wanted", "offered", "chosen"),
    [
        ("zh_TW.UTF-8", "zh_Hans zh_Hant", "zh_Hant"),
        ("zh_CN", "zh_Hans zh_Hant", "zh_Hans"),
        ("zh-Hant-HK", "zh_CN zh_TW", "zh_TW"),
        ("zh_TW", "zh_CN", None),
        ("zh_TW", "zh", "zh"),
        ("pt_PT", "pt_BR", "pt_BR"),
        ("pt_PT", "pt_BR pt", "pt"),
        ("pt-br", "pt pt_BR pt_PT", "pt_BR"),
        ("de_AT@euro", "de_DE", "de_DE"),
        ("sr_RS.UTF-8@latin", "sr sr@latin", "sr@latin"),
        ("sr-Latn-RS", "sr sr@latin", "sr@latin"),
        ("sr_RS", "sr sr@latin", "sr"),
        ("ca_ES@valencia", "ca ca@valencia", "ca@valencia"),
        ("qaa_FR", "qaa_DE", "qaa_DE"),
        ("Japanese_Japan.932", "", "ja"),
        ("English_United States", "", "en"),
        ("Portuguese_Brazil", "pt pt_BR", "pt_BR"),
        ("Chinese (Traditional)_Taiwan.950", "zh_CN zh_TW", "zh_TW"),
        ("Chinese (Simplified)_China", "zh_Hans zh_Hant", "zh_Hans"),
        ("Serbian (Latin)_Serbia", "sr sr@latin", "sr@latin"),
        ("ar_EG", "", None),  # not the Arabic letters that the tests use
        ("", "", None),
        ("de_1_2_3", "de_DE", None),
        ("de_abc_defg_12", "de_DE", "de_DE"),
    ],
)
def test_a_catalog_is_chosen_for_those_who_can_read_it(wanted, offered, chosen):
    translator.set_added(dict.fromkeys(offered.split(), NullTranslations))
    assert translator.find_language(wanted) == chosen


@pytest.mark.parametrize(("listed", "chosen"), [("fr:ja:en", "ja"), ("en:ja", "en"), ("fr", "ja")])
def test_any_language_in_the_users_list_is_chosen(monkeypatch, listed, chosen):
    monkeypatch.setenv("LANGUAGE", listed)
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8" if listed != "fr:ja:en" else "en_GB.UTF-8")
    assert translator.system_language() == chosen
