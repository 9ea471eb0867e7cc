"""The five games, and the ways to play them."""

from qtcards.dobble.party.rules import Mode, Rules
from qtcards.words.phrasing import recital
from qtcards.words.translator import tr, trc, trn


def name(mode: Mode) -> str:
    """Name a game."""
    return {
        # i18n: A game of Dobble together: you take cards from the middle.
        "tower": trc("mode", "The Tower"),
        # i18n: A game of Dobble together: you put your cards in the middle.
        "well": trc("mode", "The Well"),
        # i18n: A game of Dobble together: you pass your cards on.
        "potato": trc("mode", "Hot Potato"),
        # i18n: A game of Dobble together: you take the cards around the middle.
        "grab": trc("mode", "Grab Them All"),
        # i18n: A game of Dobble together: you give the middle card to another player.
        "gift": trc("mode", "The Gift"),
    }[mode]


def goal(rules: Rules) -> str:
    """Say how a game is won."""
    if rules.team:
        # i18n: Under the name of a game of Dobble together.
        return tr("Beat the deck together")
    if rules.mode == "well":
        # i18n: Under the name of a game of Dobble together.
        return tr("Be the first with no cards")
    if rules.most_wins:
        # i18n: Under the name of a game of Dobble together.
        return tr("Take the most cards")
    # i18n: Under the name of a game of Dobble together.
    return tr("End with the fewest cards")


def how(mode: Mode) -> str:
    """Say how a game is played."""
    return {
        # i18n: Shown and spoken: how to play The Tower.
        "tower": tr("Match your card with the middle card, and take it."),
        # i18n: Shown and spoken: how to play The Well.
        "well": tr("Match your card with the middle card, and put yours there."),
        # i18n: Shown and spoken: how to play Hot Potato.
        "potato": tr("Match your card with another player's, and give them all you hold."),
        # i18n: Shown and spoken: how to play Grab Them All.
        "grab": tr("Match the middle card with any card around it, and take that card."),
        # i18n: Shown and spoken: how to play The Gift.
        "gift": tr("Match the middle card with another player's card, and give it to them."),
    }[mode]


def how_others_play(mode: Mode) -> str:
    """Say how a game is played, to someone who watches."""
    return {
        # i18n: Shown and spoken to a watcher of The Tower.
        "tower": tr("Whoever matches their card with the middle card takes it."),
        # i18n: Shown and spoken to a watcher of The Well.
        "well": tr("Whoever matches their card with the middle card puts theirs there."),
        # i18n: Shown and spoken to a watcher of Hot Potato.
        "potato": tr("Whoever matches their card with another player's gives them all they hold."),
        # i18n: Shown and spoken to a watcher of Grab Them All.
        "grab": tr("Whoever matches the middle card with a card around it takes that card."),
        # i18n: Shown and spoken to a watcher of The Gift.
        "gift": tr("Whoever matches the middle card with another player's card gives it to them."),
    }[mode]


def description(rules: Rules, *, watching: bool) -> list[str]:
    """Say how the game at a table is played, and how it is won."""
    aim = [] if rules.team or watching else [recital([goal(rules)])]
    return [(how_others_play if watching else how)(rules.mode), *aim, *variations(rules)]


def variations(rules: Rules) -> list[str]:
    """Describe each way in which a game is not a plain race."""
    lines = []
    if rules.turns:
        # i18n: Shown before a game of Dobble together.
        lines.append(tr("The game is in turns, with no clock. A wrong pick ends a turn."))
    if rules.team and rules.turns:
        # i18n: Shown before a game of Dobble together.
        lines.append(tr("All are one team. The deck gets a point for each wrong pick."))
    elif rules.team:
        # i18n: Shown before a game of Dobble together.
        lines.append(tr("All are one team. The deck gets a point for a wrong pick or a slow find."))
    if rules.even and not rules.turns:
        # i18n: Shown before a game of Dobble together. "Even play" is the name of this option.
        lines.append(tr("Even play is on: each player's cards turn up at their own time."))
    return lines


def stakes(rules: Rules) -> str:
    """Name a game and its deck."""
    # i18n: Shown and spoken before a game of Dobble together. {game} is "The Tower".
    return trn(
        "{game}, {n} picture per card",
        "{game}, {n} pictures per card",
        rules.size,
        game=name(rules.mode),
    )
