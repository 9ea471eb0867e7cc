"""A game of first steps with the pictures that are in use, however few they are."""

from typing import TYPE_CHECKING, Any, NamedTuple, cast

from qtcards import dobble
from qtcards.decks import builtin, legends, picture_keys, taking_turns
from qtcards.decks import settings as deck_settings
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import WordCards
from qtcards.dobble import deck, steps
from qtcards.games.dobble.cards import PictureDeal, Placed
from qtcards.games.dobble.steps import words
from qtcards.games.dobble.steps.saves import Heading, SavedSteps
from qtcards.storage.settings import Settings
from qtcards.table.round_cards import PictureSpot

if TYPE_CHECKING:
    from qtcards.decks.models.library import Library


class StepPictures(PictureDeal):
    """The pictures that a stored game names, from a set or else the built-in ones."""

    def __init__(self, heading: Heading, pictures: tuple[Picture, ...]) -> None:
        known = picture_keys.by_key(pictures)
        playing = [known[key] for key in heading.pictures]
        style = WordCards(heading.words, heading.word_language)
        whole = tuple(dict.fromkeys([*pictures, *playing]))
        super().__init__(deck.SIZES[0], whole, 0, calm=True, words=style)
        self.pictures = playing

    def card(self, number: int, *, in_words: bool) -> PictureSpot:
        """Describe a picture that fills a card. In the mixed style it may be `in_words`."""
        picture = self.pictures[number]
        look = self.words.look(picture, self._set, in_words=in_words)
        return self.spot(Placed(number, picture, dobble.Spot(0, 0, 1, 0), look))


def can_show(game: SavedSteps, pictures: tuple[Picture, ...]) -> bool:
    """Tell whether all of a stored game's pictures are built in, or among some others."""
    return {*game.heading.pictures} <= picture_keys.by_key(pictures).keys()


def new_game(library: "Library", rules: steps.Rules, seed: int, player: str) -> SavedSteps:
    """Deal. If the pictures are fewer than the choices, built-in ones are the wrong choices."""
    built_in = deck.in_order(builtin.load().pictures, seed)
    shuffled = deck.in_order(library.in_use(), seed) or built_in
    asked = taking_turns.playing(shuffled, rules.cards * rules.choices)
    keys = [*dict.fromkeys(map(picture_keys.key_of, [*asked, *built_in]))]
    style = library.settings[deck_settings.WORDS]
    heading = Heading(
        players=(player,),
        deck=legends.deck_key(library.home, library.set.folder),
        pictures=tuple(keys[: max(len(asked), rules.choices)]),
        words=cast(Any, style),
        word_language=library.settings[deck_settings.WORD_LANGUAGE],
    )
    return SavedSteps(heading, steps.start(rules, len(asked), seed))


class StepsNeeds(NamedTuple):
    """The `Needs` of a game that plays with any number of pictures."""

    settings: Settings

    def uses(self, ticked: int) -> int | None:
        """Count them all."""
        return ticked or None

    def explain(self, ticked: int) -> str:
        """Say that one is enough."""
        return words.any_number()

    def filled(self, ticked: int) -> int | None:
        """Ask for no more."""
        return None

    def use_all(self, ticked: int) -> None:
        """Change nothing."""
