"""What has happened, in words and in braille."""

from collections.abc import Iterable

from qtcards.games.hearts.rules import Event, View, distance_in
from qtcards.words import players
from qtcards.words.phrasing import commas, points_won, sentences
from qtcards.words.playing_cards import card_names, code
from qtcards.words.translator import tr, trc


def tell(events: Iterable[Event], view: View) -> str:
    """Tell a step."""
    return sentences(*(_own(it, view) if _is_own(it, view) else _other(it, view) for it in events))


def in_codes(events: Iterable[Event], view: View) -> str:
    """Tell a step on a braille display."""
    return commas(
        f"{players.in_braille(view, each.seat or 0)} {code(*each.cards)}"
        if each.kind == "played"
        else told
        for each in events
        if (told := tell([each], view))
    )


def passing(distance: int) -> str:
    """Say where the cards go in a round."""
    return [
        # i18n: Hearts, shown and spoken.
        tr("No cards are passed."),
        # i18n: Hearts, shown and spoken.
        tr("Cards go to the left."),
        # i18n: Hearts, shown and spoken.
        tr("Cards go across."),
        # i18n: Hearts, shown and spoken.
        tr("Cards go to the right."),
    ][distance]


def hearts_broken(*, broken: bool) -> str:
    """Say whether a heart may be led."""
    if broken:
        # i18n: Hearts, shown and spoken: a heart has been played, so hearts may now be led.
        return tr("Hearts are broken.")
    # i18n: Hearts, shown and spoken: no heart has been played yet.
    return tr("Hearts are not broken.")


def _is_own(event: Event, view: View) -> bool:
    hidden = event.kind in ("passed", "got") and not event.cards
    return view.seat is not None and event.seat == view.seat and not hidden


def _own(event: Event, view: View) -> str:
    match event.kind:
        case "passed":
            # i18n: Hearts. {cards} is a list of three.
            return tr("You pass {cards}.", cards=card_names(event.cards))
        case "got":
            # i18n: Hearts. {cards} is a list of the three that were passed to you.
            return tr("You get {cards}.", cards=card_names(event.cards))
        case "played":
            return tr("You play {card}.", card=card_names(event.cards))
        case "took" if event.number:
            # i18n: Hearts. {points} is such as "3 points".
            return tr("You take the trick, with {points}.", points=points_won(event.number))
        case "took":
            # i18n: Shown and spoken in Hearts, for a trick with no points.
            return tr("You take the trick.")
    # i18n: Hearts: you have taken every heart and the queen of spades.
    return tr("You shoot the moon! Everyone else gets 26 points.")


def _other(event: Event, view: View) -> str:
    name = players.names(view.players)[event.seat or 0]
    match event.kind:
        case "dealt":
            # i18n: Hearts: a round is dealt.
            begun = tr("Round {n}.", n=event.number + 1)
            return sentences(begun, passing(distance_in(event.number)))
        case "passed":
            # i18n: Shown and spoken in Hearts.
            return tr("{name} passes three cards.", name=name)
        case "played":
            return tr("{name} plays {card}.", name=name, card=card_names(event.cards))
        case "broke":
            return hearts_broken(broken=True)
        case "took" if event.number:
            points = points_won(event.number)
            # i18n: Hearts. {points} is such as "3 points".
            return tr("{name} takes the trick, with {points}.", name=name, points=points)
        case "took":
            # i18n: Shown and spoken in Hearts, for a trick with no points.
            return tr("{name} takes the trick.", name=name)
        case "moon":
            # i18n: Hearts: that player has taken every heart and the queen of spades.
            return tr("{name} shoots the moon! Everyone else gets 26 points.", name=name)
        case "scored":
            # i18n: Hearts. {scores} is a list: "You 3, Aki 13".
            return tr("This round: {scores}.", scores=figures(view, event.points))
    return ""


def figures(view: View, points: tuple[int, ...]) -> str:
    """List everyone's points, the fewest first."""
    return commas(
        trc("score", "{name} {points}", name=players.label(view, seat), points=points[seat])
        for seat in sorted(range(len(points)), key=points.__getitem__)
    )
