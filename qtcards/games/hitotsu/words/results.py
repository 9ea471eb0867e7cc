"""The result lines of the command line. Scripts read them, so their wording is fixed."""

from qtcards.games.hitotsu.words.rules import preset_name
from qtcards.hitotsu import Game
from qtcards.hitotsu.cards import kind_of
from qtcards.hitotsu.rules import preset_of
from qtcards.words.phrasing import commas, plain
from qtcards.words.translator import tr, trn


def pile(game: Game) -> str:
    """Give the last line of `deal`."""
    # i18n: Command line; scripts read it. {card} is a code such as R5.
    return tr("On the pile: {card}", card=kind_of(game.top))


def scores(game: Game) -> str:
    """Give the last line of `play`."""
    # i18n: Command line; scripts read it. {scores} is numbers with spaces between.
    return tr("Scores: {scores}", scores=" ".join(map(str, game.scores)))


def played(game: Game) -> str:
    """Give the first line of `play`."""
    if not game.over:
        return standing(game)
    facts = {**_facts(game), "rules": preset_name(preset_of(game.rules))}
    if len(game.winners) > 1:
        # i18n: Command line; scripts read it. The game ended in a tie.
        return trn(
            "Hitotsu for {players}, {rules} rules, seed {seed}: {n} move. A draw between "
            "{winners}.",
            "Hitotsu for {players}, {rules} rules, seed {seed}: {n} moves. A draw between "
            "{winners}.",
            len(game.moves),
            **facts,
        )
    # i18n: Command line; scripts read it. {players} is how many played.
    return trn(
        "Hitotsu for {players}, {rules} rules, seed {seed}: {n} move. Won by {winners}.",
        "Hitotsu for {players}, {rules} rules, seed {seed}: {n} moves. Won by {winners}.",
        len(game.moves),
        **facts,
    )


def standing(game: Game) -> str:
    """Give the line of `check`."""
    facts, moves = _facts(game), len(game.moves)
    if game.turn is not None:
        # i18n: Command line; scripts read it. {players} is how many play.
        return trn(
            "Hitotsu for {players}, seed {seed}, {n} move. {name} to play.",
            "Hitotsu for {players}, seed {seed}, {n} moves. {name} to play.",
            moves,
            name=plain(game.players[game.turn]),
            **facts,
        )
    if len(game.winners) > 1:
        # i18n: Command line; scripts read it. The game ended in a tie.
        return trn(
            "Hitotsu for {players}, seed {seed}, {n} move. Over: a draw between {winners}.",
            "Hitotsu for {players}, seed {seed}, {n} moves. Over: a draw between {winners}.",
            moves,
            **facts,
        )
    # i18n: Command line; scripts read it. {players} is how many played.
    return trn(
        "Hitotsu for {players}, seed {seed}, {n} move. Over: won by {winners}.",
        "Hitotsu for {players}, seed {seed}, {n} moves. Over: won by {winners}.",
        moves,
        **facts,
    )


def _facts(game: Game) -> dict[str, object]:
    winners = commas(plain(game.players[seat]) for seat in game.winners)
    plainly = {"seed": str(game.seed), "n": str(len(game.moves))}  # with no separators, for scripts
    return {"players": len(game.players), "winners": winners, **plainly}
