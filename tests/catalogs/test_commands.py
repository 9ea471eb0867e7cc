import json
import re
import shutil
import subprocess

import polib
import pytest
from babel import localedata

from qtcards.catalogs import plurals, reading
from qtcards.catalogs.tiers import by_tier, template
from qtcards.registry import GAMES
from tests.catalogs.made import FIRST_LINE, RUSSIAN, catalog, entry
from tests.programs import QTCARDS, run, spawn
from tests.reference import ROOT

CARDS = "{n} card|{n} cards"
COMPUTERS = "Aki, Ben, Cy, Dee, Emi, Finn, Gus, Hana"


def check(path):
    code, out, _ = run("catalog", "check", path, "--json")
    (report,) = json.loads(out)["catalogs"]
    assert code == bool(report["errors"])
    return report


def msgfmt(path):
    if not shutil.which("msgfmt"):
        pytest.skip("gettext is not installed")
    return subprocess.run(["msgfmt", "--check", "-o", "-", path], capture_output=True).returncode


def test_the_projects_catalogs_pass_both_checks():
    code, out, _ = run("catalog", "check")
    assert code == 0
    assert re.search(r"ja.po: (\S+) of \1 translated \(100%\)", out)
    assert [msgfmt(path) for path in (ROOT / "i18n").glob("*.po")] == [0] * out.count("Errors: 0")


@pytest.mark.parametrize(
    ("typed", "language", "forms"),
    [("RU", "ru", 3), ("ar", "ar", 6), ("pt-br", "pt_BR", 2), ("ko", "ko", 1)],
)
def test_a_new_catalog_has_the_languages_plural_forms(
    tmp_path, monkeypatch, typed, language, forms
):
    monkeypatch.chdir(tmp_path)
    assert run("catalog", "new", typed).code == 0
    made = polib.pofile(path := f"{language}.po")
    assert {len(each.msgstr_plural) for each in made if each.msgid_plural} == {forms}
    assert all(each.comment for each in made)
    assert check(path) == {
        "file": path,
        "language": language,
        "translated": 0,
        "total": len(made),
        "fuzzy": 0,
        "tiers": {tier: {"translated": 0, "total": len(keys)} for tier, keys in by_tier().items()},
        "errors": [],
    }
    assert msgfmt(path) == 0
    assert "exists already" in run("catalog", "new", typed).err


def test_every_language_that_babel_knows_has_a_working_rule():
    languages = {code.partition("_")[0] for code in localedata.locale_identifiers()} - {"root"}
    assert all(plurals.usual(language).uses for language in sorted(languages))


@pytest.mark.parametrize(
    ("body", "line", "kind"),
    [
        (entry("{name} passes.", "Passe."), 1, "missing-placeholder"),
        (entry("Pass", "{nom}"), 1, "unknown-placeholder"),
        (entry("{name} passes.", "{name} {name.__class__}"), 1, "unknown-placeholder"),
        (entry("{name} passes.", "{name} {name[0]}"), 1, "unknown-placeholder"),
        (entry(CARDS, "une carte", "des cartes"), 2, "missing-placeholder"),
        (entry(CARDS, "{n}"), 2, "plural"),
        (entry(CARDS, "{n}", "{n}", "{n}"), 2, "plural"),
        ('msgid "Pass"\nmsgstr "Passe\n', 1, "syntax"),
        ('msgid "Pass"\nmsgstr "a"b"\n', 1, "syntax"),
        ('msgid "Pass"\nmsgstr "a\\q"\n', 1, "syntax"),
        ('msgid "Pass"\nmsgtsr "a"\n', 1, "syntax"),
        ('msgid "Pass"\nmsgstr[0] "a"\n', 1, "syntax"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr "c"\n', 2, "syntax"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr[1] "c"\n', 2, "syntax"),
        ('msgid "Pass"\nmsgstr\n', 1, "syntax"),
        ('msgid "Pass"\n\n', 0, "syntax"),
        ("stray words\n" + entry("Pass", "a"), 0, "syntax"),
        (entry("Pass", "a") + entry("Pass", "b"), 4, "syntax"),
        (entry("&Game", "&Jeu") + entry("&View", "&jour"), 4, "mnemonic"),
        (entry("&Game", "&Hra"), 1, "mnemonic"),
        (
            entry("red one", "ア カ", context="card, alone")
            + entry("red two", "あか", context="card, alone"),
            6,
            "same-name",
        ),
        (entry("cat", "Dog", context="picture"), 2, "same-name"),
        (entry("Pass", "  "), 1, "blank"),
        (entry(CARDS, "{n} carte", "\u3000"), 2, "blank"),
        (
            entry("green", "ao", context="colour")
            + entry("blue", "A{form:o|of=x}", context="colour"),
            6,
            "same-name",
        ),
        (
            entry("green", "vert", context="colour")
            + entry("Blue", "Vert", context="colour, alone"),
            6,
            "same-name",
        ),
        (entry(COMPUTERS, "A, B, C, D, E, F, G, a{gender:f}"), 1, "same-name"),
        (entry(COMPUTERS, "A、B、C、D、E、F、G、H"), 1, "same-name"),
        (entry("Play {colour}.", "{colour:of}"), 1, "unknown-form"),
        (entry("{name} passes.", "{name} {name:w=a|b}"), 1, "unknown-form"),
        (entry("{name} passes.", "{name:m=a|b}"), 1, "missing-placeholder"),
        (entry("{name} passes.", "{name} {nom:m=a|b}"), 1, "unknown-placeholder"),
        (entry("{name} passes.", "{name} {name:>9}"), 1, "unknown-placeholder"),
        (entry("Pass", "{you}"), 1, "unknown-placeholder"),
    ],
)
def test_an_error_is_placed_and_costs_no_other_message(tmp_path, body, line, kind):
    path = catalog(tmp_path / "fr.po", body + entry("Seat {n}", "Siège {n}"))
    assert [(each["line"], each["kind"]) for each in check(path)["errors"]] == [
        (FIRST_LINE + line, kind)
    ]
    assert run("catalog", "check", path).out.startswith(f"{path}:{FIRST_LINE + line}: ")
    assert run("--catalog", path, "deal", "--seed", 1).out.startswith("Siège 1: ")


@pytest.mark.parametrize(
    "rule",
    [
        "nplurals=2; plural=n;",
        "nplurals=2; plural=1/0;",
        "nplurals=INTEGER; plural=EXPRESSION;",
        "nplurals=2; plural=__import__('os');",
    ],
)
def test_a_rule_that_does_not_work_is_an_error(tmp_path, rule):
    path = catalog(tmp_path / "fr.po", entry(CARDS, "{n} a", "{n} b"), plurals=rule)
    assert [(each["line"], each["kind"]) for each in check(path)["errors"]] == [(6, "plural")]


@pytest.mark.parametrize(
    ("written", "charset", "meant"),
    [
        ('msgstr "Pas" "sé"', "utf-8", "Passé"),
        ('msgstr\n\n"Passé"', "utf-8", "Passé"),
        ('msgstr"Passé" # a note', "utf-8", "Passé"),
        ('msgstr "Pas\\\nsé"', "utf-8", "Passé"),
        (r'msgstr "\120ass\303\251"', "utf-8", "Passé"),
        (r'msgstr "Pass\xC3\xa9"', "utf-8", "Passé"),
        (r'msgstr "Pass\351"', "ISO-8859-1", "Passé"),
        (r'msgstr "\42\\101\134n\"#"', "utf-8", r'"\101\n"#'),
        ('msgstr "Passé" msgid "Hint" msgstr "Aide"', "utf-8", "Passé"),
    ],
)
def test_what_msgfmt_accepts_is_valid(tmp_path, written, charset, meant):
    path = catalog(tmp_path / "fr.po", f'msgid "Pass"\n{written}\n', charset=charset)
    assert check(path)["errors"] == []
    assert reading.read(path).entries.find("Pass").msgstr == meant
    assert msgfmt(path) == 0


def test_unfinished_work_is_no_error(tmp_path):
    obsolete = '#~ msgid "Gone"\n#~ msgstr "{x}"\n\n'
    body = (
        entry("Pass", "")
        + "#, fuzzy\n"
        + entry("Hint", "{x}")
        + obsolete
        + entry(CARDS, "une carte", "{n} cartes")
    )
    report = check(catalog(tmp_path / "fr.po", body))
    assert (report["errors"], report["translated"], report["fuzzy"]) == ([], 1, 1)


def test_an_update_adds_messages_and_loses_nothing(tmp_path):
    body = (
        "# Моя заметка\n"
        + entry("Pass", "Пас")
        + "#, fuzzy\n"
        + entry("Hint", "Совет")
        + entry(CARDS, "а", "б", "в", "лишняя")
        + entry("No longer", "Уже нет")
        + '#~ msgid "Deal"\n#~ msgstr "Сдать"\n\n#~ msgid "Older"\n#~ msgstr "Старое"\n'
    )
    path = catalog(tmp_path / "ru.po", body, "ru", RUSSIAN, "cp1251")
    assert run("catalog", "update", path).code == 0
    once, entries = path.read_text("utf-8"), polib.pofile(path)
    assert set(re.findall("[а-яА-Я]+", body)) == set(re.findall("[а-яА-Я]+", once))
    assert len([each for each in entries if not each.obsolete]) == len(template())
    assert (entries.find("Deal").msgstr, entries.find("Hint").fuzzy) == ("Сдать", True)
    assert (entries.find("Pass").tcomment, entries.metadata["Plural-Forms"]) == (
        "Моя заметка",
        RUSSIAN,
    )
    run("catalog", "update", path)
    assert path.read_text("utf-8") == once


def test_a_reworded_message_gets_its_old_translation_as_fuzzy(tmp_path):
    body = entry("{move}: nothing else fits.", "{move} : rien") + entry("Xylophones", "Xylos")
    path = catalog(tmp_path / "fr.po", body + entry("Hitotsu for {n}, {rules} rules.", "À {n}"))
    run("catalog", "update", path)
    once, entries = path.read_text("utf-8"), polib.pofile(path)
    found = entries.find("Nothing else fits.")
    assert (found.msgstr, found.fuzzy) == ("{move} : rien", True)
    assert found.previous_msgid == "{move}: nothing else fits."
    assert entries.find("Hitotsu for {n}.").msgstr_plural == {0: "À {n}", 1: "À {n}"}
    assert [each.obsolete for each in entries if each.msgstr == "Xylos"] == [True]
    assert (check(path)["errors"], msgfmt(path)) == ([], 0)
    run("catalog", "update", path)
    assert path.read_text("utf-8") == once


def test_each_tier_is_counted(tmp_path):
    body = entry("Your turn.", "À vous.") + entry("The seed is {seed}.", "{seed}")
    path = catalog(tmp_path / "fr.po", body + entry("Lead a card.", "Entamez."))
    done = {tier: each["translated"] for tier, each in check(path)["tiers"].items()}
    assert done.keys() >= {"first-game", "play", "dialogs", "command-line", "optional", *GAMES}
    assert {tier for tier in done if done[tier]} == {"first-game", "hearts", "command-line"}
    assert sum(done.values()) == 3
    out = run("catalog", "check", path).out
    assert "Tier 1, a first game: 1 of " in out
    assert "Tier 7, Hearts: 1 of " in out


def test_a_new_catalog_points_at_the_glossary(tmp_path):
    out = run("catalog", "new", "fr", "-o", tmp_path / "fr.po").out
    assert str(ROOT / "i18n" / "glossary.md") in out


def test_an_update_leaves_a_broken_file_alone(tmp_path):
    before = (path := catalog(tmp_path / "fr.po", 'msgid "Pass"\nmsgstr "Passe\n')).read_bytes()
    code, _, err = run("catalog", "update", path)
    assert (code, path.read_bytes()) == (1, before)
    assert f"fr.po:{FIRST_LINE + 1}: Broken syntax" in err


@pytest.mark.parametrize(
    ("command", "code", "cause"),
    [
        ("catalog", 2, "needs one of"),
        ("catalog new klingonish", 2, "not the code"),
        ("catalog preview x.po", 2, "needs -o"),
        ("catalog check none.po", 1, "no such file"),
        ("catalog update README.md", 1, "not a catalog"),
        ("deal --catalog none.po", 1, "no such file"),
    ],
)
def test_a_wrong_command_names_its_cause(monkeypatch, command, code, cause):
    monkeypatch.chdir(ROOT)
    result = run(*command.split())
    assert (result.code, cause in result.err) == (code, True)


def test_the_preview_has_every_screen_and_the_speech(tmp_path, home):
    from qtcards.preview.screens import all_screens

    path = catalog(tmp_path / "fr.po", entry("Your turn.", "<b>À vous.</b>"))
    done = spawn(
        *QTCARDS,
        "catalog",
        "preview",
        path,
        "-o",
        tmp_path / "out",
        without=["QT_QPA_PLATFORM", "DISPLAY"],
    )
    assert (done.code, done.err) == (0, "")
    page = (tmp_path / "out/index.html").read_text("utf-8")
    assert re.search(r'Your turn\.</td><td lang="fr".*&lt;b&gt;À vous', page)
    assert "<mark>⟦Game over.⟧</mark>" in page
    phones = re.findall(r'iframe src="(.*?)"', page)
    assert phones == [f"phone/{name}.html" for name in ("join", "lobby", "table")]
    assert "⟦Hitotsu for 2.⟧" in (tmp_path / "out" / phones[2]).read_text("utf-8")
    pictures = re.findall(r'img src="(.*?)"', page)
    assert {name.rpartition("-")[0] for name in pictures} == set(all_screens())
    assert all((tmp_path / "out" / name).read_bytes().startswith(b"\x89PNG") for name in pictures)
    assert [each for each in home.rglob("*") if each.is_file()] == []
