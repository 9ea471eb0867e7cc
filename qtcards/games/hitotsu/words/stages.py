"""The words between the turns: opening a game, and results."""

from dataclasses import replace

from qtcards.games.hitotsu.words import held, seats
from qtcards.games.hitotsu.words.rules import preset_label
from qtcards.hitotsu import HandEnded, Rules, View
from qtcards.hitotsu.rules import preset_of
from qtcards.words import players
from qtcards.words.phrasing import commas, points_won, sentences
from qtcards.words.translator import current, tr, trc, trn
from qtcards.words.turns import Standing, length_label


def opening(view: View, *, resumed: bool) -> str:
    """Introduce a game."""
    rules, n = _rules_in_use(_preset(view.rules)), len(view.players)
    if resumed:
        # i18n: Spoken as a saved game opens. {n} is how many play.
        return sentences(trn("Back to Hitotsu for {n}.", "Back to Hitotsu for {n}.", n), rules)
    # i18n: Spoken as a new game begins. {n} is how many play.
    return sentences(trn("Hitotsu for {n}.", "Hitotsu for {n}.", n), rules)


def _rules_in_use(preset: str | None) -> str:
    return {
        # i18n: Spoken as a game opens, after how many play.
        "classic": tr("Classic rules."),
        # i18n: Spoken as a game opens, after how many play.
        "party": tr("Party rules."),
        # i18n: Spoken as a game opens, after how many play.
        "duel": tr("Duel rules."),
        # i18n: Spoken as a game opens, after how many play.
        "no-mercy": tr("No Mercy rules."),
        # i18n: Spoken as a game opens, after how many play. They are the usual rules in Japan.
        "japanese": tr("Japanese rules."),
        # i18n: Spoken as a game opens, after how many play. The rules for small children.
        "first-steps": tr("First steps."),
        # i18n: Spoken as a game opens, for a mix of rules that has no name.
        None: tr("House rules."),
    }[preset]


def _preset(rules: Rules) -> str | None:
    """Find the preset of some rules, even if a shared table has turned jumping in off."""
    return preset_of(rules) or preset_of(replace(rules, jump_in=True))


def stakes(rules: Rules, size: int) -> str:
    """Say what kind of game it is."""
    label, length = preset_label(preset_of(rules)), length_label(size)
    if _preset(rules) != preset_of(rules):
        # i18n: The party rules, as a shared table has them.
        label = tr("Party: stack and swap")
    # i18n: Under the heading of a result: the rules and the length, as the new game named them.
    return tr("{rules} · {length}", rules=label, length=length)


def standings(view: View, result: HandEnded) -> list[Standing]:
    """Give each seat its line, the leader first."""
    return [_standing(view, result, seat) for seat in _ranked(view, result)]


def ranking(view: View, result: HandEnded) -> str:
    """Say the same in one sentence."""
    scores = (
        # i18n: One item of a list of scores: a player and their points, with no unit if it can be.
        trc("score", "{name} {points}", name=players.label(view, seat), points=result.scores[seat])
        for seat in _ranked(view, result)
    )
    # i18n: Spoken after a result. {scores} is a list, the leader first: "Aki 40, You 12".
    return tr("Scores: {scores}.", scores=commas(scores))


def _ranked(view: View, result: HandEnded) -> list[int]:
    sign = 1 if view.rules.lowest_wins else -1
    return sorted(
        range(len(view.players)), key=lambda n: (sign * result.scores[n], n not in result.winners)
    )


def _standing(view: View, result: HandEnded, seat: int) -> Standing:
    name, total, won = players.label(view, seat), result.scores[seat], seat in result.winners
    gain = f"+{current().written(result.points)}   " if won and 0 < result.points < total else ""
    spoken = seats.standing(
        name, total, result.points if won and not view.rules.lowest_wins else None
    )
    return held.with_cards(Standing(name, gain + points_won(total), spoken, won), result, seat)
