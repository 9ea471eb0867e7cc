"""Sets of pictures in words: what they allow, and what was wrong with a folder."""

from collections.abc import Sequence
from pathlib import Path

from qtcards.decks import pictures
from qtcards.decks.pictures import Flaw, Skipped
from qtcards.decks.words.names import for_a_list
from qtcards.dobble import deck
from qtcards.words.phrasing import all_of, commas, plain, sentences
from qtcards.words.translator import tr, trn

_RESTING_NAMED = 5
_NAMED = 3  # skipped files that a notice has room for


def set_names() -> dict[str, str]:
    """Name the built-in sets."""
    return {
        # i18n: A set of pictures.
        "all": tr("All built-in pictures"),
        # i18n: A set of pictures.
        "animals": tr("Animals"),
        # i18n: A set of pictures.
        "food": tr("Food"),
        # i18n: A set of pictures: vehicles, clothes, tools, weather and so on.
        "things": tr("Things"),
    }


def name_of(found: pictures.PictureSet) -> str:
    """Name a set: a built-in one, a deck or a folder."""
    if not found.folder:
        return set_names()[found.name]
    return plain(found.name or Path(found.folder).resolve().name or found.folder, 60)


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


def sitting_out(names: Sequence[str], most: int = _RESTING_NAMED) -> str:
    """Name the pictures that a deck does not use; past the `most`, only count them."""
    names = for_a_list(names)
    if len(names) > most:
        # i18n: Follows a few names of pictures in a list: "Ann, Ben and 5 more".
        rest = trn("{n} more", "{n} more", len(names) - most + 1)
        listed = all_of([*names[: most - 1], rest])
    elif names:
        listed = all_of(names)
    else:
        return ""
    # i18n: Shown, spoken and printed. {names} are pictures, often of pupils, that a deck has no
    # room for this time.
    return trn(
        "{names} sits out this time.", "{names} sit out this time.", len(names), names=listed
    )


def too_many_files() -> str:
    """Refuse a huge folder."""
    # i18n: Follows "… cannot be read." {n} is 5000.
    return trn(
        "The folder has more than {n} file.",
        "The folder has more than {n} files.",
        pictures.MAX_FILES,
    )


def zip_too_large() -> str:
    """Refuse a huge zip."""
    # i18n: Follows "… cannot be read." {n} is 1000.
    return trn(
        "A zip may hold at most {n} MB. Unpack it, and use the folder.",
        "A zip may hold at most {n} MB. Unpack it, and use the folder.",
        pictures.MAX_ZIP_MEGABYTES,
    )


def zip_damaged() -> str:
    """Refuse a damaged zip."""
    # i18n: Follows "… cannot be read."
    return tr("The zip is damaged.")


def zip_sealed() -> str:
    """Refuse a zip that we cannot unpack."""
    # i18n: Follows "… cannot be read."
    return tr("It has a password, or is packed in an unusual way. Unpack the zip first.")


def no_pictures_in_zip() -> str:
    """Refuse a zip of other things."""
    # i18n: Follows "… cannot be read."
    return tr("The zip holds no picture.")


def using_builtin() -> str:
    """Say what stands in for a folder."""
    # i18n: Shown and spoken after the reason why the player's folder cannot be used.
    return tr("The built-in pictures are used for now.")


def skipped_file(skipped: Skipped) -> str:
    """Say why one file is not used, or why its names may be wrong."""
    file, other = plain(skipped.file, 80), plain(str(skipped.detail), 80)
    number = skipped.detail if isinstance(skipped.detail, int) else 0
    return {
        # i18n: Why a file in a folder of pictures is skipped.
        Flaw.EMPTY: tr("{file} is skipped: it is empty.", file=file),
        # i18n: Why a file in a folder of pictures is skipped.
        Flaw.BROKEN: tr("{file} is skipped: it is damaged, or not a picture.", file=file),
        # i18n: Why a file in a folder of pictures is skipped: it is wholly transparent.
        Flaw.BLANK: tr("{file} is skipped: nothing shows in it.", file=file),
        # i18n: Why a file in a folder of pictures is skipped.
        Flaw.UNSUPPORTED: tr(
            "{file} is skipped: this kind of picture cannot be read. Save it as PNG or JPEG.",
            file=file,
        ),
        # i18n: Why a file in a folder of pictures is skipped.
        Flaw.TOO_LARGE: trn(
            "{file} is skipped: it is over {n} MB.",
            "{file} is skipped: it is over {n} MB.",
            number,
            file=file,
        ),
        # i18n: Why a file in a folder of pictures is skipped.
        Flaw.TOO_MANY_PIXELS: trn(
            "{file} is skipped: it is over {n} megapixel.",
            "{file} is skipped: it is over {n} megapixels.",
            number,
            file=file,
        ),
        # i18n: Why a file in a folder of pictures is skipped.
        Flaw.TOO_LONG: trn(
            "{file} is skipped: it is over {n} pixel wide or high.",
            "{file} is skipped: it is over {n} pixels wide or high.",
            pictures.MAX_SIDE,
            file=file,
        ),
        # i18n: Why an SVG file in a folder of pictures is skipped.
        Flaw.TOO_COMPLEX: tr(
            "{file} is skipped: it is too complex to draw. Save it as PNG.", file=file
        ),
        # i18n: Why a file in a folder of pictures is skipped.
        Flaw.UNREADABLE: tr("{file} is skipped: it cannot be opened.", file=file),
        # i18n: Why a file in a folder of pictures is skipped. {twin} is another file.
        Flaw.DUPLICATE: tr(
            "{file} is skipped: it is the same picture as {twin}.",
            file=file,
            twin=other,
        ),
        # i18n: Why a file in a zip is skipped.
        Flaw.NO_PICTURE: tr("{file} is skipped: it is not a picture.", file=file),
        # i18n: Why a file in a zipped deck is skipped: it is unticked, or the original of a crop.
        Flaw.LEFT_OUT: tr("{file} is skipped: the deck does not play it.", file=file),
        # i18n: Why a file in a zip is skipped.
        Flaw.SEALED: tr(
            "{file} is skipped: it has a password, or is packed in an unusual way. "
            "Unpack the zip first.",
            file=file,
        ),
        # i18n: Why a file in a zip is skipped. HEIC is the iPhone's format for photos.
        Flaw.HEIC_IN_ZIP: tr(
            "{file} is skipped: HEIC photos are not read from a zip. "
            "If you trust them, unpack the zip first.",
            file=file,
        ),
        # i18n: {file} is names.csv.
        Flaw.NAMES_TOO_LARGE: tr(
            "{file} is skipped: it is too large. Keep only the rows that name pictures.",
            file=file,
        ),
        # i18n: {file} is names.csv. The column names stay in English.
        Flaw.BAD_NAMES: tr(
            "{file} is skipped: it cannot be read as a table with the columns file, en and ja.",
            file=file,
        ),
        # i18n: {file} is names.csv. "CSV UTF-8" is a type in a spreadsheet's Save as dialog.
        Flaw.NAMES_NOT_UNICODE: tr(
            "{file} is not saved as Unicode, so some names may be wrong. "
            "In your spreadsheet, choose Save as and then CSV UTF-8.",
            file=file,
        ),
        # i18n: {file} is names.csv. The column names stay in English.
        Flaw.NAMES_UNCLEAR: tr(
            "{file} does not say which column has the names, so none is used. "
            "Give it a first row such as: file, name. For two languages: file, en, ja.",
            file=file,
        ),
        # i18n: {file} is names.csv.
        Flaw.NAMES_UNMATCHED: tr(
            "No row of {file} matches a picture. Check the names of the files in it.", file=file
        ),
        # i18n: {file} is names.csv, and {line} a number.
        Flaw.STRAY_QUOTE: tr(
            "Line {line} of {file} has a quotation mark that is not closed. Check the name there.",
            file=file,
            line=number,
        ),
        # i18n: {table} is names.csv, and {file} a picture's file.
        Flaw.NO_ROW: tr("No row of {table} matches {file}.", file=file, table=other),
    }[skipped.flaw]


def skipped_files(skipped: Sequence[Skipped]) -> str:
    """Name the first few files that are not used, and say where the rest are listed."""
    rest = len(skipped) - _NAMED
    # i18n: Follows the first few skipped files. "Pictures" is in the Game menu.
    more = trn("{n} more is listed under Pictures.", "{n} more are listed under Pictures.", rest)
    return sentences(*map(skipped_file, skipped[:_NAMED]), more if rest > 0 else "")


def progress(done: int, total: int) -> str:
    """Say how far the reading of a folder is."""
    # i18n: Shown while a folder of pictures is read.
    return tr("Reading pictures: {done} of {total}.", done=done, total=total)


def names_left_alone(file: str) -> str:
    """Refuse to write over a table of names that could not be read."""
    # i18n: Shown and spoken when a picture cannot be renamed. {file} is names.csv.
    return tr(
        "{file} cannot be read, so it is left as it is. Mend or remove it first.", file=plain(file)
    )


def playing_smaller(size: int) -> str:
    """Say what size stands in for the chosen one."""
    # i18n: Follows "The largest size that works is 3 per card."
    return trn("This game has {size} per card.", "This game has {size} per card.", size, size=size)


def left_out(name: str) -> str:
    """Name a picture that is not in use."""
    # i18n: Spoken on a picture that the player has left out. Keep the picture first.
    return tr("{picture}, left out", picture=name)


def toggled(*, out: bool) -> str:
    """Confirm that a picture is left out, or back."""
    if out:
        # i18n: Spoken when a picture is unticked.
        return tr("Left out.")
    # i18n: Spoken when a picture is ticked again.
    return tr("Put back.")
