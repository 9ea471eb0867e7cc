"""SVG pictures: cut off from everything outside themselves, and measured."""

import re
from typing import Final
from xml.etree import ElementTree

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtcards.dobble.pictures import Artwork, Flaw, FlawedError
from qtcards.games.dobble.pictures import raster
from qtcards.storage.files import decode

_PROBE: Final = 192  # pixels across the rendering that is measured
_SVG: Final = "{http://www.w3.org/2000/svg}"
_INSIDE: Final = re.compile(r"#|data:image/(png|jpe?g|gif|webp|bmp);base64,")

ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def read(data: bytes) -> Artwork:
    """Make an SVG safe, and find its margins. Raises `FlawedError`."""
    safe = _self_contained(data)
    renderer = QSvgRenderer(safe)
    box = renderer.viewBoxF()
    if not renderer.isValid() or box.isEmpty():
        raise FlawedError(Flaw.BROKEN)
    for _ in range(2):  # The second look is a close one, however wide the margins were.
        image, unit = _render(renderer, box)
        marked = raster.marked_box(image.getchannel("A"))
        left, top, right, bottom = marked
        box = QRectF(
            box.x() + left * unit,
            box.y() + top * unit,
            (right - left) * unit,
            (bottom - top) * unit,
        )
    image = image.crop(marked)
    distance = raster.reach(image.getchannel("A")) * unit
    return Artwork(
        safe, True, (box.x(), box.y(), box.width(), box.height()), distance, raster.digest(image)
    )


def _self_contained(data: bytes) -> bytes:
    """Drop links to other files. Parsing also drops style sheets, and refuses outside entities."""
    try:
        root = ElementTree.fromstring(decode(data)[0].lstrip())
        for element in root.iter():
            element.tag = element.tag.removeprefix(_SVG)
            for name, value in list(element.attrib.items()):
                if name.rpartition("}")[2] in ("href", "src") and not _stays_inside(element, value):
                    del element.attrib[name]
        return bytes(ElementTree.tostring(root, encoding="utf-8"))
    except (ElementTree.ParseError, RecursionError, ValueError):
        raise FlawedError(Flaw.BROKEN) from None


def _stays_inside(element: ElementTree.Element, link: str) -> bool:
    # To an image, "#x" is the name of a file.
    return bool(_INSIDE.match(link)) and not (element.tag.endswith("image") and link[0] == "#")


def _render(renderer: QSvgRenderer, box: QRectF) -> tuple[Image.Image, float]:
    """Draw a part of the SVG, and return it with the size of a pixel in the SVG's units."""
    unit = max(box.width(), box.height()) / _PROBE
    canvas = QImage(_PROBE, _PROBE, QImage.Format.Format_RGBA8888)
    canvas.fill(Qt.GlobalColor.transparent)
    painter, place = QPainter(canvas), QRectF(0, 0, box.width() / unit, box.height() / unit)
    painter.setClipRect(place.toAlignedRect())
    renderer.setViewBox(box)
    renderer.render(painter, place)
    painter.end()
    return Image.frombytes("RGBA", (_PROBE, _PROBE), bytes(canvas.constBits())), unit
