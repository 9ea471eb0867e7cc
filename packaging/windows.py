"""Write the pictures, details and words of the Windows programs: `python windows.py FOLDER`."""

import re
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtcards import __version__, art
from qtcards.art.marks import icon_svg
from qtcards.words import about, translator

PUBLISHER = "The QtCards developers"
COPYRIGHT = f"{PUBLISHER}. MIT licence."
NUMBERS = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
# As NSIS names them. It has its own words for the buttons, and takes the first if none fits.
LANGUAGES = {"en": "English", "ja": "Japanese"}


def write(folder: Path) -> None:
    """Fill a folder with all that `qtcards.spec` and `installer.nsi` read."""
    folder.mkdir(parents=True, exist_ok=True)
    _icon().save(folder / "icon.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    _side_picture().convert("RGB").save(folder / "side.bmp")
    details = {
        "VERSION": __version__,
        "NUMBERS": ".".join(map(str, NUMBERS)),
        "PUBLISHER": PUBLISHER,
        "COPYRIGHT": COPYRIGHT,
    }
    defines = [f"!define {name} {_quoted(text)}" for name, text in details.items()]
    words, portable = [], []
    for code, language in LANGUAGES.items():
        with translator.speaking(code):
            texts = {**about.for_the_desktop(), **about.for_the_installer()}
        portable.append(texts.pop("portable"))
        words.append(f"!insertmacro MUI_LANGUAGE {language}")
        words += [
            f"LangString {name} ${{LANG_{language.upper()}}} {_quoted(text)}"
            for name, text in texts.items()
        ]
    for name, lines in {
        "details.nsh": defines,
        "words.nsh": words,
        "portable.txt": portable,
    }.items():
        (folder / name).write_text("\n".join([*lines, ""]), "utf-8-sig")


def _quoted(text: str) -> str:
    escaped = " ".join(text.split("\n")).replace("$", "$$").replace('"', '$\\"')
    return f'"{escaped}"'


def _icon() -> Image.Image:
    image = QImage(256, 256, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(icon_svg().encode()).render(painter)
    return _for_pillow(image)


def _side_picture() -> Image.Image:
    """Draw cards on felt, for the installer's first and last pages."""
    image = QImage(328, 628, QImage.Format.Format_RGBA8888)
    image.fill(QColor("#17493D"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, card in enumerate(("G30", "Y50", "B70", "WW0", "R10")):
            painter.resetTransform()
            painter.translate(164 + 42 * (-1) ** place, 122 + 96 * place)
            painter.rotate(11 * (-1) ** place)
            QSvgRenderer(art.card_svg(card).encode()).render(painter, QRectF(-62, -93, 124, 186))
    return _for_pillow(image).resize((164, 314), Image.Resampling.LANCZOS)


def _for_pillow(image: QImage) -> Image.Image:
    return Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))


if __name__ == "__main__":
    write(Path(sys.argv[1]))
