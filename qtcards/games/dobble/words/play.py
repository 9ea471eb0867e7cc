"""A game of Dobble in words."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from qtcards import dobble
from qtcards.decks.words.names import for_a_list
from qtcards.words.phrasing import commas, points_won, recital, sentences
from qtcards.words.translator import tr, trn

NameOf: TypeAlias = Callable[[int], str]


def tell(events: Iterable[dobble.Event], game: dobble.Game, name_of: NameOf) -> str:
    """Tell what happened; `game` is as it stands afterwards."""
    return sentences(*(_sentence(event, game, name_of) for event in events))


def _sentence(event: dobble.Event, game: dobble.Game, name_of: NameOf) -> str:
    match event:
        case dobble.Found(picture, points):
            # i18n: History and speech, after each find: keep it short.
            return trn(
                "Right: {picture}, {n} point.",
                "Right: {picture}, {n} points.",
                points,
                picture=name_of(picture),
            )
        case dobble.Missed(picture, left):
            return sentences(
                # i18n: History and speech, after a wrong pick.
                tr("Wrong: {picture}.", picture=name_of(picture)),
                lives(left) if left else "",
            )
        case dobble.Lost(picture):
            # i18n: History and speech, in a race.
            return tr("The computer takes the card with {picture}.", picture=name_of(picture))
        case dobble.Hinted(rest):
            return one_of(map(name_of, rest))
        case dobble.Ended():
            return sentences(ending(game), _race_result(game), answer(game, name_of), summary(game))


def one_of(pictures: Iterable[str]) -> str:
    """Give a hint."""
    # i18n: History and speech, after a hint. {pictures} is a list.
    return tr("It is one of: {pictures}.", pictures=commas(for_a_list(pictures)))


def next_matches(pictures: Sequence[str]) -> str:
    """Give away what the cards in sight share, if any are."""
    # i18n: Shown and spoken while stepping through a game of Dobble. {pictures} is a list.
    told = trn(
        "The next match is {pictures}.",
        "The next matches are {pictures}.",
        len(pictures),
        pictures=commas(for_a_list(pictures)),
    )
    return told if pictures else ""


def ending(game: dobble.Game) -> str:
    """Say why the game ended."""
    return {
        # i18n: History and speech, and the heading of a result.
        "deck": tr("The deck is done!"),
        # i18n: History and speech, and the heading of a result.
        "lives": tr("No lives are left."),
        # i18n: History and speech, and the heading of a result.
        "time": tr("Time is up."),
    }[game.ending or "deck"]


def answer(game: dobble.Game, name_of: NameOf) -> str:
    """Name the match that was not found, if the game ended on one."""
    shared = set(game.deck) & set(game.pile)
    # i18n: History and speech, and under the heading of a result.
    return tr("The match was {picture}.", picture=name_of(*shared)) if shared else ""


def headline(game: dobble.Game) -> str:
    """Head a result."""
    return _race_result(game) or ending(game)


def _race_result(game: dobble.Game) -> str:
    return {
        None: "",
        # i18n: History and speech, and the heading of a race's result.
        "won": tr("You win the race!"),
        # i18n: History and speech, and the heading of a race's result.
        "lost": tr("The computer wins the race."),
        # i18n: History and speech, and the heading of a race's result: a tie.
        "drawn": tr("The race is a draw."),
    }[game.outcome]


def summary(game: dobble.Game) -> str:
    """Say the score, and the cards won."""
    # i18n: Shown and spoken for the S key, and in a result. {points} is "415 points".
    own = trn(
        "{points}, {n} card found.",
        "{points}, {n} cards found.",
        game.found,
        points=points_won(game.score),
    )
    # i18n: Follows the player's own score in a race.
    rival = trn("The computer has {n} card.", "The computer has {n} cards.", game.lost)
    return sentences(own, rival if game.rules.rival else "")


def rank(place: int) -> str:
    """Say where a score comes among the best, from 1."""
    if place == 1:
        # i18n: Spoken after a result.
        return tr("That is your best score!")
    # i18n: Spoken after a result. {n} is 2 to 5.
    return tr("That is number {n} of your best scores.", n=place)


def lives(left: int | None) -> str:
    """Say how many lives are left."""
    if left is None:
        # i18n: Spoken on the status bar, and for the S key.
        return tr("Lives are off.")
    # i18n: Spoken after a wrong pick, on the status bar, and for the S key.
    return trn("{n} life left.", "{n} lives left.", left)


def time_left(seconds: int | None) -> str:
    """Say how much time is left."""
    if seconds is None:
        # i18n: Shown and spoken for the T key.
        return tr("There is no time limit.")
    # i18n: Spoken as a warning, on the status bar, and for the T key.
    return trn("{n} second left.", "{n} seconds left.", seconds)


def cards_left(count: int) -> str:
    """Say how large the deck is."""
    # i18n: Shown and spoken for the E key.
    return trn("{n} card left.", "{n} cards left.", count)


def reading(card: str, pictures: Iterable[str]) -> str:
    """Read a card."""
    # i18n: Spoken. {card} is "Middle" or "Your card", and {pictures} is a list.
    return tr("{card}: {pictures}.", card=card, pictures=commas(for_a_list(pictures)))


def short_time(seconds: int | None) -> str:
    """Give the time left on the status bar."""
    # i18n: On the status bar while time is off.
    off = tr("No limit")
    # i18n: On the status bar: the seconds left. There is little room. Not spoken.
    return off if seconds is None else trn("{n} s", "{n} s", seconds)


def new_card(
    events: Sequence[dobble.Event],
    game: dobble.Game,
    news: str,
    readings: str,
    names: Sequence[str],
    detail: str,
    *,
    by_ear: bool,
) -> str:
    """Tell the `news` of a find, then the `readings`; by ear, the deck's `names` at once."""
    last, full = events[-1], detail == "full"
    if isinstance(last, dobble.Found) and (by_ear or detail in ("brief", "terse")):
        rest = (recital([points_won(last.points)]), cards_left(game.left)) if full else ()
        # i18n: Spoken after a find, before the next card's pictures. Keep it to one word.
        return sentences(tr("Right."), recital(for_a_list(names)), *rest)
    return sentences(news, cards_left(game.left) if full else "", readings)


def opening(game: dobble.Game) -> str:
    """Introduce a game."""
    # i18n: History and speech, before a game starts. {n} is the size of the deck.
    deck = trn(
        "Dobble, {size} pictures per card, {n} card.",
        "Dobble, {size} pictures per card, {n} cards.",
        len(game.cards),
        size=game.rules.size,
    )
    # i18n: History and speech, before a game starts.
    limit = trn("You have {n} second.", "You have {n} seconds.", game.rules.seconds or 0)
    # i18n: History and speech, before a race starts.
    race = tr("You race the computer.")
    return sentences(deck, limit if game.rules.seconds else "", race if game.rules.rival else "")


def how_to_start(key: str, *, by_pointer: bool) -> str:
    """Say what starts the game."""
    if by_pointer:
        # i18n: Shown before a game starts, to someone who uses a mouse or a touch screen.
        return tr("Click the deck to start.")
    if not key:
        # i18n: Shown and spoken before a game starts. "Start" is a button.
        return tr("Choose Start when you are ready.")
    # i18n: Shown and spoken before a game starts.
    return tr("Press {key} to start.", key=key)
