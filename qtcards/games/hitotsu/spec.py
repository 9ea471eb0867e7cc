"""What Hitotsu registers."""

from typing import Final

from qtcards.games.hitotsu.settings import AUTO_CALL
from qtcards.table.spec import GameSpec
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc

HITOTSU: Final = GameSpec(
    name="hitotsu",
    # i18n: The window's title.
    title=lambda: tr("Hitotsu – QtCards"),
    # i18n: Game menu. Changes to that game.
    label=lambda: tr("Play Hitotsu"),
    # i18n: The game's name on the home screen.
    short_name=lambda: trc("game", "Hitotsu"),
    # i18n: Describes Hitotsu on the home screen.
    summary=lambda: tr("Match the colour or the number. Run out of cards first."),
    saves="games",
    save_format=f"{__package__}.storage.saves:FORMAT",
    requests=("qtcards.hitotsu.game:Game", f"{__package__}.set_up:DealRequest"),
    key="Ctrl+1",
    # i18n: A heading in the settings.
    keys_heading=lambda: tr("Keys of Hitotsu"),
    # i18n: A setting.
    options=lambda: {AUTO_CALL.key: SettingText(tr("Call Hitotsu for me"))},
    sounds=lambda: {
        # i18n: The name of a sound.
        "wild": trc("sound", "A wild is played"),
        # i18n: The name of a sound: a card that makes the next player take four or more.
        "draw-four": trc("sound", "A draw four, or worse"),
        # i18n: The name of a sound.
        "call": trc("sound", "Hitotsu is called"),
        # i18n: The name of a sound: someone has not called Hitotsu, and is caught.
        "catch": trc("sound", "Someone is caught"),
    },
    # i18n: About.
    credit=lambda: tr("The game of Hitotsu and its save format are by John Morris."),
    presenter=f"{__package__}.presenter:HitotsuPresenter",
    bare_engine=f"{__package__}.engine:ENGINE",
    set_up=f"{__package__}.options:HitotsuSetUp",
    counting=f"{__package__}.counting:HitotsuCounting",
    codec=f"{__package__}.codec:CODEC",
    controller=f"{__package__}.controller:HitotsuController",
    cover=f"{__package__}.views.cover:draw_cover",
    subcommands=f"{__package__}.cli:COMMANDS",
    simulation=f"{__package__}.cli.simulate:HitotsuSimulation",
    ahead=("qtcards.views.regions.board",),
    preview=f"{__package__}.preview:TOUR",
)
