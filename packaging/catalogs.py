"""Bring `i18n/` up to date with the source: `python packaging/catalogs.py`.

It writes the template and the English catalog, and merges new messages into the others. Then fill
in `i18n/ja.po`, in the terms of `i18n/glossary.md`, and run `packaging/readings.py`.

A message is a call of `tr`, `trn`, `trc` or `tr_items`, under a comment that starts with `i18n:`.
A module whose messages are data yields them from a function called `messages`.

- Look in the template first for a message that says the same, and share it if it plays the same
  role. Keep a released message's English and context, or its translations are lost.
- Cases and genders need no code. Pass names, cards and colours to `tr` as they are, since QtCards
  knows a word by its text. Do not call a placeholder `form`, `gender` or `you`.
- `tests/words/` looks through every message for glued sentences, for numbers without plural forms
  and for duplicates.
- `--lang en_XA` is English made 40% longer, and `--lang ar_XB` is English in Arabic letters. They
  show clipped text, words that bypass the catalogs, and layouts that do not mirror.

A message's tier follows from its module, and each game in the registry has a tier for its folder.
The first tier is the list in `i18n/first-game.txt`. After changing the words of a first game, run
`pytest tests/first_game.py`, which writes that list anew, and then this script.
"""

import importlib
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import polib
from babel.messages import Catalog, Message, extract, pofile

from qtcards.catalogs import reading, tiers, writing
from qtcards.registry import GAMES

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS: dict[str, "extract._Keyword"] = {
    "tr": None,
    "tr_items": None,
    "trn": (1, 2),
    "trc": ((1, "c"), 2),
}
# A fixed date, so that the files change only when the messages do.
CREATED = datetime(2026, 12, 25, tzinfo=UTC)
COMMAND_LINE = "On the command line."
# Where the messages of a module appear; the first pattern that fits counts.
PLACES = {
    r"/cli\b|/deck_options|/results": COMMAND_LINE,
    "/words/catalogs": "For translators, on the command line or in a notice.",
    "/preview/": "For translators.",
    **{f"/games/{name}/": f"In {name.title()}." for name in GAMES},
    "/decks/": "About decks of pictures.",
    "/together|/net/": "At a shared table.",
    "/words/options": "In the settings.",
    "/words/phrasing": "Inside other messages.",
    "": "In the window.",
}
# What a translator may finish in any order. Whatever two of them share is in "play".
PARTS = (*GAMES, "pictures", "decks", "together")
TIERS = (tiers.FIRST_GAME, "play", "dialogs", *PARTS, "command-line", tiers.OPTIONAL)
FIRST_GAME = ROOT / "i18n" / "first-game.txt"
# The tier of any other message goes by its context, or else by the first pattern that fits.
OPTIONAL_CONTEXTS = ("card, subject", "card, object", "colour, alone", "readings")
BY_MODULE = {
    r"/cli\b|/deck_options|/preview/|/results|/catalogs|/doctor": "command-line",
    **{f"/games/{name}/": name for name in GAMES},
    "/decks/(builtin|words/decks|words/names|(words/)?word_cards|sound_lesson|models/set_up)"
    "|/round_cards|/picture_cards/|/magnifier": "pictures",
    "/decks/": "decks",
    r"/together|/net/|/controllers/(company|far)\b": "together",
    r"dialog|/options|/settings/|/files|/profiles|/players/|/progress|/statistics|/about"
    r"|/error_log|/how_i_play|/lock|/help|/learn\b|/switches|/dwell|/typing|/keyboard"
    r"|/widgets/": "dialogs",
    "": "play",
}


def look_up(table: dict[str, str], message: Message) -> list[str]:
    """Return what a table of patterns says of a message's modules, each answer once."""
    found = (
        next(answer for pattern, answer in table.items() if re.search(pattern, module))
        for module, _line in message.locations
    )
    return [*dict.fromkeys(found)]


def context_line(message: Message) -> str:
    """Say where a message appears, and whether it is spoken unless its own comment does."""
    places = look_up(PLACES, message)
    if not re.search("(?i)spoken", " ".join(message.auto_comments)):
        printed = places == [COMMAND_LINE]
        places.append("Printed, not spoken." if printed else "Shown, and spoken by a reader.")
    return " ".join(places)


def empty(language: str | None = None) -> Catalog:
    """Return a catalog with only its header."""
    return Catalog(
        locale=language,
        project="QtCards",
        version="1",
        header_comment="# The words of QtCards, under its MIT licence.",
        msgid_bugs_address="",
        last_translator="The QtCards developers",
        language_team="none",
        creation_date=CREATED,
        revision_date=CREATED,
        fuzzy=False,
    )


def tier_of(message: Message) -> str:
    """Return a tier that a translator reaches before any place that needs the message."""
    if message.context in OPTIONAL_CONTEXTS:
        return tiers.OPTIONAL
    found = look_up(BY_MODULE, message)
    return "play" if len({*found} & {*PARTS}) > 1 else min(found, key=TIERS.index)


def in_tiers(catalog: Catalog) -> Catalog:
    """Note each message's tier, and sort by it. The first is in the order of its own list."""
    first = {line: place for place, line in enumerate(FIRST_GAME.read_text("utf-8").splitlines())}
    places = {}
    for number, message in enumerate(filter(lambda message: message.id, catalog)):
        english = message.id if isinstance(message.id, str) else message.id[0]
        line = f"[{message.context}] {english}" if message.context else english
        tier = tiers.FIRST_GAME if line in first else tier_of(message)
        if message.auto_comments:
            message.auto_comments.append(tiers.comment_for(TIERS.index(tier) + 1, tier))
        places[TIERS.index(tier), first.get(line, number)] = message
    ordered = empty()
    for _, message in sorted(places.items()):
        ordered[message.id] = message
    return ordered


def messages_in(path: Path) -> Iterator[tuple[str | None, str | tuple[str, ...], list[str]]]:
    """Yield the context, the English and the comments of each message in a module."""
    found = extract.extract_from_file("python", path, KEYWORDS, ["i18n:"], strip_comment_tags=True)
    for _line, english, comments, context in found:
        yield context, english, comments
    if "\ndef messages(" in path.read_text("utf-8"):
        module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        for context, english, comment in module.messages():
            yield context, english, [comment]


def template() -> Catalog:
    """Collect every message in the source."""
    catalog = empty()
    for path in sorted((ROOT / "qtcards").rglob("*.py")):
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        for context, english, comments in messages_in(path):
            catalog.add(english, None, place, auto_comments=comments, context=context)
    for entry in filter(lambda entry: entry.id and entry.auto_comments, catalog):
        entry.auto_comments.append(context_line(entry))
    return in_tiers(catalog)


def written(catalog: Catalog) -> str:
    """Return a catalog's file, without the line that names Babel's version."""
    file = io.BytesIO()
    pofile.write_po(file, catalog, width=100, include_lineno=False, ignore_obsolete=True)
    # Babel takes "95% interval" for a format of Python's, and msgfmt would then check it as one.
    text = re.sub(r"(?m)^#, python-format\n|, python-format", "", file.getvalue().decode())
    lines = text.splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith('"Generated-By')).rstrip() + "\n"


def wanted() -> dict[Path, str]:
    """Return what each file of `i18n/` should hold."""
    folder, source = ROOT / "i18n", template()
    files = {folder / "qtcards.pot": written(source)}
    for path in {folder / "en.po", *folder.glob("*.po")}:
        if path.stem == "en":
            catalog = empty("en")
            catalog.update(source, no_fuzzy_matching=True)
            for message in filter(lambda message: message.id, catalog):
                message.string = message.id
            files[path] = written(catalog)
            continue
        if (theirs := reading.read(path)).broken:
            raise SyntaxError(f"{path}:{theirs.broken[0]}")
        merged = writing.merge(theirs, polib.pofile(files[folder / "qtcards.pot"]))
        merged[:] = [entry for entry in merged if not entry.obsolete]
        merged.wrapwidth = 100
        files[path] = str(merged)
    return files


if __name__ == "__main__":
    for target, text in wanted().items():
        target.write_text(text, encoding="utf-8", newline="\n")
