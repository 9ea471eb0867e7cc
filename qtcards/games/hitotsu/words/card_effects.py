"""What each action card and wild of a deck does, for Learn."""

from collections.abc import Iterator

from qtcards.games.hitotsu.words.cards import card_name
from qtcards.hitotsu import Rules, cards
from qtcards.hitotsu.cards import PENALTIES, face_of, is_wild, kind_of
from qtcards.table.lessons import Point
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trc, trn


def points(rules: Rules) -> Iterator[Point]:
    """Explain each kind of card in the deck that is no number."""
    faces = set(map(face_of, rules.cards))
    for place, face in enumerate(each for each in cards.ACTIONS if each in faces):
        shown = tuple(cards.COLOURS[(place + step) % 4] + face for step in (0, 2))
        yield Point(_action_name(face), _effect(face, rules), shown)
    for kind in wilds(rules):
        yield Point(card_name(kind, "subject"), _effect(face_of(kind), rules), (kind,))


def wilds(rules: Rules) -> tuple[str, ...]:
    """List the kinds of wild in the deck."""
    return tuple(
        sorted({kind_of(each) for each in rules.cards if is_wild(each)}, key=cards.by_face)
    )


def _action_name(face: str) -> str:
    return {
        # i18n: Learn, a heading: a card of any colour.
        cards.SKIP: trc("action card", "Skip"),
        # i18n: Learn, a heading: a card of any colour.
        cards.REVERSE: trc("action card", "Reverse"),
        # i18n: Learn, a heading: a card of any colour.
        cards.DRAW_TWO: trc("action card", "Draw two"),
        # i18n: Learn, a heading: a card of any colour.
        cards.DRAW_FOUR: trc("action card", "Draw four"),
        # i18n: Learn, a heading: a card of any colour.
        cards.DISCARD_ALL: trc("action card", "Discard all"),
        # i18n: Learn, a heading: a card of any colour.
        cards.SKIP_EVERYONE: trc("action card", "Skip everyone"),
    }[face]


def _effect(face: str, rules: Rules) -> str:
    # i18n: Learn: a skip.
    skip = tr("The next player misses a turn.")
    # i18n: Learn: a reverse.
    reverse = tr("The direction changes. With two players, you play again.")
    # i18n: Learn: a wild.
    wild = tr("It fits on any card, and you pick the next colour.")
    # i18n: Learn: a wild draw four, under a house rule.
    strict = tr("It fits only if you do not hold the current colour. You pick the next colour.")
    own = {
        cards.SKIP: skip,
        cards.REVERSE: skip if rules.reverse_skips else reverse,
        # i18n: Learn: discard all.
        cards.DISCARD_ALL: tr("All your other cards of its colour go with it."),
        # i18n: Learn: skip everyone.
        cards.SKIP_EVERYONE: tr("Everyone else misses a turn, so you play again."),
        cards.WILD_FOUR: strict if rules.wild_four == "strict" else wild,
        # i18n: Learn: a wild reverse draw four. It follows what any wild does.
        cards.REVERSE_FOUR: sentences(wild, tr("It also changes the direction.")),
        # i18n: Learn: wild colour roulette.
        cards.ROULETTE: tr(
            "It fits on any card. The next player names a colour, draws until it comes, and "
            "misses a turn."
        ),
    }.get(face, wild if face in cards.WILDS else "")
    penalty = _penalty(PENALTIES[face], rules) if face in PENALTIES else ""
    returns = face == cards.REVERSE_FOUR and rules.reverse_four_returns
    # i18n: Learn: a wild reverse draw four. It follows its penalty.
    back = tr("With two players, the penalty comes back to you.") if returns else ""
    return sentences(own, penalty, back)


def _penalty(count: int, rules: Rules) -> str:
    if rules.victim_plays:
        # i18n: Learn: a draw card, under a house rule.
        return trn(
            "The next player takes {n} card, and then plays.",
            "The next player takes {n} cards, and then plays.",
            count,
        )
    # i18n: Learn: a draw card.
    return trn(
        "The next player takes {n} card and misses a turn.",
        "The next player takes {n} cards and misses a turn.",
        count,
    )
