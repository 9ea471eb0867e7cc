"""What Hearts registers."""

from typing import Final

from qtcards.table.playing_cards import FOUR_COLOURS
from qtcards.table.spec import GameSpec
from qtcards.words import aids, home
from qtcards.words.phrasing import window_title
from qtcards.words.playing_cards import four_colours
from qtcards.words.translator import tr, trc

HEARTS: Final = GameSpec(
    name="hearts",
    title=lambda: window_title(trc("game", "Hearts")),
    label=lambda: home.play_game(trc("game", "Hearts")),
    # i18n: The game's name on the home screen.
    short_name=lambda: trc("game", "Hearts"),
    # i18n: Describes Hearts on the home screen.
    summary=lambda: tr("Follow the suit. Avoid the hearts and the queen of spades."),
    saves="games/hearts",
    requests=(f"{__package__}.rules:Game",),
    key="Ctrl+5",
    keys_heading=lambda: aids.keys_of(trc("game", "Hearts")),
    options=lambda: {FOUR_COLOURS.key: four_colours()},
    presenter=f"{__package__}.presenter:HeartsPresenter",
    set_up=f"{__package__}.set_up:HeartsSetUp",
    codec=f"{__package__}.codec:CODEC",
    cover=f"{__package__}.cover:draw_cover",
    preview=f"{__package__}.preview:TOUR",
)
