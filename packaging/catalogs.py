"""Bring `i18n/` up to date with the source: `python packaging/catalogs.py`.

It writes the template and the English catalog, and merges new messages into the others.
"""

import io
import re
from datetime import UTC, datetime
from pathlib import Path

import polib
from babel.messages import Catalog, Message, extract, pofile

from qtcards.catalogs import reading, tiers, writing
from qtcards.decks import builtin
from qtcards.games.hitotsu.words import cards

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS: dict[str, "extract._Keyword"] = {
    "tr": None,
    "tr_items": None,
    "trn": (1, 2),
    "trc": ((1, "c"), 2),
}
# A fixed date, so that the files change only when the messages do.
CREATED = datetime(2026, 12, 25, tzinfo=UTC)
# Where the messages of a module appear; the first prefix that fits counts.
PLACES = {
    "cli/": "On the command line.",
    "games/hitotsu/cli/": "On the command line.",
    "games/hitotsu/words/results": "On the command line.",
    "games/dobble/cli": "On the command line.",
    "games/dobble/deck_options": "On the command line.",
    "decks/cli/": "On the command line.",
    "decks/": "About decks of pictures.",
    "words/catalogs": "For translators, on the command line or in a notice.",
    "preview/": "For translators.",
    "games/hitotsu/": "In Hitotsu.",
    "games/dobble/": "In Dobble.",
    "games/pairs/": "In Pairs.",
    "controllers/together": "At a shared table.",
    "words/together/": "At a shared table.",
    "views/together/": "At a shared table.",
    "net/": "On the phone's page.",
    "words/options": "In the settings.",
    "words/phrasing": "Inside other messages.",
    "": "In the window.",
}
# The first tier, which `pytest tests/first_game.py` finds by playing.
FIRST_GAME = ROOT / "i18n" / "first-game.txt"
# The tier of any other message goes by its context, or else by the first pattern that fits.
BY_CONTEXT = dict.fromkeys(
    ("card, subject", "card, object", "colour, alone", "readings"), tiers.OPTIONAL
)
BY_MODULE = {
    r"/cli\b|/deck_options|/preview/|/results|/catalogs|/doctor": tiers.COMMAND_LINE,
    r"dialog|/options|/settings/|lesson|/new_game|/on_paper|/sizes|/files|/profiles"
    r"|/decks/(?!words/decks|words/names|(words/)?word_cards)"
    r"|/about|/error_log|/how_i_play|/lock|/hosting|/seating|/help|/learn\b|/statistics|/rules"
    r"|/presets|/card_effects|/seat_tiles|/switches|/typing|/keyboard|/widgets/": tiers.DIALOGS,
    "": tiers.PLAY,
}


def context_line(module: str, comments: list[str]) -> str:
    """Say where a message appears, and whether it is spoken unless its own comment does."""
    place = next(place for prefix, place in PLACES.items() if module.startswith(prefix))
    if re.search("(?i)spoken", " ".join(comments)):
        return place
    printed = place.startswith("On the command")
    return f"{place} {'Printed, not spoken.' if printed else 'Shown, and spoken by a reader.'}"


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
    """Return the earliest tier that any of a message's modules is in."""
    if message.context in BY_CONTEXT:
        return BY_CONTEXT[message.context]
    found = (
        next(tier for pattern, tier in BY_MODULE.items() if re.search(pattern, module))
        for module, _line in message.locations
    )
    return min(found, key=tiers.TIERS.index, default=tiers.PLAY)


def in_tiers(catalog: Catalog) -> Catalog:
    """Note each message's tier, and sort by it. The first is in the order of its own list."""
    first = {line: place for place, line in enumerate(FIRST_GAME.read_text("utf-8").splitlines())}
    places = {}
    for number, message in enumerate(filter(lambda message: message.id, catalog)):
        english = message.id if isinstance(message.id, str) else message.id[0]
        line = f"[{message.context}] {english}" if message.context else english
        tier = tiers.FIRST_GAME if line in first else tier_of(message)
        if message.auto_comments:
            message.auto_comments.append(tiers.comment_for(tier))
        places[tiers.TIERS.index(tier), first.get(line, number)] = message
    ordered = empty()
    for _, message in sorted(places.items()):
        ordered[message.id] = message
    return ordered


def template() -> Catalog:
    """Collect every message in the source."""
    catalog = empty()
    for path in sorted((ROOT / "qtcards").rglob("*.py")):
        found = extract.extract_from_file(
            "python", path, KEYWORDS, ["i18n:"], strip_comment_tags=True
        )
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        for _line, message, comments, context in found:
            catalog.add(message, None, place, auto_comments=comments, context=context)
    for entry in filter(lambda entry: entry.id and entry.auto_comments, catalog):
        module = entry.locations[0][0].removeprefix("qtcards/")
        entry.auto_comments.append(context_line(module, entry.auto_comments))
    for source, game in ((cards, "In Hitotsu."), (builtin, "In a deck of pictures.")):
        for context, message, comment in source.messages():
            catalog.add(message, auto_comments=[comment, game], context=context)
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
