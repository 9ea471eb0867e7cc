"""Pictures' sounds and Japanese words on the phone's page, in a real browser."""

import pytest

from qtcards.decks.sharing import leaving, sets
from qtcards.dobble.party.rules import Rules
from qtcards.storage import audio
from tests.ears import beep, recorded_deck

# Notes each message, and the length and side of each sound that starts at once, as no cue does.
LISTEN = """
window.heard = [];
const { start, connect } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.connect = function (to) {
  return connect.call(this, (this.to = to));
};
AudioBufferSourceNode.prototype.start = function (...when) {
  if (!when.length) heard.push([+this.buffer.duration.toFixed(2), +this.to.pan.value.toFixed(1)]);
  start.apply(this, when);
};
const note = (change) => change.addedNodes.forEach((p) => heard.push(p.textContent));
new MutationObserver((changes) => changes.forEach(note)).observe($('#speech'), { childList: true });
"""
AIMED = "return $$('.aimed .spot').map((b) => b.ariaLabel)"


def sit(phone, host, *, sound=True, **rules):
    opened = host(game="dobble", players=2, rules=Rules(turns=True, **rules))
    phone.join(opened.link)
    phone.wait("return document.body.dataset.stage === 'lobby'")
    guest = opened.do(opened.knock("Ben", games=["dobble"]))
    if opened.referee.attached:
        opened.do(guest.send(type="fetch", has=True))
    phone.wait("return $$('.spot').length")
    if sound:
        phone.js("$('[name=sound]').click()")
    phone.press("e")
    phone.wait("return text('#speech').includes('cards left')")
    phone.js(LISTEN)
    return phone.js(AIMED)


def hear(phone, key, count):
    phone.js("heard.length = 0")
    phone.press(key)
    phone.wait(f"return heard.length >= {count}")
    return phone.js("return heard")


def test_recordings_and_names_are_heard_in_order_and_under_the_cursor(phone, host, home, tmp_path):
    deck = recorded_deck(home, tmp_path, recorded=())
    lengths = {"apple": 0.1, "cherry": 0.2, "date": 0.15, "elder": 0.25, "grape": 0.3}
    for picture in deck.load().pictures:
        if seconds := lengths.get(picture.names["*"]):
            deck.record(picture.file, beep(seconds=seconds))
    key = sets.share(leaving.what_may_leave(deck.load(), home))
    names = sit(phone, host, size=3, pictures=key)
    wanted = [[lengths[name], 0.8] if name in lengths else name for name in names]
    assert sum(name in lengths for name in names) > 0
    together = "".join("-" if name in lengths else "n" for name in names).count("nn")
    _, *heard = hear(phone, "d", 4 - together)
    assert [
        it for each in heard for it in (each.split(", ") if isinstance(each, str) else [each])
    ] == wanted
    place = next(at for at, name in enumerate(names) if name in lengths)
    for _ in range(2):
        assert hear(phone, str(place + 1), 1) == [wanted[place]]
    assert phone.js(AIMED) == names
    assert phone.driver.get_log("browser") == []


@pytest.mark.parametrize("sound", [True, False])
def test_the_deck_of_sounds_is_played_and_learnt(phone, host, sound):
    names = sit(phone, host, sound=sound, size=4, pictures="sounds")
    lengths = {it.english: audio.seconds(it.recording) for it in sets.find("sounds")}
    if sound:
        wanted = [[pytest.approx(lengths[name], abs=0.01), 0.8] for name in names]
        assert hear(phone, "d", 5)[1:] == wanted
    else:
        assert hear(phone, "d", 1)[0].endswith(f": {', '.join(names)}.")
    phone.tap("[data-opens=learn]")
    phone.js("heard.length = 0; $('#learn .sound').closest('details').open = true")
    phone.tap("#learn .sound button")
    assert phone.wait("return heard[0]") == [pytest.approx(lengths["cat"], abs=0.01), 0]
    phone.check("the sounds")


def test_japanese_words_are_marked_as_japanese(phone, host):
    sit(phone, host, sound=False, size=3, words="mixed", word_language="ja")
    hear(phone, "c", 1)
    marked = phone.js("return $$('#speech p:last-child [lang=ja]').map((it) => it.textContent)")
    assert len(marked) == 3
    labels = phone.js("return $$('.spot[lang=ja]').map((it) => it.ariaLabel)")
    assert all(word in label for word, label in zip(marked, labels, strict=True))
