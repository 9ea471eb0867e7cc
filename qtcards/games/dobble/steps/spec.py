"""What Dobble's first steps register."""

from typing import Final

from qtcards.games.dobble.party.spec import PARTY
from qtcards.table.spec import GameSpec
from qtcards.words.translator import tr, trc

FIRST_STEPS: Final = GameSpec(
    name="dobble",
    title=PARTY.title,
    label=lambda: tr("Play Dobble"),
    short_name=lambda: trc("game", "Dobble"),
    # i18n: A heading in the settings.
    keys_heading=lambda: tr("Keys of Dobble's first steps"),
    saves="games/dobble-steps",
    save_format=f"{__package__}.saves:FORMAT",
    is_wanted=f"{__package__}.settings:is_wanted",
    presenter=f"{__package__}.presenter:StepsPresenter",
    set_up="qtcards.games.dobble.options:DobbleSetUp",
    needs=f"{__package__}.dealing:StepsNeeds",
    counting="qtcards.games.dobble.counting:StepsCounting",
    progress=f"{__package__}.progress:StepsTracking",
    table="qtcards.views.picture_cards.table:PictureTable",
    controller=f"{__package__}.controller:StepsController",
)
