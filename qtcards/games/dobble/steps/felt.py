"""The table of a first step, as data."""

from dataclasses import replace
from typing import Final, Literal

from qtcards.dobble import steps
from qtcards.games.dobble.steps import words
from qtcards.games.dobble.steps.dealing import StepPictures
from qtcards.table.picture_cards import PictureCard, PictureCards
from qtcards.table.scripts import Script, ScriptPart
from qtcards.words.round_cards import face_down
from qtcards.words.translator import tr, trc

_SIDES: Final = {1: (0.0,), 2: (-0.8, 0.8), 3: (-0.8, 0.0, 0.8)}  # where each choice is heard


def side_of(card: steps.StepCard, picture: int) -> float:
    """Place a choice between left (-1) and right (1)."""
    return _SIDES[len(card.choices)][card.choices.index(picture)]


def sound_of(dealt: StepPictures, picture: int, side: float = 0) -> Script:
    """Return a picture's own sound or recording, if it has one."""
    recording = dealt.pictures[picture].recording
    return (ScriptPart(dealt.name_of(picture), 0, recording, side),) if recording else ()


def task(game: steps.Game, dealt: StepPictures) -> str:
    """Ask for the picture, as the model names it."""
    if game.rules.step == "press":
        return words.turn_it()
    asked = game.card.asked
    return words.find(dealt.card(asked, in_words=True).label, dealt.pictures[asked])


def tell(event: steps.StepEvent, game: steps.Game, dealt: StepPictures) -> str:
    """Put a step in words."""
    return words.tell(event, game, dealt.name_of(event.picture), dealt.pictures[event.picture])


def cards(game: steps.Game, dealt: StepPictures) -> PictureCards:
    """Describe the cards in play. In the mixed style the model is the word."""
    card, choices = game.card, []
    for picture in card.choices:
        spot, sound = (
            dealt.card(picture, in_words=False),
            sound_of(dealt, picture, side_of(card, picture)),
        )
        choice = PictureCard(spot.label, spot, _state(card, picture), sound)
        if picture in card.missed:
            choice = choice._replace(name=tr("{picture}, ruled out", picture=spot.label), sound=())
        if game.rules.step == "press":  # What it shows is news, and as its name would come twice.
            choice = choice._replace(
                name=words.the_card(), spot=spot if card.found else None, sound=()
            )
        choices.append(choice)
    asks, sound = task(game, dealt), sound_of(dealt, card.asked)
    model = PictureCard(
        asks, dealt.card(card.asked, in_words=True), sound=sound and (ScriptPart(asks), *sound)
    )
    return PictureCards(
        # i18n: The spoken name of the list of large cards in Dobble's first steps.
        trc("step", "Cards"),
        tuple(choices),
        None if game.rules.step == "press" else model,
        tuple(each.found for each in game.cards),
        locked=card.found,
    )


def covered(shown: PictureCards) -> PictureCards:
    """Turn them all face down."""
    back = PictureCard(face_down())
    return replace(shown, cards=(back,) * len(shown.cards), model=shown.model and back, locked=True)


def found(game: steps.Game, dealt: StepPictures) -> PictureCards:
    """Describe the pictures of a finished game."""
    spots = [dealt.card(card.asked, in_words=False) for card in game.cards]
    pictures = tuple(PictureCard(spot.label, spot) for spot in spots)
    return PictureCards("", pictures, stars=(True,) * len(spots))


def _state(card: steps.StepCard, picture: int) -> Literal["plain", "calling", "faded", "found"]:
    if picture != card.asked:
        return "faded" if card.found or picture in card.missed else "plain"
    return "found" if card.found else "calling" if card.hinted else "plain"
