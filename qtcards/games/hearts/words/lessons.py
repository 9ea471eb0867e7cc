"""The pages of Learn, and the tips of the guided round."""

from collections.abc import Callable, Iterator

from qtcards.games.hearts.rules import QUEEN, Rules, View
from qtcards.table.lessons import Lesson, Point
from qtcards.table.playing_cards import of_suit, suit_of
from qtcards.words.options import SettingText
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


def jack() -> SettingText:
    """Describe the house rule."""
    return SettingText(
        # i18n: A house rule of Hearts.
        tr("Jack of diamonds"),
        # i18n: Explains "Jack of diamonds".
        tr("Whoever takes the jack of diamonds has 10 points taken off."),
    )


def lessons(rules: Rules) -> list[Lesson]:
    """Teach the game."""
    points = _points()
    play = [points[name] for name in ("aim", "pass", "follow", "void")]
    more = [points[name] for name in ("first", "broken", "moon", "end")]
    more += [Point(jack().name, jack().line, ("JD",))] if rules.jack else []
    first = Lesson(tr("How to play"), play)
    # i18n: Shown and spoken. A page of Learn for Hearts.
    return [first, Lesson(tr("The finer points"), more)]


def _points() -> dict[str, Point]:
    return {
        "aim": Point(
            # i18n: A heading in Learn for Hearts.
            tr("Take few points"),
            # i18n: Learn for Hearts, and a tip.
            tr("Each heart that you take costs 1 point, and the queen of spades costs 13."),
            ("5H", "KH", "QS"),
        ),
        "pass": Point(
            # i18n: A heading in Learn for Hearts.
            tr("Pass three cards"),
            # i18n: Learn for Hearts.
            tr(
                "Before a round, everyone passes three cards: first to the left, then to the "
                "right, then across. In the fourth round nobody passes."
            ),
            ("AS", "KD", "AH"),
        ),
        "follow": Point(
            # i18n: A heading in Learn for Hearts.
            tr("Follow the suit"),
            # i18n: Learn for Hearts, and a tip.
            tr(
                "Everyone plays one card, of the first card's suit if they can. The highest of "
                "that suit takes these four cards, called a trick, and leads the next. "
                "Aces are high."
            ),
            ("7D", "TD", "3D"),
        ),
        "void": Point(
            # i18n: A heading in Learn for Hearts.
            tr("Throw points away"),
            # i18n: Learn for Hearts, and a tip.
            tr("If you cannot follow the suit, play any card. It cannot take the trick."),
            ("4C", "9C", "QS"),
        ),
        "first": Point(
            # i18n: A heading in Learn for Hearts.
            tr("The first trick"),
            # i18n: Learn for Hearts, and a tip.
            tr("The 2 of clubs leads. Nobody may play points on it, unless they have no choice."),
            ("2C",),
        ),
        "broken": Point(
            # i18n: A heading in Learn for Hearts.
            tr("Breaking hearts"),
            # i18n: Learn for Hearts, and a tip.
            tr("Nobody may lead a heart until one has been played, unless they hold only hearts."),
            ("8D", "6H"),
        ),
        "moon": Point(
            # i18n: A heading in Learn for Hearts.
            tr("Shooting the moon"),
            # i18n: Learn for Hearts.
            tr("Take every heart and the queen of spades, and the others get the 26 points each."),
            ("AH", "KH", "QS"),
        ),
        "end": Point(
            # i18n: A heading in Learn for Hearts.
            tr("Lowest score wins"),
            # i18n: Learn for Hearts, and the last tip.
            tr("A full game ends when someone has 100 points. Whoever has the fewest then wins."),
            ("2H",),
        ),
    }


def tips(view: View, key_of: Callable[[str], str]) -> Iterator[tuple[str, str]]:
    """Yield the name and the words of each tip that fits now, the most pressing first."""
    points = _points()
    if view.passing and view.playable:
        # i18n: The first tip of the guided round of Hearts, after what the cards cost.
        advice = tr("High cards take tricks, so choose three of those and pass them on.")
        yield "pass", sentences(points["aim"].text, advice)
    elif view.playable:
        follows = view.trick and of_suit(view.hand, suit_of(view.trick[0].card))
        fitting = {"follow": True, "void": view.trick and not follows, "broken": not view.trick}
        yield from ((name, points[name].text) for name, fits in fitting.items() if fits)
        if view.trick and QUEEN in view.playable:
            # i18n: A tip of the guided round of Hearts.
            advice = tr("Play the queen of spades when someone else is sure to take the trick.")
            yield "queen", advice
        if key := key_of("hint"):
            # i18n: A tip of the guided round of Hearts.
            yield "hint", tr("If you are unsure, {key} suggests a card and says why.", key=key)
    elif view.over:
        yield "end", points["end"].text
