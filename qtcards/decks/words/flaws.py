"""What is wrong with a picture, a folder or a deck file, in words."""

from collections.abc import Sequence
from pathlib import Path

from qtcards.decks.limits import MAX_DECK_MEGABYTES, MAX_IN_DECK, MAX_SIDE, MAX_ZIP_MEGABYTES
from qtcards.decks.pictures import Flaw, SkippedFile
from qtcards.words.phrasing import plain, sentences
from qtcards.words.translator import tr, trn

_NAMED = 3  # skipped files that a notice has room for


def zip_too_large() -> str:
    """Refuse a huge zip."""
    # i18n: Follows "… cannot be read." {n} is 1000.
    return trn(
        "A zip may hold at most {n} MB. Unpack it, and use the folder.",
        "A zip may hold at most {n} MB. Unpack it, and use the folder.",
        MAX_ZIP_MEGABYTES,
    )


def skipped_file(skipped: SkippedFile) -> str:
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
            MAX_SIDE,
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
        # i18n: Why a file in a deck is skipped. It is the sound for one picture.
        Flaw.BAD_RECORDING: tr(
            "{file} is skipped: it is damaged, or not a recording that QtCards made.", file=file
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


def skipped_files(skipped: Sequence[SkippedFile]) -> str:
    """Name the first few files that are not used, and say where the rest are listed."""
    rest = len(skipped) - _NAMED
    # i18n: Follows the first few skipped files. "Pictures" is in the Game menu.
    more = trn("{n} more is listed under Pictures.", "{n} more are listed under Pictures.", rest)
    return sentences(*map(skipped_file, skipped[:_NAMED]), more if rest > 0 else "")


def names_left_alone(file: str) -> str:
    """Refuse to write over a table of names that could not be read."""
    # i18n: Shown and spoken when a picture cannot be renamed. {file} is names.csv.
    return tr(
        "{file} cannot be read, so it is left as it is. Mend or remove it first.", file=plain(file)
    )


def too_many() -> str:
    """Refuse a deck of too many pictures."""
    # i18n: Shown and spoken, and on the command line. {n} is 500.
    return trn(
        "A deck holds at most {n} picture.", "A deck holds at most {n} pictures.", MAX_IN_DECK
    )


def too_large() -> str:
    """Refuse a huge deck file."""
    # i18n: Shown and spoken, and on the command line. {n} is 100.
    return trn(
        "A deck file holds at most {n} MB.", "A deck file holds at most {n} MB.", MAX_DECK_MEGABYTES
    )


def damaged() -> str:
    """Refuse a damaged deck file."""
    # i18n: Follows "… cannot be read."
    return tr("The deck file is damaged. Ask for it to be exported again.")


def cannot_crop(flaw: Flaw) -> str:
    """Refuse a crop."""
    if flaw is Flaw.BLANK:
        # i18n: Shown and spoken when the part of a picture that is to be kept is transparent.
        return tr("Nothing shows inside the frame.")
    # i18n: Shown and spoken when a picture cannot be cropped.
    return tr("The original of this picture cannot be read.")


def no_pictures() -> str:
    """Refuse to make an empty deck."""
    # i18n: Shown and spoken when a deck cannot be made, or nothing can be pasted.
    return tr("No picture was found.")


def set_aside(path: Path) -> str:
    """Say where a deck's damaged details have gone."""
    # i18n: A notice, shown and spoken. {file} is a path.
    return tr(
        "A deck's name or ticks could not be read, so check them. The old file is kept as {file}.",
        file=plain(str(path)),
    )
