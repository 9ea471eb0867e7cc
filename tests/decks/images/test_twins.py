"""One picture in two formats counts once, and two pictures never do."""

import random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from qtcards.decks.pictures import Flaw
from qtcards.decks.reading import folder

pytestmark = pytest.mark.usefixtures("qapp")


def photo(seed=1, *, hair="#503018", blinks=False):
    """Draw a small child before a large wall."""
    dice = random.Random(seed)
    wall = Image.frombytes("RGB", (12, 9), bytes(dice.randrange(90, 220) for _ in range(324)))
    pen = ImageDraw.Draw(image := wall.resize((1200, 900), Image.Resampling.BICUBIC))
    pen.rectangle((520, 480, 680, 900), "#C62F1D")
    pen.ellipse((520, 290, 680, 440), hair)
    pen.ellipse((530, 330, 670, 490), "#E0B090")
    for x in (565, 620):
        pen.ellipse((x, 390 if blinks else 384, x + 16, 393 if blinks else 398), "#202020")
    grain = Image.frombytes("L", image.size, dice.randbytes(1200 * 900)).convert("RGB")
    return Image.blend(image.filter(ImageFilter.GaussianBlur(1)), grain, 0.04)


def logo(colour="#1A56C4"):
    pen = ImageDraw.Draw(image := Image.new("RGBA", (800, 800)))
    pen.ellipse((100, 200, 500, 600), colour)
    pen.rectangle((400, 300, 700, 500), "#C62F1D")
    return image


def on_white(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def counted(path, pictures):
    for name, image in pictures.items():
        image.save(path / name)
    found = folder.load(path)
    assert {each.flaw for each in found.skipped} <= {Flaw.DUPLICATE}
    assert len(found.pictures) + len(found.skipped) == len(pictures)
    return len(found.pictures)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_photo_in_several_formats_and_sizes_counts_once(tmp_path, seed):
    one = photo(seed)
    copies = {"a.png": one, "a.jpg": one, "a.avif": one, "copy.webp": one.reduce(2)}
    assert counted(tmp_path, copies) == 1


def test_a_drawing_counts_once_with_and_without_its_transparency(tmp_path):
    assert counted(tmp_path, {"a.png": logo(), "a.jpg": on_white(logo()), "a.webp": logo()}) == 1


def test_an_svg_and_its_png_count_once(tmp_path):
    logo().save(tmp_path / "a.png")
    (tmp_path / "a.svg").write_text(
        '<svg viewBox="0 0 800 800"><circle cx="300" cy="400" r="200" fill="#1A56C4"/>'
        '<rect x="400" y="300" width="300" height="200" fill="#C62F1D"/></svg>'
    )
    assert folder.load(tmp_path).skipped == (("a.svg", Flaw.DUPLICATE, "a.png"),)


@pytest.mark.parametrize(
    "other",
    [
        lambda: photo(hair="#201810"),
        lambda: photo(blinks=True),
        lambda: ImageChops.offset(photo(), 4, 0),
        lambda: photo().point(lambda value: value + 6),
    ],
    ids=["another child", "a blink", "a shaking hand", "more light"],
)
def test_photos_that_differ_a_little_are_two(tmp_path, other):
    assert counted(tmp_path, {"a.png": photo(), "a.jpg": other()}) == 2


def test_a_drawing_in_another_shade_is_another(tmp_path):
    assert counted(tmp_path, {"a.png": logo(), "a.webp": logo("#1A76C4")}) == 2


@pytest.mark.parametrize("files", [("Ann.jpg", "Ben.JPEG"), ("IMG_1.jpg", "IMG_2.webp")])
def test_shots_of_a_burst_are_two_however_alike(tmp_path, files):
    shots = photo(), photo().point(lambda value: value + 1)
    assert counted(tmp_path, dict(zip(files, shots, strict=True))) == 2
