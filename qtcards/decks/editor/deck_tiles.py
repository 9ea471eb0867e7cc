"""A tile for each set of pictures, with a few of them on small cards."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Final

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.art.marks import INK
from qtcards.decks import builtin
from qtcards.decks import settings as deck_settings
from qtcards.decks.images import raster
from qtcards.decks.models.library import Library
from qtcards.decks.painting import drawing
from qtcards.decks.painting.pixmaps import rendered
from qtcards.decks.pictures import FlawedError, Picture
from qtcards.decks.words import decks
from qtcards.views import paint
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trn

SHAPE: Final = Shape(15, (3.6, 3.6))
_PLACES: Final = ((0.29, 0.04), (0.07, 0.42), (0.51, 0.42))  # corners, in shares of the card
_SHARE: Final = 0.42


@dataclass(frozen=True)
class Cover:
    """Draws up to three pictures on a round card."""

    pictures: Sequence[Picture | Path]

    def __call__(self, painter: QPainter, rect: QRect) -> None:
        """Fill `rect`."""
        paint.box(painter, rect, rect.width() / 2, drawing.CARD, INK, 1)
        side, ratio = round(rect.width() * _SHARE), painter.device().devicePixelRatioF()
        for each, (x, y) in zip(self.pictures, _PLACES, strict=False):
            with suppress(OSError, FlawedError):  # Such a file is named once its deck is chosen.
                picture = _read(each, each.stat().st_mtime_ns) if isinstance(each, Path) else each
                place = rect.translated(round(x * rect.width()), round(y * rect.width()))
                paint.pixmap(painter, place.topLeft(), rendered(picture, side, 0, ratio))


@lru_cache(maxsize=256)
def _read(path: Path, _written: int) -> Picture:
    if picture := builtin.in_file(path.name):
        return picture
    artwork = raster.read(path, 128)
    return Picture(path.name, lambda: artwork)


def tiles(library: Library) -> Iterator[Tile]:
    """Yield the built-in sets, the library's decks and the remembered folder."""
    left_out = library.settings[deck_settings.LEFT_OUT]
    for theme, name in decks.set_names().items():
        used = [p for p in builtin.load(theme).pictures if p.file not in left_out.get("", ())]
        yield Tile(theme, name, _count(len(used)), Cover(used[:: len(used) // 3 + 1]))
    for deck in library.store.decks():
        ticked = [path for path in deck.files() if path.name not in deck.details.left_out]
        yield Tile(deck.folder.name, plain(deck.name, 60), _count(len(ticked)), Cover(ticked[:3]))
    if path := library.settings[deck_settings.PICTURE_FOLDER]:
        shown = library.in_use()[:3] if library.key == "folder" else ()
        # i18n: Under the name of a folder whose pictures are used where they are.
        yield Tile("folder", plain(Path(path).name or path, 60), tr("A folder"), Cover(shown))


def _count(pictures: int) -> str:
    return trn("{n} picture", "{n} pictures", pictures)
