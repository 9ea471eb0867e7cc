"""How many pictures each size of card needs, in words."""

from qtcards.dobble import deck
from qtcards.words.phrasing import commas, sentences
from qtcards.words.translator import trn


def no_such_size(size: int) -> str:
    """Refuse a number of pictures per card."""
    nearest = commas(map(str, deck.nearest_sizes(size)))
    if deck.SIZES[0] < size < deck.SIZES[-1]:
        # i18n: Command line. {n} is 7 or 11; {sizes} is a list of numbers.
        return trn(
            "No full deck exists with {n} picture per card. The nearest sizes: {sizes}.",
            "No full deck exists with {n} pictures per card. The nearest sizes: {sizes}.",
            size,
            sizes=nearest,
        )
    # i18n: Command line. {sizes} is a list of numbers.
    return trn(
        "Cards cannot have {n} picture. The sizes: {sizes}.",
        "Cards cannot have {n} pictures. The sizes: {sizes}.",
        size,
        sizes=commas(map(str, deck.SIZES)),
    )


def too_few(found: int, size: int) -> str:
    """Say that a set is too small for a size, and what it is enough for."""
    # i18n: Shown and spoken, and on the command line. {n} is how many usable pictures there are.
    lack = trn(
        "There is {n} picture, but {size} per card needs {needed}.",
        "There are {n} pictures, but {size} per card needs {needed}.",
        found,
        size=size,
        needed=deck.pictures_needed(size),
    )
    if sizes := deck.sizes_for(found):
        return sentences(
            lack,
            # i18n: Follows "There are 9 pictures, but …".
            trn(
                "The largest size that works is {size} per card.",
                "The largest size that works is {size} per card.",
                sizes[-1],
                size=sizes[-1],
            ),
        )
    return sentences(lack, no_size())


def no_size() -> str:
    """Say that there are too few pictures for any deck."""
    # i18n: Follows a count of pictures. {n} is 7.
    return trn(
        "No size works with fewer than {n}.",
        "No size works with fewer than {n}.",
        deck.pictures_needed(deck.SIZES[0]),
    )


def playing_smaller(size: int) -> str:
    """Say what size stands in for the chosen one."""
    # i18n: Follows "The largest size that works is 3 per card."
    return trn("This game has {size} per card.", "This game has {size} per card.", size, size=size)


def uses(ticked: int, size: int) -> str:
    """Say how many of the ticked pictures a game uses."""
    if (needed := deck.pictures_needed(size)) == ticked:
        # i18n: Follows "13 pictures are ticked."
        return trn(
            "A game of {size} per card uses them all.",
            "A game of {size} per card uses them all.",
            size,
            size=size,
        )
    # i18n: Follows "14 pictures are ticked." {n} is a number of pictures.
    return trn(
        "A game of {size} per card uses {n}.",
        "A game of {size} per card uses {n}.",
        needed,
        size=size,
    )
