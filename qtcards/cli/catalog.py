"""`qtcards catalog`: a translator's commands."""

import os
from pathlib import Path
from typing import NoReturn

from qtcards import registry
from qtcards.bundled import CATALOGS
from qtcards.catalogs import reading, writing
from qtcards.catalogs.checking import Checked
from qtcards.catalogs.tiers import template
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.storage import files
from qtcards.words import catalogs as words
from qtcards.words import files as file_words
from qtcards.words import locales
from qtcards.words.phrasing import plain, sentences
from qtcards.words.translator import tr


def refuse(_args: Arguments) -> NoReturn:
    """Say what may follow `catalog`."""
    usage = "new LANG, update FILE, check [FILE…], preview FILE -o DIR"
    # i18n: Command line. "catalog" is a command, and {commands} lists what may follow it.
    raise console.UsageError(tr("catalog needs one of: {commands}.", commands=usage))


def new(args: Arguments) -> None:
    """Write an empty catalog."""
    language = locales.tidy(word := _only_word(args))
    if not (language and locales.nearest(language)):
        raise console.UsageError(
            # i18n: Command line. fr and pt_BR are examples of codes.
            tr(
                "“{word}” is not the code of a known language, such as fr or pt_BR.",
                word=plain(word, 60),
            )
        )
    path = args[options.OUTPUT] or Path(f"{language}.po")
    if os.path.lexists(path):
        raise console.Failure(
            # i18n: Command line. "catalog update" is a command.
            tr(
                "{file} exists already. To add new messages to it, use catalog update.",
                file=plain(str(path)),
            )
        )
    _write(path, writing.new(language))
    print(words.glossary_at(CATALOGS / "glossary.md"))


def update(args: Arguments) -> None:
    """Give a catalog this release's messages."""
    catalog = _read(Path(_only_word(args)))
    if catalog.broken:
        fault = f"{words.place(catalog.path, catalog.broken[0])}: {words.broken()}"
        # i18n: Command line. Follows an error of syntax in "catalog update".
        raise console.Failure(sentences(fault, tr("The file is left as it is.")))
    _write(args[options.OUTPUT] or catalog.path, writing.updated(catalog))


def check(args: Arguments) -> None:
    """List the errors and the coverage of catalogs."""
    paths = [*map(Path, args.words)] or [*sorted(CATALOGS.glob("*.po")), *args.library.paths()]
    reports: list[dict[str, object]] = []
    for path in paths:
        try:
            checked = Checked(reading.read(path))
        except reading.Unreadable as error:
            console.warn(str(error))
            reports.append({"file": str(path), "errors": [_error(path, 0, "file", str(error))]})
            continue
        faults, counts = (
            checked.all_faults(),
            (checked.translated(), len(template()), checked.fuzzy),
        )
        reports.append(
            {
                "file": str(path),
                "language": checked.catalog.language,
                **dict(zip(("translated", "total", "fuzzy"), counts, strict=True)),
                "tiers": {
                    tier: {"translated": translated, "total": total}
                    for tier, (translated, total) in checked.tiers().items()
                },
                "errors": [_error(path, line, kind, cause()) for line, kind, cause in faults],
            }
        )
        if not args[options.JSON]:
            for fault in faults:
                print(f"{words.place(path, fault.line)}: {fault.cause()}")
            _print_tiers(checked)
            print(words.coverage(path, *counts, len(faults)))
    sound = not any(report["errors"] for report in reports)
    if args[options.JSON]:
        console.report(ok=sound, catalogs=reports)
    if not sound:
        raise console.Failure


def preview(args: Arguments) -> None:
    """Write a page with every screen."""
    word, folder = _only_word(args), args[options.OUTPUT]
    if folder is None:
        # i18n: Command line. "catalog preview" is a command, and -o an option.
        raise console.UsageError(tr("catalog preview needs -o and the name of a folder."))
    language = _read(Path(word)).language
    args.library.given = Path(word)
    args.library.refresh()
    window.do_without_display()
    with window.needing_qt():
        from qtcards.preview import page
    try:
        written = page.write(folder, language, args.library)
    except OSError as error:
        raise console.Failure(file_words.cannot_write(folder, error)) from None
    for trouble in args.library.take_troubles():
        console.warn(trouble)
    print(file_words.saved_as(written))


def _print_tiers(checked: Checked) -> None:
    games = {name: spec.shown_name for name, spec in registry.GAMES.items()}
    for number, (tier, tally) in enumerate(checked.tiers().items(), 1):
        print(f"  {words.tier_coverage(number, tier, *tally, games.get(tier, ''))}")


def _only_word(args: Arguments) -> str:
    no_more_words(args.words[1:])
    return args.words[0] if args.words else refuse(args)


def _error(path: Path, line: int, kind: str, message: str) -> dict[str, object]:
    return {"file": str(path), "line": line, "kind": kind, "message": message}


def _read(path: Path) -> reading.Catalog:
    try:
        return reading.read(path)
    except reading.Unreadable as error:
        raise console.Failure(str(error)) from None


def _write(path: Path, text: str) -> None:
    try:
        files.write_atomically(path, text.encode())
    except OSError as error:
        raise console.Failure(file_words.cannot_write(path, error)) from None
    print(file_words.saved_as(path))
