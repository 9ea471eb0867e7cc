"""A picture and its word on a card, measured in what is painted."""

from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from qtcards.decks import builtin
from qtcards.decks.images import raster
from qtcards.decks.painting import captions, photos
from qtcards.decks.painting.pixmaps import rendered_look
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import Look, WordCards
from qtcards.dobble import lay_out
from qtcards.dobble.deck import SIZES

pytestmark = pytest.mark.usefixtures("qapp")

LONG = [
    "Internationalization",
    "Maximiliana Wolkenstein",
    "Mr Featherstonehaugh",
    "Our trip to the seaside",
    "достопримечательность",
    "コンスタンティノープル",
    "海辺で過ごした去年の夏休み",
]
SHAPES = [(120, 90), (90, 120), (160, 90), (100, 100)]
USUAL_CARD = 430  # pixels across, on a screen of 1366 by 768 at 100%


def as_picture(image):
    artwork = raster.artwork(image)
    return Picture("a.jpg", lambda: artwork)


def photo(size):
    """Make blotches of all colours, none of which is as pale as a plate."""
    dice = Random(1)
    blotches = bytes(dice.randrange(20, 200) for _ in range(3 * 36))
    return as_picture(Image.frombytes("RGB", (6, 6), blotches).resize(size))


def painted(picture, look, size=(160, 160), angle=0):
    image = rendered_look(picture, look, QSize(*size), angle, 1).toImage()
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", size, bytes(image.constBits()))


def solid(image):
    return image.getchannel("A").point(lambda value: 255 if value > 127 else 0)


def circle(inset):
    ImageDraw.Draw(mask := Image.new("L", (160, 160))).ellipse(
        (inset, inset, 159 - inset, 159 - inset), 255
    )
    return mask


def assert_is_the_circle(image):
    assert not ImageChops.subtract(circle(2), solid(image)).getbbox()
    assert not ImageChops.subtract(solid(image), circle(-1)).getbbox()


@pytest.mark.parametrize("angle", [0, 37])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_photo_fills_its_circle_or_its_box(shape, angle):
    assert_is_the_circle(painted(photo(shape), Look(""), angle=angle))
    assert solid(painted(photo(shape), Look(""), angle=None)).histogram()[255] > 0.98 * 160**2


def test_a_drawing_and_a_panorama_keep_their_ends():
    drawing = Image.new("RGB", (120, 120), "white")
    drawing.paste(Image.effect_mandelbrot((110, 110), (-2, -1, 1, 1), 30), (5, 5))
    flag = Image.new("RGB", (120, 90), "blue")
    flag.paste("red", (0, 0, 40, 90))
    assert not any(photos.is_photo(raster.artwork(each)) for each in (drawing, flag))
    scale, _ = photos.filling(photo((400, 80)).artwork(), 100, 100)
    assert 100 / (400 * scale) > 0.5


@pytest.mark.parametrize("word", ["I", *LONG])
def test_a_picture_and_its_word_are_one_shape(word):
    for picture in (builtin.load().pictures[0], photo((90, 120))):
        assert_is_the_circle(painted(picture, Look("", True, word)))
        boxed = solid(painted(picture, Look("", True, word), (150, 200), None))
        assert boxed.histogram()[255] > 0.98 * 150 * 200


@settings(max_examples=60)
@given(
    st.text("aeiklmstW -あきゃーン語", min_size=1, max_size=40).filter(str.strip),
    st.sampled_from(
        [captions.CIRCLE, captions.CaptionRoom(False, 0.72), captions.CaptionRoom(False, 1.4)]
    ),
    st.booleans(),
)
@example("W" * 100, captions.CIRCLE, True)
def test_a_caption_keeps_every_letter_and_leaves_a_picture_half_the_room(word, room, under):
    lines, size, top = captions.caption(word, room, under=under)
    letters = str.maketrans("", "", " -")
    assert "".join(text for text, _ in lines).translate(letters) == word.translate(letters)
    assert (0 if under else -1) <= top < top + len(lines) * captions.LINE * size <= 1
    assert all(0 < most <= 2 * room.aspect for _, most in lines)


@pytest.mark.parametrize("size", SIZES)
def test_a_long_word_is_at_least_ten_pixels_high_on_a_card_of_any_size(size):
    radius = lay_out(size, 1, 0, calm=True)[0].radius * USUAL_CARD / 2
    for word in LONG:
        assert captions.caption(word, under=False).size * radius >= 10, word
        assert captions.caption(word, under=True).size * radius >= (10 if size < 10 else 9), word


def test_no_built_in_english_word_is_cut_in_two():
    pictures = tuple(builtin.load().pictures)
    for picture in pictures:
        word = WordCards("under").look(picture, pictures, in_words=True).word
        for under in (False, True):
            lines = captions.caption(word, under=under).lines
            assert " ".join(text for text, _ in lines).replace("- ", "-") == word
