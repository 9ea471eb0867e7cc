"""Pictures come in the colours that a browser shows."""

import io
import struct

import pytest
from PIL import Image

from qtcards.decks.pictures import Flaw
from qtcards.decks.reading import folder
from qtcards.storage import photos

pytestmark = pytest.mark.usefixtures("qapp")

RED_IN_P3 = (234, 51, 35)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 9">{body}</svg>'
BOX = '<rect width="99" height="9" {}/>'


def display_p3():
    from PySide6.QtGui import QColorSpace

    return bytes(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3).iccProfile().data())


def linear_grey():
    tags = struct.pack(">I4sII", 1, b"kTRC", 144, 12) + b"curv" + bytes(8)
    head = struct.pack(">I4xI", 128 + len(tags), 0x02100000) + b"mntrGRAYXYZ " + bytes(12) + b"acsp"
    return head.ljust(128, b"\0") + tags


def middle(data):
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    return image.getpixel((image.width // 2, image.height // 2))


@pytest.mark.parametrize("kind", ["jpg", "png", "webp", "avif"])
def test_a_colour_profile_is_applied_on_a_card_and_in_a_portrait(tmp_path, kind):
    Image.new("RGB", (40, 40), RED_IN_P3).save(
        path := tmp_path / f"a.{kind}", icc_profile=display_p3()
    )
    for data in (folder.load(tmp_path).pictures[0].artwork().data, photos.portrait(path)):
        assert middle(data) == pytest.approx((255, 0, 0, 255), abs=9)
        assert "icc_profile" not in Image.open(io.BytesIO(data)).info


@pytest.mark.parametrize(
    ("mode", "colour", "profile", "shown"),
    [
        ("RGBA", (*RED_IN_P3, 200), display_p3, (255, 0, 0, 200)),
        ("L", 55, linear_grey, (128, 128, 128, 255)),
        ("RGB", RED_IN_P3, linear_grey, (*RED_IN_P3, 255)),
        ("RGB", RED_IN_P3, lambda: display_p3()[:150], (*RED_IN_P3, 255)),
    ],
)
def test_a_profile_keeps_transparency_and_a_bad_one_is_ignored(
    tmp_path, mode, colour, profile, shown
):
    Image.new(mode, (40, 40), colour).save(tmp_path / "a.png", icc_profile=profile())
    assert middle(folder.load(tmp_path).pictures[0].artwork().data) == pytest.approx(shown, abs=6)


def test_an_svgs_css_is_worked_out(tmp_path):
    red = [
        BOX.format('style="fill: light-dark(rgb(255, 0, 0), var(--night, #112244))"'),
        BOX.format('style="color-scheme: dark; fill: light-dark(blue, red)"'),
        BOX.format('fill="var(--none, var(--nor, red))"'),
        BOX.format('fill="oklch(62.8% 0.2577 29.23)"'),
        BOX.format('fill="lab(54.29 80.8 69.89)"'),
        BOX.format('fill="color(display-p3 0.9175 0.2003 0.1386)"'),
        BOX.format('fill="rgb(255 0 0 / 100%)"'),
        BOX.format('fill="hwb(0 0% 0%)"'),
        BOX.format('fill="color-mix(in srgb, red 99%, blue)"'),
        BOX.format('style="--r: 255; fill: rgb(var(--r), 0, 0)"'),
        '<g fill="red">' + BOX.format('style="--a: var(--a); fill: var(--a)"') + "</g>",
        "<style>:root { --c: red } .a { fill: var(--c) } rect { fill: blue }"
        "@media (prefers-color-scheme: dark) { :root { --c: blue } }</style>"
        + BOX.format('class="a" fill="green"'),
        "<style>rect { fill: var(--c, red) !important }</style>" + BOX.format('style="fill: blue"'),
        '<g style="--c: red">' + BOX.format('fill="var(--c)"') + '</g><g style="--c: blue"/>',
        '<symbol id="s">' + BOX.format('fill="var(--c, blue)"') + "</symbol>"
        '<use href="#s" style="--c: green"/><use href="#s" style="--c: red"/>',
        '<linearGradient id="g"><stop stop-color="var(--c, red)"/></linearGradient>'
        + BOX.format('style="fill: url(#g)" transform="translate(-1, 0) scale(2)"'),
    ]
    for number, body in enumerate(red):
        (tmp_path / f"{number}.svg").write_text(SVG.format(width=10 + number, body=body))
    found = folder.load(tmp_path)
    assert {each.file: middle(each.artwork().data) for each in found.pictures} == {
        f"{number}.svg": pytest.approx((255, 0, 0, 255), abs=6) for number in range(len(red))
    }


def test_css_that_never_ends_is_named(tmp_path):
    body = '<g id="a" style="--c: red"><use href="#a" fill="var(--c)"/></g>'
    (tmp_path / "a.svg").write_text(SVG.format(width=9, body=body))
    assert [each.flaw for each in folder.load(tmp_path).skipped] == [Flaw.TOO_COMPLEX]
