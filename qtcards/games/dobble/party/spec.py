"""What Dobble for several players registers."""

from typing import Final

from qtcards.table.spec import GameSpec
from qtcards.words.translator import tr

PARTY: Final = GameSpec(
    name="dobble",
    title=lambda: tr("Dobble – QtCards"),
    # i18n: The name of Dobble for two to eight players, and the command that starts it.
    label=lambda: tr("Dobble together"),
    short_name=lambda: tr("Dobble together"),
    # i18n: A heading in the settings.
    keys_heading=lambda: tr("Keys of Dobble together"),
    learnt=(f"{__package__}.paces:PACES",),
    saves="games/dobble",
    requests=(f"{__package__}.set_up:PartyRequest",),
    presenter=f"{__package__}.presenter:PartyPresenter",
    set_up=f"{__package__}.options:PartySetUp",
    needs="qtcards.games.dobble.needs:DobbleNeeds",
    counting="qtcards.games.dobble.counting:DobbleCounting",
    progress="qtcards.games.dobble.progress:TogetherTracking",
    set_up_flags=f"{__package__}.flags:PartyFlags",
    codec=f"{__package__}.codec:CODEC",
    controller=f"{__package__}.controller:PartyController",
)
