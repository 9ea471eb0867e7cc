"""The pages that teach Dobble together. `party/manual.py` has the pictures that they name."""

from collections.abc import Iterator

from qtcards.dobble.party.rules import MODES, Rules
from qtcards.games.dobble.party.words import modes, set_up
from qtcards.table.lessons import Lesson, Point
from qtcards.words.home import learn
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trc


def title() -> str:
    """Head the pages."""
    return learn(tr("Dobble together"))


def lessons(rules: Rules) -> list[Lesson]:
    """List the pages, that of the game in play first."""
    ordered = sorted(MODES, key=lambda mode: mode != rules.mode)
    return [
        *(
            Lesson(
                modes.name(mode),
                [*_game(rules if mode == rules.mode else Rules(mode=mode, size=8))],
            )
            for mode in ordered
        ),
        # i18n: A page of Learn for Dobble together.
        Lesson(tr("Ways to play"), [*_ways()]),
        # i18n: A page of Learn for Dobble together.
        Lesson(tr("At one screen"), [*_one_screen()]),
    ]


def _game(rules: Rules) -> Iterator[Point]:
    mode = rules.mode
    deals = {
        # i18n: Learn, The Tower.
        "tower": tr("Each player gets one card. The rest make a pile in the middle."),
        # i18n: Learn, The Well.
        "well": tr("One card goes in the middle. The rest are dealt out to the players."),
        # i18n: Learn, Hot Potato.
        "potato": tr("In each round, every player gets one card. There is none in the middle."),
        # i18n: Learn, Grab Them All.
        "grab": tr("One card goes in the middle, and one for each player around it."),
    }
    ends = {
        # i18n: Learn, The Tower.
        "tower": tr("The card that you take is your new card. Play until the middle is empty."),
        # i18n: Learn, The Well.
        "well": tr("The card that you put down is the new middle card. Play until someone is out."),
        # i18n: Learn, Hot Potato.
        "potato": tr("The last player who holds cards keeps them all. Play five rounds or more."),
        # i18n: Learn, Grab Them All.
        "grab": tr("When all are taken, new cards are dealt. Play until too few are left."),
        # i18n: Learn, The Gift.
        "gift": tr("The card that you give is their new card. Play until the middle is empty."),
    }
    # i18n: Learn, a heading.
    yield Point(trc("lesson", "The deal"), deals.get(mode, deals["tower"]), ("round-back",) * 3)
    yield Point(tr("Find the match"), modes.how(mode), (mode,))
    if rules.team:
        # i18n: Learn, Dobble together. The deck's goal is shown at the table.
        end = tr("The team wins if it plays all the cards before the deck reaches its points.")
        yield Point(modes.goal(rules), end, ("crown",))
    else:
        yield Point(modes.goal(rules), ends[mode], ("crown",))
    if ways := modes.variations(rules):
        # i18n: Learn, a heading: how the game in play differs from the plain race.
        yield Point(tr("This game"), sentences(*ways), ("company",))
    if rules.turns:
        return
    yield Point(
        tr("A wrong pick"),
        # i18n: Learn, Dobble together.
        tr("You sit out that card for a few seconds, and the others get the first go at it."),
        ("first-wrong",),
    )


def _ways() -> Iterator[Point]:
    yield Point(set_up.even().name, set_up.even().line, ("waiting",))
    yield Point(
        # i18n: Learn, a heading.
        tr("Your own pace"),
        # i18n: Learn, Dobble together.
        tr("The game learns how long you need, and keeps that with your profile."),
        ("first-fox", "second-fox"),
    )
    turns, team = (modes.variations(each)[0] for each in (Rules(turns=True), Rules(team=True)))
    yield Point(trc("way", "In turns"), turns, ("first", "round-back"))
    yield Point(trc("way", "As a team"), team, ("company",))


def _one_screen() -> Iterator[Point]:
    yield Point(
        trc("controls", "Arrow keys"),
        # i18n: Learn, Dobble together.
        tr(
            "Up and Down move on a card, Left and Right go to another card, and Enter picks. "
            "Only this player's cards are read aloud."
        ),
        ("first", "second"),
    )
    yield Point(
        trc("controls", "Touch or mouse"),
        # i18n: Learn, Dobble together.
        tr("Touch the picture. If several of you share the same cards, touch your name first."),
        ("first-fox",),
    )
    yield Point(
        # i18n: Learn, a heading.
        tr("Other keys and gamepads"),
        # i18n: Learn, Dobble together.
        tr("Move the ring that has your face, and pick. A number key picks at once."),
        ("company",),
    )
    yield Point(
        tr("Switches"),
        # i18n: Learn, Dobble together.
        tr(
            "Your ring steps through the pictures. Press when it is on the match. "
            "Among several cards, choose the card first."
        ),
        ("first-turtle",),
    )
