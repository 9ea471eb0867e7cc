"""The words on a printed deck."""

from qtcards.words.translator import tr


def title(size: int, seed: int) -> str:
    """Name a deck."""
    # i18n: The title of a PDF, and the start of each page's footer. Not spoken.
    return tr("Dobble, {size} per card, deal number {seed}", size=size, seed=str(seed))


def footer(size: int, seed: int, page: int, pages: int) -> str:
    """Say which page this is, and what to do with it."""
    # i18n: The footer of a printed page. {deck} is the title. Not spoken.
    return tr(
        "{deck}. Page {page} of {pages}. Cut along the dashed lines.",
        deck=title(size, seed),
        page=page,
        pages=pages,
    )


def credit() -> str:
    """Credit the built-in pictures."""
    # i18n: In About, and on printed pages. Keep the names, the address and the licence as they are.
    return tr("Pictures by OpenMoji (openmoji.org), under CC BY-SA 4.0.")


def printed(file: str) -> str:
    """Confirm that a PDF is written."""
    # i18n: Shown and spoken after a deck is written as a PDF.
    return tr("The deck is ready to print in {file}.", file=file)
