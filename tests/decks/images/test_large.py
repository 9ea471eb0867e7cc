"""Large photos are decoded small, or refused before they are decoded."""

import io
import struct

import pytest
from PIL import Image

from qtcards.decks.reading import folder
from qtcards.decks.words import flaws
from qtcards.storage import photos


def jpeg(path, width, height, **options):
    """Write a grey JPEG. Its blocks are all alike, so a small one needs only a larger frame."""
    Image.new("RGB", (16, 16), "grey").save(small := io.BytesIO(), "JPEG", **options)
    size = struct.pack(">HH", height, width)
    path.write_bytes(small.getvalue().replace(b"\x08\0\x10\0\x10\x03", b"\x08" + size + b"\x03"))
    return path


def test_a_phones_200_megapixels_are_decoded_at_an_eighth(tmp_path):
    path = jpeg(tmp_path / "a.jpg", 16_320, 12_240)
    with photos.opened(path, 512) as image:
        assert image.size == (2040, 1530)
    assert folder.load(tmp_path).pictures[0].artwork().box == (0, 0, 512, 384)
    assert Image.open(io.BytesIO(photos.portrait(path))).size == (320, 320)


def test_each_kind_is_refused_with_its_own_limit(tmp_path):
    jpeg(tmp_path / "a.jpg", 16_000, 16_000)
    jpeg(tmp_path / "b.jpg", 10_001, 10_000, progressive=True)
    Image.new("L", (5001, 5000)).save(tmp_path / "c.webp", lossless=True, method=0)
    assert [*map(flaws.skipped_file, folder.load(tmp_path).skipped)] == [
        "a.jpg is skipped: it is over 250 megapixels.",
        "b.jpg is skipped: it is over 100 megapixels.",
        "c.webp is skipped: it is over 25 megapixels.",
    ]
    with pytest.raises(photos.TooManyPixelsError):
        photos.portrait(tmp_path / "c.webp")
