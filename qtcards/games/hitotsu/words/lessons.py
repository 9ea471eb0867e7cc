"""The pages that teach Hitotsu, as it is played under some rules."""

from collections.abc import Iterator

from qtcards.games.hitotsu.words import card_effects, house_lesson
from qtcards.games.hitotsu.words.cards import colour_label
from qtcards.games.hitotsu.words.rules import house_rules
from qtcards.hitotsu import Rules
from qtcards.hitotsu.cards import WILD_FOUR, face_of, points
from qtcards.table.lessons import Lesson, Point
from qtcards.words.home import learn
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trc, trn


def title() -> str:
    """Head the pages."""
    return learn(trc("game", "Hitotsu"))


def lessons(rules: Rules) -> list[Lesson]:
    """List the pages. One that has nothing to say under these rules is left out."""
    pages = {
        # i18n: A page of Learn.
        tr("How to play"): _turn(rules),
        # i18n: A page of Learn: skip, reverse, the wilds and so on.
        tr("Special cards"): card_effects.points(rules),
        # i18n: A page of Learn: calling "Hitotsu!", and challenging a wild draw four.
        tr("Call and challenge"): _call_and_challenge(rules),
        # i18n: A page of Learn.
        tr("Scoring"): _scoring(rules),
        # i18n: A page of Learn: the shapes and the kanji on the cards.
        tr("Marks"): _marks(rules),
        # i18n: A page of Learn: how this table's rules differ from the classic ones.
        tr("House rules"): house_lesson.points(rules),
    }
    return [Lesson(name, found) for name, each in pages.items() if (found := [*each])]


def _turn(rules: Rules) -> Iterator[Point]:
    yield Point(
        # i18n: Learn, a heading.
        tr("The goal"),
        # i18n: Learn.
        trn(
            "Everyone starts with {n} card. Be the first to play all of yours.",
            "Everyone starts with {n} cards. Be the first to play all of yours.",
            rules.deal,
        ),
        ("R3", "Y5", "G8", "B1"),
    )
    yield Point(
        # i18n: Learn, a heading.
        tr("Match the colour"),
        # i18n: Learn.
        tr("In your turn, play one card on the discard pile. A red two fits on a red seven."),
        ("R7", "R2"),
    )
    if rules.deck == "numbers":
        symbols = ""
    elif rules.actions_by_colour:
        # i18n: Learn, under a house rule.
        symbols = tr("An action card fits only by its colour.")
    else:
        # i18n: Learn.
        symbols = tr("Symbols work the same way: a skip fits on any skip.")
    yield Point(
        # i18n: Learn, a heading. It follows "Match the colour".
        tr("Or match the number"),
        # i18n: Learn.
        sentences(tr("A blue seven fits on a red seven, and makes the colour blue."), symbols),
        ("R7", "B7"),
    )
    # i18n: Learn, a heading. It follows "Or match the number".
    yield Point(tr("Or draw"), _drawing(rules), ("back",))


def _drawing(rules: Rules) -> str:
    described = house_rules()
    changes = ("draw_to_match", "play_if_able", "play_drawn", "draw_ends_turn")
    # i18n: Learn. "It" is the card just drawn.
    free = tr("If it fits, you may play it at once.")
    return sentences(
        # i18n: Learn.
        tr("When nothing fits, draw a card from the draw pile."),
        "" if rules.play_drawn or rules.draw_ends_turn else free,
        *(described[name].line for name in changes if getattr(rules, name)),
    )


def _call_and_challenge(rules: Rules) -> Iterator[Point]:
    if rules.call and rules.catching:
        yield Point(
            tr("The call"),
            # i18n: Learn, under the house rule of catching. "Hitotsu!" is a button.
            tr(
                "Hitotsu means “one”. Choose “Hitotsu!” just before or just after the play that "
                "leaves you one card."
            ),
            ("G4", "Y9"),
        )
        yield Point(
            house_rules()["catching"].name,
            # i18n: Learn. "Catch!" is a button.
            tr(
                "If someone forgets, choose “Catch!” before the next player moves, and they take "
                "two cards. If you are next, you have all the time you want."
            ),
            ("back",) * 3,
        )
    elif rules.call:
        yield Point(
            tr("The call"),
            # i18n: Learn. "Hitotsu!" is a button.
            tr(
                "Hitotsu means “one”. When you hold two cards, choose “Hitotsu!” before you play "
                "one of them. If you forget, you take two cards."
            ),
            ("G4", "Y9"),
        )
    if rules.wild_four == "challenge" and WILD_FOUR in map(face_of, rules.cards):
        yield Point(
            # i18n: Learn, a heading.
            tr("A bluff"),
            # i18n: Learn.
            tr(
                "Playing a wild draw four while you hold the current colour is a bluff. The next "
                "player may challenge you instead of taking the cards."
            ),
            ("R7", "WF"),
        )
        yield Point(
            # i18n: Learn, a heading.
            tr("The hand is shown"),
            # i18n: Learn.
            tr("The challenger gets to see the challenged hand. Nobody else does."),
            ("R2", "G5", "B9"),
        )
        yield Point(
            # i18n: Learn, a heading.
            tr("A right challenge"),
            # i18n: Learn.
            tr("If it was a bluff, the bluffer takes the four cards and the challenger plays."),
            ("back",) * 4,
        )
        yield Point(
            # i18n: Learn, a heading.
            tr("A wrong challenge"),
            # i18n: Learn.
            tr("If it was no bluff, the challenger takes six cards instead of four."),
            ("back",) * 6,
        )


def _scoring(rules: Rules) -> Iterator[Point]:
    # i18n: Learn.
    usual = tr(
        "Whoever goes out wins the round, and scores the cards left in the other hands. In a "
        "longer game, the first to reach the target wins."
    )
    text = house_rules()["lowest_wins"].line if rules.lowest_wins else usual
    # i18n: Learn, a heading.
    yield Point(tr("The end of a round"), text, ("back",) * 3)
    # i18n: Learn: what a number card scores.
    number = tr("Each scores its number.")
    # i18n: Learn, a heading.
    yield Point(tr("Number cards"), number, ("G1", "Y5", "R9"))
    if rules.deck != "numbers":
        # i18n: Learn, a heading.
        yield Point(tr("Action cards"), _worth("RS0"), ("RS", "BR", "YD"))
    if wilds := card_effects.wilds(rules):
        # i18n: Learn, a heading.
        yield Point(tr("Wild cards"), _worth("WW0"), wilds[:3])


def _worth(card: str) -> str:
    # i18n: Learn: what each card of a kind scores.
    return trn("Each scores {n} point.", "Each scores {n} points.", points(card))


def _marks(rules: Rules) -> Iterator[Point]:
    lines = {
        # i18n: Learn. The shape and the kanji on a red card.
        "R": tr("Its shape is a diamond. Its mark is 火, which means fire."),
        # i18n: Learn. The shape and the kanji on a yellow card.
        "Y": tr("Its shape is a square. Its mark is 土, which means earth."),
        # i18n: Learn. The shape and the kanji on a green card.
        "G": tr("Its shape is a hexagon. Its mark is 木, which means wood."),
        # i18n: Learn. The shape and the kanji on a blue card.
        "B": tr("Its shape is a circle. Its mark is 水, which means water."),
    }
    for colour, line in lines.items():
        yield Point(colour_label(colour), line, (f"{colour}1",))
    # i18n: Learn. The shapes and the kanji on a wild.
    line = tr("They show all four shapes. Their mark is 五, which means five.")
    if wilds := card_effects.wilds(rules):
        yield Point(tr("Wild cards"), line, wilds[:1])
    yield Point(
        # i18n: Learn, a heading.
        tr("Six and nine"),
        # i18n: Learn.
        tr("They are underlined, so that you can tell them apart upside down."),
        ("B6", "G9"),
    )
