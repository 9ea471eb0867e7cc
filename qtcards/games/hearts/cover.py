"""The picture of Hearts on the home screen."""

from functools import partial

from qtcards.art.playing_cards import card_svg
from qtcards.views.covers import draw_hand

draw_cover = partial(draw_hand, cards=("QS", "KH", "AH"), picture=card_svg)
