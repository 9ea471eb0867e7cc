"""What Dobble registers."""

from typing import Final

from qtcards.exports import later
from qtcards.games.dobble.party.spec import PARTY
from qtcards.games.dobble.steps.spec import FIRST_STEPS
from qtcards.table.spec import GameSpec
from qtcards.words.translator import tr, trc

DOBBLE: Final = GameSpec(
    name="dobble",
    # i18n: The window's title.
    title=lambda: tr("Dobble – QtCards"),
    # i18n: Game menu. Changes to that game.
    label=lambda: tr("Play Dobble"),
    # i18n: The game's name on the home screen.
    short_name=lambda: trc("game", "Dobble"),
    # i18n: Describes Dobble on the home screen.
    summary=lambda: tr("Two cards, one picture in common. Find it."),
    untimed=(f"{__package__}.settings:SECONDS", f"{__package__}.settings:RIVAL"),
    saves="games/dobble-alone",
    save_format=f"{__package__}.saves:FORMAT",
    requests=(f"{__package__}.set_up:DobbleRequest",),
    key="Ctrl+2",
    # i18n: A heading in the settings.
    keys_heading=lambda: tr("Keys of Dobble"),
    credit=later("qtcards.words.about:picture_credit"),
    options=later(f"{__package__}.steps.words:options"),
    shared=PARTY,
    steps=FIRST_STEPS,
    presenter=f"{__package__}.solo:SoloPresenter",
    set_up=f"{__package__}.options:DobbleSetUp",
    needs=PARTY.needs,
    counting=PARTY.counting,
    progress=f"{__package__}.progress:AloneTracking",
    controller=f"{__package__}.controller:DobbleController",
    cover=f"{__package__}.views.cover:draw_cover",
    subcommands=f"{__package__}.cli:COMMANDS",
    ahead=(
        "qtcards.decks.images.raster",
        "qtcards.decks.models.library",
        "qtcards.views.round_cards.board",
    ),
    preview=f"{__package__}.preview:TOUR",
)
