import base64
import io
import multiprocessing
import os
import shutil
import unicodedata
from functools import partial
from math import hypot
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from qtcards import words
from qtcards.decks import builtin
from qtcards.decks.builtin import themes
from qtcards.decks.painting import drawing
from qtcards.decks.pictures import Flaw
from qtcards.decks.reading import folder
from qtcards.decks.settings import THEMES
from qtcards.decks.words import decks, flaws
from qtcards.decks.words.names import names_of
from qtcards.games.dobble.words import play
from qtcards.storage import photos
from tests.folders import fruit, picture

pytestmark = pytest.mark.usefixtures("qapp")

SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    viewBox="0 0 100 100">{}</svg>"""
DOT = '<circle cx="80" cy="20" r="5" fill="blue"/>'


def named(path):
    return list(names_of(folder.load(path).pictures).values())


def drawn(each, angle=0):
    canvas = QImage(240, 240, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    painter = QPainter(canvas)
    drawing.draw(painter, each.artwork(), QPointF(120, 120), 100, angle)
    painter.end()
    return Image.frombytes("RGBA", (240, 240), bytes(canvas.constBits()))


def farthest(image):
    alpha = image.getchannel("A").tobytes()
    return max(hypot(n % 240 - 119.5, n // 240 - 119.5) for n, a in enumerate(alpha) if a > 40)


def test_every_format_is_read_strays_are_passed_over_and_nothing_is_changed(tmp_path):
    files = ["red_apple.PNG", "b.JPG", "c.jpeg", "d.webp", "e.Gif", "f.bmp", "h.avif"]
    for number, name in enumerate([*files, unicodedata.normalize("NFD", "ぶどう.png")]):
        picture(number).save(tmp_path / name)
    (tmp_path / "g.SVG").write_text(SVG.format(DOT), "utf-16")
    for stray in (".DS_Store", "._b.JPG", "Thumbs.db", "notes.txt"):
        (tmp_path / stray).write_bytes(b"\0\5")
    (tmp_path / "old.png").mkdir()
    before = {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}
    assert named(tmp_path) == [*"bcdefgh", "red apple", "ぶどう"]
    assert folder.load(tmp_path).skipped == ()
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}


@pytest.mark.linux("on Windows only an administrator makes links")
def test_a_link_to_nothing_is_named(tmp_path):
    (tmp_path / "gone.png").symlink_to("nowhere")
    assert [each.flaw for each in folder.load(tmp_path).skipped] == [Flaw.UNREADABLE]


@pytest.mark.linux("on Windows only an administrator makes links")
def test_a_link_in_a_circle_spoils_nothing_else(tmp_path):
    for name in ("loop", "loop.png", "names.csv"):
        (fruit(tmp_path, 2) / name).symlink_to(name)
    for found in (folder.load(tmp_path), folder.gather([tmp_path], lambda *_: None, 64)):
        assert [each.file for each in found.pictures] == ["apple.png", "banana.png"]
        assert [each.file for each in found.skipped] == ["names.csv", "loop.png"]


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ("IMG_001.HEIC,Fox IMG_002,Owl", []),
        ("DSC_001.png,Fox DSC_002.png,Owl", ["No row of names.csv matches a picture."]),
        ("IMG_001.png,Fox", ["No row of names.csv matches IMG_002.png."]),
        ("IMG_001.png,Fox IMG_002.png,Owl ct.png,Tom", ["No row of names.csv matches cat.png."]),
    ],
)
def test_pictures_that_no_row_matches_are_named(tmp_path, rows, told):
    for number, name in enumerate(["IMG_001.png", "IMG_002.png", "cat.png"]):
        picture(number).save(tmp_path / name)
    (tmp_path / "names.csv").write_text("\n".join(["file,name", *rows.split()]))
    said = map(flaws.skipped_file, folder.load(tmp_path).skipped)
    assert [each.partition(" Check")[0] for each in said] == told


@pytest.mark.parametrize(
    ("language", "heard"), [("en", "Smith Jo, 1,000, wave to"), ("ja", "Smith Jo、1,000、wave to")]
)
def test_a_comma_in_a_name_is_shown_but_not_heard_in_a_list(tmp_path, language, heard):
    words.use_language(language)
    for number, name in enumerate(["wave_,_to", "1,000", "Smith、Jo"]):
        picture(number).save(tmp_path / f"{name}.png")
    number, smith, wave = named(tmp_path)
    assert (smith, wave) == ("Smith、Jo", "wave, to")
    for read in (play.one_of, play.next_matches, partial(play.reading, "")):
        assert heard in read([smith, number, wave])
    assert "wave to" in decks.sitting_out([smith, wave])


def test_each_unusable_file_is_named_with_its_flaw(tmp_path):
    picture(1).save(tmp_path / "a.png")
    picture(1).save(tmp_path / "b.bmp")
    picture(2, (900, 900)).save(tmp_path / "cut.jpg")
    os.truncate(tmp_path / "cut.jpg", 2000)
    Image.new("RGBA", (9, 9)).save(tmp_path / "clear.png")
    Image.new("1", (10_001, 10_000)).save(tmp_path / "vast.png")
    Image.new("1", (1, 65_536)).save(tmp_path / "thread.png")
    for name, data in {
        "nothing.svg": SVG.format(""),
        "empty.gif": "",
        "text.png": "hi",
        "x.svg": "<svg",
        "p.TIFF": "?",
        "big.png": "?",
    }.items():
        (tmp_path / name).write_text(data)
    os.truncate(tmp_path / "big.png", 50_000_001)
    found = folder.load(tmp_path)
    assert [each.file for each in found.pictures] == ["a.png"]
    assert {each.file: each.flaw for each in found.skipped} == {
        "b.bmp": Flaw.DUPLICATE,
        "big.png": Flaw.TOO_LARGE,
        "clear.png": Flaw.BLANK,
        "cut.jpg": Flaw.BROKEN,
        "empty.gif": Flaw.EMPTY,
        "p.TIFF": Flaw.UNSUPPORTED,
        "nothing.svg": Flaw.BLANK,
        "text.png": Flaw.BROKEN,
        "thread.png": Flaw.TOO_LONG,
        "vast.png": Flaw.TOO_MANY_PIXELS,
        "x.svg": Flaw.BROKEN,
    }


def test_too_many_files_are_refused(tmp_path):
    for number in range(5001):
        (tmp_path / f"{number}.png").touch()
    with pytest.raises(folder.TooManyFilesError):
        folder.load(tmp_path)


def test_two_pictures_with_one_name_are_told_apart(tmp_path):
    for number, name in enumerate(["Cat.jpg", "cat.png", "cat_1.png"]):
        picture(number).save(tmp_path / name)
    assert named(tmp_path) == ["Cat 2", "cat 3", "cat 1"]


def test_a_phone_photo_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture(3, (1600, 1200)).save(tmp_path / "photo.jpg", exif=exif)
    image = Image.open(io.BytesIO(folder.load(tmp_path).pictures[0].artwork().data))
    assert image.height > image.width
    assert sum(image.getpixel((image.width - 9, 9))) < 30  # the black corner is now top right


@pytest.mark.parametrize("mode", ["L", "LA", "P", "I;16", "CMYK"])
def test_any_colour_mode_keeps_its_tones(tmp_path, mode):
    grey = Image.new("L", (30, 30), 128)
    image = Image.new(mode, grey.size, 128 * 257) if mode == "I;16" else grey.convert(mode)
    image.save(tmp_path / ("a.jpg" if mode == "CMYK" else "a.png"))
    assert drawn(folder.load(tmp_path).pictures[0]).getpixel((120, 120))[0] == pytest.approx(
        128, abs=4
    )


def test_whatever_its_margins_and_proportions_a_picture_fills_its_circle_and_no_more(tmp_path):
    margins = Image.new("RGBA", (3000, 3000))
    margins.paste(picture(1), (2500, 100))
    margins.save(tmp_path / "margins.png")
    picture(2, (3000, 60)).save(tmp_path / "wide.png")
    picture(3, (40, 900)).save(tmp_path / "tall.jpg")
    (tmp_path / "dot.svg").write_text(SVG.format(DOT + '<rect x="-90" width="9" height="9"/>'))
    pictures = folder.load(tmp_path).pictures
    assert len(pictures) == 4
    for each in (*pictures, *builtin.load().pictures[::12]):
        assert 94 < farthest(drawn(each, angle=33)) < 101.5, each.file


@pytest.mark.parametrize(
    "svg",
    [
        SVG.format('<image width="99" height="99" href="{red}"/>' + DOT),
        SVG.format('<image width="99" height="99" xlink:href="file://{red}"/>' + DOT),
        SVG.format(
            '<filter id="f"><feImage href="{red}"/></filter><path d="M0 0h9v9" filter="url(#f)"/>'
            + DOT
        ),
        '<?xml-stylesheet type="text/css" href="{css}"?>'
        + SVG.format('<circle r="9" cx="9" cy="9"/>'),
    ],
)
def test_an_svg_loads_nothing_from_outside_itself(tmp_path, svg):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "red.png")
    (tmp_path / "red.css").write_text("circle { fill: red }")
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.svg").write_text(
        svg.format(red=tmp_path / "red.png", css=tmp_path / "red.css")
    )
    (each,) = folder.load(tmp_path / "in").pictures
    assert drawn(each).getchannel("R").getextrema()[1] < 50


def test_marks_outside_a_wide_svgs_frame_do_not_show(tmp_path):
    body = '<rect width="100" height="20" fill="red"/><rect y="-30" width="9" height="9"/>'
    (tmp_path / "a.svg").write_text(SVG.replace("100 100", "100 20").format(body))
    _, _, width, height = folder.load(tmp_path).pictures[0].artwork().box
    assert width / height == pytest.approx(5, abs=0.2)


def red_png():
    Image.new("RGB", (4, 4), "red").save(data := io.BytesIO(), "PNG")
    return "data:image/png;base64," + base64.b64encode(data.getvalue()).decode()


def test_svgs_are_drawn_as_design_tools_mean_them(tmp_path):
    square = '<rect width="100" height="100" {}/>'
    red_in_the_middle = {
        "rgba": '<circle cx="50" cy="50" r="50" fill="rgba(255,0,0,1)"/>',
        "hsl": '<rect width="100" height="80" fill="hsl(0,100%,50%)"/>',
        "hex": '<rect width="100" height="60" fill="#ff0000ff"/>',
        "clip": '<rect width="100" height="90" fill="red"/>'
        '<clipPath id="c"><rect width="9" height="9"/></clipPath>'
        + square.format('clip-path="url(#c)"'),
        "nested": square.format("") + '<svg x="25" y="25" width="50" height="50" viewBox="0 0 1 1">'
        '<rect width="1" height="1" fill="red"/></svg>',
        "photo": square.format('fill="url(#p)"')
        + '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
        f'<image width="1" height="1" xlink:href="{red_png()}"/></pattern>',
    }
    for name, body in red_in_the_middle.items():
        (tmp_path / f"{name}.svg").write_text(SVG.format(body))
    middles = {
        each.file: drawn(each).getpixel((120, 120)) for each in folder.load(tmp_path).pictures
    }
    red = pytest.approx((255, 0, 0, 255), abs=4)
    assert middles == {f"{name}.svg": red for name in red_in_the_middle}


@pytest.mark.parametrize(
    "endless",
    [
        '<circle id="g0" r="9"/>'
        + "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9)),
        '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="99"/></filter>'
        + '<rect width="99" height="99" filter="url(#f)"/>' * 999,
    ],
    ids=["uses", "filters"],
)
def test_an_svg_that_never_ends_is_named_and_costs_no_other(tmp_path, endless):
    (tmp_path / "a.svg").write_text(SVG.format(endless))
    (tmp_path / "b.svg").write_text(SVG.format(DOT))
    others = set(multiprocessing.active_children())
    found = folder.load(tmp_path)
    assert [(each.file, each.flaw) for each in found.skipped] == [("a.svg", Flaw.TOO_COMPLEX)]
    assert [each.file for each in found.pictures] == ["b.svg"]
    assert set(multiprocessing.active_children()) <= others


def test_a_white_picture_gets_an_outline_and_no_other_does(tmp_path):
    shapes = {
        "star": '<path d="M50 8 77 88 7 38H93L23 88z" fill="#fff"/>',
        "snowman": '<circle cx="50" cy="50" r="40" fill="#fafafa"/>'
        '<circle cx="40" cy="40" r="1" fill="red"/>',
        "sun": '<circle cx="50" cy="50" r="40" fill="orange"/>'
        '<circle cx="50" cy="50" r="30" fill="#fff"/>',
    }
    for name, body in shapes.items():
        (tmp_path / f"{name}.svg").write_text(SVG.format(body))
    Image.new("RGB", (60, 40), "white").save(tmp_path / "paper.jpg")

    def has_dark(image):
        on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        return sum(on_white.getchannel("R").histogram()[:128]) > 200

    outlined = {each.file: has_dark(drawn(each)) for each in folder.load(tmp_path).pictures}
    assert outlined == {"paper.jpg": True, "snowman.svg": True, "star.svg": True, "sun.svg": False}


@pytest.mark.parametrize("name", ["IMG_1.HEIC", "heic.jpg", "camera.jpg", "camera.MPO"])
def test_heic_and_mpo_are_read_upright(tmp_path, name):
    if "camera" in name:
        (exif := Image.Exif())[0x0112] = 6
        second = [picture(5)]
        picture(3, (128, 96)).save(
            tmp_path / name, "MPO", save_all=True, append_images=second, exif=exif
        )
    elif photos.READS_HEIC:
        shutil.copy(Path(__file__).with_name("turned.heic"), tmp_path / name)  # the same picture
    else:
        pytest.skip("pi-heif is not installed")
    image = Image.open(io.BytesIO(folder.load(tmp_path).pictures[0].artwork().data))
    assert image.size == (96, 128)
    assert sum(image.getpixel((87, 9))) < 30


def test_reading_reports_progress_and_can_be_stopped(tmp_path):
    seen = []

    def progress(*step):
        seen.append(step)
        if len(seen) == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        folder.load(fruit(tmp_path), progress)
    assert seen == [(1, 13), (2, 13)]


@pytest.mark.parametrize("language", words.languages())
def test_the_built_in_pictures_are_enough_and_all_differ(language):
    words.use_language(language)
    pictures = builtin.load().pictures
    assert len({each.artwork().digest for each in pictures}) == len(pictures) >= 133
    assert not [name for name in names_of(pictures).values() if name[-1].isdigit()]
    assert ("all", *themes(), "sounds") == THEMES
    assert min(map(len, themes().values())) >= 31
