import ast
import gettext
import re
import runpy

import pytest
from babel.messages import pofile

from qtcards import words
from qtcards.catalogs import tiers
from qtcards.hitotsu.cards import KINDS
from qtcards.registry import GAMES
from qtcards.words import translator
from qtcards.words.phrasing import respelt
from tests.reference import ROOT

TOOL = runpy.run_path(str(ROOT / "packaging" / "catalogs.py"))


def messages(name):
    with (ROOT / "i18n" / name).open("rb") as file:
        return [message for message in pofile.read_po(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_the_catalogs_are_up_to_date():
    ours = ("qtcards.pot", "en.po", "ja.po")  # Other languages may lag, and be saved by any editor.
    wanted = {path: text for path, text in TOOL["wanted"]().items() if path.name in ours}
    stale = [path.name for path, text in wanted.items() if path.read_text("utf-8") != text]
    assert not stale, "run python packaging/catalogs.py"


def test_every_message_has_a_comment_that_says_whether_it_is_spoken():
    comments = {m.id: " ".join(m.auto_comments).lower() for m in messages("qtcards.pot")}
    assert [english for english, comment in comments.items() if "spoken" not in comment] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_translated_without_the_others(game):
    needed = {
        tier
        for tier, keys in tiers.by_tier().items()
        for key in keys
        if any(f"/games/{game}/" in module for module, _ in tiers.template()[key].occurrences)
    }
    assert needed - {"first-game", "play", "dialogs", "command-line", "optional"} == {game}


def test_every_message_is_in_japanese_with_the_same_placeholders():
    for message in messages("ja.po"):
        assert not message.fuzzy
        for form in forms(message.string):
            assert form, message.id
            wanted = set(translator.PLACEHOLDER.findall(forms(message.id)[-1]))
            assert set(translator.PLACEHOLDER.findall(form)) == wanted, message.id


def test_every_call_is_in_the_template_and_fills_its_placeholders():
    known = {form for message in messages("qtcards.pot") for form in forms(message.id)}
    calls = [
        node
        for path in (ROOT / "qtcards").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "trn", "trc")
    ]
    assert len(calls) > 300
    for call in calls:
        text = call.args[0 if call.func.id == "tr" else 1].value
        assert text in known
        given = {keyword.arg for keyword in call.keywords} | (
            {"n"} if call.func.id == "trn" else set()
        )
        assert None in given or set(re.findall(r"\{(\w+)\}", text)) <= given, text


@pytest.mark.parametrize("language", words.languages())
def test_no_two_cards_sound_alike(language):
    words.use_language(language)
    assert len(set(map(words.card_name, KINDS))) == len(KINDS)


def test_a_translation_that_asks_for_too_much_falls_back_and_reaches_nothing():
    class Careless(gettext.NullTranslations):
        def gettext(self, message):
            return {"Hi {name}": "{nom}", "Bye {name}": "{name.__class__} {name}"}[message]

    careless = translator.Translator("fr", Careless())
    assert careless.text("Hi {name}", {"name": "{name}"}) == "Hi {name}"
    assert careless.text("Bye {name}", {"name": "Ann"}) == "{name.__class__} Ann"


def test_the_japanese_keeps_to_the_glossary():
    rows = re.findall(
        r"(?m)^\|.*\| (\S+) \| (\S+) \|$", (ROOT / "i18n/glossary.md").read_text("utf-8")
    )
    text = "\n".join(form for message in messages("ja.po") for form in forms(message.string))
    assert len(rows) > 15
    terms = [row for row in rows if row != ("Japanese", "Not")]
    assert [row for row in terms if row[0] not in text or row[1] in text] == []


def test_the_own_voice_gets_the_readings():
    words.use_language("ja")
    assert respelt("手札は黄色の7です。") == "てふだはきいろの7です。"
