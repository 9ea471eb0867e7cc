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


def same_name(english: str, other: str) -> str:
    """Name two cards or pictures that sound alike."""
    # i18n: An error in a catalog. The placeholders are the English names of cards or pictures.
    return tr("“{one}” and “{other}” have the same spoken name.", one=english, other=other)


def same_key(english: str, other: str) -> str:
    """Name two menus with one key."""
    # i18n: An error in a catalog. The placeholders are the English names of menus.
    return tr("“{one}” and “{other}” have the same mnemonic key.", one=english, other=other)


def too_large(limit: int) -> str:
    """Refuse a huge file."""
    # i18n: Follows "… cannot be read." {n} is 5.
    return trn("It is larger than {n} MB.", "It is larger than {n} MB.", limit // 10**6)


def no_catalog() -> str:
    """Refuse a file of another kind."""
    # i18n: Follows "… cannot be read." .po is the ending of a file's name.
    return tr("It is not a catalog in the .po format.")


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
