"""What a translator is told about a catalog."""

from pathlib import Path

from qtcards.words.phrasing import per_cent, plain
from qtcards.words.translator import tr, trn


def broken() -> str:
    """Name a fault of syntax."""
    # i18n: An error in a catalog.
    return tr("Broken syntax. Check the quotes, the backslashes and the keywords.")


def twice() -> str:
    """Name a doubled entry."""
    # i18n: An error in a catalog.
    return tr("Broken syntax. This message is in the catalog twice.")


def bad_rule() -> str:
    """Name a fault of the header."""
    # i18n: An error in a catalog. Plural-Forms is the name of a line, and stays as it is.
    return tr("The plural rule in Plural-Forms does not work.")


def wrong_forms(found: int, wanted: int) -> str:
    """Name a wrong number of plural forms."""
    # i18n: An error in a catalog. Both placeholders are numbers.
    return tr(
        "Wrong number of plural forms: {found}, but the language has {wanted}.",
        found=found,
        wanted=wanted,
    )


def unknown(placeholder: str) -> str:
    """Name a placeholder too many."""
    # i18n: An error in a catalog. {placeholder} is what stands in braces there.
    return tr("Unknown placeholder {placeholder}.", placeholder=plain(placeholder, 40))


def missing(placeholder: str) -> str:
    """Name a placeholder too few."""
    # i18n: An error in a catalog. {placeholder} is a name in braces.
    return tr("Missing placeholder {placeholder}.", placeholder=placeholder)


def only_spaces() -> str:
    """Name a translation that looks finished and says nothing."""
    # i18n: An error in a catalog.
    return tr("The translation is only spaces.")


def unknown_form(form: str) -> str:
    """Name a form that is asked for in vain."""
    # i18n: An error in a catalog. {label} is the translator's own name for a grammatical form.
    return tr("No word in the catalog has a form called “{label}”.", label=plain(form, 40))


def unknown_gender(gender: str) -> str:
    """Name a choice that can never be made."""
    # i18n: An error in a catalog. {label} is what stands before = in a choice.
    return tr("“{label}” is neither a gender nor a plural category.", label=plain(gender, 40))


def same_computer(name: str) -> str:
    """Name two computers that sound alike."""
    # i18n: An error in a catalog.
    return tr("Two computers are called “{name}”.", name=plain(name, 40))


def too_few_computers(wanted: int) -> str:
    """Name a list that would give two computers one name."""
    # i18n: An error in a catalog. {n} is 8.
    return trn(
        "The computers need {n} name, with the comma “,” after each but the last.",
        "The computers need {n} names, with the comma “,” after each but the last.",
        wanted,
    )


def same_name(english: str, other: str) -> str:
    """Name two cards, colours or pictures that sound alike."""
    # i18n: An error in a catalog. The placeholders are the English names, as of two cards.
    return tr("“{one}” and “{other}” have the same spoken name.", one=english, other=other)


def same_key(english: str, other: str) -> str:
    """Name two menus with one key."""
    # i18n: An error in a catalog. The placeholders are the English names of menus.
    return tr("“{one}” and “{other}” have the same mnemonic key.", one=english, other=other)


def place(path: Path, line: int) -> str:
    """Point at a line, as editors understand it."""
    return f"{plain(str(path))}:{line}"


def left_out(count: int, path: Path, line: int, cause: str) -> str:
    """Tell of the faults of a catalog that is in use."""
    # i18n: A notice. {place} is a file and a line; {cause} is a whole sentence.
    return trn(
        "The catalog has {n} error, so English stands in there. {place}: {cause}",
        "The catalog has {n} errors, so English stands in there. The first is at {place}: {cause}",
        count,
        place=place(Path(path.name), line),
        cause=cause,
    )


def reloaded() -> str:
    """Confirm that a save has been noticed."""
    # i18n: Spoken when the catalog in use has been saved, and the window shows its new words.
    return tr("The translation is reloaded.")


def coverage(path: Path, translated: int, total: int, fuzzy: int, errors: int) -> str:
    """Sum a check up."""
    # i18n: Command line: the last line of "catalog check". {share} is a percentage.
    return tr(
        "{file}: {translated} of {total} translated ({share}). Fuzzy: {fuzzy}. Errors: {errors}.",
        file=plain(str(path)),
        translated=translated,
        total=total,
        share=per_cent(translated * 100 // total / 100),
        fuzzy=fuzzy,
        errors=errors,
    )


def tier_coverage(number: int, tier: str, translated: int, total: int, game: str = "") -> str:
    """Say how far one tier has come. If it is a game's, `game` is that game's name."""
    values = {"number": number, "translated": translated, "total": total}
    if game:
        # i18n: A line of "catalog check": the messages of one game, such as Dobble.
        return tr("Tier {number}, {game}: {translated} of {total}", game=game, **values)
    return {
        # i18n: A line of "catalog check": the messages that a new player meets.
        "first-game": tr("Tier 1, a first game: {translated} of {total}", **values),
        # i18n: A line of "catalog check".
        "play": tr("Tier 2, the rest of play: {translated} of {total}", **values),
        # i18n: A line of "catalog check".
        "dialogs": tr("Tier 3, dialogs and settings: {translated} of {total}", **values),
        # i18n: A line of "catalog check": the built-in pictures, and playing with a deck.
        "pictures": tr("Tier {number}, pictures: {translated} of {total}", **values),
        # i18n: A line of "catalog check".
        "decks": tr("Tier {number}, making and printing decks: {translated} of {total}", **values),
        # i18n: A line of "catalog check".
        "together": tr("Tier {number}, shared tables: {translated} of {total}", **values),
        # i18n: A line of "catalog check".
        "command-line": tr("Tier {number}, the command line: {translated} of {total}", **values),
        # i18n: A line of "catalog check": messages that may be left blank.
        "optional": tr("Tier {number}, optional forms: {translated} of {total}", **values),
    }[tier]


def glossary_at(path: Path) -> str:
    """Point a new translator at the glossary."""
    # i18n: Printed by "catalog new".
    return tr("The game's terms are explained in {file}.", file=plain(str(path)))
