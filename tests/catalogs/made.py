"""Small catalogs made to order."""

from pathlib import Path

from qtcards.catalogs.library import CatalogLibrary

RUSSIAN = (
    "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;"
)
FIRST_LINE = 8  # of the entries


def catalog(path, body, language="fr", plurals="nplurals=2; plural=n > 1;", charset="utf-8"):
    header = (
        f"Language: {language}",
        f"Content-Type: text/plain; charset={charset}",
        f"Plural-Forms: {plurals}",
    )
    lines = ["# A test.", 'msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header), "", body]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("\n".join(lines).encode(charset))
    return path


def entry(english, *forms, context=None):
    """Write an entry; for a plural, `english` has a bar between its two forms."""
    lines = [f'msgctxt "{context}"'] if context else []
    one, _, many = english.partition("|")
    lines.append(f'msgid "{one}"')
    if many:
        lines += [
            f'msgid_plural "{many}"',
            *(f'msgstr[{n}] "{form}"' for n, form in enumerate(forms)),
        ]
    else:
        lines.append(f'msgstr "{forms[0]}"')
    return "\n".join(lines) + "\n\n"


def russian():
    """Offer the small Russian catalog, and return its library."""
    (library := CatalogLibrary(Path(__file__).with_name("ru.po"))).refresh()
    return library
