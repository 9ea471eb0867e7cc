"""Bytes to text."""

import random
import sys

import pytest

from qtcards import hitotsu
from qtcards.storage import files
from qtcards.words import locales
from tests.programs import spawn

JAPANESE = ["猫", "翔", "田中", "髙橋", "さくら", "ケン", "ｱｷ", "お母さん", "Tシャツ"]
WESTERN = ["Jürgen", "Zoë", "Ann’s cat", "François"]
LOCAL = {
    "ru_RU": "кошка собака дерево яблоко",
    "pl_PL": "żółw jabłko słoń książka",
    "cs_CZ": "kočka řeka žába dům",
    "el_GR": "γάτα σκύλος δέντρο μήλο",
    "tr_TR": "ağaç güneş balık köpek",
    "ko_KR": "고양이 사과 자동차 나무",
    "zh_CN": "小猫 苹果 汽车 太阳",
    "zh_TW": "小貓 蘋果 汽車 太陽",
}
SAVED_IN = ["cp1251", "cp1250", "cp1250", "cp1253", "cp1254", "cp949", "gbk", "cp950"]


def save(name):
    return hitotsu.dumps(hitotsu.start([name, "Ben"], seed=1))


def table(names):
    return "".join(f"IMG_{n:04}.png,{name}\r\n" for n, name in enumerate(names.split()))


@pytest.mark.parametrize(("names", "encoding"), [(JAPANESE, "cp932"), (WESTERN, "cp1252")])
def test_one_short_name_in_a_save_is_read(names, encoding):
    for text in map(save, names):
        assert files.decode(text.encode(encoding)) == (text, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_read_whatever_the_code_page(encoding):
    for text in map(save, ["Ann", "猫", "Zoë"]):
        assert files.decode(text.encode(encoding), ["cp1251"]) == (text, True)


@pytest.mark.parametrize(("user", "encoding"), [*zip(LOCAL, SAVED_IN, strict=True)])
def test_the_users_code_page_is_read_and_so_is_932(monkeypatch, user, encoding):
    monkeypatch.setenv("LC_ALL", user)
    for names, saved_in in [(LOCAL[user], encoding), ("ねこ いぬ りんご バス さくら", "cp932")]:
        text = table(names)
        assert files.decode(text.encode(saved_in), locales.code_pages(user)) == (text, False)


@pytest.mark.parametrize("user", ["en_GB", "ru_RU", "zh_CN"])
def test_a_western_list_is_read(monkeypatch, user):
    monkeypatch.setenv("LC_ALL", user)
    text = table("Ann’s £1 café crème Jürgen Åsa 20°")
    assert files.decode(text.encode("cp1252"), locales.code_pages(user)) == (text, False)


def test_in_japan_any_one_name_is_read(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP")
    for text in map(table, [*JAPANESE, "ｱｯﾌﾟﾙ①りんご", "蓮"]):
        assert files.decode(text.encode("cp932"), locales.code_pages("ja")) == (text, False)


def test_utf_8_is_never_taken_for_anything_else():
    dice, letters = random.Random(1), "".join([*JAPANESE, *WESTERN, *LOCAL.values()])
    for _ in range(200):
        text = table("".join(dice.choices(letters, k=4)))
        assert files.decode(text.encode()) == (text, True)


def test_our_own_files_load_no_detector():
    script = "from qtcards.storage.files import *; decode('猫'.encode()); print(*sys.modules)"
    loaded = spawn(sys.executable, "-c", script).out.split()
    assert ("platformdirs" in loaded, "charset_normalizer" in loaded) == (True, False)
