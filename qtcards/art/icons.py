"""The icons of buttons, as pen strokes in a square of 24 units."""

from typing import Final

from qtcards.art.glyphs import Glyph
from qtcards.art.marks import stroke, svg

ICONS: Final = {
    "add": "M12 4V20M4 12H20",
    "again": "M19.5 13A8 8 0 1 1 17.5 6.3L20 9M20 3.5V9H14.5",
    "back": "M18 5L9 12L18 19ZM5.5 5V19",
    "bin": "M4 6H20M9 6V3H15V6M6 6L7 21H17L18 6M10.5 10V17M13.5 10V17",
    "book": "M12 6Q8 3 2.5 4V19Q8 18 12 21Q16 18 21.5 19V4Q16 3 12 6V21",
    "call": "M5 3H19Q22 3 22 6v9q0 3-3 3H11L6 22V18H5Q2 18 2 15V6Q2 3 5 3ZM12 7V11M12 14v.4",
    "cards": "M10 3H21V18H10ZM6.5 6L2 7.5L6.5 22L12 20.5",
    "catch": "M10 3A7 7 0 1 0 10 17A7 7 0 1 0 10 3M15.2 15.2L21.5 21.5M10 6.5V10.5M10 13.3v.3",
    "crop": "M6 2V18H22M2 6H18V22",
    "cross": "M5 5L19 19M19 5L5 19",
    "down": "M4 8L12 16L20 8",
    "draw": "M6 2H18Q20 2 20 4V20Q20 22 18 22H6Q4 22 4 20V4Q4 2 6 2ZM12 8V16M8 12H16",
    "enlarge": "M10 3A7 7 0 1 0 10 17A7 7 0 1 0 10 3M15 15L21.5 21.5M6.5 10H13.5M10 6.5V13.5",
    "export": "M12 15V3M7 8L12 3L17 8M4 14V21H20V14",
    "eye": "M2 12Q12-1 22 12Q12 25 2 12ZM12 9A3 3 0 1 0 12 15A3 3 0 1 0 12 9",
    "fold": "M5 6L11 12L5 18M13 6L19 12L13 18",
    "folder": "M2.5 5H9L11.5 8H21.5V20H2.5Z",
    "forward": "M6 5L15 12L6 19ZM18.5 5V19",
    "hint": "M9 17V15C3 10 6 2 12 2S21 10 15 15V17ZM10 21.5H14",
    "history": "M9 6H21M9 12H21M9 18H21M3.5 6H4M3.5 12H4M3.5 18H4",
    "house": "M2.5 11.5L12 3L21.5 11.5M5.5 10V21H18.5V10",
    "join": "M14 3H20V21H14M3 12H14M9.5 7L14.5 12L9.5 17",
    "jump": "M14 2L4 14H11L10 22L20 10H13Z",
    "keyboard": "M2 5H22V19H2ZM6 10H7M11.5 10H12.5M17 10H18M8 15H16",
    "lock": "M5 11H19V21H5ZM8 11V7C8 2 16 2 16 7V11",
    "microphone": "M9 5a3 3 0 0 1 6 0V11a3 3 0 0 1 -6 0ZM5 11a7 7 0 0 0 14 0M12 18V22",
    "music": "M9 18V5L20 3V16M9 18a3 3 0 1 1 0-.1M20 16a3 3 0 1 1 0-.1",
    "next": "M3 12H20M13 5L20 12L13 19",
    "paste": "M8 5H4.5V22H19.5V5H16M8 2.5H16V7.5H8Z",
    "pause": "M8 4V20M16 4V20",
    "pencil": "M3.5 20.5L4.5 15.5L16.5 3.5L20.5 7.5L8.5 19.5Z",
    "picture": "M2.5 4H21.5V20H2.5ZM3 17L9 11L14 16L17 13L21 17M16 8.5H16.1",
    "play": "M7 4L20 12L7 20Z",
    "question": "M7 8C7 1 17 1 17 8C17 12 12 12 12 16M12 20.9V21",
    "reset": "M4 4V10H10M4.5 10A8 8 0 1 1 5 16",
    "sliders": "M3 7H21M3 17H21M9 3.5V10.5M16 13.5V20.5",
    "speaker": "M3 9H7L12 4V20L7 15H3ZM16 8.5Q19 12 16 15.5M19 5Q25 12 19 19",
    "stop": "M5 5H19V19H5Z",
    "switch": "M2 16H22V21H2ZM5 16Q5 8 12 8Q19 8 19 16M12 2V4M4 4L5.5 5.5M20 4L18.5 5.5",
    "tick": "M3 13L10 19.5L21 5",
    "up": "M4 16L12 8L20 16",
    "wait": "M12 2.5A9.5 9.5 0 1 0 12 21.5A9.5 9.5 0 1 0 12 2.5M12 7V12L16 14",
}


def icon_of(name: str, ink: str) -> str:
    """Draw an icon."""
    return svg("0 0 24 24", stroke(Glyph(ICONS[name], 2.4), ink))
