from xml.etree import ElementTree

import pytest
from PySide6.QtSvg import QSvgRenderer

from qtcards import art
from qtcards.hitotsu.cards import KINDS


def test_every_card_is_different_and_needs_no_font(qapp):
    drawings = [art.back_svg(), *map(art.card_svg, KINDS)]
    assert len(set(drawings)) == 72
    for svg in drawings:
        assert QSvgRenderer(svg.encode()).isValid()
        tags = {node.tag.partition("}")[2] for node in ElementTree.fromstring(svg).iter()}
        assert tags <= {"svg", "g", "path", "rect"}


def test_there_is_no_picture_of_no_card():
    with pytest.raises(ValueError, match="<b>"):
        art.card_svg("<b>")
