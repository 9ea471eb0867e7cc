"""Japanese in kana: every message's reading, numbers and counters, and how espeak-ng hears them."""

import runpy
import shutil
import subprocess
from itertools import accumulate, pairwise
from pathlib import Path

import pytest

from qtcards.decks import builtin
from qtcards.games.hitotsu.words import cards
from qtcards.hitotsu.cards import KINDS
from qtcards.words import players, translator
from qtcards.words.kana import readings
from qtcards.words.kana.phrases import starts_phrase
from qtcards.words.kana.speech import spoken

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "readings.py"))
TEXTS = TOOL["texts"]()


def listed():
    return readings.parse(readings.PATH.read_text("utf-8"))


def heard(text):
    """Spell a text for the voice, without the differences that cannot be heard."""
    return spoken(text).replace(" ", "").replace("ハ", "は").replace("ヘ", "へ")


def test_the_list_reads_every_message_as_the_analyser_does_unless_overruled():
    doubts = [(each.ours, each.text) for each in TOOL["doubts"](listed(), TEXTS)]
    assert doubts == [], "run python packaging/readings.py"
    assert readings.PATH.read_text("utf-8") == TOOL["written"](listed())


@pytest.mark.parametrize(
    ("text", "word", "proposed"),
    [
        ("席を変えます", "席", "席=せき"),  # a word that is missing
        ("出します", "出し", "出し=だし"),  # 出 alone would be read as で
        ("3枚です", "#枚", "#枚=まい"),
        ("赤いはさみ", "はさみ", "はさみ=はさみ"),  # no particle
    ],
)
def test_a_wrong_reading_is_found_and_the_right_one_proposed(text, word, proposed):
    words = listed() | {"出": ["で"]}
    del words[word]
    assert list(TOOL["doubts"](words, [text]))
    assert f"{proposed}\t{text}" in list(TOOL["propose"](words, [text]))
    assert not list(TOOL["doubts"](words, [text]))


def test_a_correction_overrules_the_analyser():
    words = {"山札": ["やまさつ"]}
    TOOL["correct"](words, "山札", "やまふだ", ["山札です"])
    assert list(TOOL["propose"](words, ["山札です"])) == []
    merged = TOOL["written"](words) + "山札 やまさつ\n"
    assert readings.parse(merged)["山札"][0] == "やまふだ"


def test_every_message_sounds_the_same_from_the_screen_and_a_second_time():
    for text in TEXTS:
        shown, sound = readings.bundled().shown(text), spoken(text)
        assert not readings.KANJI.search(shown + sound), text
        assert heard(shown) == heard(sound) == heard(text)


@pytest.mark.parametrize(
    ("text", "sound"),
    [
        ("1枚、4枚、7枚", "いちまい、よんまい、ななまい"),
        ("1人、2人、4人、12人、14人", "ひとり、ふたり、よにん、じゅうににん、じゅうよにん"),
        ("1回、6回、8回、10回、100回", "いっかい、ろっかい、はっかい、じゅっかい、ひゃっかい"),
        ("6点、20点、300点、1,001点", "ろくてん、にじゅってん、さんびゃくてん、せんいってん"),
        ("1分、2分、3分、14分、30分", "いっぷん、にふん、さんぷん、じゅうよんぷん、さんじゅっぷん"),
        ("3本、6本、3,000本", "さんぼん、ろっぽん、さんぜんぼん"),
        ("1つ、8つ、12個、1手目", "ひとつ、やっつ、じゅうにこ、いってめ"),
        ("0.75秒、1.5秒、60%", "れいてんななごびょう、いってんごびょう、ろくじゅっパーセント"),
        ("2024年4月1日、1日、20日", "にせんにじゅうよねんしがつついたち、いちにち、はつか"),
        ("赤の4、F4、482913、0412、10.0.0.7:80", "あかのよん、F4、482913、0412、10.0.0.7:80"),
        ("手札は山札へ。黄色", "てふだわやまふだえ。きいろ"),
        ("絵ははさみ、絵はへび、絵はいぬ", "えわはさみ、えわへび、えわいぬ"),
    ],
)
def test_readings(text, sound):
    assert heard(text) == heard(readings.bundled().shown(text)) == sound


def test_a_number_of_any_length_is_read_or_left():
    assert heard("9" * 5000 + "枚") == "9" * 5000 + "まい"
    assert heard("1" + ",000" * 4 + "点") == "いっちょうてん"


def test_names_are_left_as_they_are():
    players.names(["こはる", "山本", "はな", "出る人"])
    assert heard("次はこはる、山本とはなは出る人の番") == "つぎわこはる、山本とはなわ出る人のばん"
    assert heard("手札はない") == "てふだわない"
    assert heard("赤坂の番") == "赤坂のばん"


def test_the_screen_keeps_digits_particles_and_values():
    translator.use("ja", kana=True)
    assert (
        readings.bundled().shown("手札は3枚、2人").replace("\u2060", "") == "てふだは 3まい、ふたり"
    )
    assert translator.tr("{items}.", items="赤") == "赤。"
    assert heard(translator.trn("{n} point", "{n} points", 10)) == "じゅってん"


def phonemes(texts):
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")
    command, lines = ["espeak-ng", "-v", "ja", "-q", "-x"], "".join(f"{t}\n" for t in texts)
    done = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=True)
    return done.stdout.splitlines()


@pytest.mark.linux("espeak-ng")
def test_every_card_and_picture_sounds_different_through_espeak():
    translator.use("ja")
    in_kanji = [cards.card_name(f"{kind}0") for kind in KINDS]
    pictures = [
        translator.trc(context, name)
        for context, name, _ in builtin.messages()
        if context == "picture"
    ]
    assert len(set(phonemes(in_kanji))) < len(in_kanji)
    sounds = phonemes(map(spoken, in_kanji + pictures))
    assert len(set(sounds)) == len(in_kanji + pictures)
    assert [sound for sound in sounds if "(en)" in sound] == []


@pytest.mark.linux("espeak-ng")
def test_espeak_can_read_every_letter_of_every_message():
    sounds = [spoken(text) for text in TEXTS]
    # It says "Chinese letter" or "Japanese letter" for one that it cannot.
    assert [line for line in phonemes(sounds) if "l'et@" in line and "ni:z" in line] == []


@pytest.mark.parametrize(
    ("text", "sound"),
    [
        ("手札は7枚", "てふだわ ななまい"),
        ("14点分", "じゅうよんてんぶん"),
        ("同じ絵がひとつあります", "おなじ えが ひとつあります"),
        ("ドブルの遊び方", "ドブルの あそびかた"),
        ("テーブルではありません", "テーブルでわ ありません"),
    ],
)
def test_phrases(text, sound):
    assert spoken(text) == sound


def test_spaces_part_the_analysers_phrases_and_not_its_words():
    wanted = spaced = inside = 0
    for text in TEXTS:
        pieces = [*readings.bundled().pieces(text)]
        ends = accumulate(len(piece.written) for piece in pieces)
        ours = {
            at for at, it in zip(ends, pieces, strict=True) if starts_phrase(text, at, it.sound)
        }
        tokens = [*TOOL["_analyser"]().tokenize(text.replace("（", "「").replace("）", "」"))]
        inside += len(ours - {token.end() for token in tokens})
        for one, following in pairwise(tokens):
            kinds = one.part_of_speech()[0], following.part_of_speech()[:2]
            if (
                kinds[0] == "助詞"
                and kinds[1][0] in ("名詞", "動詞")
                and "非自立" not in kinds[1][1]
            ):
                wanted, spaced = wanted + 1, spaced + (one.end() in ours)
    assert spaced > 0.95 * wanted
    assert inside < 0.01 * wanted
