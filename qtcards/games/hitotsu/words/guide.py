"""The tips of the guided first hand. Each comes once, in the first turn that it fits."""

from collections.abc import Iterator

from qtcards.games.hitotsu.words.prompts import KeyOf
from qtcards.hitotsu import Play, View
from qtcards.hitotsu.cards import ACTIONS, face_of, is_wild
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


def offer(key: str) -> str:
    """Offer the guided hand."""
    # i18n: Shown and spoken once, on the first start.
    welcome = tr("New here? Help has a guided first round, which takes three minutes.")
    # i18n: Follows the offer of the guided hand.
    return sentences(welcome, tr("Press {key} to try it.", key=key) if key else "")


def mention_sounds(key: str) -> str:
    """Say that there are sounds, while they are off."""
    # i18n: Shown and spoken once, on the first start, after the offer of the guided round.
    return tr("Sounds are off: {key} turns them on.", key=key) if key else ""


def offer_voice() -> str:
    """Offer the app's own voice, as a game of First steps begins."""
    # i18n: Shown and spoken as a game for small children begins.
    return tr("For a player who cannot read yet, QtCards can say everything aloud.")


def voice_button() -> str:
    """Label the button that takes that offer."""
    # i18n: A button that turns on the app's own voice.
    return tr("Read aloud")


def tips(view: View, key_of: KeyOf, *, switches: int) -> Iterator[tuple[str, str]]:
    """Yield the name and the words of each tip that fits now, the most pressing first."""
    if view.over:
        yield (
            "end",
            # i18n: The last tip of the guided hand.
            tr(
                "That is the whole game. New game, in the Game menu, has more players and house "
                "rules."
            ),
        )
    if view.turn != view.seat:
        return
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    # i18n: The first tip of the guided hand.
    goal = tr(
        "Be the first to play all your cards. A card fits if it has the top card's colour "
        "or number."
    )
    yield (
        "start",
        sentences(goal, _how_to_play(key_of, switches), "" if switches else _quick_keys(key_of)),
    )
    if any(play.call for play in plays):
        yield (
            "call",
            # i18n: A tip. "Hitotsu!" is a button.
            tr(
                "You hold two cards. Choose Hitotsu! before you play one, or you must take two "
                "more."
            ),
        )
    if view.pending:
        # i18n: A tip. "Take" is a button.
        yield "penalty", tr("A draw card was played on you. Choose Take to accept the cards.")
    if not plays:
        yield (
            "draw",
            # i18n: A tip. "Draw" is a button.
            tr("When nothing fits, choose Draw. If the new card fits, you may play it at once."),
        )
    if any(is_wild(play.card) for play in plays):
        # i18n: A tip.
        yield "wild", tr("Your wild fits on anything, and lets you pick the next colour.")
    if any(face_of(play.card) in ACTIONS for play in plays):
        yield (
            "action",
            # i18n: A tip.
            tr("With two players, a skip, a reverse or a draw two gives you another turn."),
        )
    keys = {name: key_of(name) for name in ("top", "counts", "repeat")}
    if all(keys.values()) and not switches:
        yield (
            "ask",
            # i18n: A tip. The placeholders are keys.
            tr(
                "Ask at any time: {top} tells the top card, {counts} the card counts, and "
                "{repeat} repeats the latest news.",
                **keys,
            ),
        )


def _how_to_play(key_of: KeyOf, switches: int) -> str:
    if switches == 1:
        # i18n: A tip, with one switch.
        return tr("The steps visit only what you can do. Press your switch on a card to play it.")
    if switches == 2:
        # i18n: A tip, with two switches.
        return tr("Step to a card with one switch, and play it with the other.")
    # i18n: A tip. "Playable" is how such a card is spoken.
    seek = tr(
        "Cards that fit are lifted, and are called playable. Click one, or find it with the arrow "
        "keys."
    )
    # i18n: Follows the tip about finding a card.
    return sentences(seek, tr("{key} plays it.", key=key_of("play")) if key_of("play") else "")


def _quick_keys(key_of: KeyOf) -> str:
    keys = {name: key_of(name) for name in ("playable", "hand")}
    # i18n: Ends the first tip. The placeholders are keys.
    tip = tr(
        "{playable} goes to the next card that fits, and {hand} reads your whole hand.", **keys
    )
    return tip if all(keys.values()) else ""
