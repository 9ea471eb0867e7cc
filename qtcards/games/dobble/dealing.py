"""The round that the settings or a save ask for, with the pictures that are in use."""

from pathlib import Path
from typing import TYPE_CHECKING

from qtcards import dobble
from qtcards.decks import builtin
from qtcards.decks import settings as deck_settings
from qtcards.decks.word_cards import WordCards
from qtcards.decks.words import decks
from qtcards.dobble.deck import pictures_needed, sizes_for
from qtcards.games.dobble import settings
from qtcards.games.dobble.saves import SavedGame
from qtcards.games.dobble.set_up import DobbleRequest, Round
from qtcards.games.dobble.steps.settings import STEP
from qtcards.games.dobble.words import sizes
from qtcards.storage.settings import Settings
from qtcards.table.set_up import random_seed
from qtcards.words.phrasing import sentences

if TYPE_CHECKING:
    from qtcards.decks.models.library import Library


def remember(stored: Settings, request: DobbleRequest) -> None:
    """Put what the command line asks for in the settings."""
    if request.step is not None:
        stored.set(STEP, request.step)
    if request.size:
        stored.set(settings.SIZE, request.size)
    folder = request.folder if request.folder and not Path(request.folder).is_file() else ""
    if folder:
        stored.set(deck_settings.PICTURE_FOLDER, folder)
    if folder or request.theme:
        stored.set(deck_settings.DECK, "")
        stored.set(deck_settings.PICTURE_SET, request.theme or "folder")
    if request.words:
        stored.set(deck_settings.WORDS, request.words, remember=False)
    if request.word_language:
        stored.set(deck_settings.WORD_LANGUAGE, request.word_language, remember=False)
    if request.seconds:
        seconds = request.seconds if isinstance(request.seconds, int) else None
        stored.set(settings.SECONDS, seconds, remember=False)


def rules(stored: Settings, size: int) -> dobble.Rules:
    """Return the rules that the settings give for a size."""
    cards = stored[settings.CARDS]
    return dobble.Rules(
        size=size,
        cards=cards and min(cards, pictures_needed(size)),
        seconds=stored[settings.SECONDS],
        lives=dobble.Rules().lives if stored[settings.LIVES] else None,
        rival=stored[settings.RIVAL],
        forgiving=True,
        speed_scores=bool(stored[settings.SECONDS] or stored[settings.RIVAL]),
    )


def new_round(library: "Library", seed: int | None) -> tuple[Round, str]:
    """Return the nearest round to the settings that can be played, and why if it differs."""
    stored, pictures, excuse = library.settings, library.in_use(), ""
    if (size := stored[settings.SIZE]) not in (fitting := sizes_for(len(pictures))):
        instead = sizes.playing_smaller(fitting[-1]) if fitting else decks.using_builtin()
        excuse = sentences(sizes.too_few(len(pictures), size), instead)
        if fitting:
            size = fitting[-1]
        else:
            pictures = tuple(builtin.load().pictures)
    played = Round(
        rules(stored, size),
        seed or random_seed(),
        pictures,
        stored[settings.CALM],
        stored[settings.BY_EAR],
        words=WordCards(stored[deck_settings.WORDS], stored[deck_settings.WORD_LANGUAGE]),
        resting=None if seed else library.rotation.next_out(pictures, needed=pictures_needed(size)),
    )
    return played, excuse


def saved_round(library: "Library", saved: SavedGame) -> tuple[Round, str]:
    """Return the round of a save. If the deck is too small for it by now, say so."""
    pictures, size = library.in_use(), saved.game.rules.size
    if len(pictures) >= pictures_needed(size):
        return saved.round(pictures), ""
    excuse = sentences(sizes.too_few(len(pictures), size), decks.using_builtin())
    return saved.round(tuple(builtin.load().pictures)), excuse
