"""Seating a phone at a table of Hitotsu, and finding things on its page."""

from tests.positions import arranged

OTHERS = "Y10 Y20 Y30 Y40 Y50 Y60"


def sit(phone, host, hand, *others, terms=None, **position):
    """Seat the phone first, with guests who never move."""
    opened = host(arranged(hand, *others or [OTHERS], pile="G90", **position), **terms or {})
    phone.join(opened.link)
    phone.wait("return document.body.dataset.stage === 'lobby'")
    opened.guests = [opened.do(opened.join("Ben")) for _ in others or [OTHERS]]
    phone.wait("return $('.card')")
    return opened


def card(key):
    return f".card[data-key={key}]"


def centre(phone, css):
    box = phone.js(f"return $({css!r}).getBoundingClientRect()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
