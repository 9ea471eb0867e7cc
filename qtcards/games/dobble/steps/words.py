"""What the first steps say: few words, the same each time, and never that something is wrong.

A picture of the user's own may be a person, so English gives only a built-in one an article.
"""

from collections.abc import Sequence

from qtcards.decks.pictures import Picture
from qtcards.dobble import steps
from qtcards.games.dobble.steps.settings import CALL_AFTER, REWARD
from qtcards.words import phrasing
from qtcards.words.options import SettingText
from qtcards.words.phrasing import commas, sentences
from qtcards.words.translator import tr, trc, trn


def title() -> str:
    """Name the steps as a whole."""
    # i18n: The steps of Dobble before whole cards: a tile in its set-up, and a heading.
    return trc("dobble", "First steps")


def before() -> str:
    """Say what the steps are, under their title."""
    # i18n: Under "First steps" on a tile in the set-up of Dobble. Keep it short.
    return tr("No losing")


def name(step: str) -> str:
    """Name a step."""
    return {
        # i18n: The first of Dobble's first steps: any press turns a card.
        "press": trc("step", "Any press"),
        # i18n: The second of Dobble's first steps: there is one picture to match.
        "one": trc("step", "One picture"),
        # i18n: The third of Dobble's first steps.
        "two": trc("step", "Two choices"),
        # i18n: The last of Dobble's first steps.
        "three": trc("step", "Three choices"),
    }[step]


def opening(step: str) -> str:
    """Introduce a game."""
    # i18n: Spoken as one of Dobble's first steps begins. {step} is its name, as "Two choices".
    return tr("Dobble: {step}.", step=name(step))


def turn_it() -> str:
    """Ask for any press."""
    # i18n: Shown and spoken to a small child. Any key, switch or touch turns the card.
    return tr("Turn the card.")


def the_card() -> str:
    """Name the card that any press turns."""
    # i18n: The spoken name of the one large card in Dobble's step "Any press".
    return trc("step", "Card")


def find(picture_name: str, picture: Picture) -> str:
    """Ask for a picture."""
    # i18n: Shown and spoken to a small child. {picture} is a name with any article: "the cat".
    return tr("Find {picture}.", picture=_the(picture_name, picture))


def choices(names: Sequence[str]) -> str:
    """List what there is to choose from, if that is more than one."""
    if len(names) < 2:
        return ""
    # i18n: Spoken before "Find the cat." {first} is one picture's name, or two with a comma.
    return tr("{first} or {last}?", first=commas(names[:-1]), last=names[-1])


def call(picture_name: str, picture: Picture, side: float) -> str:
    """Say where the right picture lies."""
    the = _the(picture_name, picture)
    if side < 0:
        # i18n: Spoken to a small child who has waited. {picture} is as "the cat".
        return tr("Here on the left: {picture}.", picture=the)
    if side > 0:
        # i18n: Spoken to a small child who has waited. {picture} is as "the cat".
        return tr("Here on the right: {picture}.", picture=the)
    # i18n: Spoken to a small child who has waited. {picture} is as "the cat".
    return tr("Here in the middle: {picture}.", picture=the)


def tell(event: steps.StepEvent, game: steps.Game, picture_name: str, picture: Picture) -> str:
    """Put a step in words."""
    the, turns = _the(picture_name, picture), game.rules.step == "press"
    match event.kind:
        case "dealt":
            return turn_it() if turns else find(picture_name, picture)
        case "hinted":
            # i18n: History: the right card has lit up, since the player had not chosen yet.
            return tr("The card lights up.")
        case "missed":
            # i18n: Spoken to a small child who has picked another picture. It must not scold.
            return tr("That was {picture}.", picture=the)
        case "found" if turns:
            # i18n: Shown and spoken to a small child as a card turns up. {picture} is "the cat".
            return tr("Look, {picture}!", picture=the)
        case "found":
            # i18n: Shown and spoken to a small child who has found it. {picture} is "the cat".
            return tr("Yes, {picture}!", picture=the)
    return sentences(tr("Well done!"), tally(game))


def tally(game: steps.Game) -> str:
    """Count the stars."""
    # i18n: Shown and spoken to a small child. Each card that is found gives a star.
    return trn("You have {n} star.", "You have {n} stars.", game.found)


def menus_work() -> str:
    """Tell a helper what a pause is for."""
    # i18n: Follows "Paused." in a game for small children, whose menus are closed to keys in play.
    return tr("The menus work now.")


def other_pictures() -> str:
    """Say why a stored game cannot go on."""
    # i18n: A notice, shown and spoken, for "Go on" after the deck has been changed.
    return tr("The pictures of that game are not in use now, so this is a new game.")


def any_number() -> str:
    """Say how many pictures a deck needs."""
    # i18n: Follows "2 pictures are ticked."
    return tr("One is enough for the first steps.")


def step_option() -> SettingText:
    """Describe the choice of a step."""
    # i18n: A field in the set-up of Dobble: which of the first steps is played.
    return SettingText(trc("dobble", "Step"))


def length_option() -> SettingText:
    """Describe the length of a game."""
    return SettingText(
        tr("Cards"), "", {n: trn("{n} card", "{n} cards", n) for n in (3, 5, 10, 20)}
    )


def voice_option() -> SettingText:
    """Describe the own voice, which a child who does not read needs."""
    # i18n: A choice in the set-up of Dobble's first steps. It turns the app's own voice on.
    return SettingText(tr("Say the names aloud"))


def sound_option() -> SettingText:
    """Describe the sounds."""
    # i18n: A choice in the set-up of Dobble's first steps. It turns the sounds on.
    return SettingText(tr("Play sounds and recordings"))


def options() -> dict[str, SettingText]:
    """Describe the settings that a helper may change during a game, by their keys."""
    rewards = {
        # i18n: A choice of reward for a find: moving stars and a tune.
        "full": trc("reward", "Full"),
        # i18n: A choice of reward for a find: one still star and a soft note.
        "calm": trc("reward", "Calm"),
        # i18n: A choice of reward for a find: only a tick and the picture's name.
        "none": trc("reward", "None"),
    }
    waits = {n: phrasing.seconds(n) for n in (3, 5, 8, 15, 30)}
    # i18n: A choice under "Show the right picture after".
    waits[0] = trc("wait", "Never")
    return {
        # i18n: A setting of Dobble's first steps.
        REWARD.key: SettingText(tr("Reward in the first steps"), "", rewards),
        # i18n: A setting of Dobble's first steps. The choices are times, such as "8 seconds".
        CALL_AFTER.key: SettingText(tr("Show the right picture after"), "", waits),
    }


def _the(picture_name: str, picture: Picture) -> str:
    # i18n: A built-in picture in a sentence, as in "Find the cat." Add any article that it needs.
    return (
        trc("step", "the {picture}", picture=picture_name) if picture.is_built_in else picture_name
    )
