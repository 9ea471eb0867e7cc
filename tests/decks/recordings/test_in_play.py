"""What is heard of a deck's sounds in the window, with a reader and with the own voice."""

import re

import pytest

from qtcards.decks.words.names import own_name
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble import listening
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.storage import audio
from qtcards.storage.settings import Settings
from qtcards.table.round_cards import PictureSpot, RoundCard, RoundCards
from qtcards.words import translator
from tests.ears import Ears, beep, recorded_deck
from tests.views.driver import shared

SPEECH = pytest.mark.parametrize("speech", ["auto", "voice"])


@pytest.fixture
def play(sit, qtbot, monkeypatch, home, tmp_path):
    """Sit down to a deck in which four of the seven pictures have a recording."""

    def start(speech, *, device=True, sound=True, **options):
        ears, deck = Ears(monkeypatch, device=device), recorded_deck(home, tmp_path)
        ears.names |= {it.recording: own_name(it) for it in deck.load().pictures if it.recording}
        request = DobbleRequest(1, 3, str(deck.folder))
        you = sit(request, speech=speech, sound=sound, kana="off", **options)
        monkeypatch.setattr(listening, "_USUAL_PER_CENT", 20)
        qtbot.waitUntil(lambda: you.window.controller.library.reading is None)
        announcer = you.window.context.announcer

        def hear(*keys):
            qtbot.waitUntil(lambda: not (announcer.voice.busy or announcer._reciter.busy))
            ears.forget()
            you.press(*keys)
            qtbot.waitUntil(lambda: not (announcer.voice.busy or announcer._reciter.busy))
            return ears.heard

        def card(name):
            return [f"[{it}]" if it in ears.names.values() else it for it in you.rows(name)]

        you.hear, you.card, you.ears = hear, card, ears
        return you

    return start


def items(heard):
    return re.split("[,:] ", ", ".join(each.strip(".:") for each in heard))


@SPEECH
def test_a_card_of_recordings_and_names_is_heard_in_order_and_on_its_side(play, speech):
    you = play(speech)
    you.hear("Space")
    for _ in range(3):
        for key, name, side in (("D", "Deck", -0.8), ("C", "Pile", 0.8)):
            assert items(you.hear(key)) == [name, *you.card(name)]
            pairs = zip(you.ears.heard, you.ears.how, strict=True)
            assert {how for text, how in pairs if "[" in text} <= {side}
        you.hear(str(shared(you) + 1))
        you.hear("Return")


@SPEECH
def test_a_new_card_is_heard_once_and_not_the_picture_under_the_cursor_too(play, speech):
    you = play(speech)
    you.hear("Space")
    for _ in range(4):
        you.hear(str(shared(you) + 1))
        heard = you.hear("Return")
        if any("[" in each for each in you.card("Deck")):
            first = [] if you.focus() == "Right." else ["Right"]  # A reader says a new focus.
            assert items(heard) == [*first, *you.card("Deck")]


@SPEECH
def test_the_cursor_plays_a_recording_and_the_name_stays_for_braille(play, speech):
    you = play(speech)
    you.hear("Space")
    for place in (2, 3, 1, 1):
        heard, wanted = you.hear(str(place)), you.card("Deck")[place - 1]
        assert heard == [wanted] or (heard == [] and speech == "auto" and "[" not in wanted)
        assert you.focus() == wanted.strip("[]")
    you.hear("D")
    assert speech == "voice" or you.ears.brailled[-1] == f"Deck: {', '.join(you.rows('Deck'))}."


@SPEECH
@pytest.mark.parametrize("lack", [{"sound": False}, {"device": False}])
def test_without_sounds_the_names_are_spoken(play, speech, lack):
    you = play(speech, **lack)
    you.hear("Space")
    assert you.hear("D") == [f"Deck: {', '.join(you.rows('Deck'))}."]
    assert speech == "auto" or you.hear("2") == [you.rows("Deck")[1]]


@SPEECH
def test_a_key_cuts_the_sounds_off(play, speech):
    you = play(speech)
    you.hear("Space")
    you.window.context.settings.set(listening.READING_TIME, 300)
    assert you.hear("D", "E")[-1] == "6 cards left."


def test_someone_who_only_looks_hears_the_sounds_too(play):
    you = play("off")
    both = you.hear("Space")
    assert both == [each for each in you.card("Pile") + you.card("Deck") if "[" in each]


def test_the_deck_of_sounds_is_played_and_learnt(sit, qtbot, monkeypatch):
    ears = Ears(monkeypatch)
    you = sit(DobbleRequest(1, 4, theme="sounds"), speech="voice", sound=False)
    you.press("F1")
    you.dialog.page.value = you.rows("Pages").index("Deck of sounds")
    assert len(you.rows("Try the sounds")) == 13
    you.dialog.sounds.setFocus()
    you.press("Right", "Return")
    assert f"[{you.focus()}]" in ears.heard
    you.press("Esc", "F7", "Space", "D")
    qtbot.waitUntil(lambda: not you.window.context.announcer.voice.busy)
    assert ears.heard[-5:] == ["Deck:", *(f"[{name}]" for name in you.rows("Deck"))]


def table_of(*spots):
    spots = [PictureSpot("", name, "", 0, 0, 1, 0, sound=sound) for name, sound in spots]
    return RoundCards(cards=[RoundCard("pile", ""), RoundCard("deck", "", spots=spots, aimed=True)])


@pytest.mark.parametrize("own_voice", [False, True])
def test_a_reading_counts_each_sound_by_its_length(own_voice):
    def time(seconds):
        shown = table_of(("Ann", beep(seconds=seconds)), ("Bo", b""), ("Cy", beep(seconds=seconds)))
        heard = listening.script(text := "Deck: Ann, Bo, Cy.", shown, Settings())
        return listening.reading_time(text, Settings(), own_voice=own_voice, heard=heard)

    assert time(2) - time(0.5) == pytest.approx(3)
    assert 1 + 2 * audio.GAP < time(0.5) < 5


@pytest.mark.parametrize(
    ("language", "text", "parts"),
    [
        ("en", "Deck: a (b), Smith Ann. 3 left.", ["Deck:", "♪", "Smith Ann.", "3 left."]),
        ("ja", "山札：a (b)、Smith Ann。残り3枚。", ["山札：", "♪", "Smith Ann。", "残り3枚。"]),
        ("en", "Deck: a (b), Smith Annie.", []),
        ("en", "Wrong: a (b).", []),
    ],
)
def test_only_a_whole_card_is_replaced(language, text, parts):
    with translator.speaking(language):
        heard = listening.script(text, table_of(("a (b)", beep()), ("Smith, Ann", b"")), Settings())
    assert ["♪" if each.sound else each.text for each in heard] == parts


@pytest.mark.parametrize("sound", [True, False])
def test_the_clock_waits_for_a_recording_only_if_it_is_played(play, sound):
    you = play("auto", sound=sound)
    for picture in you.table.presenter.dealt.pictures:
        picture.recording = bytes(2 * 4 * audio.RATE)
    you.press("Space")
    allowed = you.table.presenter.time_to_hear(you.said[-1])
    assert 24 < allowed < 26 if sound else allowed < 2


def test_together_the_card_to_match_is_on_the_left(sit, qtbot, monkeypatch):
    ears = Ears(monkeypatch)
    seated = [Seated("Ann"), Seated("Ben", "casual")]
    request = PartyRequest(Rules(size=4, turns=True, pictures="sounds"), seated)
    you = sit(request, speech="voice", sound=True)
    qtbot.waitUntil(lambda: not you.table.presenter.no_reading())
    for key, side in (("C", -0.8), ("D", 0.8)):
        you.press(key)
        qtbot.waitUntil(lambda: not you.window.context.announcer.voice.busy)
        assert ears.how[-5:] == ["en", *[side] * 4]
