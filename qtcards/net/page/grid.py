"""A presenter's grid, as the page draws it."""

from qtcards.net.page.messages import PageGrid, PageTile
from qtcards.net.page.rounds import drawn_spot
from qtcards.net.protocol.messages import PagePress
from qtcards.table import picture_cards


def grid(shown: picture_cards.Grid, at: int) -> PageGrid:
    """Draw the cards after `at` steps."""
    tiles, in_reach, columns = [], shown.in_reach, shown.columns
    for place, (name, picture, state, _) in enumerate(shown.cards):
        key, spot = str(place), drawn_spot(picture, None, 0) if picture else None
        written, press = picture_cards.card_name(place, len(shown.cards)), PagePress(at, card=key)
        heard = spot.heard if spot else None
        tiles.append(PageTile(key, name, press, written, spot, state, place in in_reach, heard))
    return PageGrid(shown.name, [tiles[it : it + columns] for it in range(0, len(tiles), columns)])
