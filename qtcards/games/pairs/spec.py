"""What Pairs registers."""

from typing import Final

from qtcards.table.spec import GameSpec
from qtcards.words import aids, home
from qtcards.words.phrasing import window_title
from qtcards.words.translator import tr, trc

PAIRS: Final = GameSpec(
    name="pairs",
    title=lambda: window_title(trc("game", "Pairs")),
    label=lambda: home.play_game(trc("game", "Pairs")),
    # i18n: The game's name on the home screen. It is also known as Memory or Concentration.
    short_name=lambda: trc("game", "Pairs"),
    # i18n: Describes Pairs on the home screen.
    summary=lambda: tr("Turn two cards, and remember them."),
    key="Ctrl+4",
    keys_heading=lambda: aids.keys_of(trc("game", "Pairs")),
    saves="games/pairs",
    requests=(f"{__package__}.rules:Game",),
    presenter=f"{__package__}.presenter:PairsPresenter",
    set_up=f"{__package__}.options:PairsSetUp",
    needs=f"{__package__}.options:PairsNeeds",
    counting=f"{__package__}.counting:PairsCounting",
    progress=f"{__package__}.progress:PairsTracking",
    codec=f"{__package__}.codec:CODEC",
    controller="qtcards.decks.controllers.seated:SeatedDeckController",
    set_up_flags="qtcards.decks.cli.flags:DeckFlags",
    cover="qtcards.views.picture_cards.cover:draw_cover",
    preview=f"{__package__}.preview:TOUR",
)
