"""The user's own catalogs: those in the language folder, and one named on the command line."""

import gettext
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from qtcards.storage import files
from qtcards.words import catalogs as words
from qtcards.words import translator


class CatalogLibrary:
    """Offers them to the translator. A catalog is only parsed when its language is used."""

    def __init__(self, given: Path | None = None) -> None:
        self.folder = files.home() / "languages"
        self.given = given
        self.given_language: str | None = None
        self._troubles: list[Callable[[], str]] = []
        self._languages: set[str] = set()
        self._last_good: dict[Path, gettext.NullTranslations] = {}

    def paths(self) -> list[Path]:
        """List the catalogs, each outranking those before it."""
        found: list[Path] = []
        with suppress(OSError):
            found = sorted(self.folder.glob("[!.]*.[pP][oO]"))
        return [*found, *filter(None, [self.given])]

    def refresh(self) -> None:
        """Look at the files again. One that cannot be read is reported, and passed over."""
        offered: dict[str, Callable[[], gettext.NullTranslations]] = {}
        for path in self.paths():
            from qtcards.catalogs import reading  # not needed by most starts

            try:
                language = reading.language_of(path, reading.text_of(path))
            except reading.Unreadable as error:
                self._troubles.append(error.__str__)
                if not (path == self.given and self.given_language):
                    continue
                language = self.given_language
            offered[language] = self._reader(path)
            self.given_language = language if path == self.given else self.given_language
        self._languages = set(offered)
        translator.set_added(offered)

    def is_in_use(self) -> bool:
        """Tell whether the language being spoken is one of these."""
        return translator.current().language in self._languages

    def take_troubles(self) -> list[str]:
        """Word what has gone wrong since the last call. Call it once the language is chosen."""
        troubles, self._troubles = self._troubles, []
        return [trouble() for trouble in troubles]

    def _reader(self, path: Path) -> Callable[[], gettext.NullTranslations]:
        from qtcards.catalogs import reading
        from qtcards.catalogs.checking import Checked

        def read() -> gettext.NullTranslations:
            with suppress(reading.Unreadable):
                checked = Checked(reading.read(path))
                self._last_good[path] = checked.translations()
                if faults := sorted(checked.faults, key=lambda fault: fault.line):
                    line, _, cause = faults[0]
                    self._troubles.append(lambda: words.left_out(len(faults), path, line, cause()))
            return self._last_good.get(path) or gettext.NullTranslations()

        return read
